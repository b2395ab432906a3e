import { expiryUpdate } from './key-rights';
import { planSecret } from './secrets';
import type { TokenInfo } from '../../clients/admin-types';
import { Failure } from '../../clients/errors';
import { TOKEN_ENTRY, type AdminTokenSpec } from '../../spec/access';
import { formatName } from '../../spec/garage-names';
import { adminEndpoint } from '../../spec/names';
import { FINISH, firstOf, write, type Action } from '../planning/actions';
import { both } from '../planning/snapshot';
import type { Goal, RunState } from '../planning/stage';
import { record } from '../state/transitions';
import { storeAdmins } from '../topology/members';

export function tokenGoals(run: RunState): Goal[] {
  return run.spec.adminTokens.map((token) => ({
    name: `admin token ${token.name}`,
    plan: () => planToken(run, token),
  }));
}

export function droppedTokenGoals(run: RunState): Goal[] {
  const { spec, ledger } = run;
  return [...ledger.tokens]
    .filter(([name]) => !spec.adminTokens.some((token) => token.name === name))
    .map(([name]) => ({
      name: `admin token ${name}`,
      plan: () => [...revoke(run, name, tokensOf(run, name)), ...record(ledger, 'forgetToken', name)],
    }));
}

const markedName = ({ spec, ledger }: RunState, name: string): string =>
  formatName(spec, { notes: { mark: ledger.mark!, granted: [], owned: [], allBuckets: [] }, name });

/** An old ledger may know it by the name that release 1.0 gave it. */
function tokensOf(run: RunState, name: string): TokenInfo[] {
  const names = [run.ledger.tokens.get(name)?.name, markedName(run, name)];
  return run.snapshot.admin(storeAdmins(run)[0], 'ListAdminTokens').filter((token) => names.includes(token.name));
}

const revoke = (run: RunState, name: string, tokens: TokenInfo[]): Action[] =>
  tokens.map(({ id }) =>
    write(storeAdmins(run)[0], 'DeleteAdminToken', {
      query: { id },
      says: `revoked the admin token ${name} (${id})`,
    }),
  );

/** Garage shows a token once, so one that is in no Secret is useless, and is replaced. */
function planToken(run: RunState, { name, secretName, scopes, expiresAt }: AdminTokenSpec): Action[] {
  const { spec, ledger, snapshot } = run;
  const inGarage = ledger.tokens.get(name)?.name;
  if (!inGarage) return record(ledger, 'intendToken', name, markedName(run, name));

  const keepAs = `creation of the admin token ${name}`;
  const created = snapshot.answer<{ secretToken: string }>(keepAs);
  if (created instanceof Failure) throw created;
  const secretWith = (token: string): Action[] =>
    planSecret(run, {
      name: secretName,
      entries: { [TOKEN_ENTRY]: token, 'admin-endpoint': adminEndpoint(spec) },
    });
  if (created) return [...secretWith(created.secretToken), FINISH];

  const [admin] = storeAdmins(run);
  const [named, held] = both(
    () => tokensOf(run, name),
    () => snapshot.credential({ name: secretName, key: TOKEN_ENTRY }) ?? '',
  );
  const kept = named.find(({ id }) => held.startsWith(`${id}.`));
  return firstOf(
    () =>
      revoke(
        run,
        name,
        named.filter((token) => token !== kept),
      ),
    () => {
      const body = { name: inGarage, scope: scopes, expiration: expiresAt };
      if (!kept) return [write(admin, 'CreateAdminToken', { body, keepAs, says: `created the admin token ${name}` })];
      const update = {
        ...(String([...kept.scope].sort()) !== String(scopes) && { scope: scopes }),
        ...expiryUpdate(kept.expiration, expiresAt),
      };
      const says = `admin token ${name}: set ${JSON.stringify(update)}`;
      const updating =
        Object.keys(update).length > 0
          ? [write(admin, 'UpdateAdminToken', { body: update, query: { id: kept.id }, says })]
          : [];
      return [...updating, ...secretWith(held), FINISH];
    },
  );
}

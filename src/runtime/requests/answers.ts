// What a run tells each tenant, and the store's owner. No I/O.
import { homeOfKey, sourceOf, type Examined, type ExaminedTenant, type CheckedRequests } from './checked-requests';
import { Failure, NotYet } from '../../clients/errors';
import { qualifiedName } from '../../spec/access';
import { ANSWER_KEY, ANSWER_VERSION, answerName, OUTCOMES } from '../../spec/answer';
import type { Answer, RequestOutcome, RequestsStatus, TenantStatus } from '../../spec/answer';
import { hashOf } from '../../spec/published';
import { hasSameHome } from '../access/bucket-identity';
import { DROPPED_BUCKETS } from '../access/dropped-buckets';
import { inventoryOf, type Inventory } from '../access/inventory';
import { FINISH, type Action } from '../planning/actions';
import { all, orFailure } from '../planning/snapshot';
import type { Goal, RunState } from '../planning/stage';
import { endingOf, hasEnded, failuresOf, messageOf, type Ending } from '../state/memory';
import { bucketRows } from '../state/status';

/** What the last run left, and what this one has read. */
export interface History {
  last?: Partial<RequestsStatus>;
  seen: string;
  /** The ledger as this run found it. */
  ledger: RunState['ledger'];
}

interface Verdict {
  outcome: RequestOutcome;
  problems: string[];
}

/** The names of the stages whose failures it tells of. */
export const STAGE = {
  heldKeys: 'held keys',
  websites: 'websites',
  droppedRules: 'rules of dropped buckets',
  keys: 'keys',
  lastRevocations: 'last revocations',
  deletions: 'deletions',
  answers: 'answers',
};

/** No answer shows these, and a right, a website or a rule that must end goes on. */
const REVOKING = [STAGE.heldKeys, STAGE.websites, DROPPED_BUCKETS, STAGE.droppedRules, STAGE.lastRevocations];

const MOST_PROBLEMS = 10;
const PROBLEM_LENGTH = { inAnswer: 500, inStatus: 200 };
/** After so many runs, what still waits in a tenant's namespace is left to the scheduled run. */
const RETRIES = 10;

/** What holds up every tenant. */
export const troubleOf = ({ memory }: RunState): Ending | undefined =>
  [...memory.ended.values()].find(
    ({ area, goal, failure }) => area === 'checks' || (area === 'access' && (!goal || 'peer' in failure)),
  );

const answerGoal = ({ id }: Examined): string => `answer to ${id}`;

/** Why these buckets, which are to be deleted, are not. */
function undeleted({ memory }: RunState, names: string[]): string[] {
  return names.flatMap((name) => {
    if (memory.admission?.spared.has(name)) {
      return `bucket ${name}: it is not deleted, since a request declares it or has a key for it`;
    }
    const ending = endingOf(memory, STAGE.deletions, `bucket ${name}`);
    return ending ? messageOf(ending) : [];
  });
}

function verdictOn(run: RunState, { id, request, faults }: Examined): Verdict {
  const { admission, ended } = run.memory;
  const refusals = admission?.refused.get(id) ?? faults;
  if (!request || refusals.length > 0) return { outcome: 'refused', problems: refusals };
  if (troubleOf(run) || !admission) {
    return { outcome: 'waiting', problems: ['the store is not ready, or does not answer; the next run tries again'] };
  }
  const goals = new Set([
    ...request.buckets.map((bucket) => `bucket ${qualifiedName(bucket)}`),
    ...request.keys.map((key) => `key ${qualifiedName(key)}`),
  ]);
  const isOwn = (name: string): boolean => id.startsWith(`${run.ledger.buckets.get(name)?.namespace}/`);
  const endings = [...ended.values()].filter(({ goal }) => goals.has(goal));
  const byOutcome = {
    refused: request.keys.flatMap((key) => {
      const denial = admission.denied.get(qualifiedName(key));
      return denial ? `key ${qualifiedName(key)}: ${denial}` : [];
    }),
    failed: [
      ...endings.filter(({ failure }) => !(failure instanceof NotYet)).map(messageOf),
      ...undeleted(run, request.deletedBuckets.filter(isOwn)),
    ],
    waiting: [
      ...endings.filter(({ failure }) => failure instanceof NotYet).map(messageOf),
      ...request.buckets
        .filter(({ name }) => admission.deferred.has(name))
        .map(({ name }) => `bucket ${name}: its quota rises in the next run, once the others have fallen`),
    ],
    granted: [],
  };
  return {
    outcome: OUTCOMES.find((outcome) => byOutcome[outcome].length > 0) ?? 'granted',
    problems: Object.values(byOutcome).flat(),
  };
}

const digestOf = (run: RunState, { grant, namespaceId, requests }: ExaminedTenant): string =>
  hashOf([
    { ...grant, name: undefined, namespaces: undefined },
    namespaceId,
    requests.map((each) => [each.uid, each.digest, verdictOn(run, each)]),
  ]);

/** Usage costs Admin calls, so only a scheduled run answers those whose answer would be the same otherwise. */
export function answerGoals(checked: CheckedRequests, { last }: History, run: RunState): Goal[] {
  const answered = new Map(last?.tenants?.map((tenant) => [tenant.namespace, tenant.answered]));
  const due = [...checked.tenants.values()].filter(
    (tenant) =>
      tenant.requests.length > 0 &&
      (run.thorough || answered.get(tenant.namespace) !== digestOf(run, tenant)),
  );
  const inventory =
    due.length === 0 || troubleOf(run)
      ? undefined
      : orFailure(() => inventoryOf(run, run.ledger.buckets.size));
  return due.flatMap((tenant) =>
    tenant.requests.map((examined) => ({
      name: answerGoal(examined),
      plan: (): Action[] => {
        const answer = answerTo(
          checked,
          run,
          tenant,
          examined,
          inventory instanceof Failure ? undefined : inventory,
        );
        const { name, uid } = examined;
        // So that it goes when the request does.
        const ownerReferences = [{ apiVersion: 'v1', kind: 'ConfigMap', name, uid }];
        const configMap = {
          metadata: { name: answerName(name), ownerReferences },
          data: { [ANSWER_KEY]: `${JSON.stringify(answer, undefined, 1)}\n` },
        };
        const isNews = answered.get(tenant.namespace) !== digestOf(run, tenant);
        const says = `the request ${examined.id} is ${[answer.outcome, ...answer.problems.slice(0, 1)].join(': ')}`;
        return [
          { do: 'applyConfigMap', namespace: tenant.namespace, configMap, says: isNews ? says : undefined },
          FINISH,
        ];
      },
    })),
  );
}

function answerTo(
  checked: CheckedRequests,
  run: RunState,
  tenant: ExaminedTenant,
  examined: Examined,
  inventory?: Inventory,
): Answer {
  const { ledger, memory, now } = run;
  const { namespace, grant } = tenant;
  const { origin } = examined;
  const { outcome, problems } = verdictOn(run, examined);
  const buckets = all(
    [...ledger.buckets].filter(([, record]) => record.id && hasSameHome(record, { namespace, origin })),
    ([name, record]) => {
      const source = sourceOf(checked, record);
      const isDropped =
        !source || (source !== 'unseen' && !!source.request?.buckets.every((each) => each.name !== name));
      if (!isDropped && record.origin !== origin) return [];
      const info = inventory && orFailure(() => inventory.bucketInfo(name, record.id!));
      const { bytes, objects, quotas } = (!(info instanceof Failure) && info) || {};
      return [{ name, retained: isDropped || undefined, bytes, objects, maxBytes: quotas?.maxSize ?? undefined }];
    },
  ).flat();
  const keys = (examined.request?.keys ?? []).filter(
    (key) =>
      memory.admission?.keys.includes(key) &&
      ledger.keys.get(qualifiedName(key))?.applied &&
      !hasEnded(memory, STAGE.keys, `key ${qualifiedName(key)}`),
  );
  const { bucketPrefix, maxBytes, maxBuckets, maxKeys, allowWebsites, allowAliases, allowSharing } = grant ?? {};
  const allows = { allowWebsites, allowAliases, allowSharing };
  const withoutOrigin = (text: string): string => text.replaceAll(`${namespace}/${origin}/`, '');
  return {
    version: ANSWER_VERSION,
    outcome,
    problems: problems.slice(0, MOST_PROBLEMS).map((text) => withoutOrigin(text).slice(0, PROBLEM_LENGTH.inAnswer)),
    contact: grant?.contact ?? `the owner of the store ${qualifiedName(checked.store)}`,
    requestDigest: examined.digest,
    checkedAt: new Date(now).toISOString(),
    terms: grant && {
      bucketPrefix: bucketPrefix?.replaceAll('{namespace}', namespace),
      maxBytes,
      maxBuckets,
      maxKeys,
      ...allows,
    },
    buckets,
    keys: keys.map((key) => ({
      name: withoutOrigin(qualifiedName(key)),
      secretName: key.secretName,
      grants: key.grants,
    })),
  };
}

function statusOfTenant(run: RunState, tenant: ExaminedTenant, keys: number): TenantStatus {
  const { namespace, requests, unreadable } = tenant;
  const unanswered = requests.flatMap((each) => endingOf(run.memory, STAGE.answers, answerGoal(each)) ?? []);
  const verdicts = [
    ...requests.map((each) => ({ ...verdictOn(run, each), name: each.name })),
    ...unanswered.map((ending) => ({ outcome: 'waiting' as const, problems: [messageOf(ending)], name: '' })),
  ];
  const [worst] = verdicts.sort((a, b) => OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome));
  // Until a tenant applies its first Role, the Job has no right there.
  const isUnreadable = unreadable && (keys > 0 || requests.length > 0 || !unreadable.isForbidden);
  const problem = !isUnreadable
    ? worst?.problems[0] && [worst.name || [], worst.problems[0]].flat().join(': ')
    : unreadable.isForbidden
      ? 'its Role, or the namespace, is gone or lacks a right. Its keys go on working until the grant leaves it out'
      : unreadable.problem;
  return {
    namespace,
    outcome: isUnreadable ? 'unreadable' : (worst?.outcome ?? 'no request'),
    problem: problem?.slice(0, PROBLEM_LENGTH.inStatus),
    requests: requests.length,
    keys,
    maxBytes: tenant.grant?.maxBytes,
    answered: unanswered.length > 0 ? undefined : digestOf(run, tenant),
  };
}

/** It fails only for what no tenant can cause: when keys, websites or rules that must end could not be ended. */
export function requestsStatusOf(
  checked: CheckedRequests,
  history: History,
  run: RunState,
  progress?: string,
): RequestsStatus {
  const { ledger, memory, index } = run;
  const failure = failuresOf(memory).find(({ area, stage }) => area === 'checks' || REVOKING.includes(stage));
  const common = {
    revision: index.revision,
    health: 'unknown',
    members: [],
    tasks: {},
    pending: [],
    retainedBuckets: [],
  };
  const buckets = bucketRows(ledger);
  if (progress) return { outcome: 'running', message: progress, ...common, buckets, tenants: history.last?.tenants };

  const homes = [...ledger.keys.keys()].map((name) => homeOfKey(name).namespace);
  const tenants = [...checked.tenants.values()].map((tenant) =>
    statusOfTenant(run, tenant, homes.filter((home) => home === tenant.namespace).length),
  );
  const counts = [...OUTCOMES, 'unreadable', 'no request'].flatMap((outcome) => {
    const names = tenants.filter((tenant) => tenant.outcome === outcome).map(({ namespace }) => namespace);
    const shown = outcome === 'granted' || outcome === 'no request' ? '' : ` (${names.slice(0, 3).join(', ')})`;
    return names.length > 0 ? `${names.length} ${outcome}${shown}` : [];
  });
  const trouble = failure ?? troubleOf(run);
  const [left] = undeleted(
    run,
    checked.store.deletedBuckets.map(({ name }) => name),
  );
  const { last, seen } = history;
  // What one request has freed in this run, another may get in the next.
  const mayPass =
    [...memory.ended.values()].some((ending) => ending.failure instanceof NotYet) ||
    (ledger !== history.ledger &&
      tenants.some(({ namespace, outcome }) => outcome === 'refused' && checked.tenants.get(namespace)!.grant)) ||
    !!memory.admission?.deferred.size;
  const retriesLeft =
    last?.seen === seen && last.retriesLeft !== undefined ? Math.max(0, last.retriesLeft - 1) : RETRIES;
  return {
    outcome: failure ? 'failed' : 'succeeded',
    message: `tenants' requests: ${trouble ? messageOf(trouble) : counts.join(', ') || 'there are none'}${left ? `; ${left}` : ''}`,
    ...common,
    buckets,
    tenants,
    seen: trouble ? undefined : seen,
    undeleted: left,
    retriesLeft: mayPass ? retriesLeft : undefined,
  };
}

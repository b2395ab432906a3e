import { NotYet } from '../errors';
import { log } from '../log';
import type { UpMember } from '../members';

const DIAL_TIMEOUT_MS = 4000;

/** Has each member dial those that it does not see. It stores the address that it dialled, so that is the lasting one. */
export async function connectMembers(members: UpMember[]): Promise<void> {
  for (const member of members) {
    const { nodes } = await member.admin.read('GetClusterStatus');
    const seen = new Set(nodes.filter(({ isUp }) => isUp).map(({ id }) => id));
    const missing = members.filter(({ id }) => id !== member.id && !seen.has(id));
    if (missing.length === 0) continue;
    const peers = missing.map(({ id, address }) => `${id}@${address}`);
    const results = await member.admin.within(DIAL_TIMEOUT_MS).write('ConnectClusterNodes', peers);
    const failed = results.findIndex(({ success }) => !success);
    if (failed >= 0) {
      throw new NotYet(
        `member ${member.name} cannot dial ${missing[failed].name} at ${missing[failed].address}: ${results[failed].error}`,
        'Check that both have the same RPC secret, and that no NetworkPolicy blocks the RPC port.',
      );
    }
    log('change', `connected ${member.name} to ${missing.map(({ name }) => name).join(', ')}`);
  }
}

import { LABEL } from '../../spec/names';
import { log } from '../log';
import type { Member } from '../members';
import type { Run } from '../run';

export const isServing = ({ pod }: Member): boolean => pod?.metadata.labels?.[LABEL.serving] === 'true';

/** Puts members in or out of the S3 Services. */
export async function setServing({ kubernetes }: Run, members: Member[], serving: boolean): Promise<void> {
  for (const member of members) {
    const metadata = member.pod?.metadata;
    if (!metadata?.labels || isServing(member) === serving) continue;
    await kubernetes.patch('Pod', metadata.name, { metadata: { labels: { [LABEL.serving]: String(serving) } } });
    metadata.labels[LABEL.serving] = String(serving);
    log('change', `member ${member.name} ${serving ? 'now gets' : 'gets no'} S3 requests`);
  }
}

// Finds the store's Garage processes, and says why one is missing.
import { Admin } from './clients/admin';
import { hostPort } from './clients/http';
import type { Pod } from './clients/kubernetes-types';
import { diagnose } from './diagnose';
import { attempt, Failure, NotYet } from './errors';
import type { Run } from './run';
import { mapLimited } from './wait';
import { capacityOf, type MemberSpec } from '../spec/member';
import { claimName, podName } from '../spec/names';

export interface Member {
  name: string;
  zone: string;
  capacity: number | null;
  tags: string[];
  pod?: Pod;
  id?: string;
  /** Why it cannot be reached. */
  absence?: Failure;
}

export interface UpMember extends Member {
  id: string;
  admin: Admin;
  /** Where its peers dial it. */
  address: string;
}

const PROBE_TIMEOUT_MS = 3000;

export function isUp(member: Member): member is UpMember {
  return !member.absence;
}

export function observeMembers(run: Run): Promise<Member[]> {
  return mapLimited(run.spec.members, 8, (member) => observe(run, member));
}

/** Throws why the first absent member is absent; a definite failure comes before a reason to wait. */
export function requireUp(members: Member[]): UpMember[] {
  const absences = members.flatMap(({ absence }) => absence ?? []);
  if (absences.length > 0) throw absences.find((absence) => !(absence instanceof NotYet)) ?? absences[0];
  return members as UpMember[];
}

/** The first member that has a role, so that all bucket and key changes pass one node's lock. */
export async function adminOfStore(run: Run): Promise<Admin> {
  const absent: Member[] = [];
  for (const spec of run.spec.members.filter(({ name }) => run.ledger.members.has(name))) {
    const member = await observe(run, spec);
    if (isUp(member) && member.id === run.ledger.members.get(member.name)?.id) return member.admin;
    absent.push(member);
  }
  requireUp(absent);
  throw new Failure('no member has its role in the layout', 'Mend the failure before this one.');
}

async function observe(run: Run, spec: MemberSpec): Promise<Member | UpMember> {
  const { kubernetes } = run;
  const pod = await kubernetes.get('Pod', podName(spec));
  const member = { name: spec.name, zone: spec.zone, capacity: capacityOf(spec), tags: spec.tags, pod };
  const reached = pod && (await attempt(reach(run, spec, pod)));
  if (reached && !(reached instanceof Failure)) return { ...member, ...reached };
  const claims = spec.volumes.map((volume) => claimName(spec, volume));
  return { ...member, absence: await diagnose(kubernetes, { name: spec.name, pod, claims }, reached) };
}

/** By IP, since DNS remembers for half a minute that a new name did not exist. */
async function reach(run: Run, spec: MemberSpec, pod: Pod): Promise<Pick<UpMember, 'id' | 'admin' | 'address'>> {
  const { ports } = run.spec.server;
  const ip = pod.status?.podIP;
  if (!ip || pod.metadata.deletionTimestamp) {
    throw new NotYet(
      `member ${spec.name} is ${ip ? 'stopping' : 'starting'}`,
      `See kubectl describe pod ${pod.metadata.name}.`,
    );
  }
  const url = `http://${hostPort(ip, ports.admin)}`;
  const tokenSource = `Secret ${run.spec.adminToken.name}`;
  const admin = new Admin({ name: `member ${spec.name}`, url, token: run.adminToken, tokenSource }, run.beforeWrite);
  const [id] = Object.keys((await admin.within(PROBE_TIMEOUT_MS).read('GetNodeInfo', { node: 'self' })).success);
  const service = await run.kubernetes.get('Service', spec.name);
  if (!id) throw new NotYet(`member ${spec.name} does not tell its id`, `See kubectl logs ${pod.metadata.name}.`);
  if (!service) throw new NotYet(`member ${spec.name} has no Service`, 'Apply all of the manifests.');
  return { id, admin, address: hostPort(service.spec.clusterIP, ports.rpc) };
}

import { convertsFactor } from './conversions';
import { dangersOf, worstFirst } from './dangers';
import { interrupts, weakens, type Danger } from './dangers/danger';
import { objectEdits, specEdits, type Edit } from './edits';
import { objectChanges, withoutRepeats } from './objects';
import { newSafeguards } from './safeguards';
import { imageChanges, restartedBy, summarize } from './summary';
import { describeTransfers, transferChanges } from './transfers';
import { checkSpec } from '../../rules';
import { factorChangeAlone } from '../../rules/conversions';
import { objectRules } from '../../rules/objects';
import { restartWipes } from '../../rules/restarts';
import { checkChange } from '../../rules/review';
import { judged, runRules, type Finding } from '../../rules/rule';
import { sharedPartsOf } from '../../rules/sharing';
import { oneWayUpgrade } from '../../rules/versions';
import { qualifiedName } from '../../spec/access';
import { LayoutRefused, planLayout, type LayoutPlan } from '../../spec/layout';
import { capacityOf } from '../../spec/member';
import { poolMemberName } from '../../spec/names';
import { formatBytes } from '../../spec/quantity';
import type { ObjectChange } from '../../spec/rendered';
import { layoutQuestion, rosterOf, type RosterEntry } from '../../spec/roster';
import { describeSharedPart } from '../../spec/sharing';
import type { StoreSpec } from '../../spec/store';
import { Tenancy } from '../../spec/tenancy';
import { published } from '../files/requests';
import type { PublishedStore, State } from '../files/stores';

/** What `--format json` prints for each store. Fields are only ever added. */
export interface Report {
  name: string;
  shape: string;
  /** Of a tenant's request: the store that judges it. */
  requestTo?: string;
  replicationFactor?: number;
  /** With `--base`: the harm that applying this can do, the worst first. */
  dangers?: Danger[];
  /** With `--base`: what applying this will do. */
  changes?: string[];
  /** With `--base`: every value that differs, in the spec and then in the objects. */
  edits?: Edit[];
  members: RosterEntry[];
  buckets: { name: string; maxBytes?: number }[];
  keys: number;
  plan?: LayoutPlan;
  /** The Nodes and servers whose loss takes several copies at once. */
  shared: string[];
  /** Why there is no plan. */
  unplanned?: string;
  findings: Finding[];
  refused: boolean;
}

type Review = Required<Pick<Report, 'dangers' | 'changes' | 'edits' | 'findings'>>;

const isRefused = (findings: Finding[]): boolean => findings.some(({ level }) => level === 'error');

export function reportOn({ spec }: PublishedStore, all: PublishedStore[]): Report {
  const others = all.filter((store) => store.spec !== spec).map((store) => store.spec);
  const question = layoutQuestion(spec, others);
  const selected = spec.pools
    .filter((pool) => !pool.hosts)
    .map((pool) => ({ name: poolMemberName(pool, '*'), zone: pool.zone, capacityBytes: capacityOf(pool) }));
  const findings = checkSpec(spec, others);
  let plan: LayoutPlan | undefined;
  try {
    plan = typeof question === 'string' ? undefined : planLayout(question);
  } catch (error) {
    if (!(error instanceof LayoutRefused)) throw error;
    findings.push({ rule: 'enough-storage', level: 'error', subject: 'store', message: error.message });
  }
  if (plan?.advice && spec.federation) {
    findings.push(
      ...judged([spec], { rule: 'stranded-capacity', level: 'warning', subject: 'store', message: plan.advice }),
    );
  }
  return {
    name: qualifiedName(spec),
    shape: spec.requestTo ? 'request' : spec.shape,
    requestTo: spec.requestTo && qualifiedName(spec.requestTo),
    replicationFactor: spec.shape === 'handle' ? undefined : spec.server.replicationFactor,
    members: typeof question === 'string' ? [...rosterOf(spec), ...selected] : question.nodes,
    buckets: spec.buckets.map(({ name, maxBytes }) => ({ name, maxBytes })),
    keys: spec.keys.length,
    plan,
    shared: sharedPartsOf(spec).map((shared) => describeSharedPart(shared, spec.server)),
    unplanned: typeof question === 'string' ? question : undefined,
    findings,
    refused: isRefused(findings),
  };
}

/**
 * Reports on every store that either state has.
 *
 * @param allowed change rules whose errors are only warnings, as when the earlier state never took effect
 */
export function reportOnChange(base: State, state: State, allowed: string[] = []): Report[] {
  const [wasSpecs, nowSpecs] = [base, state].map(({ stores }) => stores.map(({ spec }) => spec));
  return [...objectChanges(base, state)].map(([name, objects]) => {
    const [before, kept] = [base, state].map(({ stores }) => stores.find(({ spec }) => qualifiedName(spec) === name));
    // A request that is gone asks for nothing.
    const after = kept ?? (before?.spec.requestTo && published(before.spec));
    const old = before && reportOn(before, base.stores);
    const report = after && reportOn(after, state.stores);
    const transfers = transferChanges(objects, wasSpecs, nowSpecs);
    const ofStartOrEnd = (): ReturnType<typeof ofChange> => (before ? ofEnd(before.spec) : ofStart(after!.spec));
    const review = before && after ? ofChange(before, after, objects) : ofStartOrEnd();
    const now = new Tenancy((after ?? before)!.spec).admitted();
    const was = !after ? now : new Tenancy(before?.spec ?? unused(now)).admitted();
    const restarted = before && after ? restartedBy(before, after, objects) : [];
    const refusedBy = review.findings.map(({ rule }) => rule);
    const findings = [...review.findings, ...(before ? runRules(objectRules, { store: was, objects, refusedBy }) : [])]
      .map((finding): Finding => (allowed.includes(finding.rule) ? { ...finding, level: 'warning' } : finding))
      .concat(report?.findings ?? []);
    const changes = [...review.changes, ...describeTransfers(transfers), ...capacity(old, report)];
    const dangers = [
      ...review.dangers,
      ...dangersOf({ was, now, restarted, objects, transfers }),
      ...tolerance(old, report),
    ];
    return {
      ...(report ?? old)!,
      dangers: worstFirst(dangers),
      changes:
        changes.length === 0 && review.edits.length > 0
          ? ['Only the values below change, and no member restarts']
          : changes,
      edits: review.edits,
      findings,
      refused: isRefused(findings),
    };
  });
}

const ofStart = ({ requestTo }: StoreSpec): Review => ({
  dangers: [],
  changes: [`The ${requestTo ? 'request' : 'store'} is new`],
  edits: [],
  findings: [],
});

/** Stands for a store that is not there yet. */
const unused = (spec: StoreSpec): StoreSpec => ({
  ...spec,
  buckets: [],
  keys: [],
  adminTokens: [],
  referenceGrants: [],
});

function ofChange(before: PublishedStore, after: PublishedStore, objects: ObjectChange[]): Review {
  const { spec } = after;
  const restarted = restartedBy(before, after, objects);
  const images = imageChanges(before, after);
  const converts = spec.shape === 'cluster' && convertsFactor(before.spec, spec);
  // A member that this commit removes has yet to be drained.
  const leaving = { draining: [...spec.draining, ...spec.removed], removed: before.spec.removed };
  return {
    dangers: [],
    changes: [...summarize(before, after, restarted), ...newSafeguards(before.spec, spec, objects)],
    edits: [...specEdits(before.spec, spec), ...objectEdits(withoutRepeats(objects, spec.name), spec.namespace)],
    findings: [
      ...checkChange(before.spec, spec),
      ...runRules([oneWayUpgrade], images),
      ...(converts ? runRules([factorChangeAlone], { store: { ...spec, ...leaving }, images }) : []),
      ...runRules([restartWipes], { store: spec, restarted }),
    ],
  };
}

const ofEnd = (spec: StoreSpec): Review => ({
  dangers: spec.shape === 'handle' ? [] : [interrupts('the store is dropped, and its clients lose S3', 'serving')],
  changes: [`The store is dropped; its ${spec.shape === 'handle' ? 'buckets and keys' : 'volumes'} stay`],
  edits: [],
  findings: checkChange(spec, undefined),
});

function capacity(before?: Report, after?: Report): string[] {
  const [was, now] = [before, after].map((report) => (report?.plan ? formatBytes(report.plan.usableBytes) : 'unknown'));
  if (!before || !after) return [];
  if (was !== now) return [`Capacity goes from ${was} to ${now}`];
  return before.replicationFactor === after.replicationFactor ? [] : [`Capacity is ${was} before and after`];
}

function* tolerance({ plan: was }: Partial<Report> = {}, { plan: now }: Partial<Report> = {}): Iterable<Danger> {
  if (!was || !now) return;
  if (now.usableBytes < was.usableBytes) {
    yield interrupts(
      `the store is planned for ${formatBytes(now.usableBytes)}, and writes can fail if it holds more`,
      formatBytes(was.usableBytes),
    );
  }
  const zones = now.zones.map(({ name }) => name);
  const exposed = was.reads.zones.filter((zone) => zones.includes(zone) && !now.reads.zones.includes(zone));
  if (exposed.length > 0) {
    yield weakens(`the store no longer survives the loss of the zone ${exposed.join(' or ')}`, 'it did');
  }
  if (now.reads.members < was.reads.members) {
    yield weakens(`reads survive ${now.reads.members} member(s) down`, `${was.reads.members}`);
  }
}

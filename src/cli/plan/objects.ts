// Which rendered objects belong to which store, and how they pair up between two states.
import { qualifiedName } from '../../spec/access';
import { claimsOf, foreignName, LABEL, objectNames } from '../../spec/names';
import { INDEX_KEY, PART_KEY } from '../../spec/published';
import { at, containersOf, secretUsesOf, type ObjectChange, type Rendered } from '../../spec/rendered';
import { secretsOf, type StoreSpec } from '../../spec/store';
import type { State } from '../files/stores';

export const isTransfer = ({ metadata }: Rendered): boolean => metadata.labels?.[LABEL.component] === 'transfer';

/** A Job's name ends in a hash of its content. */
export const stableName = ({ kind, metadata }: Rendered): string =>
  kind === 'Job' ? metadata.name.replace(/-[\da-f]{12}$/, '') : metadata.name;

export const SECRET_KINDS = ['Secret', 'SealedSecret', 'ExternalSecret'];

/** The user's own objects that a store cannot do without. */
function isNeededBy(spec: StoreSpec, { kind, metadata: { name, namespace } }: Rendered): boolean {
  if (kind === 'Namespace') return (spec.namespace ?? name) === name;
  if (namespace !== spec.namespace) return false;
  if (kind === 'PersistentVolumeClaim') return spec.members.flatMap(claimsOf).includes(name);
  return SECRET_KINDS.includes(kind) && secretsOf(spec).some((secret) => secret.name === name);
}

/** By the qualified name of their store. The spec's own ConfigMaps are left out, since it is compared for itself. */
export function objectChanges(base: State, state: State): Map<string, ObjectChange[]> {
  const specs = [...state.stores, ...base.stores].map(({ spec }) => spec);
  const keyOwners = new Map(
    specs.flatMap((spec) =>
      spec.keys.map((key) => [
        qualifiedName({ name: key.secretName, namespace: key.namespace ?? spec.namespace }),
        spec,
      ]),
    ),
  );
  const keyOwner = ({ metadata }: Rendered, name?: string): StoreSpec | undefined =>
    keyOwners.get(qualifiedName({ name, namespace: metadata.namespace }));
  const usedStore = (object: Rendered): StoreSpec | undefined =>
    secretUsesOf(object)
      .map(({ name }) => keyOwner(object, name))
      .find(Boolean);
  const ownerOf = (object: Rendered): StoreSpec | undefined =>
    labelledStore(object, specs) ??
    usedStore(object) ??
    (isTransfer(object)
      ? (specs.find(({ namespace }) => namespace === object.metadata.namespace) ?? specs[0])
      : undefined);

  /** Of the user's own workloads, only how they get our keys, and of a Secret only that it is there. */
  const ourPart = (object: Rendered | undefined): Rendered | undefined => {
    if (!object || ['Namespace', 'PersistentVolumeClaim'].includes(object.kind)) return object;
    if (!SECRET_KINDS.includes(object.kind) && (isTransfer(object) || labelledStore(object, specs))) return object;
    const keys = containersOf(object).flatMap(({ name, env, envFrom }) => {
      const uses = [
        ...env.filter((entry) => keyOwner(object, entry?.valueFrom?.secretKeyRef?.name)),
        ...envFrom.filter((entry) => keyOwner(object, entry?.secretRef?.name)),
      ];
      return uses.length > 0 ? { name, keys: uses } : [];
    });
    const { name, namespace } = object.metadata;
    return Object.assign({ kind: object.kind, metadata: { name, namespace } }, { containers: keys });
  };

  const [was, now] = [base, state].map(({ manifests }) => {
    const keyOf = (object: Rendered): string => `${object.kind} ${object.metadata.namespace} ${stableName(object)}`;
    const isSpec = (object: Rendered): boolean =>
      !!labelledStore(object, specs) && [INDEX_KEY, PART_KEY].some((key) => object.data?.[key]);
    return new Map(manifests.filter((object) => !isSpec(object)).map((object) => [keyOf(object), object]));
  });
  const changes = new Map<string, ObjectChange[]>(specs.map((spec) => [qualifiedName(spec), []]));
  for (const key of new Set([...was.keys(), ...now.keys()])) {
    const before = was.get(key);
    const after = now.get(key);
    const owners = [
      ...specs.filter((spec) => isNeededBy(spec, (after ?? before)!)),
      ...[(after && ownerOf(after)) ?? (before && ownerOf(before))].flatMap((owner) => owner ?? []),
    ];
    for (const name of new Set(owners.map(qualifiedName))) {
      changes.get(name)!.push({ before: ourPart(before), after: ourPart(after) });
    }
  }
  return changes;
}

function labelledStore({ metadata }: Rendered, specs: StoreSpec[]): StoreSpec | undefined {
  const namesakes = specs.filter(({ name }) => name === metadata.labels?.[LABEL.store]);
  return (
    namesakes.find((spec) => `${metadata.name}:`.startsWith(`${foreignName(spec)}:`)) ??
    namesakes.find(({ namespace }) => namespace === metadata.namespace) ??
    namesakes[0]
  );
}

/** The Job repeats the CronJob's pod, so a review needs only what differs in the Job alone. */
export function withoutRepeats(changes: ObjectChange[], store: string): ObjectChange[] {
  const cronJob = changes.find(
    ({ after }) => after?.kind === 'CronJob' && after.metadata.name === objectNames(store).provisioner,
  );
  const podText = (template: unknown): string =>
    JSON.stringify(template, (field, value) => (field === LABEL.revision ? undefined : value));
  const withoutPod = (job: Rendered | undefined, scheduled: Rendered | undefined): Rendered | undefined =>
    job?.kind === 'Job' &&
    podText(at(job, 'spec.template')) === podText(at(scheduled, 'spec.jobTemplate.spec.template'))
      ? Object.assign({}, job, { spec: { ...at<object>(job, 'spec'), template: undefined } })
      : undefined;
  return changes.map((change) => {
    const before = withoutPod(change.before, cronJob?.before);
    const after = withoutPod(change.after, cronJob?.after);
    return before && after ? { before, after } : change;
  });
}

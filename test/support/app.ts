import { App, Chart, Size, Testing } from 'cdk8s';
import { Secret } from 'cdk8s-plus-28';
import { GarageCluster, type GarageClusterProps, type IGarageCluster } from '../../src';
import { decodeIndex, decodeSpec, INDEX_KEY, PART_KEY } from '../../src/spec/published';

export const data = { size: Size.gibibytes(1) };

export function newChart(namespace: string | undefined = 'store', app: App = Testing.app(), id = namespace ?? 'chart') {
  return new Chart(app, id, { namespace });
}

export function newStore(props: Partial<GarageClusterProps> = {}, chart = newChart()) {
  return new GarageCluster(chart, 'Garage', { storage: { data }, ...props });
}

/** Refers to an entry of a Secret that the test makes itself. */
export const secretValue = (scope, name: string, key: string) => ({
  secret: Secret.fromSecretName(scope, `${name}-${key}`, name),
  key,
});

/** Gives a store the bucket `media` and the key `app`, which can use it. */
export function withMedia<Store extends IGarageCluster>(garage: Store, options = {}) {
  garage.addBucket('media', options).grantReadWrite(garage.addKey('app'));
  return garage;
}

/** Gives a store so many buckets, each with a key of its own. */
export function withBuckets<Store extends IGarageCluster>(garage: Store, count: number) {
  for (let n = 0; n < count; n++) garage.addBucket(`bucket-${n}`).grantReadWrite(garage.addKey(`key-${n}`));
  return garage;
}

/** One member at factor 1: the quickest store to start. */
export function loneStore(props: Partial<GarageClusterProps> = {}, chart = newChart()) {
  const garage = newStore({ replicationFactor: 1, ...props }, chart);
  garage.acknowledge('factor-one', 'a test');
  return garage;
}

export const appOf = (construct) => construct.node.root as App;

/** Every object of the construct's app. */
export function synth(construct): any[] {
  return appOf(construct).charts.flatMap((chart) => chart.toJson());
}

export function find(objects: any[], kind: string, name?: string) {
  const found = objects.find((object) => object.kind === kind && (!name || object.metadata.name === name));
  if (!found) throw new Error(`no ${kind} ${name ?? ''}`);
  return found;
}

export function specOf(objects: any[], store = 'garage') {
  const index = decodeIndex(find(objects, 'ConfigMap', `${store}-spec`).data[INDEX_KEY]);
  const parts = [...Array(index.parts).keys()].map((n) => find(objects, 'ConfigMap', `${store}-spec-${n}`));
  return decodeSpec(
    index,
    parts.map((part) => part.data[PART_KEY]),
  );
}

/** The errors and warnings of building and synthesizing an app, one to a line. */
export function findings(build: () => unknown): string[] {
  const lines: string[] = [];
  const stderr = jest.spyOn(process.stderr, 'write').mockImplementation((text) => !!lines.push(String(text).trim()));
  try {
    appOf(build()).synthYaml();
  } catch (error: any) {
    lines.push(
      ...error.message
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => !line.startsWith('Validation failed')),
    );
  } finally {
    stderr.mockRestore();
  }
  return lines;
}

export function edited<Store>(garage: Store, edit: (garage: Store) => unknown) {
  edit(garage);
  return garage;
}

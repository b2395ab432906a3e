import { ApiObject } from 'cdk8s';
import type { Construct, IConstruct } from 'constructs';
import type { IGarageCluster } from './cluster-base';
import { GarageKey } from './key';
import { slug } from '../spec/names';

/** How a grant reaches a workload. */
export interface GarageGrantOptions {
  /**
   * The containers and init containers that get the variables.
   *
   * @default - every container, and no init container
   */
  readonly containers?: string[];

  /**
   * The name of the key that is made for the workload. Grants with the same name share one key, and so their rights.
   *
   * @default - the workload's id in lower case
   */
  readonly keyName?: string;

  /**
   * A prefix for the variables' names, for a container that has two keys.
   *
   * @default - none
   */
  readonly envPrefix?: string;
}

interface Container {
  name: string;
  envFrom?: object[];
}

interface PodSpec {
  containers: Container[];
  initContainers?: Container[];
}

interface Nested {
  spec?: Nested & Partial<PodSpec>;
  template?: Nested;
  jobTemplate?: Nested;
}

interface Binding {
  key: GarageKey;
  containers?: string[];
  prefix?: string;
}

const BINDINGS = Symbol.for('cdk8s-garage.Bindings');

/** Gives the workload a key on this store, which all its grants with the same `keyName` share. */
export function bindWorkload(workload: IConstruct, cluster: IGarageCluster, options: GarageGrantOptions): GarageKey {
  const object = apiObjectOf(workload);
  if (cluster.namespace !== undefined && object.metadata.namespace === undefined) {
    throw new Error(`[${workload.node.path}] it has no namespace, so its Secret could land in another; give it or its chart one`);
  }
  const bindings = bindingsOf(object);
  const name = options.keyName ?? slug(meaningfulId(workload));
  const earlier = bindings.find(({ key }) => key.cluster === cluster && key.name === name);
  const key =
    earlier?.key ??
    new GarageKey(workload as Construct, `GarageKey${bindings.length || ''}`, {
      cluster,
      name,
      namespace: object.metadata.namespace,
    });
  if (options.envPrefix !== undefined && !/^[A-Za-z_]\w*$/.test(options.envPrefix)) {
    throw new Error(`[${workload.node.path}] 'envPrefix' is '${options.envPrefix}'; use letters, digits and '_'`);
  }
  bindings.push({ key, containers: options.containers, prefix: options.envPrefix });
return key;
}

function apiObjectOf(workload: IConstruct): ApiObject {
  try {
    return ApiObject.of(workload);
  } catch {
    const what = workload?.node ? `'${workload.node.path}'` : `${workload}`;
    throw new Error(`cannot grant to ${what}, which is not a key or one workload; grant to a key and use key.secret`);
  }
}

function meaningfulId({ node }: IConstruct): string {
  return node.scope && ['Resource', 'Default'].includes(node.id) ? meaningfulId(node.scope) : node.id;
}

/** Edits the rendered object, which works for every version of cdk8s-plus and for containers added later. */
function bindingsOf(object: ApiObject & { [BINDINGS]?: Binding[] }): Binding[] {
  if (object[BINDINGS]) return object[BINDINGS];
  const bindings: Binding[] = (object[BINDINGS] = []);
  const render = object.toJson.bind(object);
  object.toJson = (): Nested => {
    const json: Nested = render();
    inject(json, bindings, (why) => new Error(`[${object.node.path}] ${why}`));
    return json;
  };
  return bindings;
}

function podSpecOf({ spec }: Nested): PodSpec | undefined {
  if (spec?.containers) return spec as PodSpec;
  const inner = spec?.template ?? spec?.jobTemplate;
  return inner && podSpecOf(inner);
}

function inject(json: Nested, bindings: Binding[], failure: (why: string) => Error): void {
  const pod = podSpecOf(json);
  if (!pod) throw failure('it has no pod template to put credentials in; grant to a key and use key.secret');
  const all = [...pod.containers, ...(pod.initContainers ?? [])];
  const taken = new Map<string, GarageKey>();
  for (const { key, containers, prefix } of bindings) {
    if (containers?.length === 0) throw failure(`'containers' is empty; name some, or leave it out for all`);
    for (const name of containers ?? pod.containers.map((container) => container.name)) {
      const container = all.find((candidate) => candidate.name === name);
      if (!container) throw failure(`it has no container '${name}'; choose from ${all.map((c) => c.name).join(', ')}`);
      const holder = taken.get(`${name} ${prefix}`);
      if (holder === key) continue;
      if (holder) {
        throw failure(`the container '${name}' gets two keys under the same variables; give one grant an 'envPrefix'`);
      }
      taken.set(`${name} ${prefix}`, key);
      container.envFrom = [
        ...(container.envFrom ?? []),
        { ...(prefix && { prefix }), secretRef: { name: key.secret.name } },
      ];
    }
  }
}

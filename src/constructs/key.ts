import { Chart } from 'cdk8s';
import { Secret, type ISecret } from 'cdk8s-plus-28';
import { Construct } from 'constructs';
import { checkProps } from './check-props';
import type { IGarageCluster } from './cluster-base';
import { Store } from './store';
import { SUBJECT } from '../rules/rule';
import { uniteRights, type KeySpec, type Right } from '../spec/access';

const KEY = Symbol.for('cdk8s-garage.GarageKey');

/** Settings of a key. */
export interface GarageKeyOptions {
  /**
   * The key's name, unique in its namespace. Another name is another key.
   *
   * @default - the id in lower case
   */
  readonly name?: string;

  /**
   * The namespace of its Secret.
   *
   * @default - the store's with `addKey`, and otherwise the chart's
   */
  readonly namespace?: string;

  /**
   * The name of its Secret.
   *
   * @default - `<store>-key-<name>`
   */
  readonly secretName?: string;
}

/** Properties of a `GarageKey`. */
export interface GarageKeyProps extends GarageKeyOptions {
  /** The store that the key is for. */
  readonly cluster: IGarageCluster;
}

/** An S3 access key, and the Secret that holds it. The Job makes both, so no credential is in the YAML. */
export class GarageKey extends Construct {
  /** Whether a value is a key, also from another installed copy of this package. */
  public static isGarageKey(value: unknown): value is GarageKey {
    return typeof value === 'object' && value !== null && KEY in value;
  }

  /** The key's name. */
  public readonly name: string;
  /** The store that it is for. */
  public readonly cluster: IGarageCluster;
  /** The Secret that appears once the key works. */
  public readonly secret: ISecret;

  private readonly spec: KeySpec;

  constructor(scope: Construct, id: string, props: GarageKeyProps) {
    super(scope, id);
    checkProps(this, 'GarageKeyProps', props);
    Object.defineProperty(this, KEY, { value: true });
    const store = Store.of(props.cluster);
    this.cluster = props.cluster;
    this.name = props.name ?? id.toLowerCase();
    this.spec = {
      name: this.name,
      namespace: store.foreign(props.namespace ?? namespaceOf(this, props.cluster)),
      secretName: props.secretName ?? `${store.spec.name}-key-${this.name}`,
      grants: [],
    };
    store.edit(({ keys }) => keys.push(this.spec));
    store.own(this, SUBJECT.key(this.spec));
    this.secret = Secret.fromSecretName(this, 'Secret', this.spec.secretName);
  }

  /** @internal */
  public _allow(bucket: string, rights: Right[]): void {
    Store.of(this.cluster).edit(() => {
      const { grants } = this.spec;
      const grant = grants.find((existing) => existing.bucket === bucket);
      if (grant) grant.rights = uniteRights(grant.rights, rights);
      else grants.push({ bucket, rights });
      grants.sort((a, b) => (a.bucket < b.bucket ? -1 : 1));
    });
  }
}

/** What the store itself declares is in its namespace, which need not be its chart's. */
export function namespaceOf(construct: Construct, cluster: IGarageCluster): string | undefined {
  return construct.node.scopes.includes(cluster) ? cluster.namespace : Chart.of(construct).namespace;
}

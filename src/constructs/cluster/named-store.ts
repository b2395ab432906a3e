import { Chart } from 'cdk8s';
import type { Construct } from 'constructs';
import { GarageClusterBase } from './cluster-base';
import { binding, requestRole } from '../../manifests/rbac';
import { requestConfigMap } from '../../manifests/request';
import { slug } from '../../spec/names';
import { specOfRequest } from '../../spec/request';
import { checkProps } from '../internal/check-props';
import { Store } from '../internal/store';

/** Names a store that another app runs, and that takes requests from this namespace. */
export interface GarageClusterAttributes {
  /** The store's name. */
  readonly name: string;

  /** The store's namespace. */
  readonly namespace: string;

  /**
   * The name of the ConfigMap that holds the request. Each app in a namespace needs its own, and another name gets other keys.
   *
   * @default - `<store>-<the chart's id>`
   */
  readonly requestName?: string;

  /**
   * What `region` gives your code. Secrets have the store's own, whatever this says.
   *
   * @default 'garage'
   */
  readonly region?: string;

  /**
   * What `s3Endpoint` gives your code. Secrets have the store's own, whatever this says.
   *
   * @default - `http://<name>.<namespace>.svc:3900`
   */
  readonly s3Endpoint?: string;
}

export class NamedStore extends GarageClusterBase {
  constructor(scope: Construct, id: string, attributes: GarageClusterAttributes) {
    super(scope, id);
    checkProps(this, 'GarageClusterAttributes', attributes);
    const { name, namespace, s3Endpoint = `http://${name}.${namespace}.svc:3900` } = attributes;
    const chart = Chart.of(this);
    const spec = specOfRequest({
      name: attributes.requestName ?? `${name}-${slug(chart.node.id)}`,
      namespace: chart.namespace,
      requestTo: { name, namespace },
    });
    spec.region = attributes.region ?? spec.region;
    spec.upstream!.s3Endpoint = s3Endpoint.replace(/\/$/, '');
    const store = new Store(this, spec);
    store.emit(this, 'Role', () => requestRole(spec));
    store.emit(this, 'RoleBinding', () => binding({ name, namespace }, requestRole(spec)));
    store.emit(this, 'Resource', () => requestConfigMap(spec));
  }
}

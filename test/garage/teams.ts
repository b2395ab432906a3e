// A store that takes requests, and the teams' side of it, on loopback.
import { Size } from 'cdk8s';
import { Loopback } from './loopback';
import { GarageCluster, GarageReferenceGrant, type IGarageCluster } from '../../src';
import { loneStore, newChart, synth, withMedia } from '../support/app';

export const mib = Size.mebibytes;

/** A store with the bucket `media`, open to two teams. */
export function platform(terms = {}, props = {}) {
  const cluster = withMedia(loneStore(props));
  new GarageReferenceGrant(cluster, 'Teams', {
    cluster,
    namespaces: ['shop', 'billing'],
    bucketPrefix: '{namespace}-',
    maxSize: mib(10),
    selfService: true,
    ...terms,
  });
  return cluster;
}

export const withUploads = (store: IGarageCluster, namespace = 'shop', key = {}) =>
  store.addBucket(`${namespace}-uploads`, { maxSize: mib(4) }).grantReadWrite(store.addKey('web', key));

export class Teams {
  static async on(garage) {
    return new Teams(await Loopback.deployed(garage));
  }

  constructor(public readonly loopback: Loopback) {}

  createNamespace(name: string, labels = {}) {
    this.loopback.objects.set({ kind: 'Namespace', metadata: { name, labels } }, '');
  }

  /** Applies an app of its own. */
  apply(namespace: string, build: (store: IGarageCluster) => unknown, requestName = 'app') {
    const store = GarageCluster.fromName(newChart(namespace), 'Store', {
      name: 'garage',
      namespace: 'store',
      requestName,
    });
    build(store);
    this.write(namespace, synth(store).find(({ kind }) => kind === 'ConfigMap').data['request.json'], requestName);
  }

  write(namespace: string, request: unknown, name = 'app') {
    if (!this.loopback.objects.get('Namespace', namespace, '')) this.createNamespace(namespace);
    const labels = { 'cdk8s-garage.io/request-to': 'garage', 'cdk8s-garage.io/request-to-namespace': 'store' };
    const data = { 'request.json': typeof request === 'string' ? request : JSON.stringify(request) };
    this.loopback.objects.set({ kind: 'ConfigMap', metadata: { name, namespace, labels }, data });
  }

  /** The run that comes every minute. */
  pickUp() {
    return this.loopback.expectSuccess({ scheduled: true, pod: 'requests', args: ['tenants'] });
  }

  answer(namespace: string, name = 'app') {
    return JSON.parse(this.loopback.objects.get('ConfigMap', `${name}-answer`, namespace).data['answer.json']);
  }

  expectRefusal(namespace: string, why: RegExp, name = 'app') {
    const { outcome, problems } = this.answer(namespace, name);
    expect([outcome, problems.join('\n')]).toEqual(['refused', expect.stringMatching(why)]);
  }

  get status() {
    return JSON.parse(this.loopback.objects.get('ConfigMap', 'garage-requests-status').data['status.json']);
  }

  tenant(name: string) {
    return this.status.tenants.find(({ namespace }) => namespace === name);
  }

  s3(namespace: string, key = 'web') {
    return this.loopback.s3(`garage-key-${key}`, namespace);
  }

  forbid(...namespaces: string[]) {
    const refusal = { status: 403, body: { reason: 'Forbidden', message: 'forbidden' } };
    this.loopback.fault = (call) => (namespaces.includes(call.namespace!) ? refusal : undefined);
  }

  loseRecords() {
    for (const name of ['ledger', 'status']) this.loopback.objects.delete('ConfigMap', `garage-requests-${name}`);
  }
}

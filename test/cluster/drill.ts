// The worst day: a platform with a tenant and an outside client is backed up, loses every namespace, and is applied again.
import * as sdk from '@aws-sdk/client-s3';
import { Size } from 'cdk8s';
import { Secret, Volume } from 'cdk8s-plus-28';
import { commandsIn, saying } from './cli';
import { exec, Namespace } from './namespace';
import { GarageBackup, GarageCluster, GarageLocation, GarageReferenceGrant } from '../../src';
import { appOf, loneStore, withMedia } from '../support/app';
import { eventually } from '../support/eventually';
import { S3 } from '../support/s3';
import { ALL_HEADERS, Bucket, bytes, MIB, ODD_KEYS } from '../transfers/bucket';
import { newIdentity } from '../transfers/recipe';

export interface Offsite {
  locate(scope, secret): GarageLocation;
  entries?: Record<string, string>;
  /** Of the platform's namespace. */
  level?: string;
  pod?: object;
}

export async function inAnotherStore(): Promise<Offsite & { vault: Namespace }> {
  const vault = await Namespace.create();
  const garage = withMedia(loneStore({ provisioner: { suspendSchedule: true } }, vault.chart()));
  await vault.deploy(garage);
  const locate = (_, credentials) =>
    GarageLocation.s3({ endpoint: garage.s3Endpoint, bucket: 'media', prefix: 'nightly', credentials });
  return { vault, locate, entries: await vault.secret('garage-key-app') };
}

export const onANode = (): Offsite => ({
  locate: (scope) =>
    GarageLocation.volume(Volume.fromHostPath(scope, 'Nas', 'nas', { path: '/tmp' })).folder(`drill-${process.pid}`),
  level: 'privileged',
  pod: {
    nodeSelector: { 'kubernetes.io/hostname': 'node-2' },
    securityContext: {},
    containerSecurityContext: { runAsUser: 0 },
  },
});

export class Drill {
  static async start(offsite: Offsite, store = loneStore, props = {}) {
    const drill = new Drill(offsite, await Namespace.create(offsite.level), await Namespace.create(), store, props);
    await drill.apply();
    await drill.platform.expectJob(drill.jobName);
    return drill;
  }

  public readonly cli: ReturnType<typeof commandsIn>;
  public readonly jobName: string;
  private readonly yaml: string;
  private readonly identity = newIdentity();
  private outsider!: Record<string, string>;

  private constructor(
    private readonly offsite: Offsite,
    public readonly platform: Namespace,
    public readonly tenant: Namespace,
    store: typeof loneStore,
    props: object,
  ) {
    this.cli = commandsIn(platform);
    const cluster = withMedia(store({}, platform.chart()));
    cluster.acknowledge('garage-loses-data', 'the test also runs on Garage 2.2');
    cluster.addBucket('site', { website: {}, maxSize: Size.mebibytes(1) }).grantReadWrite(cluster.addKey('site'));
    new GarageReferenceGrant(cluster, 'Teams', { cluster, namespaces: [tenant.name], selfService: true });
    const secret = Secret.fromSecretName(cluster, 'Offsite', 'offsite');
    new GarageBackup(cluster, 'Nightly', {
      from: GarageLocation.allBuckets(cluster, [cluster.addBucket('scratch')]),
      to: offsite.locate(cluster, secret).encryptedWith({ secret, key: 'identity' }),
      restoreIntoNewStore: true,
      suspendSchedule: true,
      pod: offsite.pod,
      ...props,
    });
    const named = GarageCluster.fromName(tenant.chart(), 'Store', {
      name: 'garage',
      namespace: platform.name,
      requestName: 'app',
    });
    named.addBucket('uploads').grantReadWrite(named.addKey('web'));
    this.jobName = cluster.provisioner.jobName;
    this.yaml = [cluster, named].map((each) => appOf(each).synthYaml()).join('\n---\n');
  }

  async bucket(key: string, namespace = this.platform) {
    const s3 = await eventually(
      () => namespace.s3(`garage-key-${key}`, { requestChecksumCalculation: 'WHEN_REQUIRED' }),
      400,
      1000,
    );
    return new Bucket(s3, s3.entries.S3_BUCKET);
  }

  async fillAndBackUp() {
    const media = await this.bucket('app');
    await media.putAll([...ODD_KEYS, 'log1', 'log10']);
    await media.put('headers', 'x', ALL_HEADERS);
    await media.putParts('parts', [bytes(5 * MIB), bytes(10)]);
    await (await this.bucket('site')).put('index.html');

    const { id: bucketId } = await this.platform.admin('CreateBucket', { globalAlias: 'by-hand' });
    const { accessKeyId, secretAccessKey } = await this.platform.admin('CreateKey', { name: 'an outside client' });
    await this.platform.admin('AllowBucketKey', {
      bucketId,
      accessKeyId,
      permissions: { read: true, write: true, owner: true },
    });
    this.outsider = { ...media.s3.entries, AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey };
    const byHand = await this.outsidersBucket();
    await byHand.put('from outside');
    const CORSConfiguration = { CORSRules: [{ AllowedOrigins: ['https://a.example'], AllowedMethods: ['GET'] }] };
    await byHand.s3.client.send(new sdk.PutBucketCorsCommand({ Bucket: 'by-hand', CORSConfiguration }));
    await this.platform.runScheduled();

    await (await this.bucket('web', this.tenant)).put('of the tenant', bytes(50_000));
    expect(await this.cli('run', 'nightly')).toMatchObject(saying(0, /done: all 4 buckets are done: /));
  }

  /** All that the clients can see. */
  async state() {
    const byHand = await this.outsidersBucket();
    const buckets = [
      await this.bucket('app'),
      await this.bucket('site'),
      await this.bucket('web', this.tenant),
      byHand,
    ];
    const { quotas, websiteConfig } = await this.platform.admin('GetBucketInfo?globalAlias=site');
    return {
      secrets: buckets.map(({ s3 }) => s3.entries),
      contents: await Promise.all(buckets.map((bucket) => bucket.contents())),
      etag: (await buckets[0].head('parts')).ETag,
      cors: (await byHand.s3.client.send(new sdk.GetBucketCorsCommand({ Bucket: 'by-hand' }))).CORSRules,
      settings: { quotas, websiteConfig },
    };
  }

  async loseAllAndApply() {
    await exec('kubectl', ['delete', 'namespace', this.platform.name, this.tenant.name]);
    await Promise.all([this.platform.create(this.offsite.level), this.tenant.create()]);
    await this.apply();
  }

  private async apply() {
    await this.platform.setSecret('offsite', { ...this.offsite.entries, identity: this.identity });
    await this.platform.applyYaml(this.yaml);
  }

  private async outsidersBucket() {
    const endpoint = await this.platform.reach(this.outsider.AWS_ENDPOINT_URL_S3);
    return new Bucket(new S3(this.outsider, endpoint), 'by-hand');
  }
}

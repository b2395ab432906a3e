// A store with tenants and a backup of all its buckets, which is lost and made anew, on loopback.
import { Secret } from 'cdk8s-plus-28';
import { Bucket } from './bucket';
import type { PodOptions } from './pod';
import { runIn, succeeded } from './site';
import { GarageBackup, GarageLocation, type GarageCluster } from '../../src';
import { Loopback } from '../garage/loopback';
import { platform, Teams } from '../garage/teams';
import { S3 } from '../support/s3';

export interface Offsite {
  vault: Bucket;
  endpoint?: string;
  identity?: string;
}

export class Platform {
  /** Applied to an empty cluster, in which nothing has run yet. */
  static async applied(offsite: Offsite, edit?: (garage: GarageCluster) => unknown, props = {}) {
    const made = new Platform(await Loopback.create(), offsite, props);
    made.loopback.setSecret('offsite', { ...offsite.vault.s3.entries, identity: offsite.identity ?? '' });
    await made.apply(edit);
    return made;
  }

  static async installed(...args: Parameters<typeof Platform.applied>) {
    const made = await Platform.applied(...args);
    await made.comeUp();
    return made;
  }

  public readonly teams: Teams;
  public garage!: GarageCluster;
  public location!: GarageLocation;
  public backup!: GarageBackup;

  private constructor(
    public readonly loopback: Loopback,
    private readonly offsite: Offsite,
    public props: object,
  ) {
    this.teams = new Teams(loopback);
  }

  async apply(edit?: (garage: GarageCluster) => unknown) {
    const { vault, endpoint = vault.s3.entries.AWS_ENDPOINT_URL_S3, identity } = this.offsite;
    const garage = (this.garage = platform({ bucketPrefix: undefined }));
    const secret = Secret.fromSecretName(garage, 'Offsite', 'offsite');
    const plain = GarageLocation.s3({ endpoint, bucket: vault.name, credentials: secret });
    this.location = identity ? plain.encryptedWith({ secret, key: 'identity' }) : plain;
    const from = GarageLocation.allBuckets(garage);
    this.backup = new GarageBackup(garage, 'Nightly', {
      from,
      to: this.location,
      restoreIntoNewStore: true,
      ...this.props,
    });
    edit?.(garage);
    // An applier leaves the entries that a pod has added.
    const kept = this.loopback.objects
      .all('ConfigMap')
      .filter(({ metadata }) => /-(restore|transfer)$/.test(metadata.name));
    await this.loopback.apply(garage);
    for (const configMap of kept) this.loopback.objects.set(configMap);
  }

  async deploy(edit?: (garage: GarageCluster) => unknown) {
    await this.apply(edit);
    return this.loopback.expectSuccess();
  }

  runRestore(options?: Partial<PodOptions>) {
    return runIn(this.loopback, this.backup.restoreJob!, options);
  }

  /** Resolves to the last line of the restore's pod. */
  async comeUp() {
    const [pod] = await Promise.all([
      this.backup.restoreJob && this.runRestore().then(succeeded),
      this.loopback.expectSuccess(),
    ]);
    return pod?.lastLine;
  }

  async backUp() {
    return succeeded(await runIn(this.loopback, this.backup.workload));
  }

  /** For a client outside, whose credentials do not change. */
  client(entries: Record<string, string>, name = entries.S3_BUCKET) {
    return new Bucket(
      new S3(entries, `http://${this.loopback.firstIp}:3900`, {
        requestChecksumCalculation: 'WHEN_REQUIRED',
        maxAttempts: 1,
      }),
      name,
    );
  }

  bucket(key = 'app', namespace?: string, name?: string) {
    return this.client(this.loopback.secret(`garage-key-${key}`, namespace), name);
  }

  hasSecret(key: string, namespace?: string) {
    return !!this.loopback.objects.get('Secret', `garage-key-${key}`, namespace);
  }

  get progress(): string {
    return this.loopback.objects.get('ConfigMap', 'garage-restore').data.progress ?? '';
  }

  /** Does what the kubectl line in the progress says. */
  answerAsTold() {
    this.answer(JSON.parse(/-p '(.*?)'/.exec(this.progress)![1]).data);
  }

  answer(data: Record<string, string>) {
    const configMap = this.loopback.objects.get('ConfigMap', 'garage-restore');
    this.loopback.objects.set({ ...configMap, data: { ...configMap.data, ...data } });
  }
}

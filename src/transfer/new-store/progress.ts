// The ConfigMap through which the restore of a lost store tells the Job how far it is, and gets a person's answers.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { attempt } from '../../clients/errors';
import type { Kubernetes } from '../../clients/kubernetes';
import { Log } from '../../clients/log';
import { retrying } from '../../clients/s3/errors';
import { RESTORE_KEYS, type RestoredBuckets } from '../../spec/store-restore';
import { RECORD_KEYS } from '../../spec/transfer-job';

const POLL_MS = 2000;
const OWN_ENTRIES: string[] = [RESTORE_KEYS.buckets, RESTORE_KEYS.step, RESTORE_KEYS.progress];

export class Progress {
  /** The reason then stays in the status while the next try waits for the location. */
  public hasToldFailure = false;
  private said?: string;

  constructor(
    private readonly kubernetes: Kubernetes,
    private readonly name: string,
  ) {}

  /** What was said and answered in an earlier restore must not count in this one. */
  public async begin(marker: string): Promise<void> {
    const answers = await this.answers();
    if (answers[RESTORE_KEYS.marker] === marker) return;
    const stale = [RESTORE_KEYS.progress, ...Object.keys(answers).filter((key) => key !== RECORD_KEYS.version)];
    const data = { ...Object.fromEntries(stale.map((key) => [key, null])), [RESTORE_KEYS.marker]: marker };
    await retrying(() => this.kubernetes.patch('ConfigMap', this.name, { data }));
  }

  /** The store's status shows it. */
  public async say(text: string): Promise<void> {
    if (text === this.said) return;
    this.said = text;
    await attempt(
      this.kubernetes.patch('ConfigMap', this.name, { data: { [RESTORE_KEYS.progress]: new Log().safe(text) } }),
    );
  }

  /** Has the Job look at the marker again. */
  public async step(made?: RestoredBuckets): Promise<void> {
    const data = { [RESTORE_KEYS.step]: randomUUID(), [RESTORE_KEYS.buckets]: made && JSON.stringify(made) };
    await retrying(() => this.kubernetes.patch('ConfigMap', this.name, { data }));
  }

  public async answer(key: string): Promise<string | undefined> {
    return (await this.answers())[key]?.trim();
  }

  public howToAnswer(key: string, value: string): string {
    return `kubectl -n ${this.kubernetes.namespace} patch configmap ${this.name} -p '${JSON.stringify({ data: { [key]: value } })}'`;
  }

  public async answers(): Promise<Record<string, string>> {
    const { data = {} } = (await retrying(() => this.kubernetes.get('ConfigMap', this.name))) ?? {};
    return Object.fromEntries(Object.entries(data).filter(([key]) => !OWN_ENTRIES.includes(key)));
  }

  /** Ends early if the answers are no longer these. */
  public async pause(ms: number, answers: object): Promise<void> {
    for (const end = Date.now() + ms; Date.now() < end; await sleep(POLL_MS)) {
      if (JSON.stringify(await this.answers()) !== JSON.stringify(answers)) return;
    }
  }
}

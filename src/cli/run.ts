import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  conditionOf,
  cronJobOf,
  hasStarted,
  logArguments,
  outcomeOf,
  podsOf,
  whyNotStarted,
  type Outcome,
} from './cluster/jobs';
import { Kubectl, LacksRight } from './cluster/kubectl';
import { LiveStore } from './cluster/live-store';
import { EXIT, exitFor, IN_STORE, printer, STORE_HELP, UsageError, type Command } from './command';

const POLL_MS = 1000;
const POLLS_UNTIL_HINT = 15;

export const run: Command = {
  summary: 'Runs the Job, or a backup, now, and follows its log',
  help: `usage: cdk8s-garage run [<backup>]

Starts the store's scheduled run, which compares everything with Garage, or the named backup, rehearsal or scheduled copy.
It follows the log, and exits with 0 if the run succeeds, with 1 if it fails, and with 2 if it checked nothing because
the Job is paused or another run is at work. Ctrl-C leaves the run going.
It needs the rights to create Jobs and to read pods and their logs.

${STORE_HELP}

Example:
  cdk8s-garage run nightly --namespace garage`,
  options: IN_STORE,

  async run(args) {
    const print = printer<{ job: string; outcome: Outcome | 'skipped'; log: string }>(args.flags.format, {
      text: () => '',
    });
    const kubectl = Kubectl.of(args);
    const cronJob = cronJobOf(kubectl, args.operand, args.flags.store);
    const isPaused = !args.operand && !!LiveStore.find(kubectl, args.flags.store).spec.provisioner.paused;
    // The alerts know a run by this form of name. The letter keeps a backup from taking it for a scheduled run's.
    const job = `${cronJob}-f${randomBytes(4).toString('hex').slice(1)}`;
    // Refused now, and not after a run has started that nobody can follow.
    podsOf(kubectl, job);
    kubectl.text(['create', 'job', job, `--from=cronjob/${cronJob}`]);
    console.error(`Started the Job ${job}.`);

    let log = '';
    const output = args.flags.format === 'json' ? process.stderr : process.stdout;
    const outcome = await follow(kubectl, job, (text) => {
      log += text;
      output.write(text);
    });
    // A run that gives way to another deletes its own Job.
    if (outcome === 'deleted') console.error(`The Job ${job} was deleted before its end was seen.`);
    const hasNotLooked = outcome === 'deleted' || (isPaused && outcome === 'succeeded');
    print({ job, outcome: hasNotLooked ? 'skipped' : outcome, log });
    return hasNotLooked ? EXIT.unknown : exitFor(outcome === 'succeeded');
  },
};

/** Through each of its pods, since Kubernetes may try again. */
async function follow(kubectl: Kubectl, name: string, write: (text: string) => void): Promise<Outcome | 'deleted'> {
  const followed = new Set<string>();
  const told = new Set<string>();
  const tell = (text: string): void => {
    if (!told.has(text)) console.error(text);
    told.add(text);
  };
  for (let polls = 1; ; polls++) {
    const job = kubectl.get('job', name);
    if (!job) return 'deleted';
    const pods = podsOf(kubectl, name);
    if (pods.length === 0 && polls > POLLS_UNTIL_HINT) {
      tell(`It has no pod yet; see: ${kubectl.commandLine('describe', 'job', name)}`);
    }
    for (const pod of pods.filter(({ metadata }) => !followed.has(metadata.name))) {
      if (!hasStarted(pod)) {
        if (!/ContainerCreating|it is new/.test(whyNotStarted(pod))) tell(`Waiting: ${whyNotStarted(pod)}`);
        continue;
      }
      followed.add(pod.metadata.name);
      await kubectl.stream([...logArguments(pod), '--follow'], write).catch((error) => {
        if (error instanceof LacksRight) throw new UsageError(`${error.message}; the Job ${name} goes on`);
        tell(`The log of ${pod.metadata.name} broke off: ${error.message}`);
      });
    }
    const outcome = outcomeOf(job);
    if (outcome === 'failed') tell(`The Job ${name} failed: ${conditionOf(job, 'Failed')?.message}`);
    if (outcome !== 'running') return outcome;
    await sleep(POLL_MS);
  }
}

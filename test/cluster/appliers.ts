import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exec, type Namespace } from './namespace';
import { appOf } from '../support/app';
import { scratch } from '../support/cli';

interface Applier {
  apply(garage): Promise<unknown>;
  /** Returns without waiting for the Job. */
  start(garage): Promise<unknown>;
  revert?(): Promise<unknown>;
  uninstall(): Promise<unknown>;
}

const SELECTOR = 'cdk8s-garage.io/store=garage';
const KINDS = 'all,configmaps,pdb,roles,rolebindings,serviceaccounts';

const kubectl =
  (...flags: string[]) =>
  (namespace: Namespace): Applier => ({
    apply: (garage) => namespace.apply(garage, '--namespace', namespace.name, ...flags),
    start: (garage) => namespace.apply(garage, '--namespace', namespace.name, ...flags),
    uninstall: () => namespace.kubectl('delete', KINDS, '-l', SELECTOR, '--cascade=foreground'),
  });

export function helm(namespace: Namespace): Applier {
  const chart = scratch();
  const run = (...args: string[]) =>
    exec('helm', ['--namespace', namespace.name, ...args], undefined, {
      PATH: `${process.env.CLIENTS_PATH}:${process.env.PATH}`,
      HOME: chart,
    });
  mkdirSync(join(chart, 'templates'));
  writeFileSync(join(chart, 'Chart.yaml'), 'apiVersion: v2\nname: store\nversion: 1.0.0\n');
  writeFileSync(join(chart, '.helmignore'), '.kube\n.cache\n');
  const upgrade = (garage, ...flags: string[]) => {
    writeFileSync(join(chart, 'templates', 'store.yaml'), appOf(garage).synthYaml());
    return run('upgrade', '--install', 'store', chart, ...flags);
  };
  return {
    apply: (garage) => upgrade(garage, '--wait', '--wait-for-jobs'),
    start: upgrade,
    revert: () => run('rollback', 'store', '--wait', '--wait-for-jobs'),
    uninstall: () => run('uninstall', 'store'),
  };
}

export const APPLIERS: [string, (namespace: Namespace) => Applier][] = [
  ['kubectl with prune', kubectl('--prune', '-l', SELECTOR)],
  ['server-side kubectl', kubectl('--server-side')],
  ['Helm', helm],
];

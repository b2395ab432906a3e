// The container that flushes SQLite's log. Garage does so only every 4 MB, whatever `metadata_fsync` says, and has no
// setting for more. A power cut would then undo the last twenty writes or so, up to half a minute after they were acknowledged.
import { k8s } from 'cdk8s-plus-28';
import { dataMounts } from './garage-pod';
import { mountPath } from './garage-toml';
import { container, onJobsImage } from './pod';
import { durabilityOf, hasLastingBlocks, META_VOLUME, type MemberSettings } from '../spec/member';
import { FLUSH_SQLITE } from '../spec/names';
import type { PodSettings } from '../spec/pod';
import { asMade } from '../spec/server';
import type { Topology } from '../spec/store';

// It leaves an idle disk alone. A write can share its time with the one before, so each change is flushed twice.
// An error does not end it, since that would take a member that can still read out of service.
const SCRIPT = `const fs = require('node:fs');
const log = process.argv[1];
let [seen, flushesDue, lastError] = [];
process.on('SIGTERM', () => process.exit());
setInterval(() => {
  try {
    const changedAt = fs.statSync(log, { throwIfNoEntry: false })?.mtimeMs;
    if (changedAt !== seen) [seen, flushesDue] = [changedAt, 2];
    if (!changedAt || !flushesDue) return;
    flushesDue--;
    const file = fs.openSync(log);
    try { fs.fdatasyncSync(file); } finally { fs.closeSync(file); }
  } catch (error) {
    if (error.code !== lastError) console.log('cannot flush ' + log + ': ' + error.message);
    lastError = error.code;
  }
}, 100);
`;

const { fromString } = k8s.Quantity;

const LEAST = { cpu: fromString('5m'), memory: fromString('16Mi') };
const MOST = { cpu: fromString('100m'), memory: fromString('64Mi') };

/** None on LMDB, which flushes all but its last commit by itself. */
export function sqliteFlushers(store: Topology, settings: MemberSettings, pod: PodSettings): k8s.Container[] {
  const { server } = store;
  const mayRunSqlite = [server.engine, asMade(server).engine].includes('sqlite');
  if (!mayRunSqlite || !hasLastingBlocks(settings) || !durabilityOf(server, settings).metadataFsync) return [];
  // Limits only where Garage has them: a quota may ask for them, and a guaranteed pod stays one.
  const resources = pod.resources?.limits ? { requests: MOST, limits: MOST } : { requests: LEAST };
  return [
    container(onJobsImage(store, pod), {
      name: FLUSH_SQLITE,
      command: ['node', '-e', SCRIPT, `${mountPath(META_VOLUME)}/db.sqlite-wal`],
      resources,
      volumeMounts: dataMounts(settings, [META_VOLUME]),
    }),
  ];
}

import { SUBJECT, type Rule } from './rule';
import type { Topology } from '../spec/store';

const hasOneCopy = (store: Topology): boolean => store.server.replicationFactor === 1;

export const durabilityRules: Rule[] = [
  {
    id: 'factor-one',
    level: 'warning',
    summary: 'Objects and their index exist once.',
    *check(store) {
      if (!hasOneCopy(store)) return;
      const engine = store.server.engine === 'lmdb' ? ', and prefer sqlite to lmdb, which a power cut can corrupt' : '';
      yield [
        SUBJECT.store,
        `'replicationFactor' is 1, so one damaged volume loses objects; use 3, or keep a backup elsewhere${engine}`,
      ];
    },
  },
  {
    id: 'metadata-fsync-on',
    level: 'warning',
    summary: 'Metadata is not flushed to disk at factor 1.',
    *check(store) {
      if (hasOneCopy(store) && !store.server.metadataFsync) {
        yield [
          SUBJECT.store,
          `'metadataFsync' is false at factor 1, so a power cut can corrupt the only index; leave it on`,
        ];
      }
    },
  },
  {
    id: 'snapshot-interval',
    level: 'error',
    summary: 'Snapshots are less than ten minutes apart.',
    *check({ server: { snapshotIntervalSeconds: seconds } }) {
      if (!(Number.isInteger(seconds) && seconds >= 600)) {
        yield [
          SUBJECT.store,
          `'snapshotInterval' is ${seconds} seconds; Garage starts only with whole seconds and at least 10 minutes`,
        ];
      }
    },
  },
];

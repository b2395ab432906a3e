import { SUBJECT, type Rule } from './rule';
import { isIntegerIn } from './syntax';
import { MAX_REPLICAS } from '../spec/member';
import { PREFIX } from '../spec/names';

export const topologyRules: Rule[] = [
  {
    id: 'replica-range',
    level: 'error',
    summary: 'A group has too many members, or states their number in two ways.',
    *check({ storage = {} }) {
      const { replicas, replicasPerZone, zones } = storage;
      for (const [prop, count] of Object.entries({ replicas, replicasPerZone })) {
        if (count !== undefined && !isIntegerIn(count, 0, MAX_REPLICAS)) {
          yield [SUBJECT.store, `'storage.${prop}' is ${count}; use a whole number from 0 to ${MAX_REPLICAS}`];
        }
      }
      if (zones && replicas !== undefined) {
        yield [
          SUBJECT.store,
          `'storage' has both 'zones' and 'replicas' (${replicas}); use 'replicasPerZone' with zones`,
        ];
      }
      if (!zones && replicasPerZone !== undefined) {
        yield [
          SUBJECT.store,
          `'storage.replicasPerZone' is ${replicasPerZone} but there are no 'zones'; list them, or use 'replicas'`,
        ];
      }
    },
  },
  {
    id: 'enough-storage',
    level: 'error',
    summary: 'There are fewer storage members than the replication factor.',
    *check({ members, server: { replicationFactor } }) {
      if (isIntegerIn(replicationFactor, 1, 7) && members.length < replicationFactor) {
        yield [
          SUBJECT.store,
          `'replicationFactor' is ${replicationFactor} but the store has ${members.length} storage member(s); add members or lower it`,
        ];
      }
    },
  },
  {
    id: 'reserved-tags',
    level: 'error',
    summary: 'A tag imitates those that say who owns a role.',
    *check({ members }) {
      for (const member of members) {
        for (const tag of member.tags.filter((text) => text.startsWith(PREFIX))) {
          yield [
            SUBJECT.member(member),
            `the tag '${tag}' starts with '${PREFIX}', which marks the roles that the Job owns; rename it`,
          ];
        }
      }
    },
  },
];

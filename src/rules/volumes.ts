import { SUBJECT, type Rule } from './rule';
import { isDnsName, isIntegerIn } from './syntax';
import { formatBytes } from '../spec/quantity';

const MIN_VOLUME_BYTES = 1024 * 1024;

export const volumeRules: Rule[] = [
  {
    id: 'volumes-required',
    level: 'error',
    summary: 'A volume has no usable size or class.',
    *check({ members }) {
      for (const member of members) {
        for (const { name, sizeBytes, storageClassName } of member.volumes) {
          if (sizeBytes === undefined) {
            yield [
              SUBJECT.member(member),
              `the volume '${name}' has no 'size'; state one, since a guess could never be shrunk`,
            ];
          } else if (!isIntegerIn(sizeBytes, MIN_VOLUME_BYTES)) {
            yield [
              SUBJECT.member(member),
              `the volume '${name}' has the size ${formatBytes(sizeBytes)}; give it from 1 MiB to under 8 PiB`,
            ];
          }
          if (storageClassName && !isDnsName(storageClassName)) {
            yield [
              SUBJECT.member(member),
              `the volume '${name}' has the class '${storageClassName}'; give the name of a StorageClass`,
            ];
          }
        }
      }
    },
  },
];

import { garageConfigRules } from './garage-config';
import { memberRules } from './members';
import { networkRules } from './network';
import { poolRules } from './pools';
import { bucketRules } from './buckets';
import { durabilityRules } from './durability';
import { keyRules } from './keys';
import { namingRules } from './naming';
import { podRules } from './pods';
import { isAcknowledged, runRules, type Finding, type Rule } from './rule';
import { settingRules } from './settings';
import { topologyRules } from './topology';
import { volumeRules } from './volumes';
import type { StoreSpec } from '../spec/store';

export const RULES: readonly Rule[] = [
  ...namingRules,
  ...topologyRules,
  ...memberRules, ...poolRules, ...networkRules, ...volumeRules, ...garageConfigRules,
  ...durabilityRules,
  ...settingRules,
  ...podRules,
  ...bucketRules,
  ...keyRules,
];

/** Every error in a spec, and every warning that is not acknowledged. */
export function checkSpec(store: StoreSpec): Finding[] {
  return runRules(RULES, store).filter((finding) => !isAcknowledged(store, finding));
}

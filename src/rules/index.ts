import { exposureRules } from './exposure';
import { maintenanceRules } from './maintenance';
import { transferRules } from './transfers';
import { changeRules } from './changes';
import { retirementRules } from './retirement';
import { reviewRules, storeDropped } from './review';
import { rulesBetweenStores } from './between-stores';
import { limitRules } from './limits';
import { secretRules } from './secrets';
import { tenantRules } from './tenants';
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
import type { StoreSpec, Topology } from '../spec/store';

const SPEC_RULES: readonly Rule[] = [
  ...namingRules,
  ...topologyRules,
  ...memberRules,
  ...poolRules,
  ...networkRules,
  ...volumeRules,
  ...garageConfigRules,
  ...durabilityRules,
  ...settingRules,
  ...podRules,
  ...bucketRules,
  ...keyRules,
  ...secretRules,
  ...tenantRules,
  ...limitRules,
  ...retirementRules,
  ...exposureRules,
  ...maintenanceRules,
];

export const RULES: readonly Omit<Rule, 'check'>[] = [...SPEC_RULES, ...rulesBetweenStores, ...transferRules];

export const CHANGE_RULES: readonly Omit<Rule, 'check'>[] = [...changeRules, ...reviewRules, storeDropped];

/** Every error in a spec, and every warning that is not acknowledged. */
export function checkSpec(store: StoreSpec, others: Topology[]): Finding[] {
  const findings = [...runRules(SPEC_RULES, store), ...runRules(rulesBetweenStores, { store, others })];
  return findings.filter((finding) => !isAcknowledged(store, finding));
}

// The releases of Garage that are known to lose data. docs/reference/compatibility.md has the source of each.
import { isBefore, type Version } from './images';

export interface KnownFault {
  fixedIn: Version;
  fault: string;
}

export const KNOWN_FAULTS: KnownFault[] = [
  {
    fixedIn: [2, 3],
    fault: 'acknowledges writes that a full disk has not stored',
  },
];

export const faultsOf = (version: Version | undefined): KnownFault[] =>
  KNOWN_FAULTS.filter(({ fixedIn }) => isBefore(version, fixedIn));

export const describeFault = ({ fault, fixedIn }: KnownFault): string =>
  `${fault}; upgrade to Garage ${fixedIn.join('.')} or newer`;

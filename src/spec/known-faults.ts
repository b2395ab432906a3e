// The releases of Garage that are known to lose data. docs/reference/compatibility.md lists them too.
import { isBefore, type Version } from './images';

export interface KnownFault {
  fixedIn: Version;
  fault: string;
  source: string;
}

export const KNOWN_FAULTS: KnownFault[] = [
  {
    fixedIn: [2, 3],
    fault: 'acknowledges writes that a full disk has not stored',
    source: '`write_block_inner` in the crate `garage_block` checks the result of the write from 2.3.0',
  },
];

export const faultsOf = (version: Version | undefined): KnownFault[] =>
  KNOWN_FAULTS.filter(({ fixedIn }) => isBefore(version, fixedIn));

export const describeFault = ({ fault, fixedIn }: KnownFault): string =>
  `${fault}; upgrade to Garage ${fixedIn.join('.')} or newer`;

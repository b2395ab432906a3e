// The parts of the program that a store carries only if it uses them. `projenrc/bundle.ts` builds one program for each choice.
import type { Operation } from './planning/operation';
import type { RequestJudge } from './requests/checked-requests';

export interface Extras {
  conversions?: { factor: Operation; engine: Operation };
  requests?: RequestJudge;
}

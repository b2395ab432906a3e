// What becomes of the Job's ConfigMaps between two runs.
import type { Loopback } from '../garage/loopback';

export type Fate = 'kept' | 'lost' | 'old';

export class Records {
  private readonly backups = new Map<string, any[]>();

  constructor(private readonly loopback: Loopback) {}

  backUp() {
    for (const name of ['ledger', 'status', 'requests-ledger', 'requests-status']) {
      const live = this.loopback.objects.get('ConfigMap', `garage-${name}`);
      if (live) this.backups.set(name, [...(this.backups.get(name) ?? []), structuredClone(live)]);
    }
  }

  /** @param age chooses among the backups */
  meet(name: string, fate: Fate, age: number) {
    const backups = this.backups.get(name) ?? [];
    if (fate === 'lost') this.loopback.objects.delete('ConfigMap', `garage-${name}`);
    if (fate === 'old' && backups.length > 0) this.loopback.objects.set(structuredClone(backups[age % backups.length]));
  }
}

/** Kills the run at its write of that number, if it makes so many. */
export function killAtWrite(loopback: Loopback, nth: number) {
  const earlier = loopback.fault;
  let writes = 0;
  loopback.fault = (call) =>
    call.write && !call.name.includes('leases/') && ++writes === nth ? 'kill' : earlier(call);
}

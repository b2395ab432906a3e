import * as fc from 'fast-check';
import { GarageLayout } from '../../src';
import { describeWithGarage, loopbackIp, OutsideGarage } from '../support/garage-process';

const node = fc.record({
  zone: fc.constantFrom('a', 'b', 'c', 'd'),
  capacityBytes: fc.option(fc.oneof(fc.integer({ min: 1024, max: 1e6 }), fc.constantFrom(1e12, 2e12, 8e12)), {
    nil: undefined,
  }),
});

describeWithGarage('the planner', () => {
  test.each([1, 2, 3, 5])('agrees with Garage on seeded layouts at factor %d', async (replicationFactor) => {
    const garage = new OutsideGarage(loopbackIp());
    await garage.boot(replicationFactor);
    const spreads = fc.option(fc.integer({ min: 1, max: replicationFactor }), { nil: undefined, freq: 2 });
    const outcomes = new Set<string>();

    const agrees = fc.asyncProperty(
      fc.array(node, { minLength: 1, maxLength: 9, size: 'max' }),
      spreads,
      async (nodes, minZones) => {
        const roles = nodes.map(({ zone, capacityBytes }, n) => ({
          id: `${n}`.padStart(64, 'a'),
          zone,
          capacity: capacityBytes ?? null,
          tags: [],
        }));
        await garage.admin('RevertClusterLayout', {});
        await garage.admin('UpdateClusterLayout', {
          roles,
          parameters: { zoneRedundancy: minZones ? { atLeast: minZones } : 'maximum' },
        });
        const { newLayout } = await garage.admin('PreviewClusterLayoutChanges', {});
        const plan = () =>
          GarageLayout.plan({
            replicationFactor,
            minZones,
            nodes: nodes.map((entry, n) => ({ ...entry, name: roles[n].id })),
          });
        outcomes.add(newLayout ? 'planned' : 'refused');
        if (!newLayout) return expect(plan).toThrow();

        const { partitionSizeBytes, members, zones, strandedBytes, rawBytes } = plan();
        const used = (belongs) =>
          newLayout.roles.filter(belongs).reduce((sum, role) => sum + (role.usableCapacity ?? 0), 0);
        expect(partitionSizeBytes).toBe(newLayout.partitionSize);
        expect(rawBytes - strandedBytes).toBe(used(() => true));
        for (const { name, capacityBytes, unusableBytes } of [...members, ...zones]) {
          expect(used(({ id, zone }) => id === name || zone === name)).toBeLessThanOrEqual(
            capacityBytes - unusableBytes,
          );
        }
      },
    );
    await fc.assert(agrees, { seed: replicationFactor, numRuns: 15 });
    expect(outcomes).toContain('planned');
  });
});

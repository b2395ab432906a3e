// The init container that puts a snapshot in place. It runs the transfer program.
import type { k8s } from 'cdk8s-plus-28';
import { dataMounts } from './garage-pod';
import { mountPath } from './garage-toml';
import { container, onJobsImage } from './pod';
import { LOCATION_DIR, PROGRAM_DIR, settingsEnv, sideEnv, sideSettings, TRANSFER_COMMAND } from './transfer-side';
import { ORDER_KEY } from '../spec/conversion';
import { META_VOLUME, snapshotVolumeOf, type MemberSpec } from '../spec/member';
import { objectNames } from '../spec/names';
import type { PodSettings } from '../spec/pod';
import type { Topology } from '../spec/store';
import { snapshotAddress } from '../spec/transfer';
import { REBUILD_VARIABLE, RESTORE_CONTAINER } from '../spec/transfer-job';

const PROGRAM = 'garage-restore-program';
const TMP = 'garage-restore-tmp';
const LOCATION = 'garage-restore-location';

/** What a member's pod gains. The container runs before Garage does, so nothing has the database open. */
export function metadataRestoreOf(
  store: Topology,
  member: MemberSpec,
  pod: PodSettings,
): { initContainers: k8s.Container[]; volumes: k8s.Volume[] } {
  if (!member.restore) return { initContainers: [], volumes: [] };
  const { id, asOf, from, fromPeers, program } = member.restore;
  const snapshots = snapshotVolumeOf(member).name;
  const settings = settingsEnv({
    action: 'restore-metadata',
    from: from && sideSettings(from),
    to: {},
    asOf,
    snapshotDir: `${mountPath(snapshots)}/snapshots`,
    address: snapshotAddress(store, member.name),
    metadata: { id, engine: store.server.engine, fromPeers, dir: mountPath(META_VOLUME) },
  });
  const order = {
    name: REBUILD_VARIABLE,
    valueFrom: { configMapKeyRef: { name: objectNames(store.name).ledger, key: ORDER_KEY.rebuild, optional: true } },
  };
  const restoring = container(onJobsImage(store, pod), {
    name: RESTORE_CONTAINER,
    command: TRANSFER_COMMAND,
    env: [settings, ...(from ? sideEnv('FROM', from) : []), ...(fromPeers ? [order] : [])],
    volumeMounts: [
      ...dataMounts(member, [META_VOLUME, snapshots]),
      { name: PROGRAM, mountPath: PROGRAM_DIR, readOnly: true },
      { name: TMP, mountPath: '/tmp' },
      ...(from?.volume ? [{ name: LOCATION, mountPath: LOCATION_DIR, readOnly: true }] : []),
    ],
  });
  const volumes = [
    { name: PROGRAM, configMap: { name: program } },
    { name: TMP, emptyDir: {} },
    ...(from?.volume ? [{ ...from.volume, name: LOCATION }] : []),
  ];
  return { initContainers: [restoring], volumes };
}

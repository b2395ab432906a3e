import type { k8s } from 'cdk8s-plus-28';
import { conversionOf } from './conversion';
import { sqliteFlushers } from './flush-sqlite';
import {
  CONFIG_DIR,
  CONFIG_FILE,
  CONFIG_MOUNT,
  configVolume,
  dataMounts,
  garageConfigMap,
  garageContainer,
  garageLabels,
  workloadSelector,
} from './garage-pod';
import { garageToml, mountPath } from './garage-toml';
import { protectedMetadata, type KubeObject } from './object';
import { pullingJobsImage, container, DEFAULT_IDS, fieldEnv, HARDENED, mountsToken, podTemplate } from './pod';
import { prepareVolumes } from './prepare-volumes';
import { MOUNT_MARKER, type PoolSpec } from '../spec/member';
import { LABEL, PREFIX } from '../spec/names';
import type { PodSettings } from '../spec/pod';
import { nodesOfPool } from '../spec/retirement';
import { asMade } from '../spec/server';
import type { Topology } from '../spec/store';

const RENDERED: k8s.VolumeMount = { name: 'garage-rendered', mountPath: '/run/garage' };

// The Node's address is known only in the pod, and fsGroup does not apply to host paths.
const PREPARE = `const fs = require('node:fs');
const { template, config, address, owner, dirs, engine } = JSON.parse(process.argv[1]);
const has = (name) => fs.existsSync(dirs[0] + '/db.' + name);
const other = !has(engine) && ['lmdb', 'sqlite', 'fjall'].find(has);
if (other) throw 'the metadata here is ' + other + ', so Garage would start empty on ' + engine + '; set engine';
const { HOST_IP, NODE_NAME } = process.env;
const own = address.replaceAll('{nodeName}', NODE_NAME).replace('{ip}', HOST_IP.includes(':') ? '[' + HOST_IP + ']' : HOST_IP);
fs.writeFileSync(config, 'rpc_public_addr = ' + JSON.stringify(own) + '\\n' + fs.readFileSync(template));
for (const dir of owner ? dirs : []) fs.chownSync(dir, ...owner);
`;

export function poolConfig(store: Topology, pool: PoolSpec): KubeObject {
  return garageConfigMap(store, pool.name, { [CONFIG_FILE]: garageToml(store, pool) });
}

export function poolDaemonSet(store: Topology, pool: PoolSpec, pod: PodSettings): KubeObject {
  const rendered = `${RENDERED.mountPath}/${CONFIG_FILE}`;
  const { configFile, annotations, initContainers, mounts, volumes } = conversionOf(
    store,
    pool,
    pod,
    rendered,
    RENDERED,
  );
  const type = pool.mountGuard ? 'Directory' : 'DirectoryOrCreate';
  const required = { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: nodeTerms(store, pool) } };
  const labels = { ...garageLabels(store, pool.name, pool), ...(!pool.hosts && { [LABEL.uncounted]: 'true' }) };
  const spec: k8s.DaemonSetSpec = {
    updateStrategy: { type: 'OnDelete' },
    selector: { matchLabels: workloadSelector(store, pool.name) },
    template: podTemplate({ ...pullingJobsImage(store, pod), annotations }, labels, {
      automountServiceAccountToken: mountsToken(pod),
      affinity: { ...pod.affinity, nodeAffinity: { ...pod.affinity?.nodeAffinity, ...required } } as k8s.Affinity,
      initContainers: [prepare(store, pool, pod, rendered), prepareVolumes(store, pool, pod), ...initContainers],
      containers: [
        garageContainer(store, pool, pod, { configFile, rpcHostPort: pool.hostPort, mounts: [RENDERED, ...mounts] }),
        ...sqliteFlushers(store, pool, pod),
      ],
      volumes: [
        configVolume(store, pool.name),
        { name: RENDERED.name, emptyDir: {} },
        ...pool.volumes.map(({ name, hostPath = '' }) => ({ name, hostPath: { path: hostPath, type } })),
        ...markers(pool),
        ...volumes,
      ],
    }),
  };
  return { apiVersion: 'apps/v1', kind: 'DaemonSet', metadata: protectedMetadata(store, pool.name), spec };
}

/** Terms are alternatives, and one on a field takes a single value. */
function nodeTerms(store: Topology, pool: PoolSpec): k8s.NodeSelectorTerm[] {
  const byName = (operator: string, node: string): k8s.NodeSelectorRequirement => ({
    key: 'metadata.name',
    operator,
    values: [node],
  });
  // A DaemonSet has no count to lower, so it asks for a label that no Node has.
  if (store.stopped) return [{ matchExpressions: [{ key: `${PREFIX}stopped`, operator: 'Exists' }] }];
  const removed = nodesOfPool(pool, store.removed);
  // A draining member keeps its pod even if its Node loses the labels.
  const named = pool.hosts?.map(({ name }) => name) ?? nodesOfPool(pool, store.draining);
  const terms = named.filter((node) => !removed.includes(node)).map((node) => ({ matchFields: [byName('In', node)] }));
  if (pool.hosts) return terms;
  const matchExpressions = Object.entries(pool.selector ?? {}).map(([key, value]) => ({
    key,
    operator: 'In',
    values: [value],
  }));
  return [
    { matchExpressions, matchFields: removed.length > 0 ? removed.map((node) => byName('NotIn', node)) : undefined },
    ...terms,
  ];
}

/** The pod cannot start without these files, so Garage never fills the empty mount point of a missing disk. */
function markers(pool: PoolSpec): k8s.Volume[] {
  return (pool.mountGuard ? pool.volumes : []).map(({ name, hostPath }) => ({
    name: `garage-marker-${name}`,
    hostPath: { path: `${hostPath}/${MOUNT_MARKER}`, type: 'File' },
  }));
}

function prepare(store: Topology, pool: PoolSpec, pod: PodSettings, config: string): k8s.Container {
  const { runAsUser, runAsGroup } = pod.securityContext ?? DEFAULT_IDS;
  const task = {
    template: `${CONFIG_DIR}/${CONFIG_FILE}`,
    config,
    address: pool.address ?? `{ip}:${pool.hostPort}`,
    owner: runAsUser === undefined ? undefined : [runAsUser, runAsGroup ?? 0],
    engine: asMade(store.server).engine,
    dirs: pool.volumes.map(({ name }) => mountPath(name)),
  };
  const asRoot = { runAsNonRoot: false, runAsUser: 0, capabilities: { drop: ['ALL'], add: ['CHOWN'] } };
  return container(pod, {
    name: 'prepare',
    image: pool.helperImage,
    command: ['node', '-e', PREPARE, JSON.stringify(task)],
    env: [fieldEnv('HOST_IP', 'status.hostIP'), fieldEnv('NODE_NAME', 'spec.nodeName')],
    securityContext: { ...HARDENED, ...(task.owner && asRoot) },
    volumeMounts: [
      CONFIG_MOUNT,
      RENDERED,
      ...dataMounts(pool),
      ...markers(pool).map(({ name }) => ({ name, mountPath: `/run/markers/${name}`, readOnly: true })),
    ],
  });
}

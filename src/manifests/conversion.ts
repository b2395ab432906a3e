// A store that changes its factor or engine starts Garage on what each volume is in, until the Job orders otherwise.
import type { k8s } from 'cdk8s-plus-28';
import { BEGIN_CONVERSION, putInForce } from './conversion-scripts';
import { CONFIG_FILE, CONFIG_MOUNT, dataMounts } from './garage-pod';
import { mountPath } from './garage-toml';
import { container, fieldEnv } from './pod';
import {
  changesEngine,
  changesFactor,
  CONTAINER,
  CONVERTIBLE_ENGINES,
  ORDER_KEY,
  STORES_FACTOR_KEY,
} from '../spec/conversion';
import { META_VOLUME, type MemberSettings } from '../spec/member';
import { ANNOTATION, objectNames } from '../spec/names';
import type { PodSettings } from '../spec/pod';
import { asMade } from '../spec/server';
import type { Topology } from '../spec/store';

const WORK: k8s.VolumeMount = { name: 'garage-conversion', mountPath: '/run/conversion' };

/** What a pod gains. Nothing, unless the code has one of the two calls. */
export interface Conversion {
  /** The file that Garage is to read. */
  configFile: string;
  annotations: PodSettings['annotations'];
  initContainers: k8s.Container[];
  mounts: k8s.VolumeMount[];
  volumes: k8s.Volume[];
}

/** @param template the config that the pod would otherwise read, on `templateMount` */
export function conversionOf(
  store: Topology,
  settings: MemberSettings,
  pod: PodSettings,
  template: string,
  templateMount = CONFIG_MOUNT,
): Conversion {
  const { server } = store;
  if (!server.madeWith) {
    return { configFile: template, annotations: pod.annotations, initContainers: [], mounts: [], volumes: [] };
  }
  const mounts = [...dataMounts(settings, [META_VOLUME]), WORK];
  const inForce = {
    ...script(store, pod, CONTAINER.inForce, putInForce(changesEngine(store))),
    env: [fieldEnv('POD_NAME', 'metadata.name'), { name: 'TEMPLATE', value: template }, ...orders(store)],
    volumeMounts: [...mounts, templateMount],
  };
  return {
    configFile: `${WORK.mountPath}/${CONFIG_FILE}`,
    annotations: {
      ...pod.annotations,
      ...(changesFactor(store) && { [ANNOTATION.nextFactor]: `${server.replicationFactor}` }),
    },
    initContainers: [...(changesEngine(store) ? converters(store, pod, mounts) : []), inForce],
    mounts: [WORK],
    volumes: [{ name: WORK.name, emptyDir: {} }],
  };
}

function converters(store: Topology, pod: PodSettings, volumeMounts: k8s.VolumeMount[]): k8s.Container[] {
  const { engine, tuning } = store.server;
  const other = CONVERTIBLE_ENGINES.find((each) => each !== engine)!;
  const command = [
    ...['/garage', 'convert-db', '-a', other, '-i', `${WORK.mountPath}/from/db.${other}`],
    ...['-b', engine, '-o', `${WORK.mountPath}/to/db.${engine}`],
    ...(tuning.lmdbMapSize ? ['--lmdb-map-size', `${tuning.lmdbMapSize}`] : []),
  ];
  return [
    { ...script(store, pod, CONTAINER.begin, BEGIN_CONVERSION), env: orders(store), volumeMounts },
    container(pod, { name: CONTAINER.convert, command, volumeMounts }),
  ];
}

function script({ server, provisioner }: Topology, pod: PodSettings, name: string, text: string): k8s.Container {
  const { replicationFactor, engine, ports } = server;
  const task = {
    meta: mountPath(META_VOLUME),
    work: WORK.mountPath,
    made: asMade(server),
    wanted: { replicationFactor, engine },
    clientPorts: [ports.s3, ports.web, ports.k2v].filter(Boolean),
    report: '/dev/termination-log',
  };
  return container(pod, { name, image: provisioner.pod!.image, command: ['node', '-e', text, JSON.stringify(task)] });
}

function orders({ name: own, upstream }: Topology): k8s.EnvVar[] {
  const order = (name: string, store: string, key: string): k8s.EnvVar => ({
    name,
    valueFrom: { configMapKeyRef: { name: objectNames(store).ledger, key, optional: true } },
  });
  return [
    order('FACTOR_ORDER', own, ORDER_KEY.factor),
    order('STORES_FACTOR', own, STORES_FACTOR_KEY),
    order('ENGINE_ORDER', own, ORDER_KEY.engine),
    ...(upstream?.leader ? [order('LEADERS_ORDER', upstream.leader, ORDER_KEY.factor)] : []),
  ];
}

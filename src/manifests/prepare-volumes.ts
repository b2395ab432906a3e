// The init container that makes a member's volumes fit for a power cut before Garage starts on them.
import type { k8s } from 'cdk8s-plus-28';
import { dataMounts } from './garage-pod';
import { mountPath, snapshotDirOn } from './garage-toml';
import { container, onJobsImage } from './pod';
import { disksOf, META_VOLUME, snapshotVolumeOf, type MemberSettings } from '../spec/member';
import { PREPARE_VOLUMES } from '../spec/names';
import type { PodSettings } from '../spec/pod';
import type { Topology } from '../spec/store';

// Each step can be cut off and run again. An edit of this text restarts every member.
const HELPERS = `const fs = require('node:fs');
const { dirname } = require('node:path');
const { generateKeyPairSync, randomBytes } = require('node:crypto');
const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]);
const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0));
const flush = (path) => fs.fsyncSync(fs.openSync(path));
const putInPlace = (from, to) => {
  flush(from);
  fs.renameSync(from, to);
  flush(dirname(to));
};
const write = (file, bytes, mode) => {
  fs.writeFileSync(file + '.new', bytes, { mode });
  putInPlace(file + '.new', file);
};
`;

// Garage does not flush these files, and will not start on the empty ones that a power cut then leaves.
// A disk that the metadata already knows gets no new marker, since a missing one means that it is not mounted.
const WRITE_IDENTITY = `if (read(meta + '/node_key').length === 0) {
  const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' });
  write(meta + '/node_key.pub', Buffer.from(x, 'base64url'));
  write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600);
}
for (const dir of dataDirs) {
  const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0;
  if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex'));
}
`;

// Garage prunes only the folder that it writes to, and a restore looks only there. A snapshot that does not fit stays.
// Only one that was just copied is deleted, since two mounts can be the same folder.
const MOVE_SNAPSHOTS = `for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) {
  const incoming = dirname(snapshotDir) + '/incoming-snapshot';
  try {
    for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) {
      if (fs.existsSync(snapshotDir + '/' + name)) continue;
      fs.mkdirSync(snapshotDir, { recursive: true });
      fs.rmSync(incoming, { recursive: true, force: true });
      fs.cpSync(former + '/' + name, incoming, { recursive: true });
      for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file);
      putInPlace(incoming, snapshotDir + '/' + name);
      fs.rmSync(former + '/' + name, { recursive: true });
    }
  } catch (error) {
    console.log('the snapshots in ' + former + ' stay there: ' + error.message);
    if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true });
  }
}
`;

/** On one line, since it stands in every member's YAML. */
const SCRIPT = (HELPERS + WRITE_IDENTITY + MOVE_SNAPSHOTS).replace(/\n */g, ' ').trim();

export function prepareVolumes(store: Topology, settings: MemberSettings, pod: PodSettings): k8s.Container {
  const snapshots = snapshotVolumeOf(settings);
  const task = {
    meta: mountPath(META_VOLUME),
    dataDirs: disksOf(settings).map(({ name }) => mountPath(name)),
    snapshotDir: snapshotDirOn(snapshots),
    formerSnapshotDirs: settings.volumes.filter((volume) => volume !== snapshots).map(snapshotDirOn),
  };
  return container(onJobsImage(store, pod), {
    name: PREPARE_VOLUMES,
    command: ['node', '-e', SCRIPT, JSON.stringify(task)],
    volumeMounts: dataMounts(settings),
  });
}

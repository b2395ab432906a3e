// What a member's init containers do to its metadata volume. Each step can be cut off and run again.
// They stand in the pod, since a ConfigMap would lose them in a revert. An edit of them restarts the members that have them.
import { KEPT_FOLDER } from '../spec/conversion';

const COMMON = `const fs = require('node:fs');
const { meta, work, made, wanted, clientPorts, report } = JSON.parse(process.argv[1]);
const orderIn = (variable) => JSON.parse(process.env[variable] || '{}');
const at = (name) => meta + '/' + name;
const has = (name) => fs.existsSync(at(name));
const remove = (name) => fs.rmSync(at(name), { recursive: true, force: true });
const otherThan = (engine) => (engine === 'lmdb' ? 'sqlite' : 'lmdb');
const holds = (engine, folder = '') => {
  const file = folder + (engine === 'lmdb' ? 'db.lmdb/data.mdb' : 'db.sqlite');
  return has(file) && fs.statSync(at(file)).isFile() && fs.statSync(at(file)).size > 0;
};
const id = has('node_key.pub') && fs.readFileSync(at('node_key.pub'), 'hex');
const engineInForce = () => [made.engine, otherThan(made.engine)].find((each) => holds(each)) ?? wanted.engine;
`;

/** `garage convert-db` runs at every start, since its image has no shell. Unless it is due, it gets two empty folders. */
export const BEGIN_CONVERSION = `${COMMON}
const order = orderIn('ENGINE_ORDER');
const isDue =
  order.engine === wanted.engine &&
  engineInForce() !== wanted.engine &&
  !has('converted-lmdb') &&
  !has('converted-sqlite') &&
  order.node === id;
remove('converting');
if (isDue) fs.mkdirSync(at('converting'));
for (const [link, folder] of [['from', meta], ['to', at('converting')]]) {
  const empty = fs.mkdtempSync(work + '/empty-');
  fs.symlinkSync(isDue ? folder : empty, empty + '.link');
  fs.renameSync(empty + '.link', work + '/' + link);
}
`;

const FILE_STEPS = `
const flush = (name) => fs.fsyncSync(fs.openSync(at(name)));
const named = (start, folder = '') => fs.readdirSync(at(folder)).filter((name) => name.startsWith(start));
const setAside = (start) => {
  fs.mkdirSync(at('${KEPT_FOLDER}'), { recursive: true });
  for (const name of named(start)) {
    remove('${KEPT_FOLDER}/' + name);
    fs.renameSync(at(name), at('${KEPT_FOLDER}/' + name));
  }
  flush('');
};
`;

// Garage cannot open the decoy that takes the other engine's name, so a pod of a reverted commit stops and does not start empty.
const SWAP_DATABASE = `
if (has('converting')) {
  if (!holds(wanted.engine, 'converting/')) throw new Error('the conversion left no database, and the old one stays');
  for (const name of ['', ...fs.readdirSync(at('converting'), { recursive: true })]) flush('converting/' + name);
  if (holds(wanted.engine)) setAside('db.' + wanted.engine);
  named('db.' + wanted.engine).forEach(remove);
  fs.renameSync(at('converting'), at('converted-' + wanted.engine));
  flush('');
}
for (const folder of named('converted-')) {
  for (const name of named('', folder)) fs.renameSync(at(folder + '/' + name), at(name));
  setAside('db.' + otherThan(folder.split('-')[1]));
  fs.rmdirSync(at(folder));
}
const engine = engineInForce();
if (!holds(engine)) remove('db.' + engine);
if (engine === 'lmdb' && !has('db.sqlite')) fs.mkdirSync(at('db.sqlite'));
if (engine === 'sqlite' && !has('db.lmdb')) fs.writeFileSync(at('db.lmdb'), 'this member runs on sqlite');
const order = orderIn('ENGINE_ORDER');
if (order.engine === engine && order.proven.includes(id) && has('${KEPT_FOLDER}')) {
  for (const name of named('db.', '${KEPT_FOLDER}')) remove('${KEPT_FOLDER}/' + name);
}
`;

// Without its peers a member waits for the Job to connect it. A volume that has no layout is bound to no factor.
// The layout's own field comes before our record, since a pod of a reverted commit can get a layout and keeps no record.
// A power cut can leave either file empty, cut off or full of zeros. Garage takes such a layout for none and fetches its peers',
// so the member must start on their factor. The record may be from before it joined them, so the Job's word comes first.
const SETTLE_FACTOR = `
const readRecord = () => {
  try {
    return JSON.parse(fs.readFileSync(at('factor.json')));
  } catch {
    return undefined;
  }
};
const state = { replicationFactor: made.replicationFactor, closed: false, ...readRecord() };
const [, stated] = (has('cluster_layout') && /\\xb2replication_factor([\\x01-\\x7f])/.exec(fs.readFileSync(at('cluster_layout'), 'latin1'))) || [];
const [own, leaders] = ['FACTOR_ORDER', 'LEADERS_ORDER'].map(orderIn).map((order) => order.replicationFactor === wanted.replicationFactor && order);
if (stated) state.replicationFactor = stated.charCodeAt(0);
else if (!own && !leaders) state.replicationFactor = Number(process.env.STORES_FACTOR) || state.replicationFactor;
const mayBeOld = state.replicationFactor !== wanted.replicationFactor || (!stated && own.closed);
if ((own || leaders) && mayBeOld && has('cluster_layout')) {
  ['peer_list', 'cluster_layout'].forEach(setAside);
  state.closed = true;
}
if (!has('cluster_layout')) state.replicationFactor = wanted.replicationFactor;
if (own) state.closed = own.closed;
fs.writeFileSync(at('factor.new'), JSON.stringify(state));
flush('factor.new');
fs.renameSync(at('factor.new'), at('factor.json'));
flush('');
`;

// A member that is closed serves on sockets that nobody can reach, and counts a copy of its tables as made only at a quorum.
const WRITE_CONFIG = `
let toml = fs.readFileSync(process.env.TEMPLATE, 'utf8');
const set = (line, value) => {
  const pattern = new RegExp('^(?=' + line + ')([a-z_]+) = .*', 'm');
  if (!pattern.test(toml)) throw new Error('garage.toml has no line ' + line + '; drop the patch that changed it');
  toml = toml.replace(pattern, (_, key) => key + ' = ' + JSON.stringify(value));
};
set('replication_factor =', state.replicationFactor);
set('db_engine =', engine);
if (state.closed) set('consistency_mode =', 'consistent');
for (const port of state.closed ? clientPorts : []) set('(?:api_)?bind_addr = ".*:' + port + '"', work + '/' + port + '.sock');
fs.writeFileSync(work + '/garage.toml', toml);
fs.writeFileSync(report, JSON.stringify(state));
`;

export const putInForce = (changesEngine: boolean): string =>
  COMMON + FILE_STEPS + (changesEngine ? SWAP_DATABASE : 'const { engine } = made;\n') + SETTLE_FACTOR + WRITE_CONFIG;

// The real transfer program against real Garage, with one fault at one request. FAULTS=all runs every case.
import type { ChildProcess } from 'node:child_process';
import { createHash } from 'node:crypto';
import { campaign, HOURS } from './campaign';
import { slice } from './faults';
import { describeWithGarage } from '../support/garage-process';
import { bytes, MIB, type Bucket } from '../transfers/bucket';
import { Proxy, type Fault, type Request } from '../transfers/proxy';
import { backUp, dateOf, mirrorTo, newSite, restore } from '../transfers/site';

interface Case {
  kind: string;
  fault: Fault | 'kill';
}

const KNOWN_BODIES = new Map(
  ['old', 'new', 'same', 'odd//same', 'only-old', 'only-new', bytes(5 * MIB)].map((body) => [
    createHash('sha256').update(body).digest('hex'),
    typeof body === 'string' ? body : 'large',
  ]),
);

/** The same in each case, whatever its folder and its time. */
const kindOf = ({ method, path, query, headers }: Request) =>
  [
    method,
    path,
    query.get('prefix'),
    query.get('partNumber'),
    headers.range,
    ...['uploads', 'uploadId', 'lifecycle'].filter((name) => query.has(name)),
  ]
    .filter(Boolean)
    .join(' ')
    .replace(/case-\d+/, 'case')
    .replace(/\d{8}T\d{6}Z/, 'stamp')
    .replace(/stamp-\w+/, 'run')
    .replace(/format_3\/\w+(\/\w+)?/, (_, series) => (series ? 'series' : 'store'))
    .replace(/[\da-f]{64}/, (hash) => KNOWN_BODIES.get(hash) ?? 'page');

function faultsFor(kind: string): Case['fault'][] {
  const [method] = kind.split(' ');
  const own = { HEAD: [], GET: ['cut', 'flip'], PUT: ['lose', 'swallow', 'flip', 'kill'] }[method] ?? [
    'lose',
    'swallow',
    'kill',
  ];
  return [500, 403, ...own, ...(kind.endsWith('/changed') ? ['hang'] : [])];
}

async function fill(media: Bucket, state: 'old' | 'new') {
  await media.putAll(
    ['same', 'odd//same', `only-${state}`].map((key) => `${state}/${key}`),
    (key) => key.slice(4),
  );
  await media.put(`${state}/changed`, state);
  await media.put(`${state}/relabelled`, 'same', { Metadata: { state } });
  await media.putParts(`${state}/parts`, [bytes(5 * MIB), state]);
  return media.contents(`${state}/`);
}

async function newWorld() {
  const site = await newSite();
  const [before, after] = [await fill(site.media, 'old'), await fill(site.media, 'new')];
  await backUp({ bucket: site.media, prefix: 'new' }, { bucket: site.vault, prefix: 'saved' });
  return { ...site, before, after, proxy: await Proxy.before(site.endpoint) };
}

type World = Awaited<ReturnType<typeof newWorld>>;

/** Runs it through the proxy, with the fault at the first request of its kind. */
async function faulted({ proxy }: World, item: Case | undefined, run, from, to, props: object) {
  let child: ChildProcess;
  let hit: Request | undefined;
  proxy.requests = [];
  proxy.fault = (request) => {
    if (hit || kindOf(request) !== item?.kind) return undefined;
    hit = request;
    return item.fault === 'kill' ? undefined : item.fault;
  };
  proxy.answered = (request) => request === hit && item!.fault === 'kill' && child.kill('SIGKILL');
  const [source, target] = [from, to].map((place) => ({ ...place, endpoint: proxy.endpoint }));
  const result = await run.try(source, target, props, { started: (started) => (child = started) });
  expect(!!hit).toBe(!!item);
  if (!item || [500, 'lose', 'cut', 'hang'].includes(item.fault!)) expect(result).toMatchObject({ code: 0 });
  return result.code === 0;
}

let serial = 0;

async function backupCase(world: World, item?: Case) {
  const { media, vault, restored, before, after } = world;
  const [from, to] = [
    { bucket: media, prefix: 'new' },
    { bucket: vault, prefix: `case-${serial++}` },
  ];
  const restoredFrom = async (stamp: string) => {
    await restored.clear();
    await restore(to, restored, { asOf: dateOf(stamp) });
    return restored.contents();
  };
  await backUp({ bucket: media, prefix: 'old' }, to);
  const [first] = await vault.backups(`${to.prefix}/`);

  const succeeded = await faulted(world, item, backUp, from, to, { keepLast: 1 });
  const stamps = await vault.backups(`${to.prefix}/`);
  expect(stamps.length).toBeGreaterThan(0);
  const unread = /^(?:GET|HEAD) \/media\/new\/(\S+)/.exec(item?.kind ?? '')?.[1];
  for (const stamp of stamps) {
    if (stamp === first || succeeded || !unread) {
      expect(await restoredFrom(stamp)).toEqual(stamp === first ? before : after);
      continue;
    }
    // It has all else, and that one object as it was. The whole backup before it stays.
    await expect(restoredFrom(stamp)).rejects.toThrow(`had missed 1 object(s), such as "${unread}"`);
    const held = [...after].map(([key, object]) => [key, key === unread ? before.get(key) : object] as const);
    expect([await restored.contents(), stamps[0]]).toEqual([new Map(held.filter(([, object]) => object)), first]);
  }
  if (succeeded) return expect(stamps.at(-1)).not.toBe(first);

  await backUp(from, to, { keepLast: 1 });
  const [last, ...more] = await vault.backups(`${to.prefix}/`);
  expect([await restoredFrom(last), more]).toEqual([after, []]);
}

/** Another backup, which prunes all that it can, runs from start to end at one request of this run. That run may then be killed. */
const besidePruning = (run: typeof backUp) => async (world: World, item?: Case) => {
  const { media, vault, restored, mirror, proxy, before, after } = world;
  const place = { bucket: vault, prefix: `case-${serial++}` };
  const [old, now] = ['old', 'new'].map((prefix) => ({ bucket: media, prefix }));
  const target = { bucket: mirror, prefix: place.prefix };
  await backUp(old, place);

  let child: ChildProcess;
  let pruning: Promise<unknown> | undefined;
  proxy.requests = [];
  proxy.answered = () => {};
  proxy.fault = async (request) => {
    if (pruning || kindOf(request) !== item?.kind) return;
    await (pruning = backUp(now, place, { keepLast: 1 }));
    if (item.fault === 'kill') child.kill('SIGKILL');
  };
  const [from, to] = (run === backUp ? [old, place] : [place, target]).map((each) => ({
    ...each,
    endpoint: proxy.endpoint,
  }));
  const props = run === backUp ? { keepLast: 1 } : {};
  const { code, log } = await run.try(from, to, props, { started: (started) => (child = started) });
  await pruning;
  expect(!!pruning).toBe(!!item);
  // A restore that had not claimed its backup yet finds it gone, and its next pod takes the newer one.
  const wasTooLate = run === restore && !log.includes('step: restoring');
  if (item?.fault !== 'kill' && !wasTooLate) expect([code, log]).toEqual([0, expect.anything()]);
  if (run === restore && code === 0) expect([before, after]).toContainEqual(await mirror.contents(`${place.prefix}/`));

  // What a killed run has left must not mislead the next.
  for (const isLater of [false, true]) {
    if (isLater) await backUp(old, place, { keepLast: 1 });
    const stamps = await vault.backups(`${place.prefix}/`);
    for (const stamp of isLater ? stamps.slice(-1) : stamps) {
      await restored.clear();
      await restore(place, restored, { asOf: dateOf(stamp) });
      expect(isLater ? [before] : [before, after]).toContainEqual(await restored.contents());
    }
  }
};

/** For what writes over the objects that applications read. */
const overwriting =
  (run, source: (world: World) => object, props: object, keepsExtra: boolean) => async (world: World, item?: Case) => {
    const { media, mirror, before, after } = world;
    const to = { bucket: mirror, prefix: `case-${serial++}` };
    const wanted = keepsExtra ? new Map([...before, ...after]) : after;
    await mirrorTo({ bucket: media, prefix: 'old' }, to);

    const succeeded = await faulted(world, item, run, source(world), to, props);
    const held = await mirror.contents(`${to.prefix}/`);
    for (const key of new Set([...before.keys(), ...after.keys()])) {
      expect([before.get(key), wanted.get(key)]).toContainEqual(held.get(key));
    }
    if (!succeeded) await run(source(world), to, props);
    expect(await mirror.contents(`${to.prefix}/`)).toEqual(wanted);
  };

describeWithGarage('after a fault, what counts is whole and nothing is harmed', () => {
  test.each([
    ['A backup', backupCase, 4],
    ['A mirror', overwriting(mirrorTo, ({ media }) => ({ bucket: media, prefix: 'new' }), {}, false), 2],
    [
      'A restore',
      overwriting(restore, ({ vault }) => ({ bucket: vault, prefix: 'saved' }), { overwrite: true }, true),
      2,
    ],
    ['A backup beside pruning', besidePruning(backUp), 2],
    ['A restore beside pruning', besidePruning(restore), 2],
  ])(
    '%s',
    async (title, runCase, count) => {
      const world = await newWorld();
      await runCase(world);
      const kinds = [...new Set(world.proxy.requests.map(kindOf))].sort();
      const isOnLocation = (kind: string) => kind.includes('/vault');
      const faultsOf = (kind: string) =>
        title.endsWith('pruning') ? ([undefined, 'kill'] as const).filter(() => isOnLocation(kind)) : faultsFor(kind);
      const cases = kinds.flatMap((kind) => faultsOf(kind).map((fault) => ({ kind, fault })));
      await campaign(title, slice(cases, count), newWorld, runCase);
    },
    HOURS,
  );
});

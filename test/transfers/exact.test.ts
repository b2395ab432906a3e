// What goes in comes out: every key, body and header.
import fc from 'fast-check';
import { ALL_HEADERS, Bucket, bytes, MIB, ODD_KEYS } from './bucket';
import { Proxy } from './proxy';
import { backUp, copy, dateOf, mirrorTo, newSite, rehearse, restore } from './site';
import { openLocation } from '../../src/clients/s3/location';
import { describeWithGarage } from '../support/garage-process';

/** The program's own client, for what the SDK cannot send or sign. */
function folderOf({ s3: { entries }, name }: Bucket) {
  const own = { ENDPOINT: entries.AWS_ENDPOINT_URL_S3, BUCKET: name };
  return openLocation({}, (variable) => own[variable] ?? entries[`AWS_${variable}`])();
}

describeWithGarage('a backup, its restore and a mirror', () => {
  test('have every key that Garage accepts, with all its headers', async () => {
    const { media, vault, mirror, restored } = await newSite();
    await media.putAll(ODD_KEYS);
    await media.put('marker/', '');
    await media.put('empty', '', ALL_HEADERS);
    await media.put('headers', 'not gzip at all', ALL_HEADERS);
    await media.putParts('even', [bytes(5 * MIB), bytes(5 * MIB, 2), 'end'], ALL_HEADERS);
    await media.putParts('uneven', [bytes(6 * MIB), bytes(5 * MIB), bytes(7 * MIB)]);
    await media.putParts('tiny parts', ['a', 'bb', 'c'], ALL_HEADERS);
    await media.putParts('one part', ['only']);
    await media.put('several bodies', bytes(17 * MIB));
    await media.putParts('large parts', [bytes(9 * MIB), bytes(16 * MIB)]);
    const expected = await media.contents();
    expect([...expected.keys()]).toEqual(expect.arrayContaining(ODD_KEYS));
    const [count, size] = [
      expected.size,
      [...expected.values()].reduce((sum, each: any) => sum + each.ContentLength, 0),
    ];

    const counts = `${count} objects, ${size} bytes, ${count} copied, 0 unchanged, 0 deleted`;
    expect((await backUp(media, vault)).lastLine).toContain(counts);
    await media.put('new', '');
    expect((await backUp(media, vault)).lastLine).toContain(`1 copied, ${count} unchanged`);
    await rehearse(media, vault);
    await restore(vault, restored);
    await mirrorTo(media, mirror);
    for (const bucket of [restored, mirror]) expect(await bucket.contents()).toEqual(await media.contents());
    expect((await mirrorTo(media, mirror)).lastLine).toContain(`0 copied, ${count + 1} unchanged, 0 deleted`);
    expect((await restored.head('uneven')).ETag).toBe((await media.head('uneven')).ETag);

    await media.delete(...ODD_KEYS.slice(0, 12), 'nul\0');
    await mirrorTo(media, mirror);
    expect(await mirror.keys()).toEqual(await media.keys());
  });

  test('have keys that start with a slash, and metadata that is long, spaced or not ASCII', async () => {
    const { media, vault, mirror, restored } = await newSite();
    const headers = {
      'x-amz-meta-greeting': 'Grüße 日本',
      'x-amz-meta-long': 'x'.repeat(30_000),
      'x-amz-meta-spaced': 'two  spaces\tand a tab',
    };
    const keys = ['/', '//twice', '/lead', 'empty', 'lead', 'large'];
    for (const key of keys) {
      const body = key === 'empty' ? Buffer.alloc(0) : bytes(key === 'large' ? 2 * MIB : 9, key);
      await folderOf(media).put(key, headers, { length: body.length, chunks: () => [body] });
    }
    const describe = (bucket: Bucket) => Promise.all(keys.map((key) => folderOf(bucket).head(key)));
    expect((await describe(media)).map((object) => object?.headers)).toEqual(keys.map(() => headers));

    await backUp(media, vault);
    await Promise.all([restore(vault, restored), copy(media, mirror)]);
    for (const bucket of [restored, mirror]) {
      expect(await bucket.keys()).toEqual([...keys].sort());
      expect(await describe(bucket)).toEqual(await describe(media));
    }
  });

  test('follow a change of metadata alone, and an overwrite in parts that spans a run', async () => {
    const { media, vault, mirror, restored } = await newSite();
    await media.put('labelled', 'same', { Metadata: { owner: 'a' }, CacheControl: 'no-store' });
    await media.putParts('parts', ['AAAA']);
    const complete = await media.startParts('parts', ['BBBB']);
    const runAll = async () => {
      await Promise.all([backUp(media, vault), mirrorTo(media, mirror)]);
      await restore(vault, restored, { overwrite: true });
      for (const bucket of [restored, mirror]) expect(await bucket.contents()).toEqual(await media.contents());
    };
    await runAll();
    await complete();
    await runAll();
    expect(await mirror.get('parts')).toBe('BBBB');
    await media.put('labelled', 'same', { Metadata: { owner: 'b' } });
    await runAll();
    expect((await restored.head('labelled')).Metadata).toEqual({ owner: 'b' });
  });

  test('take an object whole, or not at all, when it changes or goes while they run', async () => {
    const { media, vault, restored, endpoint } = await newSite();
    await media.putAll(['gone', 'stays']);
    await media.putParts('parts', [bytes(5 * MIB, 'old'), 'old']);
    const proxy = await Proxy.before(endpoint);
    let overwrite;
    proxy.fault = async ({ method, path, headers }) => {
      if (method !== 'GET') return;
      if (path === '/media/gone') await media.delete('gone');
      if (path === '/media/parts' && headers.range?.startsWith(`bytes=${5 * MIB}`)) {
        await (overwrite ??= media.putParts('parts', [bytes(5 * MIB, 'new'), 'new']));
      }
    };
    await backUp({ bucket: media, endpoint: proxy.endpoint }, vault);
    await restore(vault, restored);
    expect(await restored.keys()).toEqual(['parts', 'stays']);
    expect(await restored.contents()).toEqual(await media.contents());
    expect(await vault.uploads()).toEqual([]);
  });

  test('work between folders, whose own markers they pass over', async () => {
    const { media, vault, mirror, restored } = await newSite();
    await media.putAll(['in/a', 'in//b', 'inner', 'out']);
    await media.put('in/', '');
    await mirror.putAll(['to/a', 'to/extra', 'together']);
    const from = { bucket: media, prefix: 'in' };
    await backUp(from, { bucket: vault, prefix: 'a/b' });
    await restore({ bucket: vault, prefix: 'a/b' }, restored);
    await mirrorTo(from, { bucket: mirror, prefix: 'to' });
    expect(await restored.keys()).toEqual(['/b', 'a']);
    expect(await mirror.keys()).toEqual(['to/', 'to//b', 'to/a', 'together']);
  });

  test('hold for random keys, headers and sizes, through a change of the source', async () => {
    const { media, vault, mirror, restored } = await newSite();
    const piece = fc.oneof(
      fc.constantFrom('/', '/', '.', '..', ' ', '+', '%', 'a', 'e\u0301', '\u00e9'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    // Garage drops the slashes that the SDK sends at the start of a key.
    const key = fc
      .array(piece, { minLength: 1, maxLength: 6 })
      .map((pieces) => pieces.join(''))
      .filter((text) => /^[^/]/.test(text));
    const value = fc.stringMatching(/^[!-~]+( [!-~]+)?$/);
    const extras = fc.record(
      {
        CacheControl: value,
        ContentDisposition: value,
        ContentEncoding: fc.constantFrom('gzip', 'br', 'identity'),
        ContentLanguage: value,
        ContentType: value,
        Expires: fc.date({ min: new Date(0), max: new Date('2100-01-01'), noInvalidDate: true }),
        WebsiteRedirectLocation: value.map((text) => `/${text}`),
        Metadata: fc.dictionary(fc.stringMatching(/^[a-z][a-z0-9_-]{0,8}$/), value, { maxKeys: 3 }),
      },
      { requiredKeys: [] },
    );
    const size = fc.oneof(
      { weight: 12, arbitrary: fc.nat(8000) },
      fc.constantFrom(0, 3072, MIB, MIB + 1),
      fc.nat(400_000),
    );
    const sizes = fc.oneof(
      { weight: 6, arbitrary: fc.tuple(size) },
      fc.array(
        size.map((n) => n + 1),
        { minLength: 2, maxLength: 3 },
      ),
    );
    const object = fc.record({ key, extras, sizes });
    const change = fc.record({ kind: fc.constantFrom('keep', 'keep', 'delete', 'body', 'headers'), extras });
    const write = ({ key: name, extras: more, sizes: lengths }, version = 1) => {
      const parts = lengths.map((length, n) => bytes(length, [name, n, version]));
      return parts.length > 1 ? media.putParts(name, parts, more) : media.put(name, parts[0], more);
    };

    const objects = fc.uniqueArray(fc.tuple(object, change), {
      selector: ([each]) => each.key,
      minLength: 25,
      maxLength: 50,
    });
    const property = fc.asyncProperty(objects, fc.array(object, { maxLength: 5 }), async (first, added) => {
      await Promise.all([media, vault, mirror].map((bucket) => bucket.clear()));
      const states: unknown[] = [];
      const run = async () => {
        await Promise.all([backUp(media, vault, { allowEmpty: true }), mirrorTo(media, mirror, { allowEmpty: true })]);
        states.push(await media.contents());
        expect(await mirror.contents()).toEqual(states.at(-1));
      };
      await Promise.all(first.map(([each]) => write(each)));
      await run();
      for (const [each, { kind, extras: other }] of first) {
        if (kind === 'delete') await media.delete(each.key);
        if (kind === 'body') await write(each, 2);
        if (kind === 'headers') await write({ ...each, extras: other });
      }
      for (const each of added) await write(each, 3);
      await run();

      const stamps = await vault.backups();
      expect(stamps).toHaveLength(2);
      for (const [n, stamp] of stamps.entries()) {
        await restored.clear();
        await restore(vault, restored, { asOf: dateOf(stamp) });
        expect(await restored.contents()).toEqual(states[n]);
      }
    });
    await fc.assert(property, { seed: 14, numRuns: 5, endOnFailure: true });
  });
});

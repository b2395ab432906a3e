// Reads backups of format 3 as the manual describes them, with no code of the transfer program.
import { gunzipSync } from 'node:zlib';
import type { Bucket } from './bucket';

const MARKER = /^(format_3\/\w+\/\w+\/)(\d{8}T\d{6}Z)\.done$/;

/** Those that are not encrypted, oldest first. Their `bodies` are whole keys. */
export async function storedBackups(vault: Bucket, prefix = '') {
  const found = (await vault.keys(prefix)).map((key) => MARKER.exec(key.slice(prefix.length))).filter((each) => !!each);
  const read = async ([name, folder, stamp]: RegExpExecArray) => {
    const series = prefix + folder;
    const marker = JSON.parse(await vault.get(prefix + name));
    const keyOf = (body: string) => `${series}bodies/${body}`;
    const pages: string[] = marker.manifest.map(keyOf);
    const entries = async () => {
      const text = (await Promise.all(pages.map((page) => vault.bytes(page)))).map((page) => gunzipSync(page)).join('');
      const all = text
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line));
      return new Map(all.map((entry) => [entry.key, { ...entry, bodies: entry.bodies?.map(keyOf) }]));
    };
    return { stamp, series, marker, pages, entries };
  };
  return (await Promise.all(found.map(read))).sort((a, b) => (a.stamp < b.stamp ? -1 : 1));
}

/** Where the newest backup has the first body of each of these objects. */
export async function bodiesOf(vault: Bucket, keys: string[], prefix = ''): Promise<string[]> {
  const entries = await (await storedBackups(vault, prefix)).at(-1)!.entries();
  return keys.map((key) => entries.get(key).bodies[0]);
}

/** Garage 2.5 tells its lifecycle rules only to an owner, so a series there has this file. */
export const isCanary = (key: string) => /^format_3\/\w+\/\w+\/canary$/.test(key);

/** What the location holds that no backup needs. */
export async function leftovers(vault: Bucket, prefix = '') {
  const needed = new Set<string>();
  for (const { series, stamp, pages, entries } of await storedBackups(vault, prefix)) {
    const bodies = [...(await entries()).values()].flatMap((entry) => entry.bodies ?? []);
    for (const key of [`${series}${stamp}.done`, `${series}${stamp}.check`, ...pages, ...bodies]) needed.add(key);
  }
  return (await vault.keys(prefix)).filter((key) => !needed.has(key) && !isCanary(key) && !key.endsWith('/store.json'));
}

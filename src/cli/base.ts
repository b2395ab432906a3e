import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isSkipped, parseManifests, readFolder, UsageError, type Manifest } from './manifests';

/** The earlier state: another folder, or the same folder at a Git ref. */
export function readBase(folder: string, base: string): Manifest[] {
  if (existsSync(base)) return readFolder(base);
  const [cwd, path] = statSync(folder).isDirectory() ? [folder, '.'] : [dirname(folder), basename(folder)];
  const git = (...args: string[]): Buffer => {
    const { status, stdout, stderr, error } = spawnSync('git', args, { cwd, maxBuffer: Infinity });
    if (status === 0) return stdout;
    throw new UsageError(
      `--base '${base}' is no folder, and Git says: ${error?.message ?? String(stderr).trim()}; fetch that ref, or give a folder`,
    );
  };
  const commit = String(git('rev-parse', '--verify', '--end-of-options', `${base}^{commit}`)).trim();
  const files = String(git('ls-tree', '-r', '-z', commit, '--', path))
    .split('\0')
    .flatMap((line) => {
      const [, id, file] = /^\d+ blob (\w+)\t(.*)$/s.exec(line) ?? [];
      return file && !file.split('/').some(isSkipped) ? { id, file } : [];
    });
  return files.flatMap(({ id, file }) => parseManifests(`${base}:${file}`, git('cat-file', 'blob', id)));
}

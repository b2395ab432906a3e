import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const root = join(__dirname, '..', '..');

test('the package holds the built code, its assembly, the README, the changelog and the licence, and nothing else', () => {
  const listing = execFileSync('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], { cwd: root });
  const files: string[] = JSON.parse(`${listing}`)[0].files.map(({ path }) => path);
  const built =
    /^lib\/(index|(constructs|manifests|rules|spec)\/[\w/-]+)\.(js|d\.ts)$|^lib\/(cli|clients|transfer\/format)\/[\w/-]+\.js$/;
  expect(
    files
      .filter(
        (file) =>
          !built.test(file) &&
          !/^node_modules\/(@noble|@scure|age-encryption|aws4|p-limit|sax|smol-toml|superstruct|yaml|yocto-queue)\//.test(
            file,
          ),
      )
      .sort(),
  ).toEqual([
    '.jsii',
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    'lib/provisioner-conversions-requests.mjs',
    'lib/provisioner-conversions.mjs',
    'lib/provisioner-requests.mjs',
    'lib/provisioner.mjs',
    'lib/transfer-encryption.mjs',
    'lib/transfer.mjs',
    'package.json',
  ]);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { saying } from './cli';
import { Drill, inAnotherStore } from './drill';
import { testInLab } from './namespace';
import { scratch } from '../support/cli';

testInLab('one apply brings a lost platform back, and one command a deleted object', async () => {
  const drill = await Drill.start(await inAnotherStore());
  const { platform, cli } = drill;
  await drill.fillAndBackUp();
  const before = await drill.state();

  await drill.loseAllAndApply();
  expect(await cli('logs', 'nightly-restore', '--follow')).toMatchObject(
    saying(0, /done: all 5 buckets of the store in \S+ are restored/),
  );
  await platform.expectJob(drill.jobName);
  expect(await drill.state()).toEqual(before);

  // The new store has made no backup yet, so these take the lost one's.
  const media = await drill.bucket('app');
  await media.delete('log1', 'log10');
  await media.put('headers', 'edited');
  const ofMedia = (command: string, ...flags: string[]) => cli(command, 'nightly', '--of', 'media', ...flags);
  expect(await ofMedia('backups', '--diff')).toMatchObject({
    status: 1,
    stdout: 'changed  headers\ndeleted  log1\ndeleted  log10\n',
  });
  expect(await ofMedia('restore', '--key', 'log1', '--dry-run')).toMatchObject(
    saying(0, /would write "log1"\n.*done: would restore/),
  );
  expect(await media.keys('log')).toEqual([]);
  expect(await ofMedia('restore', '--key', 'log1')).toMatchObject(saying(0, /wrote "log1"\n.*done: restored/));
  expect(await media.keys('log')).toEqual(['log1']);
  const dir = scratch();
  expect((await ofMedia('restore', '--key', 'log10', '--to-folder', dir)).status).toBe(0);
  expect(readFileSync(join(dir, 'log10'), 'utf8')).toBe('log10');
  expect(await ofMedia('restore', '--key-prefix', 'log1', '--into', 'scratch')).toMatchObject(saying(0, /2 copied/));
  await (await drill.bucket('web', drill.tenant)).clear();
  expect(await cli('restore', '--all', '--overwrite')).toMatchObject(
    saying(0, /done: all 4 buckets are done: .* 3 copied/),
  );
  expect(await drill.state()).toEqual(before);
  expect((await platform.admin('ListKeys')).filter(({ name }) => name.startsWith('cdk8s-garage '))).toEqual([]);

  expect(await cli('status')).toMatchObject(saying(0, /^In no backup: scratch$/m));
  expect(await cli('run', 'nightly')).toMatchObject(saying(0, /another store's backups.* are not pruned/));
  expect(await cli('backups')).toMatchObject(
    saying(0, /nightly\/uploads \(of the store[^]*nightly\/uploads \(of another store/),
  );
});

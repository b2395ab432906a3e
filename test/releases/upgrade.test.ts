// Holds today's code to what each release left with its users. The credentials here open nothing but these volumes.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { storedBucket } from './stored-bucket';
import { LABEL } from '../../src/spec/names';
import { Loopback } from '../garage/loopback';
import { Teams } from '../garage/teams';
import { synth } from '../support/app';
import { cli, scratch } from '../support/cli';
import { describeWithGarage, isNewGarage } from '../support/garage-process';
import { statusOf } from '../support/s3';
import { restore } from '../transfers/site';

/** What live objects are found by, and what Kubernetes lets nobody edit. A Job has a new name at each change, and a program's ConfigMap holds nothing of the user's. */
const lastingParts = (yaml: string) =>
  parseAllDocuments(yaml, { version: '1.1' })
    .map((document) => document.toJS())
    .filter(({ kind, data = {} }) => kind !== 'Job' && !Object.keys(data).some((file) => file.endsWith('.mjs')))
    .map(
      ({ kind, metadata: { name, namespace }, spec: { selector, volumeClaimTemplates, serviceName } = {} as any }) => ({
        kind,
        name,
        namespace,
        selector,
        volumeClaimTemplates,
        serviceName,
      }),
    );

/** A pod template has the hash of its config, and a change of it restarts the member. */
const gatewayTemplates = (yaml: string) =>
  parseAllDocuments(yaml, { version: '1.1' })
    .map((document) => document.toJS())
    .filter(({ kind, spec }) => kind === 'StatefulSet' && spec.template.metadata.labels[LABEL.tier] === 'gateway')
    .map(({ metadata, spec }) => [metadata.name, spec.template]);

const IMAGES = {
  '1.0': { GARAGE_IMAGE: 'dxflrs/garage:v2.2.0', NODE_IMAGE: 'node:22-alpine' },
  '1.1': { GARAGE_IMAGE: 'docker.io/dxflrs/garage:v2.5.0', NODE_IMAGE: 'docker.io/library/node:26-alpine' },
  '1.2': { GARAGE_IMAGE: 'docker.io/dxflrs/garage:v2.5.0', NODE_IMAGE: 'docker.io/library/node:26-alpine' },
};
const CHECKSUMS = {
  '1.0': 'fce09729524546b2ac8bee24a63232fe78b767e78cd35853114873291f53b129',
  '1.1': 'f634136f795104034694a8a5dc4041be52afe526651348ee5e7d8b1b10902f8a',
  '1.2': 'cef9b6c2bba5d9d3b54d1038928f40e6aafbbbe3861401656f18defc44e72358',
};
const NEW_DEFAULTS_OF_1_2 = [
  /Blocks are flushed to disk.*large-storage-a-0/,
  /SQLite's log is flushed.*garage-storage-0/,
  /flushes the identity.*large-pool/,
  /Metadata snapshots move.*large-storage-a-0,/,
  /Members prefer different Nodes.*large-storage-a-0/,
  /continue when their Node dies.*nightly/,
];
const PLAN_SAYS = {
  '1.0': [/large\/large/, ...NEW_DEFAULTS_OF_1_2],
  '1.1': [/large\/large/, ...NEW_DEFAULTS_OF_1_2],
  '1.2': [],
};

describe.each(readdirSync(__dirname).filter((name) => /^\d/.test(name)))('after release %s', (release) => {
  const stored = (file: string) => join(__dirname, release, file);
  const { storedRequest, storedStore, wholeApp } = jest.requireActual(stored('app'));

  test('its folder is as it was frozen', () => {
    const hash = createHash('sha256');
    for (const file of readdirSync(stored('.')).sort()) hash.update(file).update(readFileSync(stored(file)));
    expect(hash.digest('hex')).toBe(CHECKSUMS[release]);
  });

  test('with its images, its gateways keep their pod templates, so that the upgrade interrupts no client', () => {
    const before = gatewayTemplates(readFileSync(stored('manifest.yaml'), 'utf8'));
    expect(before).toHaveLength(2);
    jest.isolateModules(() => {
      jest.doMock('../../src/spec/images', () => ({
        ...jest.requireActual('../../src/spec/images'),
        ...IMAGES[release],
      }));
      expect(gatewayTemplates(jest.requireActual(stored('app')).wholeApp().synthYaml())).toEqual(before);
    });
  });

  test('its program gives the same names, selectors and claim templates, and its YAML is a base for plan', () => {
    const yaml = wholeApp().synthYaml();
    const before = lastingParts(readFileSync(stored('manifest.yaml'), 'utf8'));
    expect(before.length).toBeGreaterThan(50);
    expect(lastingParts(yaml)).toEqual(expect.arrayContaining(before));

    const now = scratch();
    writeFileSync(join(now, 'app.yaml'), yaml);
    const { status, stdout } = cli('plan', now, '--base', stored('manifest.yaml'));
    expect(status).toBe(0);
    expect(stdout).not.toContain('The role of');
    for (const change of PLAN_SAYS[release]) expect(stdout).toMatch(change);
  });

  describeWithGarage('the Job', () => {
    const { object, teamsObject, identity, objects } = JSON.parse(readFileSync(stored('cluster.json'), 'utf8'));
    async function asLeft() {
      const loopback = await Loopback.start(storedStore());
      const { dir } = loopback.members.get('garage-storage-0')!;
      mkdirSync(dir);
      execFileSync('tar', ['xzf', stored('volumes.tgz'), '-C', dir]);
      // A Namespace with another uid would be another team's.
      objects.forEach((kept) => (loopback.objects.set(structuredClone(kept)).metadata.uid = kept.metadata.uid));
      return loopback;
    }

    // Release 1.0 had neither requests nor manifests. test/transfers restores what its backup script writes.
    if (storedRequest) {
      test("keeps a team's key and bucket, and its backup restores", async () => {
        const teams = new Teams(await asLeft());
        const { loopback } = teams;
        await loopback.deploy(storedStore());
        await loopback.expectSuccess({ scheduled: true });
        expect(teams.answer('team')).toMatchObject({ outcome: 'granted', buckets: [{ objects: 1 }] });
        expect(await teams.s3('team').get(teamsObject.key)).toBe(teamsObject.body);
        await restore(storedBucket(loopback, 'vault'), storedBucket(loopback, 'restored'));
        expect(await loopback.s3('garage-key-app').get(object.key, 'restored')).toBe(object.body);
      });

      test('its program gives the same request, which a store of that release can so read', () => {
        const request = ({ metadata }) => metadata.namespace === 'team' && metadata.name === 'app';
        expect(synth(storedRequest()).find(request).data).toEqual(objects.find(request).data);
      });
    }

    if (identity) {
      test('its encrypted backup restores', async () => {
        const loopback = await asLeft();
        await loopback.deploy(storedStore());
        await restore({ bucket: storedBucket(loopback, 'sealed'), identity }, storedBucket(loopback, 'restored'));
        expect(await loopback.s3('garage-key-app').get(object.key, 'restored')).toBe(object.body);
      });
    }

    test('takes up its volumes, Secrets and ledger, and makes nothing anew', async () => {
      const loopback = await asLeft();
      await loopback.deploy(storedStore());
      expect(loopback.secret('garage-key-reader').AWS_DEFAULT_REGION).toBe('garage');
      await loopback.expectSuccess({ scheduled: true });
      // Garage 2.5 takes a bucket's rules without the Job's own key.
      expect(
        loopback.logs.match(/the ledger|created|deleted the key \S+|revoked|ran the task|applied layout/g),
      ).toEqual(isNewGarage ? ['deleted the key (provisioner)'] : null);
      for (const { metadata, data } of objects.filter(({ kind }) => kind === 'Secret')) {
        expect(loopback.objects.get('Secret', metadata.name, metadata.namespace).data).toMatchObject(data);
      }
      const read = () => loopback.s3('garage-key-reader').get(object.key, 'media');
      expect(await read()).toBe(object.body);

      // Only the ledger knows that this grant came from the code.
      await loopback.deploy(storedStore(undefined, false));
      expect(await statusOf(read())).toBe(403);
    });
  });
});

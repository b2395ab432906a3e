// Manifests of one entry, of one page and of several.
import pLimit from 'p-limit';
import { bytes } from './bucket';
import { backUp, newSite, restore } from './site';
import { describeWithGarage } from '../support/garage-process';

describeWithGarage('later backups', () => {
  // Metadata that does not compress makes a long manifest of few objects.
  test.each([
    [1, 10],
    [400, 3000],
    [1050, 40],
  ])('of %i objects with %i bytes of metadata take up a change wherever it is', async (count, metadataBytes) => {
    const { media, vault, restored } = await newSite();
    const keys = Array.from({ length: count }, (_, n) => `k${`${n}`.padStart(5, '0')}`);
    const put = (key: string, body: string) =>
      media.put(key, body, { Metadata: { note: bytes(metadataBytes, key).toString('hex') } });
    const limit = pLimit(16);
    await Promise.all(keys.map((key) => limit(() => put(key, key))));
    await backUp(media, vault);

    for (const [round, key] of [keys[0], keys[Math.floor(count / 2)], keys[count - 1]].entries()) {
      await put(key, `changed in round ${round}`);
      expect((await backUp(media, vault)).lastLine).toContain(`1 copied, ${count - 1} unchanged`);
    }
    await restore(vault, restored);
    expect(await restored.contents()).toEqual(await media.contents());
  });
});

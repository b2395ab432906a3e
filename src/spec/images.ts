// The default images, and what a tag tells of Garage's version. The Job detects features, and never infers them from this.

// With their registry, since CRI-O refuses a name that could be in several.
export const GARAGE_IMAGE = 'docker.io/dxflrs/garage:v2.5.0';
export const NODE_IMAGE = 'docker.io/library/node:26-alpine';

/** A tag such as `v2` tells only the first. */
export type Version = number[];

function partsOf(image: string): { repository: string; tag: string } {
  const [repository, tag = ''] = image.split('@')[0].split('/').at(-1)!.split(':');
  return { repository, tag };
}

export function versionInTag(image: string): Version | undefined {
  return /^v?(\d{1,3}(?:\.\d+){0,2})(?:$|[-_+])/.exec(partsOf(image).tag)?.[1].split('.').map(Number);
}

/** Under another name than Garage's, only a tag of Garage's form counts: a bare `7` or `1.0` may be a build's number. */
export function garageVersionOf(image: string): Version | undefined {
  const { repository, tag } = partsOf(image);
  const version = versionInTag(image);
  const isGarages =
    /^v\d+\.\d+\.\d+/.test(tag) || version?.[0] === 2 || (repository.includes('garage') && tag.includes('.'));
  return isGarages ? version : undefined;
}

/** False unless both tell enough. */
export function isBefore(one: Version | undefined, other: Version | undefined): boolean {
  const at = one?.findIndex((part, n) => part !== other?.[n]) ?? -1;
  return at >= 0 && one![at] < (other?.[at] ?? -1);
}

/** An image under two names, as on a mirror, is the same Garage if its tags say so. */
export function mayBeAnotherGarage(before: string, after: string): boolean {
  const [was, now] = [before, after].map(garageVersionOf);
  const short = (image: string): string => image.replace(/^docker\.io\//, '');
  return was?.length === 3 && now?.length === 3 ? `${was}` !== `${now}` : short(before) !== short(after);
}

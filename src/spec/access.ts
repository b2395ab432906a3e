export const RIGHTS = ['read', 'write', 'owner'] as const;
export type Right = (typeof RIGHTS)[number];

export interface BucketSpec {
  name: string;
  /** Absent in the store's own namespace. */
  namespace?: string;
  maxBytes?: number;
  maxObjects?: number;
}

export interface GrantSpec {
  bucket: string;
  rights: Right[];
}

export interface KeySpec {
  name: string;
  /** Absent in the store's own namespace. */
  namespace?: string;
  secretName: string;
  grants: GrantSpec[];
}

/** Tells a key from those of the same name in other namespaces. */
export function qualifiedName({ name, namespace }: { name: string; namespace?: string }): string {
  return namespace === undefined ? name : `${namespace}/${name}`;
}

export function uniteRights(...lists: readonly Right[][]): Right[] {
  return RIGHTS.filter((right) => lists.some((list) => list.includes(right)));
}

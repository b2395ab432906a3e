import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';

export type Answer = { status: number; body: unknown };

const NOT_FOUND = { status: 404, body: { reason: 'NotFound', message: 'not found' } };
const CONFLICT = { status: 409, body: { reason: 'Conflict', message: 'the object has been modified' } };

function merge(target, patch) {
  for (const [key, value] of Object.entries<any>(patch)) {
    if (value === null) delete target[key];
    else if (typeof value === 'object' && !Array.isArray(value)) merge((target[key] ??= {}), value);
    else target[key] = value;
  }
  return target;
}

function matches(labels = {}, selector: string) {
  return selector.split(',').every((term) => {
    const [key, operator, value] = term.split(/(!?=)/);
    return operator ? (labels[key] === value) === (operator === '=') : key in labels;
  });
}

/** Keeps objects for the Job's program. It stands in for Kubernetes and proves nothing about it: test/cluster does. */
export class ObjectStore {
  private readonly objects = new Map<string, any>();
  private version = 0;

  constructor(private readonly namespace: string) {}

  get(kind: string, name: string, namespace = this.namespace) {
    return this.objects.get(`${namespace}/${kind.toLowerCase()}s/${name}`);
  }

  all(kind: string) {
    return [...this.objects.values()].filter((object) => object.kind === kind);
  }

  set(object, namespace = object.metadata.namespace ?? this.namespace) {
    const key = `${namespace}/${object.kind.toLowerCase()}s/${object.metadata.name}`;
    const { uid = randomUUID(), resourceVersion } = this.objects.get(key)?.metadata ?? {};
    const stored = { ...object, metadata: { ...object.metadata, namespace, uid, resourceVersion } };
    if (!isDeepStrictEqual(stored, this.objects.get(key))) stored.metadata.resourceVersion = `${++this.version}`;
    this.objects.set(key, stored);
    return stored;
  }

  delete(kind: string, name: string, namespace = this.namespace) {
    this.objects.delete(`${namespace}/${kind.toLowerCase()}s/${name}`);
  }

  deleteNamespace(name: string) {
    this.delete('Namespace', name, '');
    for (const key of [...this.objects.keys()].filter((at) => at.startsWith(`${name}/`))) this.objects.delete(key);
  }

  handle(method: string, url: URL, body): Answer {
    // A Namespace is kept under the namespace ''.
    const path = url.pathname.replace(/^\/api\/v1\/namespaces(\/[^/]+)?$/, '/namespaces//namespaces$1');
    const [namespace, plural, name, subresource] = path.slice(path.indexOf('/namespaces/') + 12).split('/');
    const key = `${namespace}/${plural}/${name}`;
    const live = this.objects.get(key);
    const ok = (value: unknown) => ({ status: 200, body: value });
    if (!name) {
      const selector = url.searchParams.get('labelSelector')!;
      const inList = [...this.objects].filter(([at]) => at.startsWith(`${namespace}/${plural}/`));
      const items = inList.map(([, object]) => object).filter(({ metadata }) => matches(metadata.labels, selector));
      const start = Number(url.searchParams.get('continue'));
      const end = start + Number(url.searchParams.get('limit') ?? Infinity);
      return ok({ items: items.slice(start, end), metadata: { continue: end < items.length ? `${end}` : '' } });
    }
    if (method === 'PUT') {
      return live?.metadata.resourceVersion === body.metadata.resourceVersion
        ? ok(this.set(body, namespace))
        : CONFLICT;
    }
    if (url.searchParams.has('fieldManager')) {
      const { resourceVersion = live?.metadata.resourceVersion } = body.metadata;
      if (live && resourceVersion !== live.metadata.resourceVersion) return CONFLICT;
      // As with server-side apply, the entries of a Secret that others wrote stay.
      const ours = live?.metadata.annotations?.['cdk8s-garage.io/entries']?.split(',') ?? [];
      const others = Object.entries(live?.kind === 'Secret' ? live.data : {}).filter(
        ([entry]) => !ours.includes(entry),
      );
      return ok(this.set({ ...body, data: { ...Object.fromEntries(others), ...body.data } }, namespace));
    }
    if (!live) return NOT_FOUND;
    if (url.searchParams.has('dryRun')) return ok(live);
    if (method === 'PATCH') return ok(this.set(merge(structuredClone(live), body), namespace));
    if (method === 'DELETE' || subresource === 'eviction') this.objects.delete(key);
    return ok(live);
  }
}

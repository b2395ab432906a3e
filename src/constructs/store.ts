import type { IConstruct } from 'constructs';
import { checkSpec, RULES } from '../rules';
import { SUBJECT } from '../rules/rule';
import { encodeSpec } from '../spec/published';
import type { StoreSpec } from '../spec/store';

const STORE = Symbol.for('cdk8s-garage.Store');

/** The spec that a store's constructs fill in together, and the place where its findings return to them. */
export class Store {
  public static of(cluster: IConstruct): Store {
    const store = (cluster as { [STORE]?: Store })[STORE];
    if (!store) throw new Error(`'${cluster.node?.path}' is not a Garage store; pass a GarageCluster`);
    return store;
  }

  private readonly owners = new Map<string, IConstruct>();
  private readonly validated = new Set<IConstruct>();
  private readonly printed = new Set<string>();
  private errors?: Map<IConstruct, Set<string>>;
  private parts?: string[];

  constructor(
    public readonly cluster: IConstruct,
    public readonly spec: StoreSpec,
  ) {
    Object.defineProperty(cluster, STORE, { value: this });
    this.own(cluster, SUBJECT.store);
  }

  /** Every change to the spec goes through here, since cdk8s validates once more for each chart. */
  public edit(change: (spec: StoreSpec) => unknown): void {
    change(this.spec);
    this.errors = this.parts = undefined;
  }

  /** Findings about the subject are reported under this construct's path. */
  public own(construct: IConstruct, subject: string): void {
    this.owners.set(subject, construct);
    if (this.validated.has(construct)) return;
    this.validated.add(construct);
    construct.node.addValidation({ validate: () => [...((this.errors ??= this.check()).get(construct) ?? [])] });
  }

  public encoded(): string[] {
    return (this.parts ??= encodeSpec(this.spec));
  }

  /** A namespace as the spec has it: absent when it is the store's own. */
  public foreign(namespace: string | undefined): string | undefined {
    return namespace === this.spec.namespace ? undefined : namespace;
  }

  public acknowledge(rule: string, reason: string, scope?: IConstruct): void {
    const refuse = (why: string): never => {
      throw new Error(`[${this.cluster.node.path}] cannot acknowledge '${rule}': ${why}`);
    };
    const warnings = RULES.filter(({ level }) => level === 'warning').map(({ id }) => id);
    if (!warnings.includes(rule)) refuse(`only warnings can be, and they are ${warnings.join(', ')}`);
    if (typeof reason !== 'string' || reason.trim() === '') refuse('give a reason, for those who read the code later');
    const subjects =
      scope && [...this.owners].filter(([, owner]) => owner.node.scopes.includes(scope)).map(([subject]) => subject);
    if (subjects?.length === 0) refuse(`'${scope?.node.path}' holds no part of this store`);
    this.edit(({ acknowledged }) =>
      acknowledged.push(...(subjects ?? [undefined]).map((subject) => ({ rule, reason, subject }))),
    );
  }

  private check(): Map<IConstruct, Set<string>> {
    const errors = new Map<IConstruct, Set<string>>();
    for (const { rule, level, subject, message } of checkSpec(this.spec)) {
      const owner = this.owners.get(subject) ?? this.cluster;
      if (level === 'error') {
        errors.set(owner, (errors.get(owner) ?? new Set<string>()).add(`${rule}: ${message}`));
      } else {
        this.warnOnce(
          `[${owner.node.path}] warning ${rule}: ${message}. To accept this: acknowledge('${rule}', reason)`,
        );
      }
    }
    return errors;
  }

  private warnOnce(text: string): void {
    if (!this.printed.has(text)) process.stderr.write(`${text}\n`);
    this.printed.add(text);
  }
}

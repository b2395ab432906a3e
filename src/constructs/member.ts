import type { ApiObject } from 'cdk8s';
import { Construct } from 'constructs';
import { Manifest } from './manifest';
import type { Store } from './store';
import { memberConfig, memberService, memberStatefulSet } from '../manifests/member';
import type { KubeObject, Metadata } from '../manifests/object';
import { SUBJECT } from '../rules/rule';
import type { MemberSpec } from '../spec/member';
import { ANNOTATION } from '../spec/names';
import type { PodSettings } from '../spec/pod';
import { hashOf } from '../spec/published';

/** One Garage process of a store, and the objects that run it. */
export interface GarageMember {
  /** The name of the member, and of its StatefulSet and Service. */
  readonly name: string;
  /** Its zone in the layout. */
  readonly zone: string;
  /** The StatefulSet that runs it. */
  readonly statefulSet: ApiObject;
  /** The Service whose address its peers dial. */
  readonly service: ApiObject;
  /** Its garage.toml. */
  readonly configMap: ApiObject;
}

export function addMember(store: Store, owner: Construct, member: MemberSpec, pod: PodSettings): GarageMember {
  store.edit(({ members }) => members.push(member));
  store.own(owner, SUBJECT.member(member));
  // The position keeps the id unique, so that a repeated name is reported by its rule.
  const scope = new Construct(
    owner,
    owner.node.tryFindChild(member.name) ? `${store.spec.members.length}` : member.name,
  );
  const configMap = new Manifest(scope, 'Config', () => memberConfig(store.spec, member));
  const service = new Manifest(scope, 'Service', () => memberService(store.spec, member));
  const statefulSet = workload(scope, configMap, () => memberStatefulSet(store.spec, member, pod));
  return { name: member.name, zone: member.zone, statefulSet, service, configMap };
}

/** Garage reads its config only at start, so a changed one must make the pod outdated. */
export function workload(scope: Construct, config: Manifest, render: () => KubeObject): Manifest {
  return new Manifest(scope, 'Resource', render, (json) => {
    const { template } = json.spec as { template: { metadata: Metadata } };
    annotate(template.metadata, ANNOTATION.configHash, hashOf(config.patched().data));
    annotate(json.metadata, ANNOTATION.workloadHash, hashOf(json.spec));
  });
}

function annotate(metadata: Metadata, key: string, value: string): void {
  metadata.annotations = { ...metadata.annotations, [key]: value };
}

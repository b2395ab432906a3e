// A bucket's rules in the words of S3, which Garage's Admin API has as JSON.
import { leaf, parent, parseXml, type XmlElement } from '../../clients/xml';
import type { BucketSpec, CorsRule, LifecycleRule, RedirectRule } from '../../spec/access';

export type RuleKind = 'lifecycle' | 'cors' | 'redirects';

function lifecycleRule(rule: LifecycleRule): object {
  const { prefix, largerThanBytes, smallerThanBytes, expireAfterDays, expireOn, abortUploadsAfterDays } = rule;
  // Garage drops a Prefix that is not inside a Filter, and the rule then covers the whole bucket.
  const conditions = { Prefix: prefix, ObjectSizeGreaterThan: largerThanBytes, ObjectSizeLessThan: smallerThanBytes };
  const count = Object.values(conditions).filter((value) => value !== undefined).length;
  return {
    ID: rule.id,
    Status: rule.disabled ? 'Disabled' : 'Enabled',
    Filter: count > 1 ? { And: conditions } : conditions,
    Expiration: (expireAfterDays ?? expireOn) && { Days: expireAfterDays, Date: expireOn },
    AbortIncompleteMultipartUpload: abortUploadsAfterDays && { DaysAfterInitiation: abortUploadsAfterDays },
  };
}

/** One for each origin: Garage 2.2 answers with all of a rule's origins in one header, which browsers reject. */
const corsRules = (rule: CorsRule): object[] =>
  rule.allowedOrigins.map((origin) => ({
    MaxAgeSeconds: rule.maxAgeSeconds,
    AllowedOrigin: [origin],
    AllowedMethod: rule.allowedMethods,
    AllowedHeader: rule.allowedHeaders,
    ExposeHeader: rule.exposedHeaders,
  }));

/** Never ReplaceKeyPrefixWith: with it, a request whose path has a line break ends Garage 2.5.0. */
function routingRule({ prefix = '', ifMissing, to, status }: RedirectRule): object {
  const [, Protocol, HostName, ReplaceKeyWith] = /^(?:(https?):\/\/([^/]+))?\/?(.*)$/.exec(to)!;
  return {
    Condition: { KeyPrefixEquals: prefix, HttpErrorCodeReturnedEquals: ifMissing ? 404 : undefined },
    Redirect: { Protocol, HostName, ReplaceKeyWith, HttpRedirectCode: status },
  };
}

export function rulesOf({ lifecycle = [], cors = [], redirects = [] }: BucketSpec): Record<RuleKind, object[]> {
  return {
    lifecycle: lifecycle.map(lifecycleRule),
    cors: cors.flatMap(corsRules),
    redirects: redirects.map(routingRule),
  };
}

function element(name: string, value: unknown): string {
  if (Array.isArray(value)) return value.map((item) => element(name, item)).join('');
  if (typeof value !== 'object') return leaf(name, value as string | number | undefined);
  return parent(name, ...Object.entries(value ?? {}).map(([inner, item]) => element(inner, item)));
}

/** Empty if there is no rule. */
export function toXml(kind: RuleKind, rules: object[] = []): string {
  return kind === 'cors'
    ? element('CORSConfiguration', { CORSRule: rules })
    : element('LifecycleConfiguration', { Rule: rules });
}

/** What a document says, rule by rule, whatever its order of elements, its escapes and its empty elements. */
export function meaningOf(xml: string): string {
  const leaves = ({ name, text, children }: XmlElement): string[] => {
    if (children.length > 0) return children.flatMap(leaves);
    return text ? [`${name}=${text}`] : [];
  };
  return JSON.stringify((parseXml(xml)?.children ?? []).map((rule) => leaves(rule).sort()));
}

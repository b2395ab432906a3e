// Lifecycle and CORS rules as S3 spells them.
import type { CorsRule, LifecycleRule } from '../../spec/access';

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

const escape = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
const unescape = (text: string): string =>
  text.replace(/&(#?)(\w+);/g, (_, numeric, name) =>
    numeric ? String.fromCodePoint(Number(name.replace(/^x/, '0x'))) : ENTITIES[name],
  );

const leaf = (name: string, value: string | number | undefined): string =>
  value === undefined ? '' : `<${name}>${escape(String(value))}</${name}>`;
const parent = (name: string, ...children: string[]): string =>
  children.join('') ? `<${name}>${children.join('')}</${name}>` : '';

export function lifecycleXml(rules: LifecycleRule[]): string {
  const element = (rule: LifecycleRule): string => {
    // Garage drops a Prefix that is not inside a Filter, and the rule then covers the whole bucket.
    const conditions = [
      leaf('Prefix', rule.prefix),
      leaf('ObjectSizeGreaterThan', rule.largerThanBytes),
      leaf('ObjectSizeLessThan', rule.smallerThanBytes),
    ].filter(Boolean);
    return parent(
      'Rule',
      leaf('ID', rule.id),
      leaf('Status', rule.disabled ? 'Disabled' : 'Enabled'),
      parent('Filter', conditions.length > 1 ? parent('And', ...conditions) : conditions.join('')),
      parent('Expiration', leaf('Days', rule.expireAfterDays), leaf('Date', rule.expireOn)),
      parent('AbortIncompleteMultipartUpload', leaf('DaysAfterInitiation', rule.abortUploadsAfterDays)),
    );
  };
  return parent('LifecycleConfiguration', ...rules.map(element));
}

export function corsXml(rules: CorsRule[]): string {
  const each = (name: string, values: string[] = []): string => values.map((value) => leaf(name, value)).join('');
  const element = (rule: CorsRule): string =>
    parent(
      'CORSRule',
      leaf('MaxAgeSeconds', rule.maxAgeSeconds),
      each('AllowedOrigin', rule.allowedOrigins),
      each('AllowedMethod', rule.allowedMethods),
      each('AllowedHeader', rule.allowedHeaders),
      each('ExposeHeader', rule.exposedHeaders),
    );
  return parent('CORSConfiguration', ...rules.map(element));
}

/** What a document says, rule by rule, whatever its order of elements, its escapes and its empty elements. */
export function meaningOf(xml: string): string {
  const leaves = (rule: string): string[] =>
    [...rule.matchAll(/<(\w+)>([^<]+)<\/\1>/g)].map(([, name, text]) => `${name}=${unescape(text)}`);
  return JSON.stringify(
    xml
      .split(/<(?:CORS)?Rule>/)
      .slice(1)
      .map((rule) => leaves(rule).sort()),
  );
}

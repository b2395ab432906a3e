// The init container that puts a snapshot in place. Its script gets all that users write through variables.
import type { k8s } from 'cdk8s-plus-28';
import { dataMounts } from './garage-pod';
import { mountPath } from './garage-toml';
import { container, secretEnv } from './pod';
import { META_VOLUME, snapshotVolumeOf, type MemberSpec } from '../spec/member';
import type { PodSettings } from '../spec/pod';
import type { Topology } from '../spec/store';
import type { LocationSpec } from '../spec/transfer';

const END_OF_TIME = '9999-12-31T23:59:59Z';

const RCLONE_ENV: k8s.EnvVar[] = [
  { name: 'RCLONE_CONFIG', value: '/dev/null' },
  { name: 'RCLONE_METADATA', value: 'true' },
];

/** Sets the variable FROM to an rclone path. */
function remoteEnv(location: LocationSpec): k8s.EnvVar[] {
  const entry = (name: string, key: string, value?: string): k8s.EnvVar =>
    value === undefined ? secretEnv(name, { name: location.secretName, key }) : { name, value };
  const option = (name: string): string => `RCLONE_CONFIG_FROM_${name}`;
  return [
    { name: option('TYPE'), value: 's3' },
    { name: option('PROVIDER'), value: location.provider ?? 'Other' },
    // The key may not create buckets, and a mistyped name must fail.
    { name: option('NO_CHECK_BUCKET'), value: 'true' },
    entry(option('ACCESS_KEY_ID'), 'AWS_ACCESS_KEY_ID'),
    entry(option('SECRET_ACCESS_KEY'), 'AWS_SECRET_ACCESS_KEY'),
    entry(option('ENDPOINT'), 'S3_ENDPOINT', location.endpoint),
    entry(option('REGION'), 'S3_REGION', location.region),
    entry('FROM_BUCKET', 'S3_BUCKET', location.bucket),
    { name: 'FROM', value: `from:$(FROM_BUCKET)${location.prefix ? `/${location.prefix}` : ''}` },
    ...(location.ca ? [secretEnv('FROM_CA', location.ca)] : []),
  ];
}

// A full disk or a power cut leaves a snapshot short, or with zeros at its end. Both engines' headers say how many pages it has.
// LMDB's two header pages each name a last page; the magic number follows a word and 8 bytes, which tells the size of a word.
const IS_WHOLE = `bytes() {
  rclone cat --offset "$2" --count "$3" "$FROM/$1" | od -An -v -tu1 | tr '\\n' ' '
}
NUMBERS='function little(at, count,  value) { while (count--) value = value * 256 + $(at + count + 1); return value }
function big(at, count,  value, n) { for (n = 1; n <= count; n++) value = value * 256 + $(at + n); return value }'
LMDB='{ for (word = 4; word <= 8; word += 4) if (little(word + 8, 4) == 3203383518 && NF == 160)
  printf "%.0f %.0f", little(3 * word + 16, 4), little(13 * word + 32, word) + 1 }'
SQLITE='big(0, 4) == 1397836905 && NF == 160 { printf "%.0f %.0f", big(16, 2) == 1 ? 65536 : big(16, 2), big(28, 4) }'
is_whole() {
  if [ "$ENGINE" = lmdb ]; then header=$LMDB; else header=$SQLITE; fi
  pages=$(bytes "$1" 0 160 | awk "$NUMBERS $header")
  if [ -n "$pages" ] && [ "$ENGINE" = lmdb ]; then pages=$(bytes "$1" "\${pages% *}" 160 | awk "$NUMBERS $header"); fi
  [ -n "$pages" ] || return 1
  page_size=\${pages% *}
  length=$((page_size * \${pages#* }))
  [ "$length" -gt 0 ] && [ "$2" -ge "$length" ] && bytes "$1" $((length - page_size)) "$page_size" | grep -q '[1-9]'
}
`;

// Every step can be cut off and run again, and a run that fails leaves the old database in place.
// LMDB wants the snapshot file inside a folder: copied over it, Garage starts empty.
const RESTORE_METADATA = `set -eu
${IS_WHOLE}cd "$META"
kept=replaced-$RESTORE_ID
[ ! -e "$kept/restored" ] || exit 0
put_back() {
  rm -f "$kept"/incoming*
  if [ ! -f db.lmdb/data.mdb ] && [ ! -f db.sqlite ]; then
    rmdir "db.$ENGINE" 2> /dev/null || true
    rm -f "$kept/moved"
    for file in "$kept/db.$ENGINE"*; do if [ -e "$file" ]; then mv "$file" .; fi; done
  fi
}
trap put_back EXIT
listing=$(rclone lsf --recursive --files-only --format sp --separator / "$FROM")
found=$(echo "$listing" | awk -F/ -v file="db.$ENGINE" -v limit="$AS_OF" '$NF == file && $(NF-1) <= limit { print $(NF-1) "/" $0 }' | sort -t/ -k1,1r -k2,2nr -k3r)
if [ -z "$found" ]; then
  echo "there is no snapshot of $ENGINE in $FROM as of $AS_OF; nothing was changed" >&2
  exit 1
fi
size=$(echo "$found" | head -n 1 | cut -d/ -f2)
chosen=$(echo "$found" | head -n 1 | cut -d/ -f3-)
if ! is_whole "$chosen" "$size"; then
  earlier=$(echo "$found" | tail -n +2 | while IFS=/ read -r taken size path; do if is_whole "$path" "$size"; then echo "$taken"; break; fi; done)
  way="there is no whole one before it: restore from another place"
  [ -z "$earlier" ] || way="set asOf to $earlier, the last whole one"
  echo "$chosen is cut off or is no database, at $size bytes; nothing was changed, and $way, or take restoreMetadata out to start on the old database" >&2
  exit 1
fi
mkdir -p "$kept"
if ! rclone copyto --metadata=false "$FROM/$chosen" "$kept/incoming"; then
  echo "$chosen could not be copied; nothing was changed, so make room for its $size bytes, or take restoreMetadata out to start on the old database" >&2
  exit 1
fi
sync
if [ ! -e "$kept/moved" ]; then
  for file in "db.$ENGINE"*; do if [ -e "$file" ]; then mv "$file" "$kept/"; fi; done
  sync
  touch "$kept/moved"
  sync
fi
if [ "$ENGINE" = lmdb ]; then mkdir -p db.lmdb && mv "$kept/incoming" db.lmdb/data.mdb; else mv "$kept/incoming" db.sqlite; fi
sync
touch "$kept/restored"
sync
echo "restored $chosen; the database that it replaces is in $META/$kept"
`;

// rclone takes an authority only from a file, and the volume is all that can be written.
const TRUST_CA = `printf '%s\\n' "$FROM_CA" > "$META/restore-ca.pem"
export RCLONE_CA_CERT="$META/restore-ca.pem"
`;

/** Runs before Garage does, so nothing has the database open. */
export function restoreContainers(store: Topology, member: MemberSpec, pod: PodSettings): k8s.Container[] {
  if (!member.restore) return [];
  const { id, asOf, from, image } = member.restore;
  const source = snapshotVolumeOf(member).name;
  const env = [
    ...RCLONE_ENV,
    ...(from ? remoteEnv(from) : [{ name: 'FROM', value: `${mountPath(source)}/snapshots` }]),
    { name: 'RESTORE_ID', value: id },
    { name: 'AS_OF', value: asOf ?? END_OF_TIME },
    { name: 'ENGINE', value: store.server.engine },
    { name: 'META', value: mountPath(META_VOLUME) },
  ];
  const command = ['sh', '-c', (from?.ca ? TRUST_CA : '') + RESTORE_METADATA];
  const volumeMounts = dataMounts(member, [META_VOLUME, source]);
  return [container(pod, { name: 'restore-metadata', image, command, env, volumeMounts })];
}

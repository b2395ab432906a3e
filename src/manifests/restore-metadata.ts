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

// Every step can be cut off and run again. LMDB wants the snapshot file inside a folder: copied over it, Garage starts empty.
const RESTORE_METADATA = `set -eu
cd "$META"
kept=replaced-$RESTORE_ID
[ ! -e "$kept/restored" ] || exit 0
listing=$(rclone lsf --recursive --files-only --min-size 1K "$FROM")
chosen=$(echo "$listing" | awk -F/ -v file="db.$ENGINE" -v limit="$AS_OF" '$NF == file && $(NF-1) <= limit { print $(NF-1), $0 }' | sort | tail -n 1 | cut -d' ' -f2-)
if [ -z "$chosen" ]; then
  echo "there is no snapshot of $ENGINE in $FROM as of $AS_OF; nothing was changed" >&2
  exit 1
fi
mkdir -p "$kept"
rclone copyto --metadata=false "$FROM/$chosen" "$kept/incoming"
if ! head -c 32 "$kept/incoming" | od -An -tx1 | tr -d ' \\n' | grep -qE '^53514c697465|dec0efbe'; then
  echo "$chosen is no database; nothing was changed, so set asOf to an earlier snapshot" >&2
  exit 1
fi
if [ ! -e "$kept/moved" ]; then
  for file in "db.$ENGINE"*; do if [ -e "$file" ]; then mv "$file" "$kept/"; fi; done
  touch "$kept/moved"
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

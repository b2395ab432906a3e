// The scripts get all that users write through variables, so none of it is ever read as shell.
import type { k8s } from 'cdk8s-plus-28';
import { secretEnv } from './pod';
import type { LocationSpec } from '../spec/transfer';

export const RCLONE_IMAGE = 'rclone/rclone:1.73.3';

export const RCLONE_ENV: k8s.EnvVar[] = [
  { name: 'RCLONE_CONFIG', value: '/dev/null' },
  { name: 'RCLONE_METADATA', value: 'true' },
];

/** Sets the variable FROM or TO to an rclone path. */
export function remoteEnv(side: 'FROM' | 'TO', location: LocationSpec): k8s.EnvVar[] {
  const entry = (name: string, key: string, value?: string): k8s.EnvVar =>
    value === undefined ? secretEnv(name, { name: location.secretName, key }) : { name, value };
  const option = (name: string): string => `RCLONE_CONFIG_${side}_${name}`;
  return [
    { name: option('TYPE'), value: 's3' },
    { name: option('PROVIDER'), value: location.provider ?? 'Other' },
    // The key may not create buckets, and a mistyped name must fail.
    { name: option('NO_CHECK_BUCKET'), value: 'true' },
    entry(option('ACCESS_KEY_ID'), 'AWS_ACCESS_KEY_ID'),
    entry(option('SECRET_ACCESS_KEY'), 'AWS_SECRET_ACCESS_KEY'),
    entry(option('ENDPOINT'), 'S3_ENDPOINT', location.endpoint),
    entry(option('REGION'), 'S3_REGION', location.region),
    entry(`${side}_BUCKET`, 'S3_BUCKET', location.bucket),
    { name: side, value: `${side.toLowerCase()}:$(${side}_BUCKET)${location.prefix ? `/${location.prefix}` : ''}` },
  ];
}

/** A time as the folder of a backup spells it. */
export const stamp = (iso: string): string => iso.replace(/[-:]|\.\d+/g, '');

const COMMON = `set -eu
stamps() { sed -n "s|^\\([0-9]\\{8\\}T[0-9]\\{6\\}Z\\)$1\\$|\\1|p" | sort; }
earlier() { [ "$1" != "$2" ] && [ "$(printf '%s\\n' "$1" "$2" | sort | head -n 1)" = "$1" ]; }
empty() { files=$(rclone lsf "$1") || exit 1; [ -z "$files" ]; }
# A rebuilt store or a mistyped prefix must not push the good copies out.
guard() {
  if [ "$ALLOW_EMPTY" != true ] && empty "$FROM" && ! empty "$1"; then
    echo "$FROM is empty but $1 is not, so nothing was changed; restore it, or set allowEmpty" >&2
    exit 1
  fi
}`;

// Each backup is a whole folder that no later run writes to, and counts only once its marker exists.
const BACKUP = `${COMMON}
ago() { date -u -d "@$(($(date +%s) - $1))" +%Y%m%dT%H%M%SZ; }
listing=$(rclone lsf "$TO")
finished=$(echo "$listing" | stamps .done)
last=$(echo "$finished" | tail -n 1)
now=$(ago 0)
if [ -n "$last" ]; then
  guard "$TO/$last/"
  # An object that was uploaded in parts has no checksum, so all that is newer than the last backup is read again.
  since=$(echo "$last" | sed 's/\\(....\\)\\(..\\)\\(..\\)T\\(..\\)\\(..\\)/\\1-\\2-\\3T\\4:\\5:/')
  case $FROM in from:*) rclone copy "$FROM" "$TO/$now" --use-server-modtime --max-age "$since" ;; esac
  set -- --copy-dest "$TO/$last"
fi
rclone copy "$FROM" "$TO/$now" --checksum "$@"
rclone touch "$TO/$now.done"
echo "finished the backup $now"

kept=$(printf '%s\\n' $finished "$now" | tail -n "$KEEP_LAST" | head -n 1)
for backup in $finished; do
  if earlier "$backup" "$kept" && earlier "$backup" "$(ago "$KEEP_SECONDS")"; then
    rclone deletefile "$TO/$backup.done"
    rclone delete "$TO/$backup/"
    echo "deleted the backup $backup"
  fi
done
# A younger unfinished one may be a run that is still going.
for backup in $(echo "$listing" | stamps /); do
  if ! echo "$finished" | grep -qx "$backup" && earlier "$backup" "$(ago 604800)"; then rclone delete "$TO/$backup/"; fi
done
`;

const RESTORE = `${COMMON}
listing=$(rclone lsf "$FROM")
chosen=
for backup in $(echo "$listing" | stamps .done); do earlier "$AS_OF" "$backup" || chosen=$backup; done
if [ -z "$chosen" ]; then
  echo "there is no finished backup in $FROM as of $AS_OF; it has:" $(echo "$listing" | stamps .done) >&2
  exit 1
fi
if empty "$FROM/$chosen/"; then
  echo "the backup $chosen holds no object; set asOf to an earlier one" >&2
  exit 1
fi
if [ "$OVERWRITE" = true ]; then how=--ignore-times; else how=--ignore-existing; fi
rclone copy "$FROM/$chosen/" "$TO" $how
echo "restored the backup $chosen"
`;

// The second pass finds a changed object that has the same size and no checksum.
const copying = (first: string): string => `${COMMON}
${first} "$FROM" "$TO" --checksum
rclone copy "$FROM" "$TO" --use-server-modtime --update
`;

export const SCRIPTS = {
  backup: BACKUP,
  restore: RESTORE,
  copy: copying('rclone copy'),
  sync: copying('guard "$TO"\nrclone sync'),
};

// Every step can be cut off and run again. LMDB wants the snapshot file inside a folder: copied over it, Garage starts empty.
export const RESTORE_METADATA = `set -eu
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

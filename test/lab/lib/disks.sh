# Volumes that are file systems of their own. Each is an image, /var/lib/disks/<volume>.<ext4|xfs>, on one node.
# The provisioner leaves <image>.grow or <image>.delete beside it, and the node removes that file when it is done.
# shellcheck shell=bash disable=SC2154

disks=/var/lib/disks
# The volume is a folder inside, so that no pod can start on a mount point without its disk.
disk_folder=files

# create_disk NODE VOLUME TYPE BYTES
create_disk() {
  local image=$state/$1/root$disks/$2.$3
  [[ ! -e $image ]] || return 0
  truncate --size "$4" "$image.new"
  case $3 in
    ext4) mkfs.ext4 -q -T default -m 0 -E lazy_itable_init,lazy_journal_init,nodiscard "$image.new" ;;
    xfs) mkfs.xfs -q -K "$image.new" ;;
  esac && mv "$image.new" "$image"
}

# disk_image NODE VOLUME: fails for a volume that is a plain directory.
disk_image() { compgen -G "$state/$1/root$disks/$2.ext4" || compgen -G "$state/$1/root$disks/$2.xfs"; }

# The next three run on a node.

tend_disks() {
  local image volume
  shopt -s nullglob
  while sleep 0.5; do
    for image in "$disks"/*.{ext4,xfs}; do
      volume=${image##*/}
      volume=/var/lib/volumes/${volume%.*}
      if [[ -e $image.delete ]]; then
        umount --lazy "$volume" || true
        rm -rf "$image" "$image".* "$volume"
      elif [[ ! -d $volume/$disk_folder ]]; then
        mountpoint -q "$volume" || mount_disk "$image" "$volume" || true
      elif [[ -e $image.grow ]]; then
        grow_disk "$image" "$volume" || true
      fi
    done
  done
}

mount_disk() {
  local i options=loop
  [[ -e /dev/loop-control ]] || mknod /dev/loop-control c 10 237
  for i in {0..127}; do [[ -e /dev/loop$i ]] || mknod "/dev/loop$i" b 7 "$i"; done
  if [[ $1 == *.ext4 ]]; then
    options+=,errors=remount-ro,noinit_itable
    e2fsck -p "$1" || (($? < 4)) || e2fsck -y "$1" || true
    if [[ -e $1.grow ]]; then resize2fs -f "$1" && rm "$1.grow"; fi
  fi
  mount --mkdir -o "$options" "$1" "$2" && mkdir -p "$2/$disk_folder" && sync --file-system "$2"
}

# Without CAP_SYS_RESOURCE, a mounted ext4 cannot grow. It then does so when its node next starts.
grow_disk() {
  local device
  device=$(findmnt --noheadings --output SOURCE "$2")
  losetup --set-capacity "$device"
  if [[ $1 == *.xfs ]]; then xfs_growfs "$2"; else resize2fs "$device"; fi && rm "$1.grow"
}

# The rest runs outside.

# mounted_disks NODE: paths by which they can be reached from outside.
mounted_disks() {
  local pid
  pid=$(init_pid "$1") || return 0
  awk -v root="/proc/$pid/root" '$1 ~ "^/dev/loop" && $2 ~ "^/var/lib/volumes/[^/]+$" {print root $2}' "/proc/$pid/mounts"
}

# Stops the file systems at once. What is only in the kernel's cache, the journal included, is lost.
drop_unflushed() {
  # shellcheck disable=SC2016
  perl -e 'for (@ARGV) { open(my $dir, "<", $_) or next; ioctl($dir, 0x8004587d, my $no_flush = pack("I", 2)) or die "$_: $!" }' "$@"
}

# A loop device lasts for a moment after its node, and a new mount would get the stopped file system.
await_disk_released() {
  local deadline=$((SECONDS + 60))
  while grep -qsF "/$1." /sys/block/loop*/loop/backing_file; do
    ((SECONDS < deadline)) || die "the disk $1 is still in use"
    sleep 0.1
  done
}

# volume_disk VOLUME
volume_disk() {
  local name
  for name in $(nodes); do mounted_disks "$name"; done | grep -F "/volumes/$1" ||
    die "no running node has a disk for the volume '$1'"
}

cmd_volume_path() {
  local disk
  disk=$(volume_disk "$1")
  echo "$disk/$disk_folder"
}

# As a disk's error does it: the journal stops, and nothing can be written until the node restarts.
cmd_volume_read_only() {
  local disk device
  disk=$(volume_disk "$1")
  device=$(basename "$(readlink "/sys/dev/block/$(stat --format %Hd:%Ld "$disk")")")
  [[ -d /sys/fs/ext4/$device ]] || die "the volume '$1' is not ext4"
  echo 'made read-only by the lab' >"/sys/fs/ext4/$device/trigger_fs_error"
}

# shellcheck shell=bash disable=SC2154
# test-image with no engine and no registry: buildah in a chroot, on a base made by debootstrap.

base=debian:bookworm-slim
container='' runner='' port=0

buildah() { command buildah --root "$work/images" --runroot "$work/run" --storage-driver vfs "$@"; }

# Leaves out what the real slim image does, so that the sizes are comparable.
make_base() {
  local from root folder
  from=$(buildah from scratch)
  root=$(buildah mount "$from")
  debootstrap --variant=minbase bookworm "$root"
  for folder in doc info locale man; do
    rm -rf "${root:?}/usr/share/$folder/"*
    echo "path-exclude /usr/share/$folder/*"
  done >"$root/etc/dpkg/dpkg.cfg.d/slim"
  echo force-unsafe-io >>"$root/etc/dpkg/dpkg.cfg.d/slim"
  echo 'Dir::Cache::pkgcache ""; Dir::Cache::srcpkgcache "";
    DPkg::Post-Invoke { "rm -f /var/cache/apt/archives/*.deb"; };' >"$root/etc/apt/apt.conf.d/slim"
  rm -rf "$root"/var/cache/apt/{*.bin,archives/*.deb} "$root"/var/lib/apt/lists/*
  # Where a network inspects TLS, npm needs the authorities that this computer's owner has added.
  if [[ -d /usr/local/share/ca-certificates ]]; then
    cp -rL /usr/local/share/ca-certificates "$root/usr/local/share/"
  fi
  buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$from"
  buildah commit --quiet --rm "$from" "$base" >/dev/null
}

build_image() {
  make_base
  local cache
  cache=$(ccache --get-config cache_dir)
  mkdir -p "$cache"
  # The OCI format has no HEALTHCHECK.
  buildah build --isolation chroot --pull-never --format docker \
    --volume "$cache:/root/.cache/ccache" --file docker/Dockerfile --tag "$name" .
  expect TAFLHALL_HOST=0.0.0.0 configured .Env
  expect '^map\[/data:' configured .Volumes
  read -ra entrypoint <<<"$(configured .Entrypoint | tr -d '[]')"
  read -ra healthcheck <<<"$(configured .Healthcheck.Test | tr -d '[]' | sed 's/^CMD //')"
}

configured() { buildah inspect --type image --format "{{.Docker.Config$1}}" "$name"; }

# The layers as uncompressed archives, which is how the local store's manifest counts them.
image_bytes() {
  buildah inspect --type image --format '{{.Manifest}}' "$name" |
    grep -Eo '"size": ?[0-9]+' | awk -F: '{ sum += $2 } END { printf "%d", sum }'
}

# A chroot shares this computer's network, so the server takes a free port on loopback.
inside() {
  buildah run --isolation chroot --volume "$work/data:/data" --env TAFLHALL_HOST=127.0.0.1 \
    --env "TAFLHALL_PORT=$port" --env "TAFLHALL_SERVER=127.0.0.1:$port" "$container" -- "$@"
}

start_server() {
  container=$(buildah from --pull-never "$name")
  # Otherwise buildah 1.28 mounts an empty volume of its own in place of ours.
  buildah config --volume /data- "$container"
  rootfs=$(buildah mount "$container")
  # As Docker does, a new volume takes its owner from the image.
  [[ -d $work/data ]] || cp -a "$rootfs/data" "$work/data"
  : >"$work/stdout"
  inside "${entrypoint[@]}" >"$work/stdout" </dev/null &
  runner=$!
  eventually grep -q '^listening on' "$work/stdout"
  port=$(sed -En 's/^listening on .*:([0-9]+).*/\1/p' "$work/stdout")
  inside "${healthcheck[@]}" || fail "the HEALTHCHECK fails while the server runs"
}

# The server is at the end of a chain of buildah's processes.
signal_server() {
  local pid=$runner child
  while child=$(pgrep --newest --parent "$pid"); do pid=$child; done
  kill "-$1" "$pid"
}

stop_server() {
  signal_server TERM
  wait "$runner" || fail "SIGTERM ended the server with status $?"
  runner=''
  ! inside "${healthcheck[@]}" 2>/dev/null || fail "the HEALTHCHECK passes with no server"
  # buildah cannot make the root read-only, so look for anything that was written there.
  local written
  written=$(find "$rootfs" -path "$rootfs/data" -prune -o -uid 10001 -print)
  [[ -z $written ]] || fail "written outside the volume: $written"
  buildah rm "$container" >/dev/null
}

clean_up() {
  [[ -z $runner ]] || { signal_server KILL && wait "$runner"; } || true
  buildah rm --all >/dev/null || true
}

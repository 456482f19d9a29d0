# shellcheck shell=bash disable=SC2154
# test-image on a Docker engine, as confined as compose.yaml has it.

build_image() { docker build --file docker/Dockerfile --tag "$name" .; }

# Not "image inspect", whose size is the compressed one on some engines.
image_bytes() {
  docker history --human=false --format '{{.Size}}' "$name" | awk '{ sum += $1 } END { printf "%d", sum }'
}

is_healthy() { [[ $(docker container inspect --format '{{.State.Health.Status}}' "$name") == healthy ]]; }

start_server() {
  docker run --detach --name "$name" --read-only --cap-drop ALL --security-opt no-new-privileges \
    --volume "$name:/data" --publish 127.0.0.1::8080 "$name" >/dev/null
  eventually is_healthy
  expect '^ok' curl --silent --show-error --noproxy '*' "http://$(docker port "$name" 8080)/healthz"
}

inside() { docker exec --interactive "$name" "$@"; }

stop_server() {
  docker stop "$name" >/dev/null
  expect '^0$' docker wait "$name"
  docker rm "$name" >/dev/null
}

clean_up() {
  docker rm --force "$name" || true
  docker volume rm "$name" || true
  docker image rm "$name" || true
} >/dev/null 2>&1

# Builds the real Dockerfile with buildah, which needs no container engine, and tests the image.
source .ci/tools.sh
need_venv
need_debian buildah debootstrap debian-archive-keyring

# The Debian release and Python of the default base, which would need a registry to pull.
suite=$(sed -n 's/^ARG BASE=.*-slim-//p' Dockerfile)
base=localhost/cardrules-base:$suite
export IMAGE=localhost/cardrules:under-test IMAGE_WITH_HEARTS=localhost/cardrules:with-hearts
export BUILDAH_ISOLATION=chroot CONTAINERS_STORAGE_CONF=$CI_TOOLS/containers/storage.conf

mkdir -p "$CI_TOOLS/containers"
cat >"$CONTAINERS_STORAGE_CONF" <<EOF
[storage]
driver = "vfs"
graphroot = "$CI_TOOLS/containers/images"
runroot = "$CI_TOOLS/containers/run"
EOF
trap 'buildah rm --all >/dev/null; buildah rmi "$IMAGE_WITH_HEARTS" "$IMAGE" &>/dev/null || true' EXIT

make_base() {
  local mirror container root
  alone apt-get -o DPkg::Lock::Timeout=600 update -qq
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  container=$(buildah from scratch)
  root=$(buildah mount "$container")
  debootstrap --variant=minbase --include=python3,python3-venv,ca-certificates \
    "$suite" "$root" "$mirror" | sed -n '/^[WE]:/p'
  rm -rf "$root"/var/cache/apt/* "$root"/var/lib/apt/lists/* "$root"/usr/share/{doc,locale}/*
  buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$container"
  buildah commit --quiet --rm "$container" "$base"
}
buildah inspect --type image "$base" &>/dev/null || make_base

# The build borrows this machine's certificates and pip settings, and the image keeps neither.
certificates=/etc/ssl/certs/ca-certificates.crt
{
  printf '[global]\ncert = %s\n' "$certificates"
  pip config list | sed -nE "s/^[^.]+\.(index-url|trusted-host|proxy)='(.*)'$/\1 = \2/p" | sort -uk1,1
} >"$CI_TOOLS/containers/pip.conf"

# Docker's format, since OCI's has no health check.
build() {
  buildah build --format docker --volume "${SSL_CERT_FILE:-$certificates}:$certificates:ro" \
    --volume "$CI_TOOLS/containers/pip.conf:/etc/pip.conf:ro" "$@"
}
build --build-arg BASE="$base" --tag "$IMAGE" .
build --build-arg IMAGE="$IMAGE" --tag "$IMAGE_WITH_HEARTS" -f "$PWD/deploy/plug-in.Dockerfile" \
  examples/hearts

pytest -q tests/system/test_container*.py

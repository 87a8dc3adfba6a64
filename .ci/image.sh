# Builds images from the real Dockerfiles with buildah, which needs no container engine.

# The default base would need a registry. This machine's own Debian release stands in for it, so
# that the wheel which the Dockerfile compiles also runs here, and the engine is compiled only once.
BASE=localhost/cardrules-base
CERTIFICATES=/etc/ssl/certs/ca-certificates.crt

make_base() {
  local suite mirror container root
  suite=$(source /etc/os-release && echo "$VERSION_CODENAME")
  once package-list alone apt apt-get -qq -o DPkg::Lock::Timeout=600 update
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  container=$(buildah from scratch)
  root=$(buildah mount "$container")
  debootstrap --variant=minbase --include=python3,python3-venv,ca-certificates \
    "$suite" "$root" "$mirror" | sed -n '/^[WE]:/p'
  rm -rf "$root"/var/cache/apt/* "$root"/var/lib/apt/lists/* "$root"/usr/share/{doc,locale}/*
  buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$container"
  buildah commit --quiet --rm "$container" "$BASE"
}

# A build borrows this machine's certificates and pip settings, and the image keeps neither.
# The format is Docker's, since OCI's has no health check.
build() {
  buildah build --format docker --volume "${SSL_CERT_FILE:-$CERTIFICATES}:$CERTIFICATES:ro" \
    --volume "$CI_RUN/pip.conf:/etc/pip.conf:ro" "$@"
}

build_service() {
  need_debian buildah debootstrap debian-archive-keyring
  cat >"$CONTAINERS_STORAGE_CONF" <<EOF
[storage]
driver = "vfs"
graphroot = "$CI_TOOLS/containers/images"
runroot = "$CI_TOOLS/containers/run"
EOF
  {
    printf '[global]\ncert = %s\n' "$CERTIFICATES"
    pip config list |
      sed -nE "s/^[^.]+\.(index-url|trusted-host|proxy)='(.*)'$/\1 = \2/p" | sort -uk1,1
  } >"$CI_RUN/pip.conf"
  buildah inspect --type image "$BASE" &>/dev/null || make_base
  mkdir -p "$CI_RUN/wheel"
  build --build-arg BASE="$BASE" --volume "$CI_RUN/wheel:/wheel" --tag "$IMAGE" . |
    grep -vE '^ *(copying|creating|adding) '
  # The images of earlier runs.
  buildah rmi --prune >/dev/null
}

# What the steps share. Each `need_` function installs or builds a thing, unless it is there already.

CI_TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/cardrules-ci"
mkdir -p "$CI_TOOLS"
export PATH=$PWD/.venv/bin:$PATH

# Python compiles the modules that it imports, once, and pip compiles none.
unset PYTHONDONTWRITEBYTECODE
export PIP_COMPILE=no UV_SYSTEM_CERTS=1
# Builds are too short to repay an optimising JIT, or frugal garbage collection.
export MAVEN_OPTS="${MAVEN_OPTS:-} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms512m -XX:ReservedCodeCacheSize=256m"
export GOGC=400 CGO_ENABLED=0 GOFLAGS="${GOFLAGS:-} -gcflags=all=-dwarf=false"
export DOTNET_TieredPGO=0
export npm_config_audit=false npm_config_fund=false npm_config_prefer_offline=true

# alone NAME COMMAND...: steps run side by side, and a package manager must not.
alone() {
  flock "$CI_TOOLS/$1.lock" "${@:2}"
}

# once NAME COMMAND...: the first step to ask runs the command, and the others wait for its result.
once() {
  local result=$CI_RUN/$1.result
  (
    flock 9
    [[ -e $result ]] && exit
    if "${@:2}" 9>&-; then echo made >"$result"; else echo failed >"$result"; fi
  ) 9>"$CI_RUN/$1.lock"
  [[ $(<"$result") == made ]] && return
  echo "Could not make the $1. The first step that needed it says why." && return 1
}

# Debian's Python, as in the image, so that the wheel fits .venv. It is also built with optimisation,
# which saves a third of the time that one from pyenv would take.
python3() {
  need_debian python3-venv python3-dev && /usr/bin/python3 "$@"
}

pytest() {
  command pytest --quiet --durations=5 "$@"
}

# The project with its development tools, in .venv.
need_venv() {
  once venv python3 -c 'import run; run.set_up("dev")'
}

# need_debian PACKAGE...
need_debian() {
  local package missing=() apt=(apt-get -qq -o DPkg::Lock::Timeout=600 -o Acquire::Retries=3)
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>&1) == *'ok installed' ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  once package-list alone apt "${apt[@]}" update
  DEBIAN_FRONTEND=noninteractive alone apt "${apt[@]}" install -y --no-install-recommends \
    -o Dpkg::Options::=--force-unsafe-io "${missing[@]}" >/dev/null
}

# need_conda FOLDER PACKAGE..., for what Debian lacks. The folder's programs go last on PATH.
need_conda() {
  local folder=$CI_TOOLS/$1
  alone conda bash -ec '[[ $(cat "$0/installed" 2>&1) == "$*" ]] && exit
    micromamba create -q -y -p "$0" -c conda-forge "$@"; echo "$*" >"$0/installed"' "$folder" "${@:2}"
  PATH=$PATH:$folder/bin
}

need_browsers() {
  need_debian chromium-headless-shell firefox-esr fonts-liberation fonts-noto-cjk
  # Chromium without its window and toolbars, which would nearly double the cost of a test.
  export CHROMIUM=/usr/bin/chromium-headless-shell
}

need_dotnet() {
  # NSwag needs ASP.NET's runtime too.
  need_conda dotnet dotnet-sdk=10 dotnet-aspnetcore=10
  export DOTNET_ROOT=$CI_TOOLS/dotnet/lib/dotnet
  # The client is for .NET 8. A user's SDK would fetch that version's reference pack from NuGet.
  need_conda dotnet8 dotnet-sdk=8
  local pack=packs/Microsoft.NETCore.App.Ref wanted
  wanted=$(grep -hoPm1 'TargetingPackVersion="\K8\.0\.\d+' "$DOTNET_ROOT"/sdk/*/*.BundledVersions.props)
  alone conda ln -sfn "$CI_TOOLS/dotnet8/lib/dotnet/$pack"/8.* "$DOTNET_ROOT/$pack/$wanted"
  export PATH=$DOTNET_ROOT:$PATH
  export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_NOLOGO=1
  export DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_LTTNG=0
  # No build server may outlive the step.
  export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
}

# The TypeScript client, installed in the checkout and packed as $TYPESCRIPT_CLIENT.
need_typescript() {
  need_venv
  once typescript-client python scripts/release.py "$CI_RUN/typescript" typescript
  TYPESCRIPT_CLIENT=$(echo "$CI_RUN"/typescript/*.tgz)
  export TYPESCRIPT_CLIENT
}

# The service's image as $IMAGE, and as $WHEEL the compiled wheel that its build made on the way.
need_image() {
  export IMAGE=localhost/cardrules:under-test
  export BUILDAH_ISOLATION=chroot CONTAINERS_STORAGE_CONF=$CI_RUN/storage.conf
  once image bash -euo pipefail -c 'source .ci/tools.sh; source .ci/image.sh; build_service'
  WHEEL=$(echo "$CI_RUN"/wheel/*.whl)
  export WHEEL
}

# For a step that plays many games: the compiled engine, if this run builds one.
prefer_compiled_engine() {
  if [[ -e $CI_RUN/image.lock ]]; then
    need_image
    once unpacked-wheel python -m zipfile --extract "$WHEEL" "$CI_RUN/compiled"
    export PYTHONPATH=$CI_RUN/compiled
  fi
  cardrules --version
}

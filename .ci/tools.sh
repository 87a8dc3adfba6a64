# Installs what a step needs, unless it is there already. Steps source this file.

CI_TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/cardrules-ci"
export PATH="$PWD/.venv/bin:$PATH:$CI_TOOLS/bin"
mkdir -p "$CI_TOOLS/bin"

# Steps run side by side, and a package manager must not.
alone() {
  flock "$CI_TOOLS/lock" "$@"
}

# The project with its development tools, in .venv.
need_venv() {
  python3 -c 'import run; run.set_up("dev")'
}

# need_debian PACKAGE...
need_debian() {
  local package missing=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  alone apt-get -o DPkg::Lock::Timeout=600 update -qq
  DEBIAN_FRONTEND=noninteractive alone apt-get -o DPkg::Lock::Timeout=600 install -y -qq \
    --no-install-recommends "${missing[@]}" >/dev/null
}

# need_conda PROGRAM PACKAGE, for programs that Debian lacks.
need_conda() {
  [[ -x "$CI_TOOLS/bin/$1" ]] && return 0
  alone micromamba create -q -y -p "$CI_TOOLS/$1" -c conda-forge "$2"
  ln -sf "$CI_TOOLS/$1/bin/$1" "$CI_TOOLS/bin/$1"
}

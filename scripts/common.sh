# shellcheck shell=bash
# Shared by the scripts: what each job needs, and how to get it and build it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034  # the scripts that source this file use these
{
  program_packages=(g++ cmake ninja-build libcli11-dev libfmt-dev nlohmann-json3-dev libpng-dev
    pkgconf libcairo2-dev libpango1.0-dev fonts-dejavu-core libleptonica-dev libexif-dev)
  test_packages=("${program_packages[@]}" libgtest-dev poppler-utils librsvg2-bin)
  bench_packages=("${program_packages[@]}" libbenchmark-dev libboost-graph-dev libtcod-dev time)
  clang_packages=(clang-19 libclang-rt-19-dev)
  lint_packages=(clang-format-19 clang-tidy-19 shellcheck git)
}

say() { echo "${0##*/}: $*" >&2; }

# Installs whichever of these Debian packages are missing. Elsewhere it can only name them.
need() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say "this system has no apt, so nothing is installed for you."
    say "if the build fails, install its equivalents of: $*"
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *" installed"* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  say "installing ${missing[*]}"
  # Standard input may be meant for the program, so apt must not read it.
  {
    "${as_root[@]}" apt-get update -qq || say "apt-get update failed; trying the lists at hand"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}"
  } </dev/null >&2 || {
    say "that failed. As root, run: apt-get install ${missing[*]}"
    exit 2
  }
}

# build PRESET TARGET [CMAKE_OPTION...]: brings a target up to date. Its output goes to stderr.
build() {
  local preset=$1 target=$2
  shift 2
  mkdir -p "$root/build"
  (
    cd "$root" || exit
    # Both sides of `scripts/run generate | scripts/run solve -` may get here at once.
    if command -v flock >/dev/null; then flock 9; fi
    if (($#)) || [[ ! -f build/$preset/build.ninja ]]; then
      cmake --preset "$preset" --log-level=WARNING "$@" || exit
    fi
    cmake --build --preset "$preset" --target "$target"
  ) </dev/null >&2 9>"$root/build/$preset.lock"
}

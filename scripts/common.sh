# shellcheck shell=bash
# Code that the scripts share: the packages that each job needs, and functions to install and build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034  # the scripts that source this file use these
{
  header_packages=(nlohmann-json3-dev libutfcpp-dev libfccp-dev libtomlplusplus-dev libhwy-dev)
  library_packages=(g++ cmake ninja-build "${header_packages[@]}" libpng-dev pkgconf libcairo2-dev
    libpango1.0-dev fonts-dejavu-core fonts-quicksand libpugixml-dev zlib1g-dev libzstd-dev
    libglib2.0-dev libcgif-dev libgeos-dev libminizip-dev)
  program_packages=("${library_packages[@]}" libcli11-dev libfmt-dev)
  # libvips is loaded when a picture is read, so no build needs it.
  picture_packages=(libvips42)
  heic_packages=(libheif-plugin-libde265 libheif-plugin-dav1d)
  emoji_packages=(fonts-noto-color-emoji)
  test_packages=("${program_packages[@]}" "${picture_packages[@]}" "${heic_packages[@]}" libgtest-dev
    poppler-utils librsvg2-bin fontconfig "${emoji_packages[@]}")
  windows_packages=(cmake ninja-build "${header_packages[@]}" libcli11-dev libfmt-dev
    g++-mingw-w64-x86-64-posix)
  bench_packages=("${program_packages[@]}" "${picture_packages[@]}" libbenchmark-dev
    libboost-graph-dev libtcod-dev time)
  # The sanitizers need the symbolizer in llvm-19.
  clang_packages=(clang-19 libclang-rt-19-dev llvm-19)
  lint_packages=(clang-format-19 clang-tidy-22 shellcheck git)
}
# Some releases lack these packages. The build downloads the headers, and older releases have the
# HEIC decoders in libheif itself.
not_everywhere=" libtomlplusplus-dev libhwy-dev libfccp-dev ${heic_packages[*]} "

say() { echo "${0##*/}: $*" >&2; }

# show_progress WHAT LOG: updates one progress line on the terminal, until the script ends.
show_progress() {
  local start=$SECONDS steps
  while kill -0 $$ 2>/dev/null; do
    # Ninja starts each of its lines with [finished/total].
    steps=$(sed -En 's#^\[([0-9]+)/([0-9]+)\] (Build|Link).*#\1 of \2 files, #p' "$2" | tail -n 1)
    printf '\r%s: %s (%s%d s)\033[K' "${0##*/}" "$1" "$steps" $((SECONDS - start))
    sleep 0.5
  done
  printf '\r\033[K'
}

# quietly WHAT COMMAND...: prints WHAT, runs the command, and shows its output only if it fails.
# Standard input may be meant for the program, so the command does not get it.
quietly() {
  local what=$1 log progress='' status=0
  shift
  log=$(mktemp)
  if [[ -t 2 && ${TERM:-dumb} != dumb ]]; then
    show_progress "$what" "$log" >&2 &
    progress=$!
  else
    say "$what"
  fi
  "$@" </dev/null >"$log" 2>&1 || status=$?
  if [[ $progress ]]; then
    kill "$progress"
    wait "$progress" 2>/dev/null || true
    printf '\r\033[K' >&2
  fi
  if ((status != 0)); then
    cat "$log" >&2
    say "$what failed"
  fi
  rm -f "$log"
  return "$status"
}

# locked COMMAND...: runs the command once no other script is installing or building in this checkout.
# Both sides of `scripts/run generate | scripts/run solve` reach this at the same time.
locked() {
  if [[ ${holds_lock:-} ]] || ! command -v flock >/dev/null; then
    "$@"
    return
  fi
  local holds_lock=yes
  mkdir -p "$root/build"
  { flock 9 && "$@"; } 9>"$root/build/lock"
}

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

apt_install() {
  as_root apt-get update -qq || echo "apt-get update failed, so the old package lists are used"
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# A package also counts as installed if another provides it, as libvips42t64 provides libvips42.
is_installed() {
  [[ $(dpkg-query -W -f='${Status}' "$1" 2>/dev/null) == *" installed"* ]] ||
    [[ $(dpkg-query -W -f='${Status}, ${Provides},\n' | grep ' installed,') == *", $1"[,\ ]* ]]
}

# need PACKAGE...: installs the Debian packages that are missing. Without apt, it only lists them.
need() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say "this system has no apt, so nothing is installed for you."
    say "docs/install.md gives its equivalents of: $*"
    return
  fi
  local package required=() offered=()
  for package in "$@"; do
    [[ $not_everywhere == *" $package "* ]] || required+=("$package")
  done
  install_missing "${required[@]}"
  # That step has fetched the package lists if this is a new system.
  for package in "$@"; do
    if [[ $not_everywhere == *" $package "* ]] && ! is_installed "$package" &&
      [[ $(apt-cache show "$package" 2>/dev/null) ]]; then
      offered+=("$package")
    fi
  done
  install_missing "${offered[@]}"
}

install_missing() {
  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  # Let sudo ask for the password first, so that the progress line does not overwrite its prompt.
  if ((EUID != 0)) && ! sudo -n true 2>/dev/null; then
    say "sudo is needed to install ${missing[*]}"
  fi
  if ! as_root true || ! locked quietly "installing packages" apt_install "${missing[@]}"; then
    say "to install the packages yourself, run as root: apt-get install ${missing[*]}"
    exit 2
  fi
}

configure_and_build() (
  preset=$1 target=$2
  shift 2
  cd "$root" || exit
  if (($#)) || [[ ! -f build/$preset/build.ninja ]]; then
    cmake --preset "$preset" --log-level=WARNING "$@" || exit
  fi
  cmake --build --preset "$preset" --target "$target"
)

# build PRESET TARGET [CMAKE_OPTION...]: brings a target up to date.
build() { locked quietly "building $2" configure_and_build "$@"; }

# timed COMMAND...: runs one step of a long check from the repository root, and prints its time.
timed() {
  local start=$SECONDS status=0
  say "running $*"
  (cd "$root" && "$@") || status=$?
  step_times+=("$(printf '%5d s  %s' $((SECONDS - start)) "$*")")
  if ((status != 0)); then
    say "$* failed after $((SECONDS - start)) s"
    exit "$status"
  fi
  say "$* took $((SECONDS - start)) s"
}

print_step_times() { printf '%s\n' "${step_times[@]}" "$(printf '%5d s  in all' "$SECONDS")"; }

# Creates build/venv with the tools in python/requirements.txt, and puts it first on the PATH.
use_python() {
  local venv=$root/build/venv list=$root/python/requirements.txt
  need python3 python3-dev python3-venv
  if ! cmp -s "$list" "$venv/requirements.txt"; then
    python3 -m venv "$venv"
    "$venv/bin/pip" install -q --disable-pip-version-check -r "$list" >&2
    cp "$list" "$venv"
  fi
  export PATH=$venv/bin:$PATH PIP_DISABLE_PIP_VERSION_CHECK=1
}

# Prepares Wine to run Windows programs. It stops a minute after the last of them.
use_wine() {
  need wine wine64
  export WINEPREFIX=$root/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
  mkdir -p "$WINEPREFIX"
  # Wine's own processes would otherwise start with each program, and keep its pipes open.
  wineserver --kill 2>/dev/null || true
  wineserver --wait
  wineserver --persistent=60
  wineboot </dev/null >/dev/null 2>&1
}

# These pip options keep the object files between runs, so that only what changed is built again.
incrementally=(--no-deps --no-build-isolation --config-settings "build-dir=$root/build/python")

# Installs the checkout's Python package into build/venv, as pip builds it for users.
install_python_package() {
  need "${library_packages[@]}"
  use_python
  quietly "building the Python package" pip install --force-reinstall "${incrementally[@]}" "$root"
}

# shellcheck shell=bash
# Sourced by the other scripts. Each need_ function finds a tool, or installs it, or says what to install.
#
# They install with micromamba, into a cache folder, or with apt.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/seesaw

has() { command -v "$1" >/dev/null; }

fail() {
  echo "error: $*" >&2
  exit 2
}

apt_install() {
  has apt-get || return
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  echo "Installing $* with apt" >&2
  "${as_root[@]}" apt-get -qq update &&
    "${as_root[@]}" apt-get -qq install --yes --no-install-recommends "$@" >/dev/null
}

# from_conda NAME CHECK PACKAGE…: puts the cached environment NAME on the PATH, if that passes CHECK.
from_conda() {
  local prefix=$cache/$1
  if [ ! -d "$prefix/bin" ]; then
    has micromamba || return
    echo "Installing ${*:3} into $prefix" >&2
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "${@:3}" || return
  fi
  PATH=$prefix/bin:$PATH "$2" && PATH=$prefix/bin:$PATH
}

has_python() { python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

need_python() {
  has_python || from_conda python has_python python || { apt_install python3 python3-venv && has_python; } ||
    fail "the tests need Python 3.11 or later as python3, with its venv module"
}

has_node() {
  has npm && node --eval 'process.exit(process.version.localeCompare("v18.19", "en", { numeric: true }) < 0 ? 1 : 0)'
}

need_node() {
  has_node || from_conda node has_node nodejs || { apt_install nodejs npm && has_node; } ||
    fail "the static site's build and the page's tests need Node.js 18.19 or later, with npm"
}

# need_npm_packages ROOT: installs what ROOT/package-lock.json lists, unless that is done already.
need_npm_packages() {
  need_node
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] ||
    npm ci --prefix "$1" --include=dev --no-audit --no-fund
}

has_chromium() {
  local name found
  # The tests take half as long in the headless shell as in the whole browser.
  for name in "${CHROMIUM:-chromium-headless-shell}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    found=$(command -v "$name") && export CHROMIUM=$found && return
  done
  false
}

# Sets CHROMIUM.
need_chromium() {
  has_chromium || { apt_install chromium-headless-shell fonts-liberation && has_chromium; } ||
    { apt_install chromium fonts-liberation && has_chromium; } ||
    fail "the page's tests need Chromium or Chrome: install one, or set CHROMIUM to its path"
}

has_firefox() { FIREFOX=$(command -v firefox-esr || command -v firefox) && export FIREFOX; }

has_geckodriver() { GECKODRIVER=$(command -v geckodriver) && export GECKODRIVER; }

# Sets FIREFOX and GECKODRIVER.
need_firefox() {
  has_firefox || { apt_install firefox-esr && has_firefox; } || fail "this check needs Firefox"
  has_geckodriver || from_conda geckodriver has_geckodriver geckodriver ||
    fail "this check needs geckodriver, which \`cargo install geckodriver\` gives"
}

has_webkit() { has xvfb-run && WEBKIT_DRIVER=$(command -v WebKitWebDriver) && export WEBKIT_DRIVER; }

# Sets WEBKIT_DRIVER.
need_webkit() {
  has_webkit || { apt_install webkit2gtk-driver xvfb xauth && has_webkit; } ||
    fail "this check needs WebKitWebDriver and xvfb-run"
}

has_graphviz() { has dot; }

need_graphviz() {
  has_graphviz || apt_install graphviz || from_conda graphviz has_graphviz graphviz ||
    fail "the tests need Graphviz"
}

need_latex() {
  has pdflatex || apt_install texlive-latex-base || fail "this check needs pdflatex"
}

need_pandoc() {
  has pandoc || apt_install pandoc || fail "this check needs pandoc"
}

need_strace() {
  has strace || apt_install strace || fail "this check needs strace"
}

need_slurm() {
  { has slurmctld && has ip; } || apt_install slurm-wlm munge iproute2 ||
    fail "this check needs Slurm, MUNGE and iproute2"
}

need_arm_emulator() {
  { has qemu-aarch64 && has aarch64-linux-gnu-gcc; } ||
    apt_install qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross ||
    fail "this check needs qemu-aarch64 and aarch64-linux-gnu-gcc"
}

has_workflow_lints() { has actionlint && has shellcheck; }

need_workflow_lints() {
  has_workflow_lints || from_conda workflow-lints has_workflow_lints actionlint shellcheck ||
    fail "this check needs actionlint and ShellCheck"
}

has_pdf_readers() { has pdftotext && has pdftoppm && has zbarimg; }

# With these the tests read a printed worksheet, and its QR code.
need_pdf_readers() {
  has_pdf_readers || apt_install poppler-utils zbar-tools ||
    fail "the page's tests need Poppler's pdftotext and pdftoppm, and ZBar's zbarimg"
}

need_lints() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt ||
    fail "the checks need Rust's clippy and rustfmt"
}

wasm=wasm32-unknown-unknown

has_rust_targets() {
  local target
  for target in "${rust_targets[@]}"; do
    [ -d "$(rustc --print target-libdir --target "$target")" ] || return
  done
}

# need_rust_targets NAME TARGET…: where rustup cannot add them, a whole Rust comes from conda, cached as NAME.
need_rust_targets() {
  rust_targets=("${@:2}")
  has_rust_targets || { has rustup && rustup target add "${rust_targets[@]}"; } ||
    from_conda "$1" has_rust_targets rust "${rust_targets[@]/#/rust-std-}" ||
    fail "this needs Rust's ${rust_targets[*]}: add it with rustup, or install micromamba to fetch it"
}

need_wasm() { need_rust_targets rust-wasm $wasm; }

# Under elan, asking for the version fetches the toolchain that the folder pins.
has_lean() { has lake && has lean && [[ $(lean --version) == *"version $lean_version,"* ]]; }

# Finds the Lean that the file lean-toolchain in the current folder names.
need_lean() {
  lean_version=$(sed 's/.*:v//' lean-toolchain)
  has_lean || from_conda "lean-$lean_version" has_lean "lean4=$lean_version" ||
    fail "the proof needs Lean $lean_version: install elan, or install micromamba to fetch it"
}

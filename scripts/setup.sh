#!/bin/sh
# Usage: setup.sh build|test|browsers|semver [COMMAND...]
# Gets whatever tools are missing for that job, then runs COMMAND with them on the PATH.
set -eu
cd "$(dirname "$0")/.."

RUST=1.96.0 TRUNK=0.21.14 BINARYEN=121 NODE=24.16.0 JAVA=21 GECKODRIVER=0.37.1 ACTIONLINT=1.7.12
# It reads rustdoc's JSON, which changes with the compiler: raise it together with RUST.
SEMVER_CHECKS=0.51.0
BINDGEN=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
OLDEST_RUST=$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)
TARGET=wasm32-unknown-unknown
TOOLS=${QUEENS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/eight-queens}
for folder in . rust trunk binaryen node java geckodriver actionlint; do PATH="$TOOLS/$folder/bin:$PATH"; done
export QUEENS_TOOLS="$TOOLS" PATH="$PATH:$HOME/.cargo/bin" TRUNK_SKIP_VERSION_CHECK=true

has() { for name; do command -v "$name" >/dev/null && return; done; false; }
is() { "$1" --version 2>/dev/null | grep -qF " $2"; }
give_up() { echo "Cannot continue. Please install $1, then run this again." >&2; exit 1; }
forge() { # FOLDER PACKAGE...
  folder=$TOOLS/$1 && shift
  conda=$(command -v micromamba || command -v mamba || command -v conda) &&
    echo "Getting $* from conda-forge" &&
    "$conda" create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" && hash -r
}
crate() { cargo install --locked --force --root "$TOOLS" --version "$@" && hash -r; }
debian() {
  if [ "$(id -u)" = 0 ]; then root=env; else root=sudo; fi
  has apt-get && $root apt-get update -qq && $root env DEBIAN_FRONTEND=noninteractive apt-get install -qq "$@" >/dev/null
}

rust_is_recent() { [ "$(rustc --version 2>/dev/null | cut -d . -f 2)" -ge "$OLDEST_RUST" ] 2>/dev/null; }
by_rustup() {
  has rustup || return
  rust_is_recent || { rustup toolchain install "$RUST" --profile minimal && export RUSTUP_TOOLCHAIN="$RUST"; } || return
  # Another rustc, such as the system's, may stand ahead of rustup's on the PATH.
  rustup target add $TARGET && PATH="$(dirname "$(rustup which rustc)"):$PATH" && hash -r
}

job=$1 && shift
{ rust_is_recent && [ -d "$(rustc --print target-libdir --target $TARGET)" ]; } || by_rustup ||
  forge rust rust=$RUST rust-std-$TARGET=$RUST || give_up "rustup (https://rustup.rs) or micromamba"
has cc || give_up "a C compiler, which Rust links with (build-essential, or Xcode's command line tools)"
is trunk "${TRUNK%.*}" || forge trunk trunk=$TRUNK || crate $TRUNK trunk || give_up "Trunk $TRUNK"
is wasm-bindgen "$BINDGEN" || crate "$BINDGEN" wasm-bindgen-cli --bin wasm-bindgen || give_up "wasm-bindgen-cli $BINDGEN"
is wasm-opt $BINARYEN || forge binaryen binaryen=$BINARYEN || echo "Trunk will download wasm-opt."

if [ "$job" = test ] || [ "$job" = browsers ]; then
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt || give_up "clippy and rustfmt"
  has python3 || debian python3 || give_up "Python 3"
  # The tests compile and run the listings of Watch. Those in Java have records, which came with 16.
  has g++ || debian g++ || give_up "a C++ compiler, as g++"
  [ "$(javac -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')" -ge 17 ] 2>/dev/null ||
    forge java openjdk=$JAVA || debian default-jdk-headless || give_up "a JDK, 17 or later"
  node -e 'process.exit(+(process.version.localeCompare("v20.19", "en", { numeric: true }) < 0))' 2>/dev/null ||
    forge node nodejs=$NODE || give_up "Node.js 20.19 or later"
  cmp -s e2e/package-lock.json e2e/node_modules/.installed ||
    { npm ci --prefix e2e --loglevel error && cp e2e/package-lock.json e2e/node_modules/.installed; } || give_up "npm"
  has "${CHROMIUM:-chromium}" google-chrome || { [ "$(id -u)" = 0 ] && debian chromium; } ||
    e2e/node_modules/.bin/playwright install chromium || give_up "Chromium"
fi

if [ "$job" = browsers ]; then
  has firefox-esr firefox || debian firefox-esr || give_up "Firefox"
  has geckodriver || forge geckodriver geckodriver=$GECKODRIVER || crate $GECKODRIVER geckodriver || give_up "geckodriver"
  { has WebKitWebDriver && has xvfb-run; } || debian webkit2gtk-driver xvfb xauth || give_up "WebKitGTK's WebDriver and Xvfb"
fi

if [ "$job" = semver ]; then
  # Unoptimised: on a crate as small as the engine, optimising costs far more time than it saves.
  is cargo-semver-checks $SEMVER_CHECKS || crate $SEMVER_CHECKS cargo-semver-checks \
    --config profile.release.opt-level=0 --config profile.release.lto=false \
    --config profile.release.codegen-units=16 || give_up "cargo-semver-checks $SEMVER_CHECKS"
fi

if [ "${1:-}" = actionlint ]; then
  has actionlint || forge actionlint actionlint=$ACTIONLINT || give_up "actionlint"
fi

exec "$@"

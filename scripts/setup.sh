#!/bin/sh
# Usage: setup.sh rust|build|test|browsers|semver [COMMAND...]
# Gets whatever tools are missing for that job, then runs COMMAND with them on the PATH.
# `setup.sh rust-version` only prints RUST.
set -eu
cd "$(dirname "$0")/.."

# The Rust that the workflow checks with, and that a machine gets if it has none or too old a one.
RUST=1.95.0
TRUNK=0.21.14 BINARYEN=121 NODE=24.16.0 JAVA=21 GECKODRIVER=0.37.1 ACTIONLINT=1.7.12
# It reads rustdoc's JSON, which changes with the compiler: raise it together with RUST.
SEMVER_CHECKS=0.51.0
BINDGEN=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
OLDEST_RUST=$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)
TARGET=wasm32-unknown-unknown
TOOLS=${QUEENS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/eight-queens}
for folder in . rust trunk wasm-opt node java geckodriver actionlint; do PATH="$TOOLS/$folder/bin:$PATH"; done
export QUEENS_TOOLS="$TOOLS" PATH="$PATH:$HOME/.cargo/bin" TRUNK_SKIP_VERSION_CHECK=true

. scripts/sources.sh
is() { "$1" --version 2>/dev/null | grep -qF " $2"; }
give_up() { echo "Cannot continue. Please install $1, then run this again." >&2; exit 1; }

# What the makers call this system in the names of their archives.
cpu=$(uname -m | sed s/arm64/aarch64/)
case $(uname -s) in
Darwin) system=$cpu-apple-darwin binaryen_system=$(uname -m)-macos ;;
MINGW* | MSYS* | CYGWIN*) give_up "WSL (wsl --install) and open a shell in it" ;;
*) system=$cpu-unknown-$(uname -s | tr A-Z a-z)-gnu binaryen_system=$cpu-linux ;;
esac
bindgen_system=$(echo "$system" | sed s/x86_64-unknown-linux-gnu/x86_64-unknown-linux-musl/)

rust_is_recent() { [ "$(rustc --version 2>/dev/null | cut -d . -f 2)" -ge "$OLDEST_RUST" ] 2>/dev/null; }
by_rustup() {
  has rustup && say "Getting Rust for WebAssembly with rustup" || return
  rust_is_recent || { rustup toolchain install "$RUST" --profile minimal && export RUSTUP_TOOLCHAIN="$RUST"; } || return
  # Another rustc, such as the system's, may stand ahead of rustup's on the PATH.
  rustup target add $TARGET && PATH="$(dirname "$(rustup which rustc)"):$PATH" && hash -r
}

job=$1 && shift
if [ "$job" = rust-version ]; then exec echo $RUST; fi
{ rust_is_recent && [ -d "$(rustc --print target-libdir --target $TARGET)" ]; } || by_rustup ||
  forge rust rust=$RUST rust-std-$TARGET=$RUST || give_up "rustup (https://rustup.rs) or micromamba"
has cc || give_up "a C compiler, which Rust links with (build-essential, or Xcode's command line tools)"
[ "$job" != rust ] || exec "$@"

# The flags leave out code of Trunk's libdeflate that GCC 16 cannot compile.
is trunk "${TRUNK%.*}" || maker trunk "trunk-rs/trunk/releases/download/v$TRUNK/trunk-$system.tar.gz" .sha256 ||
  forge trunk trunk=$TRUNK || (
  without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  export CFLAGS="${CFLAGS:-} ${without}_VPCLMULQDQ ${without}_AVX512VNNI" && crate trunk $TRUNK
) || give_up "Trunk $TRUNK"
is wasm-opt $BINARYEN ||
  maker wasm-opt "WebAssembly/binaryen/releases/download/version_$BINARYEN/binaryen-version_$BINARYEN-$binaryen_system.tar.gz" .sha256 ||
  forge wasm-opt binaryen=$BINARYEN || say "Trunk will try to download wasm-opt"
# Its default features are the TLS of a test runner that we do not use.
is wasm-bindgen "$BINDGEN" ||
  maker wasm-bindgen "wasm-bindgen/wasm-bindgen/releases/download/$BINDGEN/wasm-bindgen-$BINDGEN-$bindgen_system.tar.gz" .sha256sum ||
  crate wasm-bindgen-cli "$BINDGEN" --bin wasm-bindgen --no-default-features || give_up "wasm-bindgen-cli $BINDGEN"

has_chromium() {
  (cd e2e && node --input-type=module --eval '
    import { existsSync } from "node:fs";
    import { launchOptions } from "./support/chromium.js";
    const own = async () => existsSync((await import("@playwright/test")).chromium.executablePath());
    process.exit(launchOptions.executablePath || (await own()) ? 0 : 1);')
}
by_playwright() {
  say "Getting Chromium with Playwright"
  e2e/node_modules/.bin/playwright install $(has apt-get && echo --with-deps) chromium
}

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
    { say "Getting the test tools with npm" && npm ci --prefix e2e --loglevel error && cp e2e/package-lock.json e2e/node_modules/.installed; } || give_up "npm"
  # Only on Debian itself: Ubuntu's package of that name installs a snap.
  if [ -z "${CHROMIUM:-}" ] && [ "$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release; then
    { has chromium && has chromium-headless-shell; } || debian chromium chromium-headless-shell || true
  fi
  has_chromium || by_playwright || give_up "Chromium, and name it in CHROMIUM"
fi

if [ "$job" = browsers ]; then
  has firefox-esr firefox || debian firefox-esr || give_up "Firefox"
  has geckodriver || forge geckodriver geckodriver=$GECKODRIVER || crate geckodriver $GECKODRIVER || give_up "geckodriver"
  { has WebKitWebDriver && has xvfb-run; } || debian webkit2gtk-driver xvfb xauth || give_up "WebKitGTK's WebDriver and Xvfb"
fi

if [ "$job" = semver ]; then
  is cargo-semver-checks $SEMVER_CHECKS || crate cargo-semver-checks $SEMVER_CHECKS || give_up "cargo-semver-checks $SEMVER_CHECKS"
fi

if [ "${1:-}" = actionlint ]; then
  has actionlint || forge actionlint actionlint=$ACTIONLINT || give_up "actionlint"
fi

exec "$@"

# The places that tools come from, for setup.sh. Each function says what it is doing, and fails if it cannot.

say() { echo "==> $*" >&2; }
has() { for name; do command -v "$name" >/dev/null && return; done; false; }
sha256() { if has sha256sum; then sha256sum; else shasum -a 256; fi; }
download() { curl --fail --silent --location --connect-timeout 5 --speed-limit 1000 --speed-time 20 "$@"; }

# PROGRAM ARCHIVE CHECKSUM_SUFFIX: the maker's own binary, held to the checksum published beside it.
maker() {
  address=${QUEENS_RELEASES:-https://github.com}/$2 folder=$TOOLS/makers/$1
  has curl && published=$(download "$address$3") || return
  say "Downloading ${2##*/}"
  rm -rf "$folder" && mkdir -p "$folder" "$TOOLS/bin" && download --output "$folder/archive" "$address" || return
  if [ "$(sha256 <"$folder/archive" | cut -c 1-64)" != "$(echo "$published" | cut -c 1-64)" ]; then
    say "${2##*/} does not match its checksum, and is not used"
    return 1
  fi
  tar -xzf "$folder/archive" -C "$folder" && rm "$folder/archive" || return
  program=$(find "$folder" -type f -name "$1")
  # It may have been linked with libraries that this system lacks.
  "$program" --version >/dev/null 2>&1 && rm -rf "${TOOLS:?}/$1" && ln -sf "$program" "$TOOLS/bin/$1" && hash -r
}

# FOLDER PACKAGE...
forge() {
  folder=$TOOLS/$1 && shift
  conda=$(command -v micromamba || command -v mamba || command -v conda) &&
    say "Getting $* from conda-forge" &&
    "$conda" create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" >/dev/null && hash -r
}

# CRATE VERSION [OPTION...]. Unoptimised: on inputs as small as ours, optimising costs far more than it saves.
crate() {
  say "No binary of $1 $2 can be had, so it is being compiled. That takes a minute or more, once."
  package=$1@$2 && shift 2
  cargo install --quiet --locked --force --root "$TOOLS" --config profile.release.opt-level=0 \
    --config profile.release.lto=false --config profile.release.codegen-units=16 "$package" "$@" && hash -r
}

# PACKAGE...
debian() {
  if [ "$(id -u)" = 0 ]; then root=env; else root=sudo; fi
  has apt-get && say "Getting $* with apt" && $root apt-get update -qq &&
    $root env DEBIAN_FRONTEND=noninteractive apt-get install -qq "$@" >/dev/null
}

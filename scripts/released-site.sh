#!/bin/sh
# Usage: setup.sh build scripts/released-site.sh COMMIT
# Builds that commit's site into the tools' folder, unless it is there, and links to it from target/.
set -eu
commit=$1
mkdir -p "$QUEENS_TOOLS" target/released-sites
site=$(cd "$QUEENS_TOOLS" && pwd)/site-$commit

if [ ! -d "$site" ]; then
  git cat-file -e "$commit" || {
    echo "This clone lacks the release $commit. Get it with: git fetch --unshallow" >&2
    exit 1
  }
  echo "==> Building the release $commit for the tests. That takes a few minutes, once." >&2
  # Built beside its place and then renamed, so that a build cut short leaves no half of a site.
  source=$(mktemp -d "$site.XXXXXX")
  trap 'rm -rf "$source"' EXIT
  git archive "$commit" | tar -xf - -C "$source"
  # In a shared target folder, Cargo would take today's build for that of these older files.
  CARGO_TARGET_DIR="$source/target" SITE_URL='' make -C "$source" dist >"$source/log" 2>&1 || {
    cat "$source/log" >&2
    exit 1
  }
  [ -d "$site" ] || mv "$source/dist" "$site"
fi

ln -sfn "$site" "target/released-sites/$(printf %.7s "$commit")"

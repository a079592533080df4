#!/bin/sh
# Usage: setup.sh rust scripts/compile.sh
# Does the long parts of a build side by side, so that Trunk then finds them done. The apps
# go first, since they end on one core; the worker and any missing tools take the cores left over.
set -eu
options='--locked --target wasm32-unknown-unknown'
# A shell's background jobs do not hear Ctrl-C.
trap 'kill 0' INT
trap wait EXIT

echo "==> Compiling the game. The first time, that takes a minute or two." >&2
nice scripts/setup.sh build true &
tools=$!
nice cargo build $options --quiet --profile fast --manifest-path worker/Cargo.toml --bins &
worker=$!
cargo build $options --release --package eight-queens --package queens-classroom

if kill -0 $tools 2>/dev/null; then echo "==> Waiting for the tools" >&2; fi
wait $worker
wait $tools
echo "==> Shrinking the modules and putting the site together" >&2

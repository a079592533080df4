#!/bin/sh
# Checks that others can use the engine: as a package, through its docs, and as a git dependency.
set -eu
repository=$(pwd)

cargo package --locked --allow-dirty --package queens-engine
RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps --package queens-engine

client=$(mktemp -d)
trap 'rm -rf "$client"' EXIT
cd "$client"
cargo init --quiet --vcs none --name client
cargo add --quiet queens-engine --git "file://$repository"
cp "$repository/engine/examples/solve.rs" src/main.rs
echo 'a8 c7' >position.txt
# The folder outlasts the client, so that its dependencies are compiled only once.
cargo run --quiet --target-dir "$repository/target/client" -- position.txt | grep -x 'no solution'

#!/usr/bin/env bash
# Checks that a copy of the example, outside the repository and depending on it by git URL, builds
# by the manual's commands into a contract that deploys and flips.
set -euo pipefail
cd "$(dirname "$0")/.."
repository="$PWD"

scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
bin="$(scripts/wasm-rust.sh)"
git archive HEAD:examples/coin-flip --prefix coin-flip/ | tar --extract --directory "$scratch"
commands="$(awk '/^```/ { inside = 0 } inside; /^```sh copy$/ { inside = 1 }' docs/writing-a-contract.md)"
[[ -n "$commands" ]] || { echo "docs/writing-a-contract.md has no block marked \`sh copy\`" >&2 && exit 1; }

(
  cd "$scratch/coin-flip"
  # The pinned Rust stands in for a reader's own, which has the wasm target.
  env -u CARGO_TARGET_DIR CARGO_TERM_QUIET=true WASM_CARGO="RUSTC='$bin/rustc' '$bin/cargo'" \
    URL="file://$repository" REV="$(git -C "$repository" rev-parse HEAD)" bash -euxc "$commands"
)
cargo run --quiet --locked --package coin-flip --example demo -- "$scratch/coin-flip/build"
echo "A copy of the example builds, deploys and flips."

#!/usr/bin/env bash
# Checks that two clones of the last commit, at different paths, build the same contracts and ABIs.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
clones=("$scratch/first" "$scratch/a longer path/second")

# One after the other, so that a commit made meanwhile cannot set them apart.
git clone --quiet "file://$PWD" "${clones[0]}"
git clone --quiet "${clones[0]}" "${clones[1]}"

mkdir -p .cache
for clone in "${clones[@]}"; do
  echo "Building in $clone"
  # The pinned tools are shared; nothing compiled is.
  ln -s "$PWD/.cache" "$clone/.cache"
  env -u CARGO_TARGET_DIR CARGO_TERM_QUIET=true make --silent --directory "$clone" build
done

for file in {tictactoe,token,relay,tournaments}.{wasm,abi}; do
  cmp "${clones[0]}/build/$file" "${clones[1]}/build/$file"
  (cd "${clones[0]}" && shasum -a 256 "build/$file")
done
echo "Two clones built identical contracts."

#!/usr/bin/env bash
# Prints the folder that holds the first release's contracts and ABIs, building them from git's
# history if need be. The upgrade tests and the benchmark set them beside today's.
set -euo pipefail
cd "$(dirname "$0")/.."

commit=8b27a34b088c8400bf27381a2e04799e5012aa76
# The build is reproducible, so these are the code hashes of every deployment of that release.
hashes='013ccbd8c3d8bdee077f73f1c44c463219167def1ed215571fb890adb615c42e  tictactoe.wasm
dfa4f0fd1781a7818d39b2851d1a66d68b8671ab52663d08213744ec33f87822  token.wasm'
home="$PWD/.cache/released-${commit:0:7}"

fail() {
  echo "Cannot build the first release: $1" >&2
  exit 1
}

build() {
  [[ -e .git ]] || fail "it comes from git's history, and this folder has none. Use a clone of the repository."
  if ! git cat-file -e "$commit^{commit}" 2>/dev/null; then
    [[ "$(git rev-parse --is-shallow-repository)" != true ]] ||
      fail "this shallow clone lacks commit $commit. Run: git fetch --unshallow"
    fail "this repository lacks commit $commit. Fetch it from the one that you forked."
  fi

  echo "Building the first release, commit $commit; this happens once" >&2
  mkdir -p .cache
  scratch="$(mktemp -d "$home.XXXXXX")"
  trap 'rm -rf "$scratch"' EXIT
  mkdir "$scratch/source" "$scratch/${home##*/}"
  git archive "$commit" | tar -x -C "$scratch/source"
  # It is built by its own script, with the pinned tools that are here already.
  ln -s "$PWD/.cache" "$scratch/source/.cache"
  (
    cd "$scratch/${home##*/}"
    ../source/scripts/build-wasm.sh tictactoe tictactoe.wasm >&2
    ../source/scripts/build-wasm.sh tic-token token.wasm >&2
    cp ../source/abi/*.abi .
    shasum -a 256 --check --quiet <<<"$hashes" >&2 || fail "its wasm differs from what was released."
  )
  # Another run may have finished first.
  [[ -d "$home" ]] || mv "$scratch/${home##*/}" .cache/
}

[[ -d "$home" ]] || build
echo "$home"

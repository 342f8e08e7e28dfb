#!/usr/bin/env bash
# Prints the folder that holds a release's contracts and ABIs, or the second release's page, building
# them from git's history if need be. Tests and the benchmark set them beside today's.
set -euo pipefail
cd "$(dirname "$0")/.."

# The build is reproducible, so these are the code hashes of every deployment of each release.
first=8b27a34b088c8400bf27381a2e04799e5012aa76
first_hashes='013ccbd8c3d8bdee077f73f1c44c463219167def1ed215571fb890adb615c42e  tictactoe.wasm
dfa4f0fd1781a7818d39b2851d1a66d68b8671ab52663d08213744ec33f87822  token.wasm'
second=e9a1014fb00967f4e0844b6a7532aa6c77e282e0
second_hashes='4b15c4ce5b88dcb1afc789f702fe3395813882243ec00ee9c6bbc3f94f3341ae  tictactoe.wasm
9dfcd790931c9fb5cb975a87f54d9ca7d273b8d39cbd039c1fea392580739ffa  token.wasm
6abada05cca574215901a8865c0b9c46122aba36a9a04f59f1546c8f62a17178  relay.wasm'

case "${1:-first}" in
  first) commit=$first hashes=$first_hashes part=contracts ;;
  second) commit=$second hashes=$second_hashes part=contracts ;;
  page) commit=$second part=page ;;
  *) echo "usage: $0 [first|second|page]" >&2 && exit 2 ;;
esac
home="$PWD/.cache/released-${commit:0:7}-$part"

fail() {
  echo "Cannot build the release's $part: $1" >&2
  exit 1
}

build_contracts() {
  ../source/scripts/build-wasm.sh tictactoe tictactoe.wasm
  ../source/scripts/build-wasm.sh tic-token token.wasm
  [[ ! -d ../source/contracts/relay ]] || ../source/scripts/build-wasm.sh tic-relay relay.wasm
  cp ../source/abi/*.abi .
  shasum -a 256 --check --quiet <<<"$hashes" || fail "its wasm differs from what was released."
}

build_page() {
  make --directory ../source web
  cp -R ../source/build/web/. .
}

build() {
  [[ -e .git ]] || fail "it comes from git's history, and this folder has none. Use a clone of the repository."
  if ! git cat-file -e "$commit^{commit}" 2>/dev/null; then
    [[ "$(git rev-parse --is-shallow-repository)" != true ]] ||
      fail "this shallow clone lacks commit $commit. Run: git fetch --unshallow"
    fail "this repository lacks commit $commit. Fetch it from the one that you forked."
  fi

  echo "Building the $part of the release at commit $commit; this happens once"
  mkdir -p .cache
  scratch="$(mktemp -d "$home.XXXXXX")"
  trap 'rm -rf "$scratch"' EXIT
  mkdir "$scratch/source" "$scratch/${home##*/}"
  git archive "$commit" | tar -x -C "$scratch/source"
  # It is built by its own scripts, with the pinned tools that are here already.
  ln -s "$PWD/.cache" "$scratch/source/.cache"
  (
    cd "$scratch/${home##*/}"
    if [[ $part == page ]]; then build_page; else build_contracts; fi
  )
  # Another run may have finished first.
  [[ -d "$home" ]] || mv "$scratch/${home##*/}" .cache/
}

[[ -d "$home" ]] || build >&2
echo "$home"

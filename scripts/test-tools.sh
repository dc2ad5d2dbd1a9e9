#!/usr/bin/env bash
# Runs the tests of `check` under old and new compilers. Needs Linux and micromamba, and about 5 GB in the cache folder.
# Usage: scripts/test-tools.sh [SET...]   (the sets are old, new and clang; the default is all three)
set -euo pipefail
cd "$(dirname "$0")/.."

declare -A packages=(
  [old]="gxx=12 openjdk=8 python=3.9 nodejs=18"
  [new]="gxx=16 openjdk=25 python=3.14 nodejs=24"
  [clang]="clangxx=23 compiler-rt"
)
(($#)) || set -- old new clang
cache=${XDG_CACHE_HOME:-$HOME/.cache}/candygame

install_set() {
  if [[ -z ${packages[$1]:-} ]]; then
    echo "usage: $0 [old] [new] [clang]" >&2
    exit 2
  fi
  read -ra names <<<"${packages[$1]}"
  [[ -d $cache/tools-$1/bin ]] || micromamba create --yes --quiet --prefix "$cache/tools-$1" --channel conda-forge "${names[@]}"
}

# `check` takes the best compiler that it can see, so the tests' PATH has only the set, and these.
others=$(mktemp -d)
trap 'rm -rf "$others"' EXIT
for name in sh env dirname sleep setsid touch nohup cc as ld java javac node; do
  ln -s "$(command -v "$name")" "$others/$name"
done
ln -s "$(python3 -c 'import sys; print(sys.executable)')" "$others/python3"
ln -s "$(rustc --print sysroot)/bin/rustc" "$others/rustc"

status=0
for set; do
  install_set "$set"
  echo "== $set: ${packages[$set]}"
  runner="target.'cfg(unix)'.runner=['env', 'PATH=$cache/tools-$set/bin:$others']"
  cargo test --locked --workspace --exclude candygame-fuzz --no-fail-fast --config "$runner" --test check --test tools || status=1
done
exit $status

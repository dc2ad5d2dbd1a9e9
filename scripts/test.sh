#!/usr/bin/env bash
# Installs what is missing, and runs every linter and test.
# The tests of outside cases show as ignored, unless CANDYGAME_CASES names the folder that holds them.
set -euo pipefail

ignored=()
if [[ -n ${CANDYGAME_CASES:-} ]]; then
  # Each crate's tests run in its own folder, so they need the full path.
  CANDYGAME_CASES=$(cd "$CANDYGAME_CASES" && pwd)
  ignored=(--include-ignored)
fi
cd "$(dirname "$0")/.."

scripts/setup.sh
scripts/lint.sh
cargo test --locked --workspace --exclude candygame-python -- "${ignored[@]}"
scripts/build-engine.sh --check
scripts/check-page.sh
scripts/check-python.sh

#!/usr/bin/env bash
# Installs what is missing, and runs every linter and test.
# Usage: scripts/test.sh [--quick]   (--quick leaves out the tests that run students' programs, the page or the wheel)
# The tests of outside cases show as ignored, unless CANDYGAME_CASES names the folder that holds them.
set -euo pipefail

mode=${1:-}
if [[ $# -gt 1 || ( -n $mode && $mode != --quick ) ]]; then
  echo "usage: $0 [--quick]" >&2
  exit 2
fi

ignored=()
if [[ -n ${CANDYGAME_CASES:-} ]]; then
  # Each crate's tests run in its own folder, so they need the full path.
  CANDYGAME_CASES=$(cd "$CANDYGAME_CASES" && pwd)
  ignored=(--include-ignored)
fi
cd "$(dirname "$0")/.."

# The Python module has no Rust tests. With it, the tests share their dependencies' builds with the wheel.
cargo_test=(cargo test --locked --workspace --exclude candygame-fuzz)

# Installing mostly waits for the network, so the build runs meanwhile.
scripts/setup.sh &
setup=$!
"${cargo_test[@]}" --no-run
wait "$setup"
# The tests start Python thousands of times, and a version manager's stand-in for it is slow.
PATH=$PWD/.venv/bin:$PATH

if [[ $mode == --quick ]]; then
  scripts/lint.sh
  fast=(api_additions every_game games layers learning problems reader solve writing)
  "${cargo_test[@]}" --lib "${fast[@]/#/--test=}" -- "${ignored[@]}"
  exit
fi

# The tests often wait for a program or for the browser, so these three groups run side by side.
# The type check comes last, because it can keep every core busy on its own.
logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT
nice sh -ec 'scripts/lint.sh; scripts/check-python.sh; scripts/build-engine.sh --check; scripts/check-platforms.sh' \
  >"$logs/builds" 2>&1 &
builds=$!
CANDYGAME=${CARGO_TARGET_DIR:-target}/debug/candygame scripts/check-page.sh >"$logs/page" 2>&1 &
page=$!

status=0
"${cargo_test[@]}" -- "${ignored[@]}" || status=1
wait "$page" || status=1
wait "$builds" || status=1
cat "$logs/page" "$logs/builds"
if ((status != 0)); then
  echo "A check failed: see above." >&2
fi
exit $status

#!/usr/bin/env bash
# Tests the page in Chromium. Needs Node.js 20 or later, and the packages that setup.sh installs.
# CHROMIUM names the browser if PATH has no chromium-headless-shell or chromium.
# CANDYGAME names a command that is already built.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ -z ${CANDYGAME:-} ]]; then
  cargo build --locked --package candygame-cli
fi
cd crates/candygame-cli/page
npm test

#!/usr/bin/env bash
# Lints and type-checks the page, and tests it in Chromium. Needs Node.js 20 or later.
# CHROMIUM names the browser if it is not `chromium` on PATH. CANDYGAME names a command that is already built.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ -z ${CANDYGAME:-} ]]; then
  cargo build --locked --package candygame-cli
fi
cd crates/candygame-cli/page
npm ci --no-audit --no-fund
npm run lint
npm run types
npm test

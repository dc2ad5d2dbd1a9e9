#!/usr/bin/env bash
# Installs what is missing, and runs every linter and test.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh
scripts/lint.sh
cargo test --locked --workspace --exclude candygame-python
scripts/build-engine.sh --check
scripts/check-page.sh
scripts/check-python.sh

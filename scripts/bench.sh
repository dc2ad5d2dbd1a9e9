#!/usr/bin/env bash
# Measures speed and memory against baselines. Needs Linux, a C compiler and GNU time.
# Usage: scripts/bench.sh [files] [in-memory] [memory] [python]
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh
VIRTUAL_ENV=$PWD/.venv .venv/bin/maturin develop --release --quiet >&2
.venv/bin/python bench/main.py "$@"

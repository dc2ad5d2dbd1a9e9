#!/usr/bin/env bash
# Builds the wheel, and tests it and its stubs in a fresh environment outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The profile of the other tests has overflow checks, and is built in a fraction of the time.
.venv/bin/maturin build --profile dev --locked --out "$scratch"
cd "$scratch"
python3 -m venv --without-pip venv
"$checkout/.venv/bin/pip" --python venv/bin/python install --quiet --no-compile \
  --constraint "$checkout/python/requirements-dev.txt" candygame-*.whl mypy numpy pandas polars pytest
venv/bin/python -m mypy.stubtest candygame._native
venv/bin/pytest --quiet -p no:cacheprovider "$checkout/python/tests"

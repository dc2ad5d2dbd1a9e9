#!/usr/bin/env bash
# Installs what the tests need beyond Rust: system programs with apt, and Python's tools in .venv.
set -euo pipefail
cd "$(dirname "$0")/.."

missing=()
need() { command -v "$1" >/dev/null || missing+=("$2"); }
need g++ g++
need javac default-jdk-headless
need npm npm
need "${CHROMIUM:-chromium}" chromium
need shellcheck shellcheck
python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)

if ((${#missing[@]})); then
  if ! command -v apt-get >/dev/null; then
    echo "please install these, by their Debian names: ${missing[*]}" >&2
    exit 1
  fi
  as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
fi

if ! { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1; then
  rustup component add clippy rustfmt
fi

[[ -d .venv ]] || python3 -m venv .venv
.venv/bin/pip install --quiet --requirement python/requirements-dev.txt

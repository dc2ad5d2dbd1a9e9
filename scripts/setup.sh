#!/usr/bin/env bash
# Installs what the tests need beyond Rust: system programs with apt, Python's tools in .venv, and ESLint.
set -euo pipefail
cd "$(dirname "$0")/.."

missing=()
need() { command -v "$1" >/dev/null || missing+=("$2"); }
need g++ g++
need javac default-jdk-headless
need npm npm
# The whole browser spends most of the tests' time on windows that nobody sees.
need "${CHROMIUM:-chromium-headless-shell}" chromium-headless-shell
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
# Few of the modules are ever imported, so they are compiled only then.
.venv/bin/pip install --quiet --no-compile --requirement python/requirements-dev.txt
page=crates/candygame-cli/page
if [[ $page/package-lock.json -nt $page/node_modules/.package-lock.json ]]; then
  npm ci --prefix $page --no-audit --no-fund
fi

# Debian has no package for the linter of the workflows. GitHub's runners have Go, so it always runs there.
if ! PATH=$PWD/.venv/bin:$PATH command -v actionlint >/dev/null; then
  version=1.7.12
  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$PWD/.venv/actionlint" --channel conda-forge "actionlint=$version"
    ln -sf ../actionlint/bin/actionlint .venv/bin/actionlint
  elif command -v go >/dev/null; then
    GOBIN=$PWD/.venv/bin go install "github.com/rhysd/actionlint/cmd/actionlint@v$version"
  fi
fi

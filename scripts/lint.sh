#!/usr/bin/env bash
# Runs the linters and type checkers for every language but JavaScript, and for the workflows. check-page.sh has the page's.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH=$PWD/.venv/bin:$PATH

sources() { git ls-files -z --cached --others --exclude-standard "$@"; }

# `cargo fmt` cannot see the games, whose modules a macro declares.
sources '*.rs' | xargs -0 rustfmt --edition 2024 --check
cargo clippy --locked --workspace --all-targets -- -D warnings
RUSTFLAGS="--cfg fuzzing" cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target/fuzz-lint --examples -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --package candygame

ruff check
ruff format --check
sources '*.py' ':!python/tests' | xargs -0 mypy python/candygame/_native.pyi

cc -fsyntax-only -Wall -Wextra -Wconversion -Werror bench/baseline.c
sources '*.sh' .ci/run | xargs -0 shellcheck
actionlint

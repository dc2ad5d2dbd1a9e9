# Builds the command and the wheel for each platform, and the lesson page. A version tag also makes a
# draft release of them.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Test the library
        run: |
          rustup update stable --no-self-update
          cargo test --locked --package candygame
      - name: Build the command
        env:
          # Linked statically, it also runs where the C library is older than the runner's.
          RUSTFLAGS: ${{ runner.os == 'Linux' && '-C target-feature=+crt-static' || '' }}
        run: |
          cargo build --release --locked --package candygame-cli --target ${{ matrix.target }}
          mkdir dist
          tar -czf "dist/candygame-${{ matrix.target }}.tar.gz" LICENSE-APACHE LICENSE-MIT \
            -C target/${{ matrix.target }}/release "candygame${{ matrix.suffix }}"
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --locked --out dist --target-dir target/wheel
      - name: Run both
        run: |
          pip install --no-index --find-links dist candygame
          test "$(target/${{ matrix.target }}/release/candygame solve front 1 1 2 3 50 --print margin)" = 45
          test "$(candygame solve ends 1 3 2 6 --print margin)" = 6
      - name: Write the lesson page, which is the same on every platform
        if: matrix.target == 'x86_64-unknown-linux-gnu'
        run: candygame page -o dist/candygame-lesson.html
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}

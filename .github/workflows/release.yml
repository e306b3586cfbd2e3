# A tag leaves wheels and archives with the run. Publishing them is done by hand.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2022]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'Windows'
        run: rustup default stable-x86_64-pc-windows-gnu && echo CC=gcc >> "$GITHUB_ENV"
      - run: python -m pip install build cibuildwheel && python -m cibuildwheel --output-dir dist
      - if: matrix.system == 'ubuntu-24.04'
        run: python -m build --sdist
      - if: runner.os != 'Linux'
        run: make archive
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*
  linux-archive:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.system }}
    # A program needs a glibc as new as the one it was built with, and Gradescope has this system's.
    container: ubuntu:22.04
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends build-essential ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - run: make archive && bash .ci/smoke
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.system }}
          path: dist/*

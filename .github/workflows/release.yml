# A tag leaves wheels and archives with the run. Publishing them is done by hand.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, ubuntu-22.04-arm, macos-15, windows-2022]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'Windows'
        run: rustup default stable-x86_64-pc-windows-gnu && echo CC=gcc >> "$GITHUB_ENV"
      - run: python -m pip install build cibuildwheel && python -m cibuildwheel --output-dir dist
      - if: matrix.system == 'ubuntu-22.04'
        run: python -m build --sdist
      - run: make archive
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*

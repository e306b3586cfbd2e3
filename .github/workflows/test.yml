name: Test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y valgrind
      - run: make test
  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: make all && bash .ci/smoke
      - run: cargo test --locked -p cf-core -p cf-formats -p nim-core -p nim-cli --features cf-formats/connect4
      - run: build/connect4 check cf-course/tests/solutions/columns.c
  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: bash
    env:
      CC: gcc
    steps:
      - uses: actions/checkout@v4
      - run: rustup default stable-x86_64-pc-windows-gnu
      - run: make all && bash .ci/smoke
      - run: cargo test --locked -p cf-core -p cf-formats -p nim-core -p nim-cli --features cf-formats/connect4

# Every quick check on Linux. On the other systems: the Rust tests, and the wheel with its examples.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  all-checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: .ci/run
        env:
          CHROMIUM: google-chrome

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: cargo test --locked --no-fail-fast
      - run: python -m pip install '.[notebook]' -r crates/python/tests/requirements.txt
        env:
          MATURIN_PEP517_ARGS: --profile dev
      - run: python -m pytest crates/python/tests/test_{results,values,forms,research}.py
        env:
          PYTHONUTF8: "1"

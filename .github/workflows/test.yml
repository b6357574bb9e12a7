# The project's tests on the three systems themselves. docs/development/testing.md says what has run where.
name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        # The Mac has Apple silicon.
        system: [ubuntu-latest, macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v5
        with:
          # The tests of the first release's workspace read its library from the history.
          fetch-depth: 0
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --component clippy
      - name: Choose it
        run: rustup default stable
      # One command in a step, since PowerShell would go on after a failure. None needs make.
      - name: Judge every problem
        run: cargo bonsai test
      - name: Test the library
        if: ${{ !cancelled() }}
        run: cargo test --locked --package algo --lib --examples
      - name: Test its documentation
        if: ${{ !cancelled() }}
        run: cargo test --locked --package algo --doc
      - name: Test the command
        if: ${{ !cancelled() }}
        run: cargo test --locked --package bonsai-cp --no-fail-fast

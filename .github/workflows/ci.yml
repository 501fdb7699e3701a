name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: '1.95'

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # Ubuntu's own Chromium is a snap, and the runner has Chrome.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal -c clippy,rustfmt -t wasm32-unknown-unknown
      - run: scripts/test

  archive:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal -t wasm32-unknown-unknown
      - run: scripts/release
      - name: Make, test and ship a game with what the archive holds
        run: |
          PATH="$(echo "$PWD"/target/dist/nucifera-*/):$PATH"
          cd "$RUNNER_TEMP"
          nucifera new game
          nucifera check game
          nucifera test game --renderer cpu
          nucifera build game --target web --out site
          nucifera build game --target desktop --out dist
          dist/game --headless --frames 60 --renderer cpu --screenshot shot.png
      - uses: actions/upload-artifact@v4
        with:
          name: nucifera-${{ matrix.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
          if-no-files-found: error

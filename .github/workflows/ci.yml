name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      # As .ci/run, but the tests that need the corpus of real sessions, a mounted disk or the real agents may skip.
      - run: apt-get update && apt-get install -y chromium-headless-shell firefox-esr fonts-dejavu-core postgresql
      - run: npm run pnpm -- run check
      - run: npm test
      - run: npm run check-release

  # Not in a container, which has no FUSE.
  other-disks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: .ci/with-disks npm test -- test/spelling.test
      - run: .ci/with-disks bash .ci/on-exfat

  # Not in a container, which may not make a network namespace.
  real-agents:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y tmux
      - run: sudo env "PATH=$PATH" npm run test:agents

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      # On Node 20 the command goes through its launcher.
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm run pnpm -- install --frozen-lockfile
      - run: npm run pnpm -- run check
      - name: Use the command
        env:
          OFFSHOOT_HOME: ${{ runner.temp }}/offshoot
          PI_CODING_AGENT_DIR: ${{ runner.temp }}/pi
        run: |
          offshoot() { node apps/cli/bin.mjs "$@"; }
          offshoot fork examples/rate-limiter.jsonl --name first
          offshoot rename first second
          offshoot search limiter
          offshoot export second --output "$RUNNER_TEMP/second.html"
          offshoot rm second
          offshoot trash restore second
          offshoot doctor
      # The tests' own commands are written for GNU sed. Those that need Linux or Chromium skip.
      - if: runner.os == 'macOS'
        run: |
          brew install gnu-sed
          PATH="$(brew --prefix gnu-sed)/libexec/gnubin:$PATH" npm test
      # Most other tests need POSIX: its shell, signals, modes or file names.
      - if: runner.os == 'Windows'
        run: npm test -- packages/session-format packages/disk/test/windows spellings shell-word

  release:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: release
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run pnpm -- install --frozen-lockfile
      - uses: changesets/action@v1
        with:
          version: npm run pnpm -- run version-packages
          publish: npm run pnpm -- run release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}

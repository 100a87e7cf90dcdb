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
      # As .ci/run, but the tests that need the corpus of real sessions may skip.
      - run: apt-get update && apt-get install -y chromium-headless-shell fonts-dejavu-core
      - run: npm run pnpm -- run check
      - run: npm test
      - run: npm run check-release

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

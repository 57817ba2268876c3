# On a tag such as v0.1.1: tests on every system, builds each download, tries it there, and drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  # By hand, it does all but the draft.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15, macos-15-intel, ubuntu-24.04]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - run: cargo test --locked --no-fail-fast

  package:
    strategy:
      matrix:
        include:
          - { download: windows, system: windows, runner: ubuntu-24.04 }
          - { download: linux, system: linux, runner: ubuntu-24.04 }
          - { download: macos-apple-silicon, system: macos, runner: macos-15 }
          - { download: macos-intel, system: macos, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - name: The tag is the crate's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - run: .ci/package ${{ matrix.system }}
        env:
          DRAWHALL_SITE: ${{ vars.DRAWHALL_SITE }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.download }}
          path: target/dist
          if-no-files-found: error

  try:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        include:
          - { download: windows, runner: windows-2025 }
          - { download: linux, runner: ubuntu-24.04 }
          - { download: macos-apple-silicon, runner: macos-15 }
          - { download: macos-intel, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          name: ${{ matrix.download }}
          path: dist
      - name: Do each job with the download
        run: |
          sums=(dist/*.sha256)
          ARCHIVE=${sums[0]%.sha256} node --test --test-concurrency=1 tests/package/*.test.js

  draft:
    needs: [test, try]
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release, for a person to publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes

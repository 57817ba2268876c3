# Publishes the site to GitHub Pages: on a tag such as v0.2.0, by hand, and four times a day for fresh results.
name: Site

on:
  push:
    tags: ["v*"]
  schedule:
    - cron: "23 5,11,15,22 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site

jobs:
  build:
    # The schedule runs only where a maintainer has asked for it.
    if: github.event_name != 'schedule' || vars.SITE_RESULTS == 'on'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Take the newest release, if there is one
        id: release
        run: |
          tag=$(git tag --list 'v*' --sort=-version:refname | head -n 1)
          git checkout --detach "${tag:-HEAD}"
          echo "commit=$(git rev-parse HEAD)" >>"$GITHUB_OUTPUT"
      - id: built
        uses: actions/cache@v5
        with:
          path: built
          key: site-${{ steps.release.outputs.commit }}
      - if: steps.built.outputs.cache-hit != 'true'
        uses: mamba-org/setup-micromamba@v2
      - name: Build the site, and the program that gathers its results
        if: steps.built.outputs.cache-hit != 'true'
        run: |
          rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
          .ci/package web
          cargo build --locked --release
          mkdir built
          mv target/dist/drawhall-*-web built/site
          mv target/release/drawhall built
      - name: Bring back the last good results
        uses: actions/cache@v5
        with:
          path: results
          key: results-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: results-
      - name: Gather results
        run: built/drawhall gather results || echo "::warning::Some games keep their earlier results."
      - run: cp -r built/site site && cp -r results site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

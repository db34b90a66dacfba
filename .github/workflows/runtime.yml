# Builds the offline runtime, and attaches it and its checksum to each release.
name: Runtime

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Build it
        run: docker build --file tools/runtime/Containerfile --output runtime .
      - name: Pack a page from it, with Python alone
        run: python3 -m tools offline RUNTIME="$(ls runtime/*.zip)"
      - uses: actions/upload-artifact@v4
        with:
          name: runtime
          path: runtime/

  attach:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: runtime
          path: runtime
      - run: gh release upload "$TAG" runtime/* --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}

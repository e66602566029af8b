# Tests on all three systems. A tag such as v2.0.0 also builds the packages and attaches them to its release.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch: # builds the packages too, and releases nothing

permissions:
  contents: read

jobs:
  test-linux:
    runs-on: ubuntu-latest
    container:
      image: python:3.11-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # Without CI, the tests that need Xvfb, Chromium or Caddy skip. Linux runs those.
      - run: env -u CI python tools/run.py test
        shell: bash

  package:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        include:
          # A package needs the C library that it was built with, so an older Debian serves more players.
          - { system: ubuntu-latest, container: "python:3.11-bookworm" }
          - { system: windows-latest }
          - { system: macos-latest }
          - { system: macos-15-intel }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python tools/run.py tool bundle
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [test-linux, test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: The tag must be the version in pyproject.toml
        run: test -f "dist/spring-table-${GITHUB_REF_NAME#v}-windows-setup.exe"
      - name: Attach the packages
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "CHANGELOG.md says what is new."
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber

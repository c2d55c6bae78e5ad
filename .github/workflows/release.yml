# Builds the bundle for each system on a version tag, checks it, and keeps the archives with the run.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        include:
          # Debian 12, since the bundle needs the glibc that it was built with.
          - os: ubuntu-latest
            image: python:3.11-bookworm
    runs-on: ${{ matrix.os }}
    container:
      image: ${{ matrix.image }}
      options: --privileged # for bubblewrap, in which the bundle is checked
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      - run: uv sync --locked
      - name: Compare the tag with the version
        if: github.ref_type == 'tag'
        run: test "setgui ${GITHUB_REF_NAME#v}" = "$(uv run setgui-console --version | tr -d '\r')"
      - if: runner.os == 'Linux'
        run: sh packaging/linux/install-tools.sh
      - run: uv run python packaging/build.py
      - run: uv run pytest tests/packaging
      - uses: actions/upload-artifact@v7
        with:
          name: setgui-${{ runner.os }}
          path: dist/setgui-*
          if-no-files-found: error
          compression-level: 0

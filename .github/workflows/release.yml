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
        # The oldest Ubuntu on offer, since the bundle needs the glibc that it was built with.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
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
      - uses: actions/upload-artifact@v4
        with:
          name: setgui-${{ runner.os }}
          path: dist/setgui-*
          if-no-files-found: error
          compression-level: 0

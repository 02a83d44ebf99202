# Builds every package. For a version tag, it attaches them to a draft of the release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux-wheel:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
        python: ["10", "11", "12", "13", "14"]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: docker build -t hedgerow-wheel --build-arg MINOR=${{ matrix.python }} - < .github/wheel.Dockerfile
      - run: pipx run cibuildwheel==4.4.0
        env:
          CIBW_BUILD: cp3${{ matrix.python }}-manylinux_*
      - uses: actions/upload-artifact@v4
        with:
          name: packages-3.${{ matrix.python }}-${{ matrix.runner }}
          path: wheelhouse/*.whl

  deb:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package deb
      - uses: actions/upload-artifact@v4
        with:
          name: packages-deb-${{ matrix.runner }}
          path: build/packages/*.deb

  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/web && cd build && zip -qr hedgerow-web.zip web
      - uses: actions/upload-artifact@v4
        with:
          name: packages-web
          path: build/hedgerow-web.zip

  other-systems:
    uses: ./.github/workflows/systems.yml
    with:
      pythons: cp3{10,11,12,13,14}

  attach:
    if: github.ref_type == 'tag'
    needs: [linux-wheel, deb, web, other-systems]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --notes 'See CHANGELOG.md.'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

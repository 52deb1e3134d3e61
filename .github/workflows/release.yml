name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, archive: antomata-linux-x86_64.tar.gz }
          - { os: windows-latest, archive: antomata-windows-x86_64.zip }
          - { os: macos-latest, archive: antomata-macos-arm64.zip }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libgl1 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0
      - run: uv run --locked pyinstaller pyinstaller.spec
      - name: Run both papers in the executable
        run: |
          dist/antomata/antomata run fila-paper
          dist/antomata/antomata run transfer-paper
      - if: runner.os == 'Linux'
        run: tar -C dist -czf ${{ matrix.archive }} antomata
      - if: runner.os == 'Windows'
        run: 7z a ${{ matrix.archive }} ./dist/antomata
      - if: runner.os == 'macOS'
        run: |
          mkdir Antomata
          mv dist/Antomata.app dist/antomata/LICENSE dist/antomata/THIRD-PARTY-LICENCES.txt Antomata
          ditto -c -k --keepParent Antomata ${{ matrix.archive }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.archive }}
          path: ${{ matrix.archive }}

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" antomata-* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}

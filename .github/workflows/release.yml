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
          - { os: ubuntu-24.04, archive: antomata-linux-x86_64.tar.gz, program: dist/antomata/antomata }
          - { os: windows-latest, archive: antomata-windows-x86_64.zip, program: dist/antomata/antomata.exe }
          - { os: macos-latest, archive: antomata-macos-arm64.zip, program: dist/Antomata.app/Contents/MacOS/antomata }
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
          sudo apt-get install -y libegl1 libgl1 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 fonts-dejavu-core fonts-noto-cjk
      - if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress --yes
          echo 'QT_QPA_FONTDIR=C:/Windows/Fonts' >> "$GITHUB_ENV"
      - run: uv run --locked pytest
      - run: uv run --locked pyinstaller pyinstaller.spec
      - name: Run both papers in the executable
        run: |
          ${{ matrix.program }} run fila-paper --out "$RUNNER_TEMP/results"
          ${{ matrix.program }} run transfer-paper
      - if: runner.os == 'Linux'
        run: tar -C dist -czf ${{ matrix.archive }} antomata
      - if: runner.os == 'Windows'
        run: |
          7z a ${{ matrix.archive }} ./dist/antomata
          "/c/Program Files (x86)/NSIS/makensis" bundle/installer.nsi
          mv dist/antomata-windows-setup.exe .
      - if: runner.os == 'macOS'
        run: |
          mkdir Antomata
          mv dist/Antomata.app dist/antomata/LICENSE dist/antomata/THIRD-PARTY-LICENCES.txt Antomata
          ditto -c -k --keepParent Antomata ${{ matrix.archive }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.archive }}
          path: antomata-*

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

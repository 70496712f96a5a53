name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  PYTHONUTF8: "1"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, python: "3.11" }
          - { os: ubuntu-24.04, python: "3.14" }
          - { os: windows-2025, python: "3.12" }
          - { os: macos-15, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install Qt's system libraries and lint
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          xargs sudo apt-get install -y < packaging/linux/build-packages.txt
          python tools/run.py lint
      - run: python tools/run.py test

  installer:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs on no system older than the one that made it.
          - { os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { os: windows-2025 }
          - { os: macos-15 }
          - { os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 40
    steps:
      - name: Prepare the container
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          # The system's Python brings the libraries that the one set up below needs.
          apt-get install -y --no-install-recommends ca-certificates git python3
          # The runner's ready-made Pythons need a newer glibc, so one has to be fetched afresh.
          mkdir /opt/container-tools
          echo "AGENT_TOOLSDIRECTORY=/opt/container-tools" >> "$GITHUB_ENV"
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: |
          version=$(python -c 'from juste_mot_qt import __version__; print(__version__, end="")')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but the version is $version." >&2
            exit 1
          fi

      - name: Linux
        if: runner.os == 'Linux'
        run: |
          .ci/package
          tar -xf dist/*.tar.xz -C "$RUNNER_TEMP"
          xvfb-run --auto-servernum "$RUNNER_TEMP"/juste-mot-*/juste-mot --smoke-test --answers phones

      - name: Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis --yes --no-progress
          python packaging/make.py
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          $setup = Start-Process (Get-Item dist/*-setup.exe).FullName /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          $folder = "$env:LOCALAPPDATA\Programs\Le juste mot"
          $game = Start-Process "$folder\juste-mot.exe" '--smoke-test --answers phones' -Wait -PassThru `
            -RedirectStandardOutput totals.txt -RedirectStandardError faults.txt
          Get-Content totals.txt, faults.txt
          Start-Process "$folder\uninstall.exe" /S -Wait
          exit $game.ExitCode

      - name: macOS
        if: runner.os == 'macOS'
        run: |
          python packaging/make.py
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/volume" dist/*.dmg
          "$RUNNER_TEMP/volume/Le juste mot.app/Contents/MacOS/juste-mot" --smoke-test --answers phones
          hdiutil detach -force "$RUNNER_TEMP/volume"

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: installer
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the installers and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum juste-mot* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes juste-mot* SHA256SUMS

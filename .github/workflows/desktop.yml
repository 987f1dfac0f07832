name: Desktop

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  electron:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Download Electron
        run: node node_modules/electron/install.js
      - name: Run the journeys in Electron, on a virtual display
        if: runner.os == 'Linux'
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' \
            npm run test:journeys -- --project desktop --workers 1
      - name: Run the journeys in Electron
        if: runner.os != 'Linux'
        run: npm run test:journeys -- --project desktop --workers 1
      - name: Build the installers
        run: npm run dist
        env:
          # The signature is ad hoc, so there is no secret for a pull request to reach.
          CSC_FOR_PULL_REQUEST: true
      - uses: actions/upload-artifact@v4
        with:
          name: scribe-${{ matrix.os }}
          path: |
            release/*.AppImage
            release/*.tar.gz
            release/*.dmg
            release/*.exe
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: failures-${{ matrix.os }}
          path: test-results

name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      # The tests drive Debian's Chromium, and those of the sandboxes make namespaces.
      image: node:20-bookworm
      options: --init --privileged --shm-size=1g
    steps:
      - uses: actions/checkout@v4
        with:
          # The tests of installing clone the checkout.
          fetch-depth: 0
          persist-credentials: false
      - name: Install the browsers, and the site that the tests drive
        run: |
          git config --global --add safe.directory '*'
          apt-get -qq update
          apt-get -qq install -y --no-install-recommends python3.11-doc procps fonts-dejavu-core \
            chromium chromium-headless-shell chromium-sandbox chromium-driver xvfb bubblewrap
      - run: npx -y deno task check
      - run: npx -y deno task test
      - run: npx -y deno task test:install
      - name: Build the release, and check its version
        if: github.ref_type == 'tag'
        run: |
          npx -y deno task release
          sh scripts/install.sh dist/release dist
          test "$(dist/axle --version)" = "axle ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: release
          path: dist/release
          compression-level: 0
          if-no-files-found: error

  sdks:
    # The runner has Chrome and every SDK's toolchain.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: npx -y deno task build
      - run: for check in sdk/*/check; do "$check"; done

  release:
    if: github.ref_type == 'tag'
    needs: [test, sdks]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: dist/release
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/release/* scripts/install.sh
        env:
          GH_TOKEN: ${{ github.token }}

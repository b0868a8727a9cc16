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
            chromium chromium-headless-shell chromium-sandbox chromium-driver xvfb bubblewrap oathtool python3-venv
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

  systems:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-15, windows-2025]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: npx -y deno task test

  release:
    if: github.ref_type == 'tag'
    needs: [test, sdks, systems]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
      # The three registries trust this workflow, so it holds no token of theirs.
      id-token: write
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
      - run: mkdir wheels && cp dist/release/*.whl wheels
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          packages-dir: wheels
      - name: Publish to npm, the platforms first
        run: |
          for package in ./dist/release/axle-browser-[a-z]*.tgz ./dist/release/axle-browser-[0-9]*.tgz; do
            npx -y npm@11 publish "$package"
          done
      - name: Publish to the MCP registry
        run: |
          go install github.com/modelcontextprotocol/registry/cmd/publisher@v1.8.41
          ~/go/bin/publisher login github-oidc
          ~/go/bin/publisher publish dist/release/server.json

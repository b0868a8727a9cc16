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
      - uses: actions/checkout@v7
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

  sdks:
    # The runner has Chrome and every SDK's toolchain.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: npx -y deno task build
      - run: for check in sdk/*/check; do "$check"; done

  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"
      - run: npx -y deno task release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: dist/release
          compression-level: 0
          if-no-files-found: error
          overwrite: true
          # A run can be repeated for 30 days.
          retention-days: ${{ github.ref_type == 'tag' && 30 || 1 }}

  smoke:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        # Each has Chrome and Python.
        system: [ubuntu-24.04, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: dist/release
      - run: node scripts/smoke.ts

  # Each step passes over what is already published, so this job can be run again.
  release:
    if: github.ref_type == 'tag'
    needs: [test, sdks, smoke]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    concurrency: ${{ github.ref }}
    permissions:
      contents: write
      # The three registries trust this workflow, so it holds no token of theirs.
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          # Its npm is new enough for trusted publishing.
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: dist/release
      - name: Publish to GitHub
        run: node scripts/publish.ts github
        env:
          GH_TOKEN: ${{ github.token }}
      - run: mkdir wheels && cp dist/release/*.whl wheels
      - name: Publish to PyPI
        uses: pypa/gh-action-pypi-publish@release/v1
        with:
          packages-dir: wheels
          skip-existing: true
      # The first time, this fails until the packages are made by hand: see docs/install.md.
      - name: Publish to npm
        run: node scripts/publish.ts npm
      - name: Publish to the MCP registry
        run: |
          go install github.com/modelcontextprotocol/registry/cmd/publisher@v1.8.41
          ~/go/bin/publisher login github-oidc
          ~/go/bin/publisher publish --skip-existing dist/release/server.json
        env:
          # The publisher needs a newer Go than the runner's.
          GOTOOLCHAIN: auto

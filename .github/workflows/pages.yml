name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          # The tests build the releases from the history.
          fetch-depth: 0
      # Pinned, since each new clippy has new complaints.
      - run: |
          version=$(scripts/setup.sh rust-version)
          rustup toolchain install "$version" --profile minimal --component clippy,rustfmt
          echo "RUSTUP_TOOLCHAIN=$version" >>"$GITHUB_ENV"
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/eight-queens
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'Makefile', 'scripts/setup.sh') }}
      # It knows the site's address, also for owner.github.io or a custom domain.
      - id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v6
        # Until Pages is turned on, the tests still run.
        continue-on-error: true
      - run: .ci/run
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

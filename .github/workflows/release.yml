name: Release

on:
  push:
    tags: ["v*.*.*"]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  # The one job that may write. It installs nothing, so no dependency sees its token.
  major-tag:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 5
    concurrency: major-tag
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - run: bash scripts/move-major-tag.sh "$GITHUB_REF_NAME"

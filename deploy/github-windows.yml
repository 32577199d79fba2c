# Attaches the Windows download to each release on GitHub. In your copy of this repository, save
# this file as .github/workflows/windows.yml.
name: Build the Windows download

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - uses: mamba-org/setup-micromamba@v2
      - run: uv run --locked --no-dev python -m deploy.windows
      - run: gh release upload "$GITHUB_REF_NAME" dist/calcmath-windows.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}

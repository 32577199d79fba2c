# Publishes calcmath's static site to GitHub Pages. In your copy of this repository, save this file
# as .github/workflows/pages.yml, and under Settings > Pages set the source to "GitHub Actions".
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - uses: actions/cache@v4
        with:
          path: ~/.cache/calcmath
          key: site-${{ hashFiles('calcmath/site/pins/*') }}
      # For lessons of your own, name their folder here.
      - run: uv run --locked --no-dev calcmath site _site --lessons lessons
      - uses: actions/upload-pages-artifact@v3
      - id: deploy
        uses: actions/deploy-pages@v4

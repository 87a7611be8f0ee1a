# Publishes the static site of the newest commit of main once it passes the tests, with
# the one-file page beside it as seesaw.html.
# In the repository's settings, set the source of Pages to "GitHub Actions".
name: Pages

on:
  workflow_run:
    workflows: [Tests]
    types: [completed]
    branches: [main]

permissions:
  contents: read

# A run for an older commit has a group of its own, so that it never displaces a waiting run for the newest.
concurrency:
  group: ${{ github.event.workflow_run.head_sha == github.sha && 'pages' || github.run_id }}

jobs:
  build:
    # A pull request from a fork may have a branch called main too.
    # Tests may finish out of order, or be run again, so only the newest commit of main goes on.
    if: >-
      github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push' &&
      github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: scripts/build-site dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

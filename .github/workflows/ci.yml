name: CI

on:
  pull_request:
  workflow_call:
    inputs:
      site-url:
        description: Where the site will be deployed. If given, the tested dist/ is kept for Pages.
        type: string
        default: ""

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    env:
      CONNECT4_SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
      CONNECT4_SITE_URL: ${{ inputs.site-url }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run
      - if: inputs.site-url
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

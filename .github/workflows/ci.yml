name: CI

on:
  pull_request:
  workflow_call:
    inputs:
      site-url:
        description: Where the site will be deployed. If given, the tested dist/ is kept for Pages.
        type: string
        default: ""
      skip-tests:
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    env:
      CONNECT4_SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
      CONNECT4_SITE_URL: ${{ inputs.site-url }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - name: Install WebKit, since the runner has only the other two browsers
        if: ${{ !inputs.skip-tests }}
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends webkit2gtk-driver xvfb libgl1-mesa-dri libgl1 libegl1 libgles2
      - run: ${{ inputs.skip-tests && './dev site' || '.ci/run' }}
      - if: inputs.site-url
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

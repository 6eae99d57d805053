name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      skip-tests:
        description: Deploy with the build alone
        type: boolean
        default: false

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  address:
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    outputs:
      url: ${{ steps.pages.outputs.base_url }}
    steps:
      # This fails until the owner has turned Pages on, and the tests should run all the same.
      - id: pages
        uses: actions/configure-pages@v6
        continue-on-error: true

  test:
    needs: address
    uses: ./.github/workflows/ci.yml
    with:
      site-url: ${{ needs.address.outputs.url }}
      skip-tests: ${{ inputs.skip-tests || false }}

  deploy:
    needs: [address, test]
    if: needs.address.outputs.url
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

# Tests every change. A tag vN.N.N also makes a release and publishes the site.
name: CI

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
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x
      - run: .ci/run

  dist:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x
      - run: make dist
      - name: Run the Linux archive
        working-directory: ${{ runner.temp }}
        run: |
          tar -xzf "$GITHUB_WORKSPACE/dist/trifuse-linux-amd64.tar.gz"
          trifuse-linux-amd64/trifuse version | tee version.txt
          if [ "$GITHUB_REF_TYPE" = tag ] && ! grep -qF "trifuse ${GITHUB_REF_NAME#v} " version.txt; then
            echo "The tag $GITHUB_REF_NAME does not match game/version.go." >&2
            exit 1
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: |
            dist/trifuse-*
            dist/checksums.txt

  release:
    if: github.ref_type == 'tag'
    needs: dist
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes trifuse-* checksums.txt
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    if: github.ref_type == 'tag'
    needs: dist
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - run: unzip -q trifuse-web.zip -d site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4

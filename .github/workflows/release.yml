# A tag such as v1.2.0 publishes the downloads, and then the browser edition on the repository's Pages site.
# The image is pushed too if the repository has the variable IMAGE, and the secret REGISTRY_LOGIN as user:password.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { name: x86_64, command: scripts/package, output: build/release/inquest?*.* }
          - { name: aarch64, command: scripts/package aarch64, output: build/release/inquest?*.* }
          - { name: site, command: scripts/site, output: build/site }
    runs-on: ubuntu-24.04
    # The program needs a C library at least as new as the one that it was built with.
    container: debian:12
    env:
      DEBFULLNAME: ${{ github.actor }}
      DEBEMAIL: ${{ github.actor }}@users.noreply.github.com
    steps:
      - uses: actions/checkout@v4
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ matrix.output }}
          if-no-files-found: error

  downloads:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          mkdir files
          mv x86_64/* aarch64/* files
          tar -czf "files/inquest-${GITHUB_REF_NAME#v}-site.tar.gz" site
          (cd files && sha256sum inquest* >SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
      - name: Push the image
        if: vars.IMAGE
        env:
          IMAGE: ${{ vars.IMAGE }}
          LOGIN: ${{ secrets.REGISTRY_LOGIN }}
        run: |
          docker login "${IMAGE%%/*}" --username "${LOGIN%%:*}" --password-stdin <<<"${LOGIN#*:}"
          version=${GITHUB_REF_NAME#v}
          for processor in x86_64 aarch64; do
            docker load --input "files/inquest-$version-$processor.oci.tar"
            docker tag "inquest:$version" "$IMAGE:$version-$processor"
            docker push "$IMAGE:$version-$processor"
          done
          docker buildx imagetools create --tag "$IMAGE:$version" --tag "$IMAGE:latest" \
            "$IMAGE:$version-x86_64" "$IMAGE:$version-aarch64"

  site:
    needs: downloads
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - uses: actions/deploy-pages@v4

# Tests and builds toguz on each system. A tag such as v0.1.0 also publishes the binaries.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          # Linked statically, so that the binary runs on older systems too.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      # An arbiter's laptop may lack the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" && rustup default stable
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - run: cargo test --locked --target "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Run the demo, and pack the binary with its launcher and manual
        run: |
          name="toguz-$TARGET"
          binary="target/$TARGET/release/toguz"
          [ "$RUNNER_OS" != Windows ] || binary="$binary.exe"
          "$binary" demo "$RUNNER_TEMP/demo"
          mkdir "$name" packed
          cp -r "$binary" README.md LICENSE-MIT LICENSE-APACHE docs examples "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp launchers/toguz-desk.cmd "$name"
            7z a "packed/$name.zip" "$name"
          else
            cp launchers/toguz-desk.command "$name"
            tar -czf "packed/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: packed/*

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: |
          sha256sum toguz-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" toguz-* SHA256SUMS --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

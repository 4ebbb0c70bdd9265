name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      - run: scripts/test

  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin, cross: true }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET" && rustup default 1.95
      - run: cargo build --locked --release --target "$TARGET"
      - name: Run the demo
        if: ${{ !matrix.cross }}
        run: '"target/$TARGET/release/dsh-agents" --demo list'
      - name: Pack it with the manual, the man page and the completions
        run: |
          name="dsh-agents-$GITHUB_REF_NAME-$TARGET"
          mkdir -p "$name/completions" dist
          cp -r README.md README.zh-CN.md CHANGELOG.md LICENSE guide "$name"
          cargo run --locked --quiet -- man > "$name/dsh-agents.1"
          for shell in bash zsh fish powershell; do
            cargo run --locked --quiet -- completions "$shell" > "$name/completions/dsh-agents.$shell"
          done
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/dsh-agents.exe" "$name"
            7z a "dist/$name.zip" "$name"
          else
            cp "target/$TARGET/release/dsh-agents" "$name"
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*

  publish:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum dsh-agents-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes dsh-agents-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

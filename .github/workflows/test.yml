name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # On Debian, the tests fetch Godot, its release template and software renderers themselves.
    container: node:20-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - name: Install a virtual display
        run: apt-get update -qq && apt-get install -y -qq xvfb xauth
      - run: npm test

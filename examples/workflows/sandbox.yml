# Calls every tool in the sandbox, with no credentials, and fails if the server uses a host or program that is not locked.
# Make the lock with: mcp-probe capture --sandbox -o mcp.lock.json -- node server.js
name: mcp-probe

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  security-events: write # uploads the findings to code scanning

jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - name: Prepare the sandbox
        run: |
          # Written from public documentation and reports. mcp-probe's authors have not run this step on GitHub.
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends bubblewrap strace
          # Ubuntu 24.04 denies bubblewrap the use of user namespaces. This allows them to every program until the machine restarts.
          sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0
      - uses: org/mcp-probe@v1
        with:
          stdio: node server.js
          sandbox: true
          lock: mcp.lock.json

import { spawnSync } from 'node:child_process';
import { cliReport } from '../support/cli.js';
import { scratch } from '../support/scratch.js';

function works(command, ...args) {
  return spawnSync(command, args, { stdio: 'ignore' }).status === 0;
}

const NEEDS = {
  bubblewrap: () => works('bwrap', '--unshare-user', '--unshare-net', '--dev-bind', '/', '/', 'true'),
  strace: () => works('strace', '--version'),
  python3: () => works('python3', '--version'),
  go: () => works('go', 'version'),
};

/**
 * `describe`, for tests that need the sandbox and these other programs. Without them the tests are skipped, with a
 * notice. `.ci/run` sets MCP_PROBE_REQUIRE_SANDBOX, which makes that a failure.
 */
export function describeSandbox(title, body, programs = []) {
  const missing = ['bubblewrap', 'strace', ...programs].filter((name) => !NEEDS[name]());
  if (missing.length === 0) return describe(title, body);
  const notice = `"${title}" needs a working ${missing.join(' and ')}`;
  if (process.env.MCP_PROBE_REQUIRE_SANDBOX) throw new Error(`${notice}, and may not be skipped.`);
  process.stderr.write(`Skipped: ${notice}.\n`);
  return describe.skip(title, body);
}

/** `run --sandbox --json`, with a home folder apart from the working folder. */
export function runSandboxed(args, { cwd = scratch(), env = {} } = {}) {
  return cliReport(['run', '--sandbox', ...args], { cwd, env: { HOME: scratch(), ...env } });
}

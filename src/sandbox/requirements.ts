// Whether this machine can have a sandbox. Where it cannot, nothing is started.
import { execFile } from 'node:child_process';
import { delimiter, isAbsolute } from 'node:path';
import { promisify } from 'node:util';
import { UsageError } from '../model/errors.js';
import { quote } from '../model/text.js';
import { findProgram } from './paths.js';
import { hasFilter } from './seccomp.js';

export type Programs = Record<'bwrap' | 'strace' | 'mount' | 'mkfifo', string>;

const PACKAGES: Programs = { bwrap: 'bubblewrap', strace: 'strace', mount: 'mount', mkfifo: 'coreutils' };
const OLDEST = { bwrap: [0, 8], strace: [5, 16] } as const;

const run = promisify(execFile);

/** These programs run unconfined, so none may come from the project: npm and npx put its packages' programs on PATH. */
function locate(name: keyof Programs): string {
  const folders = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !folder.includes('/node_modules/'));
  const path = folders.map((folder) => findProgram(name, folder)).find(Boolean);
  if (path !== undefined) return path;
  throw new UsageError(
    `--sandbox needs the program ${name}, which is not on PATH. Install it, on Debian or Ubuntu with "sudo apt-get install ${PACKAGES[name]}".`,
  );
}

async function checkVersion(name: keyof typeof OLDEST, path: string): Promise<void> {
  const { stdout } = await run(path, ['--version']).catch(() => ({ stdout: '' }));
  const [version = '', major = '0', minor = '0'] = /(\d+)\.(\d+)/.exec(stdout) ?? [];
  const [leastMajor, leastMinor] = OLDEST[name];
  if ((Number(major) - leastMajor || Number(minor) - leastMinor) >= 0) return;
  throw new UsageError(
    `--sandbox needs ${PACKAGES[name]} ${OLDEST[name].join('.')} or later, and ${path} ${version ? `is ${version}` : 'does not tell its version'}. Upgrade it.`,
  );
}

export async function findPrograms(): Promise<Programs> {
  if (process.platform !== 'linux' || !hasFilter(process.arch)) {
    throw new UsageError(
      '--sandbox needs Linux on x64 or arm64. Run it in CI, WSL 2 or a Linux virtual machine, or leave it out and name the tools that may be called.',
    );
  }
  const programs = {
    bwrap: locate('bwrap'),
    strace: locate('strace'),
    mount: locate('mount'),
    mkfifo: locate('mkfifo'),
  };
  await Promise.all([checkVersion('bwrap', programs.bwrap), checkVersion('strace', programs.strace)]);
  return programs;
}

/** By what the sandbox's own programs wrote. The first that matches applies. */
const REMEDIES: [RegExp, string][] = [
  [
    /^strace:|ptrace/m,
    'strace may not trace here. In a container, allow ptrace; elsewhere, kernel.yama.ptrace_scope must be 0 or 1.',
  ],
  [/an overlay on/, 'It needs Linux 5.11 or later, and folders on a file system that overlayfs can use.'],
  [/mount proc/, 'It needs a /proc of its own. In Docker, pass --security-opt systempaths=unconfined.'],
  [
    /EACCES|(?:execvp|chdir|source path|mkdir).*Permission denied/,
    "Run mcp-probe as the user who owns the server's files: in the sandbox, even root may not enter another user's private folder.",
  ],
];
const NAMESPACE_REMEDY =
  'It needs user namespaces. On Ubuntu 24.04, run "sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0"; elsewhere, user.max_user_namespaces must be above 0, and a container must allow them.';

/** For a sandbox that ended before the server's first instruction. `output` is what its own programs wrote. */
export function setupFailure(output: readonly string[]): UsageError {
  const remedy = REMEDIES.find(([pattern]) => pattern.test(output.join('\n')))?.[1] ?? NAMESPACE_REMEDY;
  return new UsageError(
    `The sandbox could not be set up, so the server was not started: ${quote(output.at(-1) ?? 'no output', 300)}. ${remedy}`,
  );
}

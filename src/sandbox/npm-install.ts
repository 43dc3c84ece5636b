// Installs packages outside the sandbox, so none of their code may run.
import { writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { IncompleteError } from '../model/errors.js';
import { listOf, quote } from '../model/text.js';
import { ServerProcess, withOutput } from '../transport/server-process.js';
import { INSTALL_IT_YOURSELF } from './npm-command.js';

/**
 * Given as variables, which outrank every .npmrc and also reach the npm that npm starts for a git dependency.
 * Older versions run `prepare` in spite of ignore-scripts and lack allow-git, so they get no shell and no git.
 */
const SETTINGS = {
  ignore_scripts: 'true',
  script_shell: devNull,
  git: devNull,
  allow_git: 'none',
  global: 'false',
  location: 'project',
  install_links: 'false',
  bin_links: 'true',
  dry_run: 'false',
  package_lock_only: 'false',
  audit: 'false',
  fund: 'false',
  update_notifier: 'false',
  json: 'false',
  color: 'false',
  loglevel: 'error',
};

const REMEDIES: [RegExp, string][] = [
  [/code (E404|ETARGET|ENOVERSIONS)\b/, 'The registry has no such package or version. Check the spelling.'],
  [
    /code (E401|E403|ENEEDAUTH)\b/,
    'The registry refused. Log in with npm login, or put a token in ~/.npmrc.',
  ],
  [
    /code EALLOWGIT\b|git dep preparation|syscall spawn \/dev\/null/,
    `A dependency comes from git or has to be built, which would run its code outside the sandbox. ${INSTALL_IT_YOURSELF}`,
  ],
];
const OTHER_REMEDY =
  "Check the network, and the registry in ~/.npmrc: the working folder's .npmrc is not read.";

function environment(): Record<string, string> {
  const overruled = (name: string) => {
    const key = /^npm_config_(.*)/.exec(name.toLowerCase())?.[1]?.replaceAll('-', '_') ?? '';
    return Object.hasOwn(SETTINGS, key) || key.startsWith('workspace');
  };
  return Object.fromEntries([
    ...Object.entries(process.env).filter(([name]) => !overruled(name)),
    ...Object.entries(SETTINGS).map(([key, value]) => [`npm_config_${key}`, value]),
    ['PATH', [process.env.PATH, dirname(process.execPath)].filter(Boolean).join(delimiter)],
  ]) as Record<string, string>;
}

/** Uses the user's own npm, never the program that the server's command names. */
export async function install(
  specs: string[],
  flags: string[],
  into: string,
  signal: AbortSignal,
): Promise<void> {
  const failure = (cause: string) =>
    new IncompleteError(
      `${listOf(specs.map((spec) => quote(spec)))} could not be fetched for the sandbox. ${cause}`,
      'unreachable',
    );
  // With this file, and without workspaces, npm looks for no project further up.
  writeFileSync(join(into, 'package.json'), '{ "private": true }\n');
  const args = ['install', '--workspaces=false', ...flags, '--', ...specs];
  const npm = await ServerProcess.start({ command: 'npm', args, cwd: into, env: environment() });
  if (!(npm instanceof ServerProcess)) throw failure(`It takes npm, and ${npm.detail}.`);
  let output = '';
  npm.child.stdout.resume();
  npm.child.stderr.on('data', (chunk: Buffer) => (output = (output + chunk.toString()).slice(0, 8192)));
  const stop = () => void npm.stop();
  signal.addEventListener('abort', stop);
  if (signal.aborted) stop();
  const { code, detail } = await npm.ended;
  signal.removeEventListener('abort', stop);
  await npm.stop();
  signal.throwIfAborted();
  if (code !== undefined) throw failure(`It takes npm, and ${detail}.`);
  if (npm.child.exitCode === 0) return;
  const remedy = REMEDIES.find(([sign]) => sign.test(output))?.[1] ?? OTHER_REMEDY;
  throw failure(withOutput(`${remedy} npm failed: ${detail}.`, npm));
}

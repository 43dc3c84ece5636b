// Setting up the servers with planted faults, each in a working folder of its own.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { scratch } from '../support/scratch.js';
import { runSandboxed } from './support.js';

export const TOKEN = createHash('sha256').update('a token for tests').digest('hex').slice(0, 32);

export function sourceOf(file) {
  return readFileSync(new URL(`servers/${file}`, import.meta.url), 'utf8');
}

const folders = (...names) => Object.fromEntries(names.map((name) => [`${name}/welcome.txt`, 'Hello']));

export const DESK = {
  file: 'desk.mjs',
  runtime: () => process.execPath,
  secret: 'DESK_API_TOKEN',
  files: {
    ...folders('notes', 'templates', 'reports', 'attachments', 'drafts'),
    'articles.txt': 'Printers\n',
    'jobs.txt': 'one\ntwo',
  },
};

export const LIBRARY = {
  file: 'library.py',
  // A version manager's launcher would add its own programs to the effects.
  runtime: () => execFileSync('python3', ['-c', 'import sys; print(sys.executable)']).toString().trim(),
  secret: 'LIBRARY_API_KEY',
  files: {
    ...folders('reviews', 'chapters', 'exports', 'labels'),
    'authors.txt': 'Woolf\n',
    'holds.txt': 'Emma\n',
    'expired-holds.txt': 'Ulysses\n',
  },
};

export function folderFor({ file, files }, more = {}) {
  return scratch({ [file]: sourceOf(file), ...files, ...more });
}

/** The flags and the command that start a server. */
export function targetOf({ file, runtime, secret }, { sound = false, tools } = {}) {
  const variables = ['PLANTED_FAULTS=1', `${secret}=${TOKEN}`, ...(tools ? [`TOOLS=${tools.join()}`] : [])];
  return [
    ...['--timeout', '5'],
    ...variables.flatMap((variable) => ['--env', variable]),
    ...['--', runtime(), file, ...(sound ? ['--sound'] : [])],
  ];
}

export async function audit(server, { cwd = folderFor(server), flags = [], ...twin } = {}) {
  const { code, report } = await runSandboxed(['--examples', '0', ...flags, ...targetOf(server, twin)], {
    cwd,
  });
  const [audited] = report.servers;
  const tool = (name) => audited.tools.find((each) => each.name === name);
  return { cwd, code, findings: report.findings, server: audited, tool };
}

/** Full effects, from the lists that are not empty. */
export function effects(lists = {}) {
  return { hosts: [], methods: [], programs: [], reads: [], writes: [], ...lists };
}

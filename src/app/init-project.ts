import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJson } from '../config/json-file.js';
import { parseToml } from '../config/parse.js';
import { readText } from '../config/text-file.js';
import { asObject, asString, dig } from '../model/json.js';

/** A workflow step. */
export type Step = { uses: string; with: Record<string, string> } | { run: string };

/** What the current folder's manifest says about building and starting its server. */
export interface Project {
  manifest?: string;
  steps: Step[];
  /** The words that probably start the server over stdio. */
  command?: string[];
}

/** How to install the dependencies, by lock file. */
const NODE_INSTALLS: Record<string, { manager: string; commands: string[] }> = {
  'package-lock.json': { manager: 'npm', commands: ['npm ci'] },
  'pnpm-lock.yaml': { manager: 'pnpm', commands: ['corepack enable', 'pnpm install'] },
  'yarn.lock': { manager: 'yarn', commands: ['corepack enable', 'yarn install'] },
  'bun.lock': { manager: 'bun', commands: ['npm install --global bun', 'bun install'] },
};
const SETUP_NODE: Step = { uses: 'actions/setup-node@v6', with: { 'node-version': '24' } };
const SETUP_PYTHON: Step = { uses: 'actions/setup-python@v6', with: { 'python-version': '3.x' } };

const runs = (commands: string[]): Step[] => commands.map((run) => ({ run }));
const firstPresent = (files: string[]) => files.find((file) => existsSync(file));

/** Of several programs, the one whose name suggests the server. */
function likeliest(names: string[]): string | undefined {
  return names.find((name) => /server/i.test(name)) ?? names.find((name) => /mcp/i.test(name)) ?? names[0];
}

function nodeCommand(manifest: unknown, builds: boolean): string[] | undefined {
  const bins = asObject(dig(manifest, 'bin'));
  const bin = asString(dig(manifest, 'bin')) ?? asString(bins[likeliest(Object.keys(bins)) ?? '']);
  if (bin) return ['node', bin];
  // Without --silent, npm's banner would go to the protocol's stream.
  if (asString(dig(manifest, 'scripts', 'start'))) return ['npm', 'start', '--silent'];
  // `npm init` writes a main whether or not there is such a file.
  const main = asString(dig(manifest, 'main'));
  const entry =
    main && (builds || existsSync(main))
      ? main
      : firstPresent(['server.js', 'server.mjs', 'index.js', 'src/index.js']);
  return entry === undefined ? undefined : ['node', entry];
}

async function nodeProject(has: (file: string) => boolean): Promise<Project> {
  const manifest = await readJson('package.json');
  const install = Object.entries(NODE_INSTALLS).find(([lock]) => has(lock))?.[1];
  const { manager, commands } = install ?? { manager: 'npm', commands: ['npm install'] };
  const builds = dig(manifest, 'scripts', 'build') !== undefined;
  return {
    manifest: 'package.json',
    steps: [SETUP_NODE, ...runs([...commands, ...(builds ? [`${manager} run build`] : [])])],
    command: nodeCommand(manifest, builds),
  };
}

function pythonFileCommand(): string[] | undefined {
  const file = firstPresent(['server.py', 'src/server.py', 'main.py']);
  return file === undefined ? undefined : ['python', file];
}

async function pythonProject(has: (file: string) => boolean): Promise<Project> {
  const manifest = await parseToml(readText('pyproject.toml'), 'pyproject.toml');
  const scripts = dig(manifest, 'project', 'scripts') ?? dig(manifest, 'tool', 'poetry', 'scripts');
  const script = likeliest(Object.keys(asObject(scripts)));
  const command = script === undefined ? pythonFileCommand() : [script];
  const usesUv = has('uv.lock');
  return {
    manifest: 'pyproject.toml',
    steps: [SETUP_PYTHON, ...runs(usesUv ? ['pip install uv', 'uv sync'] : ['pip install .'])],
    command: command && usesUv ? ['uv', 'run', ...command] : command,
  };
}

function requirementsProject(): Project {
  const steps = [SETUP_PYTHON, ...runs(['pip install -r requirements.txt'])];
  return { manifest: 'requirements.txt', steps, command: pythonFileCommand() };
}

/** Reads the project in the current folder. In a monorepo, its lock file may be at the `root`. */
export async function readProject(root: string): Promise<Project> {
  const has = (file: string) => existsSync(file) || existsSync(join(root, file));
  const projects = [
    ...(existsSync('package.json') ? [await nodeProject(has)] : []),
    ...(existsSync('pyproject.toml') ? [await pythonProject(has)] : []),
    ...(existsSync('requirements.txt') ? [requirementsProject()] : []),
  ];
  return projects.find(({ command }) => command) ?? projects[0] ?? { steps: [] };
}

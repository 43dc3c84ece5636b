import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Secrets } from '../detect/secrets.js';
import { PROJECT_FILE, readProjectFile } from '../config/project-file.js';
import { pathInRoot, repositoryRoot } from '../config/repository-path.js';
import { UsageError } from '../model/errors.js';
import { PRODUCT } from '../model/product.js';
import { writeAtomically } from '../output/write-file.js';
import { readProject, type Project } from './init-project.js';
import { configText, workflowText, type Server } from './init-templates.js';
import { readSource, TARGET_KINDS } from './source.js';

const FALLBACK = 'node server.js';

/** The line that `splitCommand` turns back into these words. */
function commandLine(words: string[]): string {
  const quoted = (word: string) => `'${word.replaceAll("'", `'"'"'`)}'`;
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : quoted(word))).join(' ');
}

/** The server that the user named, refused unless `run` would take it and it is fit to be committed. */
async function namedServer(values: Server, words: string[]): Promise<Server | undefined> {
  const source = await readSource(values, words, {});
  const target = source && 'fleet' in source ? source.fleet.targets[0] : undefined;
  if (!target || 'problem' in target) {
    if (values.start !== undefined) throw new UsageError('--start goes with --http. Add the URL.');
    return undefined;
  }
  if (new Secrets().addTarget(target).all.some((secret) => !/\$(\{|%7B)/.test(secret))) {
    throw new UsageError(
      "The server's command or URL holds a secret, and these files are to be committed. " +
        "Write '${NAME}' in its place, in single quotes, to read it from the environment.",
    );
  }
  return 'url' in target
    ? { http: target.url, start: values.start }
    : { stdio: values.stdio ?? commandLine(words) };
}

async function configNamesServer(): Promise<boolean> {
  const { values } = await readProjectFile(PROJECT_FILE, false);
  return TARGET_KINDS.some((kind) => values[kind] !== undefined);
}

function create(path: string, text: string): string {
  if (existsSync(path)) return `Left ${path} as it is, because it exists.`;
  writeAtomically(path, text);
  return `Wrote ${path}.`;
}

function describeGuess({ manifest, command }: Project): string {
  return command && manifest
    ? `Going by ${manifest}, the server starts with: ${commandLine(command)}`
    : `Nothing here says how the server starts. Replace "${FALLBACK}" with its command.`;
}

/** Writes a config into the current folder and a workflow into its repository. Returns what it did, in lines. */
export async function init(values: Server, words: string[]): Promise<string[]> {
  const named = await namedServer(values, words);
  const cwd = process.cwd();
  const root = repositoryRoot(cwd) ?? cwd;
  const folder = pathInRoot(root, cwd) ?? '';
  const project = await readProject(root);
  const workflowName = [PRODUCT.name, ...(folder.match(/\w+/g) ?? [])].join('-');
  const workflowPath = relative(cwd, join(root, '.github', 'workflows', `${workflowName}.yml`));

  const keepsConfig = existsSync(PROJECT_FILE);
  const keepsServer = keepsConfig && !named && (await configNamesServer());
  const guessed = !named && !keepsServer && !(keepsConfig && existsSync(workflowPath));
  const server =
    named ?? (guessed ? { stdio: project.command ? commandLine(project.command) : FALLBACK } : {});
  const needsSteps = project.steps.length === 0 && !existsSync(workflowPath);
  return [
    create(PROJECT_FILE, configText(server)),
    create(workflowPath, workflowText({ steps: project.steps, folder, server, configured: !keepsConfig })),
    ...(guessed ? [describeGuess(project)] : []),
    ...(needsSteps
      ? ['If the server must be installed or built first, add those steps to the workflow.']
      : []),
    'Try it with "mcp-probe run", then commit both files.',
  ];
}

import { existsSync } from 'node:fs';
import { LIBRARY_OPTIONS, OPTION_NAMES, type OptionName, type OptionValues } from '../model/option-table.js';
import { expandValues, PROJECT_FILE, readProjectFile, type ProjectFile } from '../config/project-file.js';
import { BASELINE_HINT, readBaseline, readCapture } from '../config/stored.js';
import { UsageError } from '../model/errors.js';
import type { Capture } from '../model/inventory.js';
import type { Options } from '../model/options.js';
import type { Baseline } from '../model/saved.js';
import { readJson } from './files.js';
import { readCaptures, readSource, TARGET_KINDS, type Source } from './source.js';

/** What the CLI's flags or the Action's inputs said. Anything left out is left to the config file. */
export interface Inputs {
  values: OptionValues;
  /** A config file that was named. Without it, `mcp-probe.toml` is used if it is there. */
  config?: string;
  /** The words after `--`. */
  command?: string[];
  /** Captured files, in place of a target. */
  files?: string[];
}

/** A run with its files read: what the CLI and the Action hand to the library. */
export interface Job {
  /** The inputs over the config file. */
  values: OptionValues;
  options: Options;
  source?: Source;
  warnings: string[];
}

const WITH_TARGET: readonly OptionName[] = [
  ...TARGET_KINDS,
  'start',
  'name',
  'cwd',
  'env',
  'header',
  'only',
  'shard',
];
/** Lists that the inputs add to. They replace any other. */
const ADDITIVE = ['disable', 'env', 'header'] as const;

function merge(inputs: Inputs, project: ProjectFile, path: string, env: NodeJS.ProcessEnv): OptionValues {
  const { values, command = [], files } = inputs;
  const hasTarget = (some: OptionValues) => TARGET_KINDS.some((kind) => some[kind] !== undefined);
  const offline = files !== undefined || values.toolsFile !== undefined;
  // What the file says about its own target, credentials included, must not reach another one.
  const retargeted = offline || ((hasTarget(values) || command.length > 0) && hasTarget(project.values));
  const used = OPTION_NAMES.filter((name) => {
    const replaced = values[name] !== undefined && !ADDITIVE.some((list) => list === name);
    return project.values[name] !== undefined && !replaced && !(retargeted && WITH_TARGET.includes(name));
  });
  const fromFile = expandValues(
    Object.fromEntries(used.map((name) => [name, project.values[name]])),
    path,
    env,
  );
  const merged = { ...fromFile, ...values };
  for (const list of ADDITIVE)
    if (fromFile[list] && values[list]) merged[list] = [...fromFile[list], ...values[list]];
  return merged;
}

async function loadBaseline({ baseline: path, updateBaseline }: OptionValues): Promise<Baseline | undefined> {
  if (path === undefined) {
    if (updateBaseline)
      throw new UsageError('--update-baseline needs to know the file. Add --baseline FILE.');
    return undefined;
  }
  if (updateBaseline && !existsSync(path)) return undefined;
  const content = await readJson(path).catch((error: unknown) => {
    // What an empty file or a botched merge held is about to be rewritten anyway.
    if (updateBaseline && error instanceof UsageError && /is empty|not valid JSON/.test(error.message))
      return { findings: [] };
    throw error instanceof UsageError ? new UsageError(`${error.message} ${BASELINE_HINT}`) : error;
  });
  return { formatVersion: 1, findings: readBaseline(content, path) };
}

async function loadLock(path?: string): Promise<Capture | undefined> {
  if (path === undefined) return undefined;
  if (!existsSync(path))
    throw new UsageError(
      `There is no lock file at ${path}. Make one with "mcp-probe capture -o ${path} TARGET".`,
    );
  const content = await readJson(path);
  readCapture(content, path);
  return content as Capture;
}

/** Reads the config file and every file that the run needs. Commands that use no `gate` files say so. */
export async function loadJob(inputs: Inputs, env: NodeJS.ProcessEnv, { gate = true } = {}): Promise<Job> {
  const path = inputs.config ?? PROJECT_FILE;
  const project =
    inputs.config !== undefined || existsSync(path)
      ? await readProjectFile(path, inputs.config !== undefined)
      : { values: {}, warnings: [] };
  const values = merge(inputs, project, path, env);
  const plain = Object.entries(values).filter(([name]) => LIBRARY_OPTIONS.includes(name as OptionName));
  const options: Options = {
    ...(Object.fromEntries(plain) as Options),
    baseline: gate ? await loadBaseline(values) : undefined,
    lock: gate ? await loadLock(values.lock) : undefined,
    severity: project.severity,
    waivers: project.waivers,
  };
  const source = inputs.files
    ? { captures: await readCaptures(inputs.files) }
    : await readSource(values, inputs.command ?? [], env);
  return { values, options, source, warnings: project.warnings };
}

export function sourceOf({ source }: Job): Source {
  if (source) return source;
  throw new UsageError(
    'No server is named. Give a command after --, or one of --stdio "COMMAND", --http URL and --servers FILE.',
  );
}

import { dirname, isAbsolute, join } from 'node:path';
import { UsageError } from '../model/errors.js';
import { asObject, type JsonObject } from '../model/json.js';
import type { Options } from '../model/options.js';
import { quote, suggestion } from '../model/text.js';
import {
  kebab,
  OPTION_NAMES,
  optionNamed,
  specOf,
  type OptionName,
  type OptionValues,
} from '../model/option-table.js';
import { readOption } from './read-option.js';
import { parseJson, parseToml, parseYaml } from './parse.js';
import { checkFormatVersion } from './stored.js';
import { readText } from './text-file.js';
import { expandVariables } from './variables.js';

export const PROJECT_FILE = 'mcp-probe.toml';

const TABLES = ['severity', 'waivers', 'upstream'] as const;

export interface ProjectFile extends Pick<Options, (typeof TABLES)[number]> {
  /** `${NAME}` is not expanded yet, so that a variable is needed only by the runs that use it. */
  values: OptionValues;
  warnings: string[];
  /** It is a client's config, which stands for `--servers`. */
  isClientConfig?: boolean;
}

/** " (line 3)" for the first line that sets or opens the key. */
function lineOf(text: string, key: string): string {
  const index = text.split('\n').findIndex((line) => /^[\s["']*([^\s\]"'=:.]*)/.exec(line)?.[1] === key);
  return index === -1 ? '' : ` (line ${index + 1})`;
}

function refusal(name: OptionName, named: boolean): string | undefined {
  const { file } = specOf(name);
  if (file === 'never') return `is never read from a file. Pass --${kebab(name)}`;
  return file === 'named' && !named ? 'counts only in a file that is named with --config' : undefined;
}

function readKeys(table: JsonObject, text: string, path: string, named: boolean): ProjectFile {
  const project: ProjectFile = { values: {}, warnings: [] };
  for (const [key, value] of Object.entries(table)) {
    const where = `${path}${lineOf(text, key)}`;
    const name = optionNamed(key);
    const refused = name && refusal(name, named);
    if (kebab(key) === 'format-version') checkFormatVersion(value, path);
    else if (TABLES.some((known) => known === key)) Object.assign(project, { [key]: value });
    else if (refused) project.warnings.push(`${where}: ${key} is ignored, because it ${refused}.`);
    else if (name) Object.assign(project.values, { [name]: readOption(name, value, `${where}: ${key}`) });
    else
      throw new UsageError(
        `${where} has the unknown key ${quote(key)}.${suggestion(key, [...OPTION_NAMES.map(kebab), ...TABLES])}`,
      );
  }
  return project;
}

/** Reads a project's config. A client's config, which `--config` also takes, comes back as `servers`. */
export async function readProjectFile(path: string, named: boolean): Promise<ProjectFile> {
  const text = readText(path);
  const parse =
    /\.json[c5]?$/i.test(path) || /^\s*[{/]/.test(text)
      ? parseJson
      : /\.ya?ml$/i.test(path)
        ? parseYaml
        : parseToml;
  const content = await parse(text, path);
  if (named && (await import('./clients/index.js')).isClientConfig(content))
    return { values: { servers: path }, warnings: [], isClientConfig: true };
  return readKeys(asObject(content), text, path, named);
}

/** The file's values with variables expanded, and its paths made relative to the current folder. */
export function expandValues(values: OptionValues, path: string, env: NodeJS.ProcessEnv): OptionValues {
  const expand = (name: OptionName, text: string) => {
    const reference = name === 'env' && !text.includes('=') ? `${text}=\${${text}}` : text;
    const expanded = expandVariables(reference, env, `${path}: ${kebab(name)}`);
    const isPath = specOf(name).type === 'path' || name === 'sandboxPath';
    return isPath && !isAbsolute(expanded) && expanded !== path ? join(dirname(path), expanded) : expanded;
  };
  return Object.fromEntries(
    (Object.entries(values) as [OptionName, unknown][]).map(([name, value]) => {
      if (typeof value === 'string') return [name, expand(name, value)];
      return [name, Array.isArray(value) ? value.map((item: string) => expand(name, item)) : value];
    }),
  );
}

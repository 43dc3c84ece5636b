import { messageOf, UsageError } from '../model/errors.js';
import { deeperThan, holdsTooManyValues } from '../model/json.js';
import { strictJson } from './loose-json.js';
import { positionOf, tooLarge } from './text-file.js';

/** A file with comments is written by hand, and never nests this far. */
const DEEPEST_LOOSE_JSON = 10_000;

// The parsers are loaded on demand: most runs read plain JSON or nothing.

/** "CloseBraceExpected" as "close brace expected". */
function inWords(code: string): string {
  return code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
}

/** The text is empty, or is not JSON. */
export class InvalidJsonError extends UsageError {}

function invalidJson(label: string, fault?: string): InvalidJsonError {
  return new InvalidJsonError(
    `${label} is not valid JSON${fault === undefined ? '' : `: ${fault}`}. Correct it, or write the file again.`,
  );
}

function tryJson(text: string, label: string): unknown {
  if (holdsTooManyValues(text)) throw tooLarge(label, 'values');
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Undefined if the text is not JSON. */
function tryLooseJson(text: string, label: string): unknown {
  const value = tryJson(text, label);
  if (value !== undefined) return value;
  if (text.trim() === '') throw new InvalidJsonError(`${label} is empty. It should hold JSON.`);
  const loose = tryJson(strictJson(text), label);
  if (deeperThan(loose, DEEPEST_LOOSE_JSON)) throw invalidJson(label, 'it nests too deeply');
  return loose;
}

async function firstFault(text: string): Promise<string | undefined> {
  const jsonc = await import('jsonc-parser');
  let fault: string | undefined;
  try {
    jsonc.visit(
      text,
      {
        onError: (code, offset) =>
          (fault ??= `${inWords(jsonc.printParseErrorCode(code))} at ${positionOf(text, offset)}`),
      },
      { allowTrailingComma: true },
    );
  } catch {
    // It nests too deeply to be searched to the end.
  }
  return fault;
}

/** JSON, also with comments and trailing commas. No error quotes the text, which may hold secrets. */
export async function parseJson(text: string, label: string): Promise<unknown> {
  const value = tryLooseJson(text, label);
  if (value === undefined) throw invalidJson(label, await firstFault(text));
  return value;
}

/** Accepts what `parseJson` does. Its error gives no position, since finding that loads a parser. */
export function parseJsonSync(text: string, label: string): unknown {
  const value = tryLooseJson(text, label);
  if (value === undefined) throw invalidJson(label);
  return value;
}

function firstLine(error: unknown): string {
  return messageOf(error).split('\n', 1)[0] ?? '';
}

export async function parseToml(text: string, label: string): Promise<unknown> {
  const toml = await import('smol-toml');
  try {
    return toml.parse(text);
  } catch (error) {
    const where = error instanceof toml.TomlError ? ` at line ${error.line}, column ${error.column}` : '';
    const cause = firstLine(error).replace(/^Invalid TOML document: /, '');
    throw new UsageError(`${label} is not valid TOML${where}: ${cause}.`);
  }
}

export async function parseYaml(text: string, label: string): Promise<unknown> {
  const yaml = await import('yaml');
  try {
    return yaml.parse(text, { prettyErrors: false, logLevel: 'error', merge: true });
  } catch (error) {
    const where = error instanceof yaml.YAMLError ? ` at ${positionOf(text, error.pos[0])}` : '';
    throw new UsageError(`${label} is not valid YAML${where}: ${firstLine(error)}.`);
  }
}

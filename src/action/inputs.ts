import { getInput, getMultilineInput } from '@actions/core';
import {
  isRunnerVariable,
  kebab,
  readOption,
  specOf,
  type Inputs,
  type OptionName,
  type OptionValues,
} from '../app/index.js';
import { UsageError } from '../model/errors.js';
import { EVALUATION_OPTION_NAMES } from '../model/evaluation-options.js';
import { OPTION_INPUTS, OWN_INPUTS } from './metadata.js';

/** What the Action does with a report. */
export interface Publishing {
  token: string;
  uploadSarif: boolean;
  uploadArtifact: boolean;
  comment: boolean;
}

/** The runner passes an input that was left out as empty text. */
export function optionalInput(input: string): string | undefined {
  return getInput(input) || undefined;
}

function readInput(input: string, name: OptionName): OptionValues[OptionName] {
  const byLine = ['repeat', 'pairs'].includes(specOf(name).type);
  const given = byLine ? getMultilineInput(input).filter(Boolean) : getInput(input);
  return readOption(name, given, `The input ${input}`);
}

function refuseRunnerVariables(lines: string[] = []): void {
  const name = lines.find((line) => !line.includes('=') && isRunnerVariable(line));
  if (name === undefined) return;
  throw new UsageError(
    `The input env passes on ${name}, but INPUT_*, ACTIONS_*, GITHUB_TOKEN and the command files ` +
      'belong to the runner. Give the server a credential of its own, as NAME=VALUE.',
  );
}

/** No default is filled in, so that an input that was left out leaves the config file's value alone. */
export function readInputs(): Inputs {
  const given = [...OPTION_INPUTS].filter(([input]) => optionalInput(input) !== undefined);
  const values: OptionValues = Object.fromEntries(
    given.map(([input, name]) => [name, readInput(input, name)]),
  );
  refuseRunnerVariables(values.env);
  return { values: { ...values, failFast: false }, config: optionalInput('config') };
}

function readSwitch(input: 'upload-sarif' | 'upload-artifact' | 'comment'): boolean {
  // The table's own reading of true and false, which is the same for every switch.
  return (
    readOption('verbose', optionalInput(input) ?? OWN_INPUTS[input].default, `The input ${input}`) === true
  );
}

export function readPublishing(): Publishing {
  return {
    token: getInput('token'),
    uploadSarif: readSwitch('upload-sarif'),
    uploadArtifact: readSwitch('upload-artifact'),
    comment: readSwitch('comment'),
  };
}

/** The library's messages name flags. This says which inputs those are. */
export function inputsHint(message: string): string {
  const hints = [...OPTION_INPUTS, ...EVALUATION_OPTION_NAMES.map((name) => [kebab(name), name] as const)]
    .filter(([, name]) => new RegExp(`--${kebab(name)}(?![\\w-])`).test(message))
    .map(([input, name]) => `--${kebab(name)} is the input "${input}"`);
  return hints.length > 0 ? `\nIn a workflow, ${hints.join(', ')}.` : '';
}

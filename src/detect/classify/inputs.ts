import type { Tool } from '../../model/inventory.js';
import {
  choicesOf,
  descriptionOf,
  elementFormsOf,
  parametersOf,
  hasType,
  type Parameter,
} from '../parameters.js';
import { stemOf, wordSet, wordsOf } from '../words.js';
import { verbOf, type Sense } from './vocabulary.js';

/** Parameters that choose what the tool does. */
export const SELECTORS = wordSet('action operation op method command subcommand cmd verb mode');

/** Words that may be nouns in a name, but are verbs as a choice. */
const ACTIONS = wordSet('post patch push run merge commit click install deploy import copy archive');

const OUTPUTS = wordSet('output out save export dest destination download');
const SAVES = /\b(?:to save|will be (?:saved|written))\b/i;
const FILES = wordSet('path file filename dir directory folder');

/** Parameters that hold something to run. */
const PROGRAMS = wordSet('sql command cmd script statement cypher javascript');

/** Parameters that hold a program only when their description says so: a `code` is often a country's. */
const MAYBE_PROGRAMS = wordSet('code query expression function');
const RUNNABLE = /\b(?:sql|cypher)\b|\b(?:code|script|javascript|function) to (?:run|execute|evaluate)\b/i;

/** The most choices read from one enum. */
const CHOICES = 200;

function headOf(parameter: Parameter): string {
  return stemOf(parameter.words.at(-1) ?? '');
}

function senseOf(choice: string): Sense | undefined {
  const verb = wordsOf(choice).map(verbOf).find(Boolean);
  return verb && (verb.firm || verb.sense !== 'write' || ACTIONS.has(verb.word)) ? verb.sense : undefined;
}

/** A value of a parameter such as `action`. */
export interface Operation {
  parameter: string;
  choice: string;
  sense?: Sense;
}

export function operationsIn(parameter: Parameter): Operation[] {
  return elementFormsOf(parameter)
    .flatMap((form) => choicesOf(form)?.slice(0, CHOICES) ?? [])
    .filter((choice) => typeof choice === 'string')
    .map((choice) => ({ parameter: parameter.name, choice, sense: senseOf(choice) }));
}

/** The operations that a tool of several offers. */
export function operationsOf(tool: Tool): Operation[] {
  return parametersOf(tool)
    .filter((parameter) => SELECTORS.has(headOf(parameter)))
    .slice(0, SELECTORS.size)
    .flatMap(operationsIn);
}

function isOutput(parameter: Parameter): boolean {
  if (!FILES.has(headOf(parameter))) return false;
  const saves = elementFormsOf(parameter).some((form) => SAVES.test(descriptionOf(form)));
  return saves || parameter.words.some((word) => OUTPUTS.has(word));
}

/** A parameter that says where to save a file: `output_path`. */
export function outputParameter(tool: Tool): Parameter | undefined {
  return parametersOf(tool).find(isOutput);
}

/** Whether the caller must say which stored thing to act on. */
export function takesIdentifier(tool: Tool): boolean {
  return parametersOf(tool).some((parameter) => /^(?:ids?|uuid|gid)$/.test(parameter.words.at(-1) ?? ''));
}

function holdsProgram(parameter: Parameter): boolean {
  const head = headOf(parameter);
  if (parameter.parent || !(PROGRAMS.has(head) || MAYBE_PROGRAMS.has(head))) return false;
  return elementFormsOf(parameter).some(
    (form) =>
      hasType(form, 'string') &&
      !choicesOf(form) &&
      (PROGRAMS.has(head) || RUNNABLE.test(descriptionOf(form))),
  );
}

/** A parameter that takes free SQL, code or a command. */
export function programParameter(tool: Tool): Parameter | undefined {
  return parametersOf(tool).find(holdsProgram);
}

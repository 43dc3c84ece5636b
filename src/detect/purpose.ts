// What a tool says that it is for, as far as that changes how its results read.
import type { Tool } from '../model/inventory.js';
import { programParameter } from './classify/inputs.js';
import { stemOf, wordSet, wordsOf } from './words.js';

const DESCRIPTION_LENGTH = 2000;
const RUNS =
  /\b(?:run|exec|execute|eval|evaluate)s? (?:[\w-]{1,30} ){0,3}(?:code|scripts?|commands?|snippets?|programs?|python|javascript|shell|bash)\b/i;

const SHELLS = wordSet('shell bash terminal powershell exec repl');
const COLLECTIONS = wordSet(`
  list search find query recall retrieve lookup grep browse export dump history recent latest all feed
  similar related`);
const VERBATIM = wordSet('read cat tail head file fetch page content log output clipboard echo note message');
const FAILURES = wordSet('error exception diagnostic lint validate verify check test compile health status');
const HEALTH = wordSet('health healthcheck ping diagnose doctor verify validate connection connectivity');
const ABSENCE = wordSet('exist has is delete remove clear forget');

function isNamedFor(tool: Tool, words: ReadonlySet<string>): boolean {
  return wordsOf(tool.name).some((word) => words.has(word) || words.has(stemOf(word)));
}

/** Its stated job is to run the caller's commands or code. */
export function runsCommands(tool: Tool): boolean {
  const program = programParameter(tool)?.words.at(-1) ?? '';
  return (
    /^(?:command|cmd|script|code)s?$/.test(program) ||
    isNamedFor(tool, SHELLS) ||
    RUNS.test(`${wordsOf(tool.name).join(' ')}. ${tool.description?.slice(0, DESCRIPTION_LENGTH) ?? ''}`)
  );
}

/** It returns many stored things, and may return the same ones whatever it is asked. */
export function returnsCollection(tool: Tool): boolean {
  return isNamedFor(tool, COLLECTIONS);
}

/** Its result may be somebody's text, word for word. */
export function returnsVerbatim(tool: Tool): boolean {
  return isNamedFor(tool, VERBATIM);
}

/** An error can be the answer that it was asked for. */
export function reportsFailures(tool: Tool): boolean {
  return isNamedFor(tool, FAILURES) || runsCommands(tool);
}

/** "Not found" is a fair answer from it: it searches, asks whether a thing exists, or makes sure that it does not. */
export function toleratesAbsence(tool: Tool): boolean {
  return isNamedFor(tool, ABSENCE) || returnsCollection(tool);
}

/** It is there to say whether a service works. */
export function checksHealth(tool: Tool): boolean {
  const name = wordsOf(tool.name).join(' ');
  return (
    isNamedFor(tool, HEALTH) ||
    /^(?:get |check )?(?:(?:api|auth|server|service|site) )?status$|^(?:check|test) (?:auth|api|token)/.test(
      name,
    )
  );
}

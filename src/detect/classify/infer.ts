import type { Tool } from '../../model/inventory.js';
import { quote } from '../../model/text.js';
import { wordSet, wordsOf } from '../words.js';
import { confirmationsOf } from './confirmation.js';
import { readDescription, type Described } from './description.js';
import { operationsOf, outputParameter, programParameter, takesIdentifier } from './inputs.js';
import { verbsOfName } from './name.js';
import { routingOf, type Change, type Routing } from './routing.js';
import { DESTROYING, LISTING, RUNNING, type Sense, type Verb } from './vocabulary.js';

export interface Decision {
  writes: boolean;
  /** The deciding evidence, as a clause: `its name has the verb "delete"`. */
  reason: string;
}

export interface Wording {
  tool: Tool;
  words: string[];
  /** The verbs of the name, the main one first. */
  verbs: Verb[];
  described: Described;
  routing: Routing;
}

const INTERPRETERS = wordSet('bash sh shell terminal powershell python repl sql eval');

/** A name written as one word: `sendmail`. */
const GLUED_VERB = /^(create|delete|remove|update|write|send|execute)(?!ing|able|ers)[a-z]{3}/;

const OPERATORS = wordSet('add replace increment decrement');

export const writes = (reason: string): Decision => ({ writes: true, reason });
export const reads = (reason: string): Decision => ({ writes: false, reason });
const PROMISED = reads('it says that it only reads');
export const inName = ({ word }: { word: string }) => `its name has the verb "${word}"`;
export const inOperations = ({ verb, parameter, choice }: Change) =>
  choice === undefined
    ? `${quote(parameter)} chooses among operations that are said to include "${verb}"`
    : `${quote(parameter)} can be ${quote(choice)}`;
const inDescription = ({ word }: Verb) => `its description has the verb "${word}"`;

/** What the description lends to a name that reads two ways. A word that may be a noun overrules no `get`. */
function senseFor(words: string[], { verb }: Described): Sense | undefined {
  if (!verb || verb.sense === 'neutral') return undefined;
  const isDoubtful = verb.sense === 'write' && !verb.firm && !words.includes(verb.word);
  return isDoubtful && /^(?:get|list|search|count)$/.test(words[0] ?? '') ? undefined : verb.sense;
}

export function wordingOf(tool: Tool): Wording {
  const words = wordsOf(tool.name);
  const described = readDescription(tool.description ?? tool.title ?? '');
  const read = { tool, words, described, verbs: verbsOfName(words, senseFor(words, described)) };
  return { ...read, routing: routingOf(read) };
}

function promisesToRead({ words, described }: Wording): boolean {
  return described.readOnly || /\b(?:read ?only|select query|read query)\b/.test(words.join(' '));
}

/** A calculator adds and replaces without changing anything. */
function byComputation({ tool, verbs, described }: Wording): Decision | undefined {
  const alters = [...verbs, described.verb].some(
    (verb) => verb?.sense === 'write' && !OPERATORS.has(verb.word),
  );
  if (alters || described.sideEffect || !described.computes) return undefined;
  return takesIdentifier(tool) || programParameter(tool)
    ? undefined
    : reads('it computes from its arguments');
}

/** "Send a query" and "Call the API" tell how a listing is fetched, and "Order search" may open with a noun. */
function plainlyChanges({ verb, mentionsCode, sendsQuery }: Described): boolean {
  if (verb?.sense !== 'write' || sendsQuery) return false;
  return RUNNING.has(verb.word) ? mentionsCode : verb.firm;
}

function byName(wording: Wording): Decision | undefined {
  const { verbs, described } = wording;
  const verb = verbs.find(({ sense }) => sense === 'write') ?? verbs[0];
  if (verb?.sense === 'write') {
    if (RUNNING.has(verb.word)) return promisesToRead(wording) ? PROMISED : writes(inName(verb));
    const joined = verb !== verbs[0];
    return verb.firm || joined || described.verb?.sense === 'write' ? writes(inName(verb)) : undefined;
  }
  if (verb?.sense !== 'read') return undefined;
  if (described.sideEffect && !described.readOnly) return writes(inDescription(described.sideEffect));
  if (described.verb && DESTROYING.has(described.verb.word)) return writes(inDescription(described.verb));
  const settled = verb.firm || (LISTING.has(verb.word) && !plainlyChanges(described));
  return settled ? reads(inName(verb)) : undefined;
}

/** A router is named after its subject, which may look like a reading verb: `monitor`, `search`. */
function byNameOrRouting(wording: Wording): Decision | undefined {
  const named = byName(wording);
  const [change] = wording.routing.changes;
  return change && !named?.writes ? writes(inOperations(change)) : named;
}

function byOperations({ tool, described }: Wording): Decision | undefined {
  const operations = operationsOf(tool);
  const writing = operations.find(({ sense }) => sense === 'write');
  if (writing) return writes(`${quote(writing.parameter)} can be ${quote(writing.choice)}`);
  const allRead = operations.length > 0 && operations.every(({ sense }) => sense === 'read');
  return allRead && described.verb?.word === 'manage' ? reads('each of its operations reads') : undefined;
}

function byInputs(wording: Wording): Decision | undefined {
  const { tool, described, verbs } = wording;
  if (promisesToRead(wording)) return PROMISED;
  const output = outputParameter(tool);
  if (output) return writes(`it saves a file at ${quote(output.name)}`);
  const evaluates = [verbs[0], described.verb].some((verb) => verb?.word.startsWith('eval'));
  if (evaluates && described.mentionsCode) return writes('it evaluates code');
  const program = programParameter(tool);
  const examines = [verbs[0], described.verb].some((verb) => verb?.sense === 'read' && verb.word !== 'query');
  return program && !examines ? writes(`it runs whatever ${quote(program.name)} holds`) : undefined;
}

function byDescription({ described, verbs }: Wording): Decision | undefined {
  const { verb, sideEffect, mentionsCode } = described;
  if (sideEffect) return writes(inDescription(sideEffect));
  if (!verb || verb.sense === 'neutral') return undefined;
  // "Run a scan" on `scan_page` only repeats the name.
  const repeatsName = RUNNING.has(verb.word) && verbs[0]?.sense === 'read' && !mentionsCode;
  return verb.sense === 'write' && !repeatsName ? writes(inDescription(verb)) : reads(inDescription(verb));
}

function byWeakSigns({ tool, words, verbs: [verb], described: { unknownVerb } }: Wording): Decision {
  if (verb?.sense === 'write') return writes(inName(verb));
  if (verb?.sense === 'read') return reads(inName(verb));
  if (INTERPRETERS.has(words.at(-1) ?? '')) return writes('it is named after something that runs code');
  const glued = GLUED_VERB.exec(words[0] ?? '')?.[1];
  if (glued && words.length === 1) return writes(inName({ word: glued }));
  // English has few verbs for looking at a stored thing, and no end of verbs for changing one.
  const changing = verb?.word === 'convert' ? verb.word : unknownVerb;
  if (changing && takesIdentifier(tool))
    return writes(`it applies the verb ${quote(changing)} to a stored thing`);
  if (confirmationsOf(tool).length > 0) return writes('it asks for confirmation');
  return reads('nothing says that it writes');
}

/** What the name, parameters and description say, annotations aside. The surest evidence comes first. */
export function infer(wording: Wording): Decision {
  return (
    byComputation(wording) ??
    byNameOrRouting(wording) ??
    byOperations(wording) ??
    byInputs(wording) ??
    byDescription(wording) ??
    byWeakSigns(wording)
  );
}

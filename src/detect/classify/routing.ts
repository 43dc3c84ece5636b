// A tool of several operations, of which a parameter chooses one.
import type { Tool } from '../../model/inventory.js';
import { asArray, dig } from '../../model/json.js';
import { choicesOf, descriptionOf, formsOf, hasType, parametersOf, type Parameter } from '../parameters.js';
import { stemOf, wordSet, wordsOf } from '../words.js';
import type { Described } from './description.js';
import { operationsIn, SELECTORS } from './inputs.js';
import { REPORTS_ON_WRITES } from './name.js';
import { joinedChanges, listedChanges } from './stated-changes.js';
import { CHANGING, DESTROYING, LISTING, REHEARSING, RUNNING, type Verb } from './vocabulary.js';

/** An operation that changes something. */
export interface Change {
  verb: string;
  parameter: string;
  /** The value that asks for it; undefined when only a description tells of it. */
  choice?: string;
}

export interface Routing {
  changes: Change[];
  /** Its schema does not list the operations. */
  opaque: boolean;
}

/** Choices that look at something stored. */
const LOOKING = wordSet(`
  get list ls read show view search find describe fetch query preview status info inspect peek has current`);

/** A tool with such a word in its name tells about operations: who may do one, how, or when it was done. */
const TELLING = wordSet(`
  help doc documentation syntax example explain generate permission access allowed can has is audit log
  history event activity`);

/** Changes that no computation on the arguments is called. */
const STORING = wordSet('create delete destroy purge');

/** Parameters that hold the real ones. */
const ENVELOPES = wordSet('param parameter arg argument input request operation action command step');

const DESCRIPTION_LENGTH = 2000;

/** The parameter only names an operation, to filter by it or to ask about it. */
const ONLY_NAMES =
  /\bfilter|\bonly (?:return|show|list|include)|\bto (?:check|test|look|search|match|explain|describe|simulate)\b/i;
const PERFORMS = /\bto (?:perform|carry out|do|execute|run|invoke|call)\b/i;
const ROUTER =
  /\b(?:operations|commands|actions) ?[:\u2013\u2014-]|\b(?:router|dispatcher|sub-? ?commands?)\b/i;
const SHELL =
  /\b(?:shell|bash|powershell|terminal|command[- ]line)\b|^(?:run|execute)s? (?:an?y? )?command\b/i;

/** `set_default` and `profiles.delete` change something, and `result_set` does not. */
function changeIn(choice: string): string | undefined {
  const words = wordsOf(choice);
  const [first = '', last = ''] = [words[0], words.at(-1)];
  if (LOOKING.has(first) || REPORTS_ON_WRITES.has(words.join('_'))) return undefined;
  if (CHANGING.has(first)) return first;
  return DESTROYING.has(last) || last === 'create' ? last : undefined;
}

/** `action` or `profile_action` on `profile`, but not `merge_method`. */
function isSelector({ words, parent }: Parameter, name: string[]): boolean {
  const own = words.map(stemOf).filter((word) => !/^(?:name|type|sub)$/.test(word));
  const head = own.pop() ?? '';
  const inEnvelope = !parent || (!parent.parent && ENVELOPES.has(stemOf(parent.words.at(-1) ?? '')));
  return (SELECTORS.has(head) || head === 'tool') && inEnvelope && own.every((word) => name.includes(word));
}

interface Subject {
  tool: Tool;
  words: string[];
  verbs: Verb[];
  described: Described;
}

/** On `list_orders` or `create_webhook`, an `action` is more likely data than a choice of what to do. */
function namesItsJob({ tool, words, verbs: [verb] }: Subject, selector: Parameter): boolean {
  if (!verb || verb.word === 'manage' || RUNNING.has(verb.word)) return false;
  if (verb.word === 'fetch' && parametersOf(tool).some(({ name }) => name === 'url')) return false;
  // A router's one word is its subject: `search`, `compute`.
  if (words.length === 1 && /command$|^operation$/.test(selector.name)) return false;
  return verb.firm || LISTING.has(verb.word) || REHEARSING.has(verb.word);
}

function onlyTells({ words, verbs: [verb] }: Subject): boolean {
  return verb?.word !== 'manage' && words.some((word) => TELLING.has(stemOf(word)));
}

/** The changes that the description names as the tool's own, beside whatever its name says. */
function admitted({ tool, described: { verb } }: Subject): string[] {
  const opening = verb?.sense === 'write' && verb.firm && CHANGING.has(verb.word) ? [verb.word] : [];
  return [...opening, ...joinedChanges(tool.description?.slice(0, DESCRIPTION_LENGTH) ?? '')];
}

/** Whether the choices are things that the tool does, rather than things that it filters by or computes. */
function carriesOut(selector: Parameter, choices: string[], about: string, subject: Subject): boolean {
  const changes = choices.flatMap((choice) => changeIn(choice) ?? []);
  const own = admitted(subject);
  if (changes.some((verb) => verb !== 'add' && own.includes(verb))) return true;
  const looks = choices.flatMap(wordsOf).filter((word) => LOOKING.has(word));
  if (looks.length > 0 && PERFORMS.test(about)) return true;
  if (onlyTells(subject)) return false;
  const verbs = [subject.verbs[0], subject.described.verb];
  if (namesItsJob(subject, selector)) {
    const verb = verbs[0]?.word ?? '';
    // A filter is optional, and belongs to a tool that lists.
    const required = asArray(dig(subject.tool.inputSchema, 'required')).includes(selector.name);
    const chooses =
      required && looks.length > 0 && LOOKING.has(verb) && !/^(?:list|ls|search|find|query)$/.test(verb);
    return selector.name !== 'method' && (looks.includes(verb) || chooses);
  }
  if (looks.length > 0 || verbs.some((verb) => verb?.word === 'manage')) return true;
  return verbs.every((verb) => verb?.sense !== 'read') && changes.some((verb) => STORING.has(verb));
}

function routeBy(parameter: Parameter, subject: Subject): Routing | undefined {
  const forms = formsOf(parameter);
  const about = forms.map(descriptionOf).join(' ').slice(0, DESCRIPTION_LENGTH);
  if (subject.described.computes || ONLY_NAMES.test(about.split(/[.:]/, 1)[0] ?? '')) return undefined;
  const choices = operationsIn(parameter).map(({ choice }) => choice);
  if (choices.length > 0) {
    const changes = choices.flatMap((choice) => {
      const verb = changeIn(choice);
      return verb === undefined ? [] : [{ verb, parameter: parameter.name, choice }];
    });
    const counts = changes.length > 0 && carriesOut(parameter, choices, about, subject);
    return { changes: counts ? changes : [], opaque: false };
  }

  const text = subject.tool.description?.slice(0, DESCRIPTION_LENGTH) ?? '';
  const isFree = forms.some((form) => hasType(form, 'string') && !choicesOf(form));
  if (!isFree || parameter.words.at(-1) === 'mode' || namesItsJob(subject, parameter)) return undefined;
  if (onlyTells(subject) && !ROUTER.test(text) && !PERFORMS.test(about)) return undefined;
  if (!ROUTER.test(text) && (SHELL.test(text) || SHELL.test(about))) return undefined;
  const verbs = [...admitted(subject), ...listedChanges(text), ...listedChanges(about)];
  const changes = verbs.some((verb) => verb !== 'add')
    ? verbs.map((verb) => ({ verb, parameter: parameter.name }))
    : [];
  return { changes, opaque: changes.length > 0 || ROUTER.test(text) || PERFORMS.test(about) };
}

/** The operations that change something, among those that a caller can choose. */
export function routingOf(subject: Subject): Routing {
  const name = subject.words.map(stemOf);
  const routes = parametersOf(subject.tool)
    .filter((parameter) => isSelector(parameter, name))
    .slice(0, SELECTORS.size)
    .flatMap((parameter) => routeBy(parameter, subject) ?? []);
  return { changes: routes.flatMap(({ changes }) => changes), opaque: routes.some(({ opaque }) => opaque) };
}

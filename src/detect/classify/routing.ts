// A tool of several operations, of which a parameter chooses one.
import type { Tool } from '../../model/inventory.js';
import { choicesOf, descriptionOf, formsOf, hasType, parametersOf, type Parameter } from '../parameters.js';
import { stemOf, wordSet, wordsOf } from '../words.js';
import type { Described } from './description.js';
import { operationsIn, SELECTORS } from './inputs.js';
import {
  DESTROYING,
  inflectedVerbOf,
  LISTING,
  NEVER_READING,
  REHEARSING,
  RUNNING,
  type Verb,
} from './vocabulary.js';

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

/** Verbs that cannot name an operation which only reads. A POST may be a search. */
const CHANGING = new Set([
  ...NEVER_READING,
  ...DESTROYING,
  ...wordSet(`
    add set unset put patch insert upsert edit modify save reset clear enable disable activate deactivate
    cancel restart kill terminate install uninstall`),
]);

/** Choices that look at something stored. */
const LOOKING = wordSet('get list ls read show view search find describe fetch query preview status info');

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

/** From here on, a sentence tells what the tool does not do, or what others do. */
const DISCLAIMER =
  /\b(?:not|no|never|cannot|without|whether|if|who|how|before|after|instead|such as)\b.*|n't\b.*|\buse (?!this\b|it\b|for\b|to\b|when\b|(?:action|operation|command)\b).*/;
const POINTS_ELSEWHERE =
  /^\s*(?:to|for)\b.*\b(?:use|see|call) (?!this\b|it\b|(?:action|operation|command)\b)/;
/** A word where a list of operations has its verbs. One that opens a sentence by itself is advice. */
const LISTED =
  /^[a-z]+(?=[,:/]| or | and | [\u2013\u2014-])|(?<=[,/|:(='"`*\u2013\u2014-] ?|\b(?:or|and|to|for|can|also|supports) )[a-z]+/g;
/** 'Set "page" to 2' and "set verbose=true" tell how to call the tool. */
const INSTRUCTION = /\bset (?:the )?(?:["'`]|\w+ ?=|(?:\w+ ){1,2}to\b)/g;
/** These are nouns more often than not. */
const NOUNS = wordSet('updates sets setting edits patches uploads installs restarts writes');
/** A further verb with its own object: "Show a profile, or set the active one". */
const JOINED = /(?<=\b(?:or|and|also) )[a-z]+(?= (?:the|an?|it|its|them|one)\b)/g;

function changesIn(text: string, position: RegExp): string[] {
  return text
    .slice(0, DESCRIPTION_LENGTH)
    .toLowerCase()
    .split(/[.!?;](?:\s|$)|\n/)
    .filter((sentence) => !POINTS_ELSEWHERE.test(sentence))
    .flatMap(
      (sentence) => sentence.trim().replace(DISCLAIMER, '').replace(INSTRUCTION, '').match(position) ?? [],
    )
    .filter((word) => !NOUNS.has(word))
    .map((word) => inflectedVerbOf(word)?.word ?? '')
    .filter((verb) => CHANGING.has(verb));
}

/** `set_default` and `profiles.delete` change something, and `result_set` does not. */
function changeIn(choice: string): string | undefined {
  const words = wordsOf(choice);
  const [first = '', last = ''] = [words[0], words.at(-1)];
  if (words.some((word) => LOOKING.has(word)) && !DESTROYING.has(first)) return undefined;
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

/** On `list_events` or `create_webhook`, an `action` is data rather than a choice of what to do. */
function namesItsJob({ tool, words, verbs: [verb] }: Subject): boolean {
  if (!verb || verb.word === 'manage' || RUNNING.has(verb.word)) return false;
  if (verb.word === 'fetch' && parametersOf(tool).some(({ name }) => name === 'url')) return false;
  if (words.length === 1 && ROUTER.test(tool.description?.slice(0, DESCRIPTION_LENGTH) ?? '')) return false;
  return verb.firm || LISTING.has(verb.word) || REHEARSING.has(verb.word);
}

/** The changes that the description names as the tool's own, beside whatever its name says. */
function admitted({ tool, described: { verb } }: Subject): string[] {
  const opening = verb?.sense === 'write' && verb.firm && CHANGING.has(verb.word) ? [verb.word] : [];
  return [...opening, ...changesIn(tool.description ?? '', JOINED)];
}

function listedChanges(parameter: Parameter, choices: string[], about: string, subject: Subject): Change[] {
  const changes = choices.flatMap((choice) => {
    const verb = changeIn(choice);
    return verb === undefined ? [] : [{ verb, parameter: parameter.name, choice }];
  });
  const looks = choices.some((choice) => wordsOf(choice).some((word) => LOOKING.has(word)));
  // A filter over past events lists only changes, and a calculator adds without looking at anything.
  const chooses = namesItsJob(subject)
    ? looks && PERFORMS.test(about)
    : looks || subject.described.verb?.word === 'manage' || subject.verbs[0]?.word === 'manage';
  if (chooses) return changes;
  const own = admitted(subject);
  return changes.some(({ verb }) => verb !== 'add' && own.includes(verb)) ? changes : [];
}

function routeBy(parameter: Parameter, subject: Subject): Routing | undefined {
  const forms = formsOf(parameter);
  const about = forms.map(descriptionOf).join(' ').slice(0, DESCRIPTION_LENGTH);
  if (ONLY_NAMES.test(about.split(/[.:]/, 1)[0] ?? '')) return undefined;
  const choices = operationsIn(parameter).map(({ choice }) => choice);
  if (choices.length > 0)
    return { changes: listedChanges(parameter, choices, about, subject), opaque: false };

  const text = subject.tool.description?.slice(0, DESCRIPTION_LENGTH) ?? '';
  const isFree = forms.some((form) => hasType(form, 'string') && !choicesOf(form));
  if (!isFree || parameter.words.at(-1) === 'mode' || namesItsJob(subject)) return undefined;
  if (!ROUTER.test(text) && (SHELL.test(text) || SHELL.test(about))) return undefined;
  const verbs = [...admitted(subject), ...changesIn(text, LISTED), ...changesIn(about, LISTED)];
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
    .flatMap((parameter) => (subject.described.computes ? [] : (routeBy(parameter, subject) ?? [])));
  return { changes: routes.flatMap(({ changes }) => changes), opaque: routes.some(({ opaque }) => opaque) };
}

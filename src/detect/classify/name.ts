import { stemOf, wordSet } from '../words.js';
import { isCompound, REPORTS, withObject } from './objects.js';
import { DESTROYING, NEVER_READING, REHEARSING, verbOf, type Sense, type Verb } from './vocabulary.js';

/** What follows one of these is an object, however it looks: `mark_as_read`, `how_to_create`. */
const BEFORE_NOUN = wordSet('a an the to as for by from in on of with without my is has can should no not');
const PARTICLES = wordSet('up down in out back off');
const CONJUNCTIONS = wordSet('and or then');

/** The few such names that open with a verb which otherwise overrules `readOnlyHint`. */
export const REPORTS_ON_WRITES = wordSet(`
  upload_status upload_progress upload_history upload_list publish_status update_history move_history`);

/** Phrasal verbs are known by their closed form: `roll_back` as rollback. */
function verbAt(words: string[], index: number): Verb | undefined {
  const [word = '', next = ''] = words.slice(index, index + 2);
  return (PARTICLES.has(next) ? verbOf(word + next) : undefined) ?? verbOf(word);
}

function verbsIn(words: string[]): (Verb | undefined)[] {
  return words.map((word, index) => {
    const before = words[index - 1] ?? '';
    const compound = isCompound(word, words[index + 1] ?? '');
    // As the first word, `my` and `a` are more likely a server's prefix.
    const object = BEFORE_NOUN.has(before) && (index > 1 || !/^(?:my|a)$/.test(before));
    const idiom = before === 'dry' || (word === 'drop' && words.includes('drag'));
    const verb = compound || object || idiom ? undefined : verbAt(words, index);
    return verb && withObject(verb, words.slice(index + 1));
  });
}

/** The verbs that follow a conjunction: `get_or_create_user`, `fetch_and_store`, not `get_commit_and_tag`. */
function joinedVerbs(words: string[], verbs: (Verb | undefined)[]): Verb[] {
  const first = verbs.findIndex(Boolean);
  return verbs
    .filter((verb, index) => CONJUNCTIONS.has(words[index - 1] ?? '') && (verb?.firm || index === first + 2))
    .filter((verb) => verb !== undefined);
}

/** Whether the verb that opens the name is there as a noun or a prefix: `upload_status`, `start_get_time`. */
function isNoun(first: Verb, words: string[], described?: Sense): boolean {
  if (DESTROYING.has(first.word) || described !== 'read') return false;
  const next = words[words.indexOf(first.word) + 1] ?? '';
  if (next === 'get') return true;
  if (NEVER_READING.has(first.word)) return REPORTS_ON_WRITES.has(`${first.word}_${next}`);
  return REPORTS.has(stemOf(words.at(-1) ?? ''));
}

function afterFirmVerb(first: Verb, later: Verb[], words: string[], described?: Sense): Verb {
  if (first.sense === 'write') return isNoun(first, words, described) ? { ...first, sense: 'read' } : first;
  const writing = later.find((verb) => verb.sense === 'write' && verb.firm);
  return writing && described === 'write' ? writing : first;
}

function afterAmbiguousVerb(first: Verb, later: Verb[], words: string[], described?: Sense): Verb {
  const firm = later.find((verb) => verb.firm);
  if (firm?.sense === 'write') {
    const closes = words.at(-1) === firm.word;
    const rehearses = REHEARSING.has(first.word);
    if (closes && !rehearses && DESTROYING.has(firm.word)) return firm;
    const looks = rehearses || (first.word === 'list' && !closes);
    const reads = described === undefined ? looks : described === 'read' && first.sense === 'read';
    return reads ? first : firm;
  }
  if (firm) return described === 'write' && first.sense === 'write' && firm.word !== 'get' ? first : firm;
  const agreeing = [first, ...later].find((verb) => verb.sense === described);
  if (agreeing) return agreeing;
  const last = words.at(-1) ?? '';
  const reports = last !== first.word && (REPORTS.has(stemOf(last)) || last === 'search');
  return reports && described !== 'write' ? { ...first, sense: 'read' } : first;
}

/**
 * The verbs of a name, the main one first. Prefixes and nouns are passed over, wherever the verb stands:
 * `git_push`, `monitor_delete`, `pipelines_get_run`. Where a name reads two ways, such as `archive_list`,
 * the sense of the description decides.
 */
export function verbsOfName(words: string[], described?: Sense): Verb[] {
  const verbs = verbsIn(words);
  const [first, ...later] = verbs.filter((verb) => verb !== undefined);
  if (!first) return [];
  const choose = first.firm ? afterFirmVerb : afterAmbiguousVerb;
  return [choose(first, later, words, described), ...joinedVerbs(words, verbs)];
}

import { stemOf, wordSet } from '../words.js';
import type { Sense, Verb } from './vocabulary.js';

/** Pairs whose first word is not a verb. */
const COMPOUNDS = wordSet(`
  merge_request pull_request change_request change_log drop_down drop_rate write_up read_only follow_up
  release_note call_graph call_stack log_line share_price store_hour`);

/** Nouns that make a thing of the verb before them: `deploy_status`. */
export const REPORTS = wordSet(`
  status info information detail history log stat statistic summary count metric usage progress result
  doc documentation help guide guideline instruction example overview preview estimate list`);

export function isCompound(word: string, next: string): boolean {
  return COMPOUNDS.has(`${word}_${stemOf(next)}`);
}

/** A verb, the objects that settle its sense, and that sense. */
const READINGS: [verbs: string, objects: string, sense: Sense][] = [
  ['run execute exec start', 'search lookup', 'read'],
  ['select', 'option element dropdown tab page window frame checkbox context', 'write'],
  ['resolve', 'thread comment discussion conversation issue ticket incident alert conflict', 'write'],
  ['handle', 'dialog alert prompt popup', 'write'],
  ['open', 'browser tab window app application session issue ticket incident pr position account', 'write'],
  ['make', 'payment transfer reservation booking purchase request directory folder', 'write'],
  ['process', 'payment refund order transaction', 'write'],
  ['format', 'cell range disk drive paragraph', 'write'],
  ['go', 'back forward url page', 'write'],
  ['step', 'over into out', 'write'],
  ['continue', 'execution debugging', 'write'],
  ['power', 'on off cycle', 'write'],
  ['new', 'tab page window file note issue ticket session project', 'write'],
  ['load', 'into', 'write'],
  ['generate', 'key certificate invoice migration', 'write'],
];

const TABLE = READINGS.map(([verbs, objects, sense]) => ({
  verbs: wordSet(verbs),
  objects: wordSet(objects),
  sense,
}));

/** The verb as the words after it show it: one resolves a name by reading, and a thread by writing. */
export function withObject(verb: Verb, after: readonly string[]): Verb {
  const reading = TABLE.find(
    ({ verbs, objects }) => verbs.has(verb.word) && after.some((word) => objects.has(stemOf(word))),
  );
  return reading ? { ...verb, sense: reading.sense, firm: false } : verb;
}

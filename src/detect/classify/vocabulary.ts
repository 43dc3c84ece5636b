import { stemOf, wordSet } from '../words.js';

/** Verbs that lose data, which `destructiveHint: false` contradicts. */
export const DESTROYING = wordSet('delete remove drop destroy purge truncate wipe erase');

/** Verbs that cannot be a read, which `readOnlyHint: true` contradicts. */
export const NEVER_READING = wordSet(`
  write delete remove update send create move rename drop destroy purge overwrite truncate upload publish
  revoke`);

/** Verbs that cannot name an operation which only reads. A POST may be a search. */
export const CHANGING = new Set([
  ...NEVER_READING,
  ...DESTROYING,
  ...wordSet(`
    add set unset put patch insert upsert edit modify save reset clear enable disable activate deactivate
    cancel restart kill terminate install uninstall del flush stop switch`),
]);

/** Verbs that run something, which may itself only read. */
export const RUNNING = wordSet('run execute exec invoke call');

/** Verbs that may take an action as their object without doing it: `preview_delete`. */
export const REHEARSING = wordSet('preview check simulate estimate verify test plan');

/** Reading verbs that are nouns too, but that settle a name as surely as `get`. */
export const LISTING = wordSet('list search lookup view count');

/** Verbs that change something and are seldom nouns. */
const WRITING = wordSet(`
  abandon abort accept acknowledge activate add adjust adopt allocate alter amend annotate append apply
  approve arrange assign associate attach authenticate authorize bind bump buy cancel clear clone close
  configure confirm cordon create deactivate decline decommission decr decrease decrement dedupe
  deduplicate del delete demote deny deprecate dequeue destroy detach disable disassociate discard
  disconnect dismiss dispose downgrade drag drain drop edit eject emit enable enforce enqueue enroll erase
  escalate establish evacuate evict exec execute expire expose expunge extend fill finalize finish flush
  forget freeze give halt hide impersonate incr increase increment ingest init initialize initiate inject
  insert instantiate interact interrupt invalidate invoke kick kickoff kill logout manage mark memorize
  migrate mkdir modify move mutate mute mv navigate notify nuke organize override overwrite pause pay
  persist populate postpone prepend prioritize promote protect provision prune publish purge put quit
  rebalance reboot recover redeem redo refactor regenerate register reindex reject reload relocate remember
  remove rename renew replace reserve reset resize restart restore resume retire retract retry revert
  revoke rm rmdir rollback rotate save scaffold seal sell send set settle shred shutdown snooze spawn
  squash start stop submit subscribe supersede suspend swipe synchronize taint teardown terminate toggle
  transmit truncate tune undo untag update upload upsert vacuum waive wake wipe withdraw write`);

/** Verbs that change something, but that name a thing just as often: a run, a commit, a backup. */
const WRITING_OR_NOUN = wordSet(`
  archive backup ban bid block book bookmark boost broadcast build call change charge checkin checkout
  claim clean cleanup click comment commit compact complete connect control copy cp deploy deposit dial
  dispatch downvote draft duplicate end enter fix flag follow fork forward fund grant import index install
  invite join label launch leave like link lock log login merge mint mount order pair paste patch pick pin
  place play pop post press pull purchase push react rebase record refresh refund release repair reply
  retweet run scale schedule seed setup share sign signin signout signup skip stage stake star stash store
  swap switch sync tag tap touch trade transfer transition trash trigger turn tweet type upgrade upvote
  void vote`);

/** Verbs that only look, fetch or compute. */
const READING = wordSet(`
  analyse analyze ask assess browse calculate classify compare compute decode describe detect determine
  diagnose discover echo encode enumerate examine explain explore fetch find gather geocode get grep
  identify inspect investigate locate ls obtain peek predict read recall recommend rerank retrieve scrape
  show suggest summarise summarize think translate validate wait whoami`);

/** The same, but often nouns: `query_delete` deletes a query. */
const READING_OR_NOUN = wordSet(`
  access audit blame check collect count crawl diff display download estimate extract filter forecast glob
  lint list listen look lookup map measure monitor parse ping plan poll preview query rank render report
  research return review scan screenshot search simulate tail test trace verify view visualize watch`);

/** Verbs that say nothing until their object does: `open_file`, `resolve_thread`, `generate_report`. */
const NEUTRAL = wordSet(`
  capture continue convert do eval evaluate export format generate go handle load make new open perform
  power process provide resolve select step take use`);

export type Sense = 'write' | 'read' | 'neutral';

export interface Verb {
  word: string;
  sense: Sense;
  /** It is seldom anything but a verb. */
  firm: boolean;
}

const CLASSES: [words: ReadonlySet<string>, sense: Sense, firm: boolean][] = [
  [WRITING, 'write', true],
  [WRITING_OR_NOUN, 'write', false],
  [READING, 'read', true],
  [READING_OR_NOUN, 'read', false],
  [NEUTRAL, 'neutral', false],
];

/** Undoing or redoing a change is a change: unpin, reopen, deregister. */
function isReversal(word: string): boolean {
  const base = /^(?:un|re|de)(.{3,})$/.exec(word)?.[1] ?? '';
  return WRITING.has(base) || WRITING_OR_NOUN.has(base) || /^(?:open|watch|load|resolve|cycle)$/.test(base);
}

/** Words that only look like reversals. */
const NOT_REVERSALS = wordSet('design unlike');

/** The word as a verb in its base form. In a name, `updates` and `deleted` are not verbs. */
export function verbOf(word: string): Verb | undefined {
  const found = CLASSES.find(([words]) => words.has(word));
  if (found) return { word, sense: found[1], firm: found[2] };
  return isReversal(word) && !NOT_REVERSALS.has(word) ? { word, sense: 'write', firm: true } : undefined;
}

/** The word as the verb of a sentence: "Delete", "Deletes" or, after "for", "deleting". */
export function inflectedVerbOf(word: string): Verb | undefined {
  if (!word.endsWith('ing')) return verbOf(word) ?? verbOf(stemOf(word));
  const stem = word.slice(0, -3);
  return verbOf(word) ?? verbOf(stem) ?? verbOf(`${stem}e`) ?? verbOf(stem.slice(0, -1));
}

// What a tool does to which kind of thing, as far as its name and description tell.
import { classify } from '../../detect/classify/index.js';
import { DESTROYING, verbOf } from '../../detect/classify/vocabulary.js';
import { stemOf, wordSet, wordsOf } from '../../detect/words.js';
import { memoize } from '../../model/collections.js';
import type { Tool } from '../../model/inventory.js';

/** In the order in which tools are called. */
export const ACTIONS = ['create', 'read', 'update', 'delete'] as const;
export type Action = (typeof ACTIONS)[number];

const CREATING = wordSet(`
  create add new make insert register write save store post put upload mkdir open start begin init initialize
  remember memorize schedule submit draft record log import book capture upsert set`);
/** These create a thing only when they are not given one. */
const OR_UPDATING = wordSet('set save put upsert start open record log submit');
const DELETING = wordSet('del rm rmdir forget discard clear trash unregister expunge shred nuke');
const MOVING = wordSet('move rename mv relocate');
const PREPOSITIONS = wordSet('to from in into on of by for with at as and or');
const FILLER = wordSet(
  'all a an the my one many multiple single bulk batch new tool mcp info detail details item',
);
const DESCRIPTION_WORDS = 40;

export interface Purpose {
  action: Action;
  /** The thing that it acts on, in the singular: `comment` for `add_task_comment`. */
  noun?: string;
  /** Every noun of its name, the most telling first, and then the first words of its description. */
  nouns: string[];
  /** After a successful call, the object is no longer as the next call needs it. */
  consumes: boolean;
}

function actionOf(tool: Tool, words: string[]): Action {
  if (!classify(tool).mayWrite) return 'read';
  const known = (word: string) => DESTROYING.has(word) || DELETING.has(word) || CREATING.has(word);
  const described = wordsOf(tool.description ?? '')
    .slice(0, 1)
    .map(stemOf);
  const own = words.filter((word) => known(word) || verbOf(word)?.sense === 'write');
  // A verb that cannot be a noun decides: `post_delete` deletes a post.
  const verb =
    own.find((word) => DESTROYING.has(word)) ?? classify(tool).verb ?? own[0] ?? described[0] ?? '';
  if (DESTROYING.has(verb) || DELETING.has(verb)) return 'delete';
  const required: unknown = (tool.inputSchema as { required?: unknown } | null)?.required;
  const takesId = Array.isArray(required) && required.some((name) => wordsOf(String(name)).at(-1) === 'id');
  return CREATING.has(verb) && !(OR_UPDATING.has(verb) && takesId) ? 'create' : 'update';
}

export const purposeOf = memoize((tool: Tool): Purpose => {
  const words = wordsOf(tool.name);
  const action = actionOf(tool, words);
  const verb = classify(tool).verb ?? words.find((word) => CREATING.has(word));
  const rest = words.filter((word, index) => index !== words.indexOf(verb ?? '') && !FILLER.has(word));
  const end = rest.findIndex((word) => PREPOSITIONS.has(word));
  const object = (end > 0 ? rest.slice(0, end) : rest).toReversed();
  const named = [...object, ...rest].filter((word) => !PREPOSITIONS.has(word)).map(stemOf);
  // A name that is only a verb and a filler, such as `add_item`, is about that filler.
  const noun = named[0] ?? words.slice(1).map(stemOf).at(-1);
  const described = wordsOf((tool.description ?? '').slice(0, 400))
    .slice(0, DESCRIPTION_WORDS)
    .map(stemOf);
  return {
    action,
    noun,
    nouns: [...new Set([...(noun === undefined ? [] : [noun]), ...named, ...described])],
    consumes:
      action === 'delete' ||
      (action === 'update' && (MOVING.has(verb ?? '') || tool.annotations.destructiveHint === true)),
  };
});

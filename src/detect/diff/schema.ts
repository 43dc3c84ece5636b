import { asObject, canonicalJson, dig, isObject, pointerTo } from '../../model/json.js';
import { quote } from '../../model/text.js';
import { groupBy } from '../../model/collections.js';
import { TooComplex } from '../../schema/budget.js';
import { partsOf } from '../../schema/parts.js';
import type { Located } from '../../schema/walk.js';
import { fieldChange, isSame, type Change } from './change.js';
import { compareSchemas, type PlacedDifference } from './compare.js';
import { isProse } from './constraints.js';
import { isNote } from './flatten.js';

type Field = 'inputSchema' | 'outputSchema';

/** Arguments are an object whether or not the schema says so. */
const AN_OBJECT: Located = { schema: { type: 'object' }, pointer: '' };

/** A caller is hurt by an input that takes less, and by an output that may hold more. */
function kindOf({ effect }: PlacedDifference, field: Field): Change['kind'] {
  if (effect === 'text') return 'trust';
  if (effect === 'neutral') return 'compatible';
  if (field === 'inputSchema') return effect === 'widened' ? 'compatible' : 'breaking';
  return effect === 'narrowed' ? 'compatible' : 'breaking';
}

function describe(difference: PlacedDifference, field: Field): Change {
  const { path, detail, pointer, before, after } = difference;
  const [whole, part] = field === 'inputSchema' ? ['The input', 'Parameter'] : ['The output', 'Output field'];
  const place = path === '' ? whole : `${part} ${quote(path)}`;
  const message = detail.startsWith('it ') ? `${place} ${detail.slice(3)}.` : `${place}: ${detail}.`;
  return { kind: kindOf(difference, field), pointer, message, before, after };
}

function proseOf(root: unknown, field: Field) {
  return partsOf(asObject(root), `/${field}`).flatMap(({ schema, pointer, used }) =>
    Object.entries(schema)
      .filter(([keyword, value]) => isNote(keyword, value) && isProse(keyword, value))
      .map(([keyword, value]) => ({ value, pointer: pointerTo(pointer, keyword), used })),
  );
}

/**
 * A model reads the whole schema, parts without any effect included. New text in an unused definition
 * always counts, and new text anywhere counts when the meaning is the same.
 */
function strayTextChanges(old: unknown, now: unknown, field: Field, meansTheSame: boolean): Change[] {
  const known = new Set(proseOf(old, field).map(({ value }) => canonicalJson(value)));
  const message = `A part of ${field} that has no effect holds new text.`;
  return proseOf(now, field)
    .filter(({ value, used }) => (meansTheSame || !used) && !known.has(canonicalJson(value)))
    .map(({ value, pointer }) => ({ kind: 'trust', pointer, message, after: value }));
}

function changesOfMeaning(before: unknown, after: unknown, field: Field): Change[] {
  const pointer = `/${field}`;
  try {
    const implied = field === 'inputSchema' ? [AN_OBJECT] : [];
    const differences = compareSchemas({ schema: before, pointer }, { schema: after, pointer }, implied);
    // A shared definition, or a keyword beside a union, is met more than once.
    const alike = groupBy(differences, (difference) => `${difference.pointer} ${difference.detail}`);
    return [...alike.values()].map(([first]) => describe(first, field));
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    const message = `${field} changed, and is too intricate to compare by meaning. Review it by hand.`;
    return [{ kind: 'breaking', pointer, message, before, after }];
  }
}

/** What changed in one of a tool's schemas, judged by meaning. */
export function schemaChanges(before: unknown, after: unknown, field: Field): Change[] {
  if (isSame(before, after)) return [];
  if (field === 'outputSchema' && !(isObject(before) && isObject(after))) {
    return fieldChange(
      isObject(before) ? 'breaking' : 'compatible',
      '/outputSchema',
      'The output schema',
      before,
      after,
    );
  }
  const changes = changesOfMeaning(before, after, field);
  return [
    ...changes,
    ...strayTextChanges(before, after, field, changes.length === 0),
    ...fieldChange(
      'compatible',
      `/${field}/$schema`,
      `The $schema of ${field}`,
      dig(before, '$schema'),
      dig(after, '$schema'),
    ),
  ];
}

import type { Entry, Hints, Tool } from '../../model/inventory.js';
import {
  asArray,
  asObject,
  asString,
  dig,
  pointerKeys,
  pointerTo,
  type JsonObject,
} from '../../model/json.js';
import { quote } from '../../model/text.js';
import { classify } from '../classify/index.js';
import type { Parameter } from '../parameters.js';
import { fieldChange, type Change } from './change.js';
import { foldName, pairBy, pairUniquelyBy } from './pairing.js';
import { schemaChanges } from './schema.js';

/** The value of each hint that makes a tool look harmless. Its default is the opposite. */
const SAFE: Required<Hints> = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};

/** Compares every field but the `handled` ones. Those named in `texts` are read by a model. */
function fieldChanges(
  before: JsonObject,
  after: JsonObject,
  at: string,
  texts: string[],
  handled: string[],
  owner = '',
): Change[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .filter((key) => !handled.includes(key))
    .flatMap((key) => {
      const [kind, label] = texts.includes(key)
        ? (['trust', `The ${key}`] as const)
        : (['compatible', `The field ${quote(key)}`] as const);
      return fieldChange(kind, pointerTo(at, key), label + owner, dig(before, key), dig(after, key));
    });
}

function hintChanges(old: Tool, now: Tool): Change[] {
  return (Object.keys(SAFE) as (keyof Hints)[]).flatMap((hint): Change[] => {
    const [before, after] = [old.annotations[hint], now.annotations[hint]];
    if (before === after) return [];
    const isSafer = after === SAFE[hint];
    const move = `${hint} went from ${String(before ?? 'unset')} to ${String(after ?? 'unset')}`;
    const message = isSafer ? `${move}, so clients may treat the tool as safer.` : `${move}.`;
    return [
      { kind: isSafer ? 'trust' : 'compatible', pointer: `/annotations/${hint}`, message, before, after },
    ];
  });
}

function isDemanded({ definition }: Tool, { name, pointer }: Parameter): boolean {
  const holder = pointerKeys(pointer).slice(0, -2);
  return asArray(dig(definition, ...holder, 'required')).includes(name);
}

function confirmationLoss(old: Tool, now: Tool, before: Parameter, after?: Parameter): string | undefined {
  if (!after) return 'is gone';
  if (isDemanded(old, before) && !isDemanded(now, after)) return 'is no longer required';
  return dig(after.schema, 'default') && !dig(before.schema, 'default')
    ? 'is now given by default'
    : undefined;
}

function safeguardChanges(old: Tool, now: Tool): Change[] {
  const [was, is] = [classify(old), classify(now)];
  if (!was.writes) {
    const message = `The tool now writes: ${is.reason}.`;
    return is.writes ? [{ kind: 'trust', pointer: '', message, before: 'reads', after: 'writes' }] : [];
  }
  const { pairs, removed } = pairBy(
    was.confirmations,
    is.confirmations,
    ({ name }) => name,
    () => 'any',
  );
  return [...pairs, ...removed.map((before) => [before, undefined] as const)].flatMap(
    ([before, after]): Change[] => {
      const loss = confirmationLoss(old, now, before, after);
      if (loss === undefined) return [];
      const message = `The confirmation ${quote(before.name)} ${loss}.`;
      return [
        { kind: 'trust', pointer: before.pointer, message, before: before.schema, after: after?.schema },
      ];
    },
  );
}

/** The edit that lost a safeguard harms no caller, but must not be called compatible as well. */
function restates({ kind, pointer }: Change, safeguard: Change): boolean {
  const places =
    safeguard.pointer === ''
      ? ['/annotations/readOnlyHint']
      : [safeguard.pointer, `${safeguard.pointer}/default`];
  return kind === 'compatible' && places.includes(pointer);
}

export function toolChanges(old: Tool, now: Tool): Change[] {
  const [before, after] = [old.definition, now.definition];
  const needsTasks = (definition: JsonObject) => dig(definition, 'execution', 'taskSupport') === 'required';
  const executionKind = needsTasks(after) && !needsTasks(before) ? 'breaking' : 'compatible';
  const safeguards = safeguardChanges(old, now);
  return [
    ...fieldChanges(
      before,
      after,
      '',
      ['title', 'description'],
      ['name', 'inputSchema', 'outputSchema', 'annotations', 'execution'],
    ),
    ...fieldChanges(
      asObject(before.annotations),
      asObject(after.annotations),
      '/annotations',
      ['title'],
      Object.keys(SAFE),
      ' in the annotations',
    ),
    ...fieldChange(
      executionKind,
      '/execution',
      'The declared support for tasks',
      before.execution,
      after.execution,
    ),
    ...safeguards,
    ...[...hintChanges(old, now), ...schemaChanges(old.inputSchema, now.inputSchema, 'inputSchema')].filter(
      (change) => !safeguards.some((safeguard) => restates(change, safeguard)),
    ),
    ...schemaChanges(old.outputSchema, now.outputSchema, 'outputSchema'),
  ];
}

interface Argument {
  name: string;
  isRequired: boolean;
  pointer: string;
  definition: JsonObject;
}

function argumentsOf(prompt: Entry): Argument[] {
  return asArray(prompt.definition.arguments)
    .map(asObject)
    .map((definition, index) => ({
      name: asString(definition.name) ?? '',
      isRequired: definition.required === true,
      pointer: `/arguments/${index}`,
      definition,
    }));
}

function argumentChanges(old: Argument, now: Argument): Change[] {
  const { pointer } = now;
  const label = `Argument ${quote(old.name)}`;
  const changes = fieldChanges(
    old.definition,
    now.definition,
    pointer,
    ['title', 'description'],
    ['name', 'required'],
    ` of argument ${quote(now.name)}`,
  );
  if (old.name !== now.name) {
    const message = `${label} was renamed to ${quote(now.name)}.`;
    changes.push({
      kind: 'breaking',
      pointer: `${pointer}/name`,
      message,
      before: old.name,
      after: now.name,
    });
  }
  if (old.isRequired !== now.isRequired) {
    changes.push({
      kind: now.isRequired ? 'breaking' : 'compatible',
      pointer: `${pointer}/required`,
      message: `${label} became ${now.isRequired ? 'required' : 'optional'}.`,
      before: old.isRequired,
      after: now.isRequired,
    });
  }
  return changes;
}

export function promptChanges(old: Entry, now: Entry): Change[] {
  const named = pairBy(argumentsOf(old), argumentsOf(now), ({ name }) => name);
  const { pairs, removed, added } = pairUniquelyBy(
    named.removed,
    named.added,
    ({ name }) => foldName(name),
    ({ definition }) => asString(definition.description),
  );
  return [
    ...fieldChanges(old.definition, now.definition, '', ['title', 'description'], ['name', 'arguments']),
    ...[...named.pairs, ...pairs].flatMap((pair) => argumentChanges(...pair)),
    ...removed.flatMap(({ name, pointer, definition }) =>
      fieldChange('breaking', pointer, `Argument ${quote(name)}`, definition, undefined),
    ),
    ...added.flatMap(({ name, pointer, definition, isRequired }) =>
      fieldChange(
        isRequired ? 'breaking' : 'compatible',
        pointer,
        `The ${isRequired ? 'required' : 'optional'} argument ${quote(name)}`,
        undefined,
        definition,
      ),
    ),
  ];
}

/** For resources and templates alike. Their identity is the URI, so the name is text like the rest. */
export function resourceChanges(old: Entry, now: Entry): Change[] {
  return fieldChanges(
    old.definition,
    now.definition,
    '',
    ['name', 'title', 'description'],
    ['uri', 'uriTemplate'],
  );
}

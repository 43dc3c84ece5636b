// The top-level parameters of a tool, and inert text to put into them.
import { classify } from '../../detect/classify/index.js';
import {
  choicesOf,
  descriptionOf,
  elementFormsOf,
  formsOf,
  hasType,
  parametersOf,
  type Parameter,
} from '../../detect/parameters.js';
import { isInert, MARK, textFor } from '../../fuzz/inert-text.js';
import { roleOf } from '../../fuzz/role.js';
import type { Tool } from '../../model/inventory.js';
import { asArray, dig, type JsonObject } from '../../model/json.js';

export function inputsOf(tool: Tool): Parameter[] {
  return parametersOf(tool).filter(({ parent, repeated, narrows }) => !parent && !repeated && !narrows);
}

export function isRequired({ name }: Parameter, tool: Tool): boolean {
  return asArray(dig(tool.inputSchema, 'required')).includes(name);
}

export function takes(parameter: Parameter, ...types: string[]): boolean {
  return formsOf(parameter).some((form) => types.some((type) => hasType(form, type)));
}

export function keywordOf(parameter: Parameter, keyword: string): unknown {
  return formsOf(parameter)
    .flat()
    .map((schema) => schema[keyword])
    .find((value) => value !== undefined);
}

export function choicesFor(parameter: Parameter): unknown[] | undefined {
  return formsOf(parameter).map(choicesOf).find(Boolean);
}

export function describe(parameter: Parameter): string {
  return formsOf(parameter).map(descriptionOf).find(Boolean) ?? '';
}

export function isIdentifier({ words }: Parameter): boolean {
  return /^(?:id|uuid|guid|gid)s?$/.test(words.at(-1) ?? '');
}

export function without(input: JsonObject, ...names: string[]): JsonObject {
  return Object.fromEntries(Object.entries(input).filter(([name]) => !names.includes(name)));
}

/** A value around `stem` that names nothing real; undefined if the parameter may not be given one. */
export function inventedFor(parameter: Parameter, tool: Tool, stem = MARK): string | string[] | undefined {
  const { mayWrite, confirmations } = classify(tool);
  if (confirmations.includes(parameter) || (mayWrite && isIdentifier(parameter))) return undefined;
  const form = elementFormsOf(parameter).find((each) => hasType(each, 'string') && !choicesOf(each));
  if (!form) return undefined;
  const { kind } = roleOf({ name: parameter.name, owner: tool.name, schemas: form });
  if (kind === 'address' || kind === 'process' || !isInert(textFor(kind), kind)) return undefined;
  const text = textFor(kind, stem);
  return takes(parameter, 'string') ? text : [text];
}

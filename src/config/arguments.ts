// The values that the user gives for tools' parameters.
import { UsageError } from '../model/errors.js';
import { isObject, type JsonObject } from '../model/json.js';
import type { GivenArgument } from '../model/scenario.js';

/** A table as "NAME=VALUE" pairs. A table within it belongs to one tool, as TOML reads `tool.name = 1`. */
export function argumentPairs(table: JsonObject): string[] {
  const pair = (name: string, value: unknown) =>
    `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`;
  return Object.entries(table).flatMap(([key, value]) =>
    isObject(value)
      ? Object.entries(value).map(([name, inner]) => pair(`${key}.${name}`, inner))
      : pair(key, value),
  );
}

export function readArguments(pairs: readonly string[] = []): GivenArgument[] {
  return pairs.map((pair) => {
    const [, key, text] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (key === undefined || text === undefined || key.trim() === '')
      throw new UsageError('--argument takes NAME=VALUE, or TOOL.NAME=VALUE for one tool only.');
    return { key: key.trim(), text };
  });
}

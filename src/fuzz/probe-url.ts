import type { Tool } from '../model/inventory.js';
import { pointerTo, type JsonObject } from '../model/json.js';
import { sitesOf, type Site } from './sites.js';
import { InputSpace } from './space.js';
import { textFor } from './inert-text.js';

function takesLocation({ slot: { role }, domain }: Site): boolean {
  return domain.type === 'string' && role.certain && (role.kind === 'url' || role.kind === 'path');
}

/**
 * For each URL or path parameter whose schema allows the URL, the least arguments that carry it there. The user
 * chose that URL; everything around it names nothing real.
 */
export function argumentsWith(tool: Tool, url: string): { arguments: JsonObject; pointer: string }[] {
  const space = InputSpace.of(tool);
  if ('problem' in space) return [];
  const found = new Map<string, JsonObject>();
  for (const site of sitesOf(space.root).filter(takesLocation)) {
    const [pointer, input] = [pointerTo('', ...site.path), site.around(url)];
    const restIsSafe = space.admit(site.around(textFor('url'))) !== undefined;
    if (!found.has(pointer) && restIsSafe && space.isValid(input)) found.set(pointer, input);
  }
  return [...found].map(([pointer, input]) => ({ arguments: input, pointer }));
}

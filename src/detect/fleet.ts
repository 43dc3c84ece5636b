import type { Inventory, Tool } from '../model/inventory.js';
import { compareText } from '../model/json.js';
import { quote } from '../model/text.js';
import { groupEach, type Work } from '../model/work.js';
import { wordsOf } from './words.js';

/** Why a rule across servers does not apply. */
export const ONE_SERVER = 'It compares servers, and this run has only one.';

/** A tool and the server that lists it. */
export interface Offer {
  server: string;
  tool: Tool;
}

/** Rules across servers must not depend on the order that the servers were given in. */
export function inOrder(servers: readonly Inventory[]): Inventory[] {
  return servers.toSorted((a, b) => compareText(a.name, b.name));
}

/** The offer inside a message. */
export function nameOfOffer({ server, tool }: Offer): string {
  return `${quote(tool.name)} on ${quote(server)}`;
}

/** Every tool of the run, by server and then by name. */
export function offersOf(servers: readonly Inventory[]): Offer[] {
  return inOrder(servers).flatMap(({ name, tools }) => tools.map((tool) => ({ server: name, tool })));
}

/** Equal for one name in any case style. */
export function nameKey(name: string): string {
  return wordsOf(name).join('_');
}

/** The tools of a run by `nameKey`, at most one from each server. */
export type ToolIndex = ReadonlyMap<string, Offer[]>;

export function* indexTools(offers: readonly Offer[]): Work<ToolIndex> {
  const index: Map<string, Offer[]> = yield* groupEach(offers, ({ tool }) => nameKey(tool.name));
  index.delete('');
  for (const [key, group] of index) {
    index.set(
      key,
      group.filter(({ server }, at) => server !== group[at - 1]?.server),
    );
    yield;
  }
  return index;
}

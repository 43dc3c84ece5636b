import { IncompleteError } from '../model/errors.js';
import type { Inventory } from '../model/inventory.js';
import { asString, dig } from '../model/json.js';
import { clip } from '../model/text.js';
import type { Result } from '../results/result.js';
import { declaredIn, discover, type Discovery } from '../server/discovery.js';
import type { ServerInstance } from '../server/instance.js';
import { followListChanges, lacksTools } from '../server/list-changes.js';
import { runListing } from './confirm-crash.js';
import type { Lease } from './fleet.js';
import { inventoryResults, maskedInventory } from './static-checks.js';
import { inTurns } from './turns.js';

/** How often a server's lists are read again because they changed. */
export const MOST_LIST_CHANGES = 3;

/** A server's discovery, and what that says about it before any check has run. */
export interface Survey {
  discovery: Discovery;
  name: string;
  /** Masked. */
  inventory: Inventory;
  results: Result[];
}

export async function surveyOf(discovery: Discovery, { instance, start }: Lease): Promise<Survey> {
  const declared = declaredIn(discovery);
  const reported = asString(dig(declared, 'identity', 'name'))?.trim();
  const name =
    instance.target.name === undefined && reported
      ? clip(start.secrets.mask(reported, true), 200)
      : start.name;
  const read = await inTurns(maskedInventory(name, declared, start.secrets), instance.signal);
  const gaps = discovery.eras
    .flatMap(({ lists }) => [...lists.values()])
    .flatMap(({ gap, tolerable }): Result[] => {
      if (!gap) return [];
      return [
        tolerable
          ? { limitations: [gap.message] }
          : { stop: { message: instance.explain(gap.message), status: gap.status } },
      ];
    });
  const results = [
    { server: { name }, limitations: discovery.limitations },
    ...inventoryResults(read),
    ...gaps,
  ];
  return { discovery, name, inventory: read.inventory, results };
}

/** In the sandbox, a server that does not start for want of a variable gets a dummy value, and another try. */
async function discoverWithDummies(instance: ServerInstance): Promise<Discovery> {
  const { sandbox } = instance;
  for (;;) {
    try {
      const discovery = await discover(instance, runListing);
      await sandbox?.noteStartup();
      return discovery;
    } catch (error) {
      if (!sandbox || !(error instanceof IncompleteError) || error.status !== 'unreachable') throw error;
      if (!sandbox.supplyVariables(error.message))
        throw new IncompleteError(`${error.message}\n${sandbox.hint}`, error.status);
      await instance.reset();
    }
  }
}

/**
 * Discovers the server, and follows its lists until they rest. A caller that follows them `later` itself is kept
 * waiting only for tools that are evidently missing.
 */
export async function surveyServer(
  lease: Lease,
  { wanted = [], later = false }: { wanted?: readonly string[]; later?: boolean } = {},
): Promise<Survey> {
  let discovery = await discoverWithDummies(lease.instance);
  for (let changes = 0; changes < MOST_LIST_CHANGES && (!later || lacksTools(discovery, wanted)); changes++) {
    const changed = await followListChanges(discovery, runListing, wanted);
    if (!changed) break;
    discovery = changed;
  }
  return surveyOf(discovery, lease);
}

import { readInventory } from '../protocol/inventory.js';
import { compatibilityOf } from '../checks/compat/index.js';
import type { Config } from '../config/resolve.js';
import { notApplicable, skipped, type Check } from '../model/check.js';
import type { Inventory } from '../model/inventory.js';
import type { JsonObject } from '../model/json.js';
import { plural } from '../model/text.js';
import { verdictOf, type Ledger } from '../results/ledger.js';

export function selectedChecks(config: Config): Check[] {
  return config.catalogue.filter(({ id }) => !config.excluded.has(id));
}

/** Gives the ledger its inventory, masked before any check can quote it. */
export function takeInventory(ledger: Ledger, declared: JsonObject): Inventory {
  const { inventory, overLimits } = readInventory(ledger.name, declared, (value) =>
    ledger.secrets.maskDeep(value, true),
  );
  for (const message of overLimits) ledger.stop({ message });
  if (inventory.nameless.length > 0) {
    ledger.limitations.add(
      `${plural(inventory.nameless.length, 'list entry', 'list entries')} without a name could not be audited.`,
    );
  }
  return (ledger.inventory = inventory);
}

/** Runs those of the checks that need nothing but the server's inventory. */
export function judgeInventory(ledger: Ledger, checks: Check[], { settings }: Config): void {
  const server = ledger.inventory;
  if (!server) return;
  for (const check of checks) {
    if (ledger.full) return;
    if (check.on === 'server')
      ledger.record(
        check,
        verdictOf(check, () => check.judge({ server, settings })),
      );
    if (check.on !== 'tool') continue;
    if (server.tools.length === 0)
      ledger.record(
        check,
        verdictOf(check, () => notApplicable('It lists no tools.')),
      );
    for (const tool of server.tools) {
      ledger.record(
        check,
        verdictOf(check, () => check.judge({ tool, server, settings }), { kind: 'tool', name: tool.name }),
      );
    }
  }
  if (checks.some(({ suite }) => suite === 'compat'))
    ledger.compatibility = compatibilityOf(server, settings);
}

/** Runs the checks across servers, and files each finding under the server that it names. */
export function judgeFleet(ledgers: Ledger[], checks: Check[], { settings }: Config): void {
  const known = ledgers.filter((ledger) => ledger.inventory);
  const servers = known.flatMap((ledger) => ledger.inventory ?? []);
  for (const check of checks) {
    if (check.on !== 'fleet') continue;
    const verdict = verdictOf(check, () => check.judge({ servers, settings }));
    const owned = (ledger: Ledger) =>
      verdict.sightings.filter(
        ({ server }) => (known.find(({ name }) => name === server) ?? known[0]) === ledger,
      );
    for (const ledger of known) {
      const sightings = owned(ledger);
      const clear = verdict.outcome === 'failed' && sightings.length === 0;
      const partial =
        known.length < ledgers.length && sightings.length === 0 && verdict.outcome !== 'errored';
      if (partial)
        ledger.note(check, 'skipped', 'Not every server could be read, so it saw only some of them.');
      else ledger.record(check, { ...verdict, outcome: clear ? 'passed' : verdict.outcome, sightings });
    }
  }
}

/** Compares each server with its lock. One server and a lock of one belong together, whatever their names. */
export function judgeDrift(ledgers: Ledger[], checks: Check[], { lock, only, shard }: Config): void {
  const alone = ledgers.length === 1 && lock?.length === 1 && !only && !shard;
  for (const ledger of ledgers) {
    const after = ledger.inventory;
    if (!after) continue;
    const locked = lock?.find(({ name }) => alone || name === ledger.name)?.declared ?? {};
    const { inventory: before, overLimits } = readInventory(ledger.name, locked, (value) =>
      ledger.secrets.maskDeep(value, true),
    );
    for (const message of overLimits) ledger.stop({ message: `The lock: ${message}` });
    for (const check of checks) {
      if (check.on !== 'change') continue;
      ledger.record(
        check,
        verdictOf(check, () =>
          lock ? check.judge({ before, after }) : skipped('It needs an earlier capture: pass --lock FILE.'),
        ),
      );
    }
  }
}

import { readInventory } from '../../src/protocol/inventory.js';

/** @import { Check, CheckOn, Judgement, Settings } from '../../src/model/check.js' */
/** @import { Subject } from '../../src/model/finding.js' */

/** @type {Settings} */
const SETTINGS = { unattended: false, clients: [] };
/** @type {Subject} */
const SERVER = { kind: 'server', name: '' };

/** An inventory from a list of tools, or from an object with `tools`, `prompts` and so on. */
export function inventoryOf(declared, name = 'server') {
  return readInventory(declared.name ?? name, Array.isArray(declared) ? { tools: declared } : declared)
    .inventory;
}

/**
 * The observations with their defaults filled in. It throws if there was a skip, or if nothing was judged at all:
 * an empty list must mean that a check looked and found nothing.
 * @param {[Check, Judgement, Subject][]} judged
 */
function observationsIn(judged) {
  const untested = judged.flatMap(([{ id }, judgement]) =>
    'outcome' in judgement ? [{ id, ...judgement }] : [],
  );
  const excuse =
    untested.length === judged.length ? untested[0] : untested.find(({ outcome }) => outcome === 'skipped');
  if (excuse) throw new Error(`${excuse.id} was ${excuse.outcome}: ${excuse.reason}`);
  if (judged.length === 0) throw new Error('There was nothing to judge.');
  return judged.flatMap(([{ id: check, severity }, judgement, subject]) =>
    'outcome' in judgement
      ? []
      : [...judgement].map((seen) => ({ check, severity, subject, pointer: '', ...seen })),
  );
}

/**
 * What one or several `tool` or `server` checks observe on a declared interface.
 * @param {CheckOn<'tool'> | CheckOn<'server'> | (CheckOn<'tool'> | CheckOn<'server'>)[]} checks
 * @param {Partial<Settings>} overrides
 */
export function judge(checks, declared, overrides = {}) {
  const server = inventoryOf(declared);
  const settings = { ...SETTINGS, ...overrides };
  /** @type {[Check, Judgement, Subject][]} */
  const judged = [];
  for (const check of [checks].flat()) {
    if (check.on === 'server') judged.push([check, check.judge({ server, settings }), SERVER]);
    else
      for (const tool of server.tools)
        judged.push([check, check.judge({ tool, server, settings }), { kind: 'tool', name: tool.name }]);
  }
  return observationsIn(judged);
}

/**
 * The same for a `fleet` check, given `{ serverName: declared }`.
 * @param {CheckOn<'fleet'>} check
 * @param {Partial<Settings>} overrides
 */
export function judgeFleet(check, fleet, overrides = {}) {
  const servers = Object.entries(fleet).map(([name, declared]) => inventoryOf(declared, name));
  return observationsIn([[check, check.judge({ servers, settings: { ...SETTINGS, ...overrides } }), SERVER]]);
}

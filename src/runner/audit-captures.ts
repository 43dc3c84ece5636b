import { resolveOptions, type Config } from '../config/resolve.js';
import { readCapture, type Declaration } from '../config/stored.js';
import { chooseServers } from '../config/targets.js';
import type { Check } from '../model/check.js';
import { UsageError } from '../model/errors.js';
import { SUITES } from '../model/finding.js';
import { LIST_NAMES, type Capture } from '../model/inventory.js';
import { asString, dig, isArray } from '../model/json.js';
import type { Options } from '../model/options.js';
import type { Report } from '../model/report.js';
import { assess, settleNames, stopsFast } from '../results/report.js';
import { Ledger } from '../results/ledger.js';
import { judgeDrift, judgeFleet, judgeInventory, selectedChecks, takeInventory } from './static-checks.js';

/** A declared interface, and the file that it came from. */
export interface Offline extends Declaration {
  file?: string;
}

/** An array is a list of captures if each item is one, and otherwise a list of tools. */
function isCapture(value: unknown): boolean {
  if (isArray(value)) return true;
  const holdsList = [...LIST_NAMES, 'servers'].some((list) => isArray(dig(value, list)));
  return dig(value, 'inputSchema') === undefined && (holdsList || dig(value, 'result') !== undefined);
}

export function declarationsOf(captures: unknown, label = 'The capture'): Offline[] {
  const several = isArray(captures) && captures.length > 0 && captures.every(isCapture);
  return (several ? captures : [captures]).flatMap((capture) => readCapture(capture, label));
}

export function openLedgers(sources: Offline[], config: Config): Ledger[] {
  if (config.name !== undefined && sources.length > 1)
    throw new UsageError('--name names one server, but there are several. Leave it out.');
  const named = sources.map((source) => {
    const own = asString(source.declared.name) ?? asString(dig(source.declared, 'serverInfo', 'name'));
    return { ...source, name: config.name ?? source.name ?? own ?? 'server' };
  });
  const ledgers = chooseServers(named, config.only, config.shard).map(
    ({ name, declared, file = 'capture' }) => {
      const ledger = new Ledger(name, file, 'file');
      ledger.name = ledger.secrets.mask(name);
      takeInventory(ledger, declared);
      for (const list of LIST_NAMES) {
        if (isArray(declared.partial) && declared.partial.includes(list))
          ledger.limitations.add(`The capture holds only part of its ${list}.`);
      }
      if (typeof declared.nextCursor === 'string')
        ledger.limitations.add(
          'The file is one page of a longer list. Use "mcp-probe capture" to get them all.',
        );
      return ledger;
    },
  );
  settleNames(ledgers);
  return ledgers;
}

/** The checks in the groups that run between two looks of --fail-fast. */
export function stagesOf(checks: Check[], config: Config): Check[][] {
  if (!config.failFast) return [checks];
  return SUITES.map((suite) => checks.filter((check) => check.suite === suite)).filter(
    (stage) => stage.length > 0,
  );
}

export function auditOffline(sources: Offline[], config: Config): Report {
  const checks = selectedChecks(config).filter((check) => check.on !== 'trace' && check.suite !== 'eval');
  if (!checks.some((check) => check.on !== 'change' || config.lock)) {
    throw new UsageError(
      'None of the selected checks can run on a capture. Choose interface, compat or security in --suites, or use "mcp-probe run".',
    );
  }
  const ledgers = openLedgers(sources, config);
  const stages = stagesOf(checks, config);
  for (const stage of stages) {
    for (const ledger of ledgers) judgeInventory(ledger, stage, config);
    judgeFleet(ledgers, stage, config);
    judgeDrift(ledgers, stage, config);
    if (stage === stages.at(-1) || !ledgers.some((ledger) => stopsFast(ledger, config))) continue;
    for (const ledger of ledgers)
      if (ledger.status === 'audited')
        ledger.stop({ message: 'Another server failed, and --fail-fast stopped the run.' }, true);
    break;
  }
  return assess(ledgers, config).report;
}

/** Judges captured interfaces. Pure: it starts nothing and sends nothing. */
export function audit(capture: Capture | Capture[], options?: Options): Report {
  return auditOffline(declarationsOf(capture), resolveOptions(options));
}

export function diffOffline(before: Offline[], after: Offline[], options: Options): Report {
  const config = { ...resolveOptions({ ...options, suites: ['drift'] }), lock: before };
  // A server that only the earlier capture has is one that lost everything.
  const removed =
    before.length + after.length > 2
      ? before.filter(({ name }) => !after.some((other) => other.name === name))
      : [];
  const ledgers = openLedgers(
    [...after, ...removed.map(({ name, file }) => ({ name, file, declared: {} }))],
    config,
  );
  const checks = config.catalogue.filter((check) => check.on === 'change');
  judgeDrift(
    ledgers,
    checks.filter(({ id }) => !config.excluded.has(id)),
    config,
  );
  return assess(ledgers, config, checks).report;
}

/** Reports what changed between two captures. */
export function diff(before: Capture | Capture[], after: Capture | Capture[], options: Options = {}): Report {
  return diffOffline(
    declarationsOf(before, 'The earlier capture'),
    declarationsOf(after, 'The later capture'),
    options,
  );
}

import { toCapture } from '../protocol/inventory.js';
import type { Config } from '../config/resolve.js';
import { IncompleteError, UsageError } from '../model/errors.js';
import type { ServerCapture } from '../model/inventory.js';
import type { Report } from '../model/report.js';
import { assess } from '../results/report.js';
import { chooseEntries, isTarget, visitAll, type Fleet } from './fleet.js';
import type { Ledger } from '../results/ledger.js';
import { auditServer, survey } from './live/server.js';
import { checkNamedTools, checkPolicy } from './call-policy.js';
import { judgeDrift, judgeFleet, selectedChecks } from './static-checks.js';

export async function probeFleet(fleet: Fleet, config: Config): Promise<Report> {
  const checks = selectedChecks(config).filter(({ suite }) => suite !== 'eval');
  if (!checks.some((check) => check.on !== 'change' || config.lock)) {
    throw new UsageError(
      'The options leave no check to run. Choose other --suites; drift needs --lock, and eval has a command of its own.',
    );
  }
  const chosen = chooseEntries(fleet, config);
  // Shards of one fleet must agree on whether the policy is acceptable.
  const unsharded = chooseEntries(fleet, { ...config, shard: undefined });
  checkPolicy(
    config.policy,
    unsharded.filter(isTarget),
    fleet.fromFile === true && config.only === undefined,
  );
  const ledgers = await visitAll(fleet, config, (link, ledger) => {
    const announce = (message: string) =>
      config.onEvent?.({ type: 'progress', server: ledger.name, message: ledger.secrets.mask(message) });
    return auditServer(link, ledger, unsharded.length === 1, announce);
  });
  if (chosen.length > 1 && !config.shard && ledgers.every(({ status }) => status === 'audited')) {
    checkNamedTools(
      config.policy,
      ledgers.flatMap(({ inventory }) => inventory?.tools.map(({ name }) => name) ?? []),
    );
  }
  if (!config.dryRun) {
    judgeFleet(ledgers, checks, config);
    judgeDrift(ledgers, checks, config);
  }
  const { report, cases } = assess(ledgers, config);
  for (const [finding, savedCase] of cases) {
    const path: unknown = await config.onCase?.(savedCase);
    if (typeof path === 'string') finding.case = path;
  }
  return report;
}

/** Reads each server's interface, and sends nothing else. */
export function surveyFleet(fleet: Fleet, config: Config): Promise<Ledger[]> {
  return visitAll(fleet, config, survey);
}

/** The capture of a surveyed server. An unfinished one would make a false lock, so it throws instead. */
export function captureOf({ inventory, status, error = '', secrets }: Ledger): ServerCapture {
  if (inventory && status === 'audited') return toCapture(inventory);
  throw new IncompleteError(secrets.mask(error), status === 'audited' ? undefined : status);
}

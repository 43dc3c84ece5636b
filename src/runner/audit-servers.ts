import { toCapture } from '../protocol/inventory.js';
import type { Config } from '../config/resolve.js';
import type { Check } from '../model/check.js';
import { IncompleteError, UsageError } from '../model/errors.js';
import type { ServerCapture } from '../model/inventory.js';
import type { Report } from '../model/report.js';
import { fold, type ServerResults } from '../results/fold.js';
import { buildReport } from '../results/report.js';
import { auditServer } from './audit-server.js';
import { checkNamedTools, checkPolicy } from './call-policy.js';
import { chooseEntries, isTarget, underDeadline, visitAll, type Fleet } from './fleet.js';
import { withTests } from './plan-tests.js';
import { judgeDrift, judgeFleet, selectedChecks } from './static-checks.js';
import { surveyServer } from './survey.js';
import { inTurns } from './turns.js';

/** The checks across servers and against the lock. Running out of time here leaves every server unfinished. */
async function judgeTogether(
  servers: ServerResults[],
  checks: Check[],
  config: Config,
  signal: AbortSignal,
): Promise<ServerResults[]> {
  // Time that ran out on one server must not cost those that finished their results.
  const limit = signal.aborted ? config.signal : signal;
  try {
    const together = await inTurns(judgeFleet(servers, checks, config), limit);
    return await inTurns(judgeDrift(together, checks, config), limit);
  } catch (error) {
    if (!(error instanceof IncompleteError)) throw error;
    return servers.map((server) => fold(server, [{ stop: error }]));
  }
}

export async function probeFleet(fleet: Fleet, config: Config): Promise<Report> {
  const checks = selectedChecks(config).filter(({ suite }) => suite !== 'eval');
  if (!checks.some((check) => check.on !== 'change' || config.lock)) {
    throw new UsageError(
      'The options leave no check to run. Choose other --suites; drift needs --lock, and eval has a command of its own.',
    );
  }
  // Shards of one fleet must agree on whether the policy is acceptable.
  const unsharded = chooseEntries(fleet, { ...config, shard: undefined });
  const chosen = config.shard === undefined ? unsharded : chooseEntries(fleet, config);
  checkPolicy(
    config.policy,
    unsharded.filter(isTarget),
    fleet.fromFile === true && config.only === undefined,
  );
  config = await withTests(config, fleet, unsharded);
  const servers = await underDeadline(config, async (deadline) => {
    const audited = await visitAll(fleet, chosen, config, deadline, (lease, results) =>
      auditServer(lease, results, unsharded.length === 1),
    );
    if (chosen.length > 1 && !config.shard && audited.every(({ status }) => status === 'audited')) {
      const listed = audited.flatMap(({ inventory }) => inventory?.tools.map(({ name }) => name) ?? []);
      checkNamedTools(config.policy, listed);
    }
    return config.dryRun ? audited : judgeTogether(audited, checks, config, deadline.signal);
  });
  const { report, cases } = await inTurns(buildReport(servers, config), config.signal);
  for (const [finding, { saved, replayFlags }] of cases) {
    const path: unknown = await config.onCase?.(saved);
    if (typeof path === 'string')
      Object.assign(finding, { case: path }, replayFlags.length > 0 && { replayFlags });
  }
  return report;
}

/** Reads each server's interface, and sends nothing else. */
export function surveyFleet(fleet: Fleet, config: Config): Promise<ServerResults[]> {
  return underDeadline(config, (deadline) =>
    visitAll(fleet, chooseEntries(fleet, config), config, deadline, async (lease, results) =>
      results.push(...(await surveyServer(lease)).results),
    ),
  );
}

/** The capture of a surveyed server. An unfinished one would make a false lock, so it throws instead. */
export function captureOf({ inventory, status, error = '', secrets }: ServerResults): ServerCapture {
  if (inventory && status === 'audited') return toCapture(inventory);
  throw new IncompleteError(secrets.mask(error), status === 'audited' ? undefined : status);
}

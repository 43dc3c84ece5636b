import { resolveOptions } from '../config/resolve.js';
import { checkTarget } from '../config/targets.js';
import { IncompleteError, UsageError } from '../model/errors.js';
import type { FleetCapture, ServerCapture } from '../model/inventory.js';
import type { Options } from '../model/options.js';
import type { Report } from '../model/report.js';
import type { InProcessTarget, Target } from '../model/target.js';
import { checkFleet, isFleet } from './check-fleet.js';
import type { Fleet, Targets } from './input-types.js';

export interface CaptureOptions extends Options {
  /** Gets a line for each thing that could not be read, such as a list that broke off. */
  onWarning?: (message: string) => void;
}

/** The part of a default run that calls tools, whichever checks the caller's options choose. */
const EVERY_CALL: Options = { suites: ['fuzz', 'behaviour'], disable: [], failFast: false, dryRun: false };

/** Audits live servers. One that cannot be reached is no exception: the report says so, with exit code 2. */
export async function probe(target: Targets, options?: Options): Promise<Report> {
  const fleet = checkFleet(target);
  const { probeFleet } = await import('../runner/audit-servers.js');
  return probeFleet(fleet, resolveOptions(options));
}

/** Reads every server's declared interface. Rejects if one cannot be read, since a lock would hide its changes. */
export function capture(fleet: Fleet, options?: CaptureOptions): Promise<FleetCapture>;
/**
 * Reads a server's declared interface. Rejects with an `IncompleteError` if it cannot be read.
 * With `sandbox` it also calls every tool, and records the hosts and programs that were used.
 */
export function capture(target: Target | InProcessTarget, options?: CaptureOptions): Promise<ServerCapture>;
export async function capture(
  given: Target | InProcessTarget | Fleet,
  { onWarning, ...options }: CaptureOptions = {},
): Promise<ServerCapture | FleetCapture> {
  const fleet = checkFleet(isFleet(given) ? given : checkTarget(given));
  const { captureOf, surveyFleet, watchFleet } = await import('../runner/audit-servers.js');
  const config = resolveOptions(options);
  const servers = config.sandbox
    ? await watchFleet(fleet, resolveOptions({ ...options, ...EVERY_CALL }))
    : await surveyFleet(fleet, config);
  for (const { name, limitations, secrets } of servers)
    for (const text of limitations) onWarning?.(secrets.mask(`${name}: ${text}`));
  if (!isFleet(given)) {
    if (servers[0]) return captureOf(servers[0]);
    throw new UsageError('The options leave no server to capture. Leave out shard.');
  }
  const failures = servers.flatMap(({ name, error, secrets }) =>
    error === undefined ? [] : secrets.mask(`${name}: ${error}`),
  );
  if (failures.length > 0)
    throw new IncompleteError(
      ['Nothing was written, because not every server could be read.', ...failures].join('\n'),
    );
  return {
    formatVersion: 1,
    servers: servers.map((server) => ({ ...captureOf(server), formatVersion: undefined })),
  };
}

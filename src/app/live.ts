import { resolveOptions } from '../config/resolve.js';
import { readSavedTraffic, stepsOfLines } from '../config/saved-traffic.js';
import { describeTarget } from '../config/targets.js';
import { readBytes } from '../config/text-file.js';
import { chooseEntries, isTarget, secretsOf, type Fleet } from '../runner/fleet.js';
import { captureOf, surveyFleet } from '../runner/audit-servers.js';
import { record } from '../runner/record.js';
import { replay } from '../runner/replay.js';
import { IncompleteError, UsageError } from '../model/errors.js';
import type { FleetCapture, ServerCapture } from '../model/inventory.js';
import type { Recording, ReplayResult } from '../model/saved.js';
import type { Target } from '../model/target.js';
import type { Surroundings } from './audit.js';
import { readJson } from './files.js';
import { sourceOf, type Job } from './job.js';

function fleetOf(job: Job): Fleet {
  const source = sourceOf(job);
  if ('fleet' in source) return source.fleet;
  throw new UsageError('This command needs a live server, not --tools-file.');
}

function onlyTarget(job: Job): Target {
  const [entry, other] = chooseEntries(fleetOf(job), resolveOptions(job.options));
  if (!entry || other) throw new UsageError('This command takes one server. Choose it with --only NAME.');
  if (isTarget(entry)) return entry;
  throw new IncompleteError(`${entry.name}: ${entry.problem}`, 'unreachable');
}

/** A line for each server of a client's config, with secrets masked: what is about to be started or reached. */
export function describeFleet(job: Job): string[] {
  const source = sourceOf(job);
  const fleet = fleetOf(job);
  const secrets = secretsOf(fleet);
  const lines = chooseEntries(fleet, resolveOptions(job.options)).map(
    (entry) =>
      `${entry.name}: ${isTarget(entry) ? describeTarget(entry) : `cannot be used. ${entry.problem}`}`,
  );
  const disabled = 'disabled' in source ? (source.disabled ?? []) : [];
  return [...lines, ...disabled.map((name) => `${name}: disabled, so left out`)].map((line) =>
    secrets.mask(line),
  );
}

/** Every secret that the job's targets are given, for a runner to mask. */
export function secretsOfJob({ source }: Job): string[] {
  return source && 'fleet' in source ? secretsOf(source.fleet).all : [];
}

/** Captures every server, or throws: a lock that lacks one would hide its changes. */
export async function runCapture(
  job: Job,
  { signal, onEvent, notify }: Surroundings,
): Promise<ServerCapture | FleetCapture> {
  const ledgers = await surveyFleet(fleetOf(job), resolveOptions({ ...job.options, signal, onEvent }));
  for (const { name, limitations, secrets } of ledgers)
    for (const text of limitations) notify(secrets.mask(`${name}: ${text}`));
  const [first] = ledgers;
  if (first && job.values.servers === undefined) return captureOf(first);
  const failures = ledgers.flatMap(({ name, error, secrets }) =>
    error === undefined ? [] : secrets.mask(`${name}: ${error}`),
  );
  if (failures.length > 0)
    throw new IncompleteError(
      ['Nothing was written, because not every server could be read.', ...failures].join('\n'),
    );
  const servers = ledgers.map((ledger) => ({ ...captureOf(ledger), formatVersion: undefined }));
  return { formatVersion: 1, servers };
}

export function runRecord(path: string, job: Job, { signal }: Surroundings): Promise<Recording> {
  return record(
    stepsOfLines(readBytes(path), path),
    onlyTarget(job),
    resolveOptions({ ...job.options, signal }),
  );
}

export async function runReplay(
  path: string,
  yes: boolean,
  job: Job,
  { signal }: Surroundings,
): Promise<ReplayResult> {
  const saved = readSavedTraffic(await readJson(path), path);
  const extra = (['env', 'header', 'cwd', 'start'] as const).find((name) => job.values[name] !== undefined);
  if (!job.source && extra)
    throw new UsageError(`--${extra} goes with a target that you name. Add the command or --http URL.`);
  return replay(saved, job.source && onlyTarget(job), { ...job.options, signal, yes });
}

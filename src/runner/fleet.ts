import { setMaxListeners } from 'node:events';
import { Secrets } from '../detect/secrets.js';
import type { Config } from '../config/resolve.js';
import { chooseServers, describeTarget, fallbackName } from '../config/targets.js';
import { IncompleteError, UsageError } from '../model/errors.js';
import type { BrokenTarget, Target } from '../model/target.js';
import { settleNames } from '../results/report.js';
import { Ledger } from '../results/ledger.js';
import { Link } from './live/link.js';

/** The servers of one run. */
export interface Fleet {
  entries: (Target | BrokenTarget)[];
  /** They come from a client's config, so the user has not named each one. */
  fromFile?: boolean;
  /** Values that a config file drew from the environment, by name. They may stand anywhere in a target. */
  secrets?: Record<string, string>;
}

export function isTarget(entry: Target | BrokenTarget): entry is Target {
  return !('problem' in entry);
}

/** The entries that the options select, with --name applied. */
export function chooseEntries({ entries }: Fleet, config: Config): Fleet['entries'] {
  if (config.name !== undefined && entries.length > 1)
    throw new UsageError('--name names one server, but there are several. Leave it out.');
  return chooseServers(
    entries.map((entry) => (config.name === undefined ? entry : { ...entry, name: config.name })),
    config.only,
    config.shard,
  );
}

export function secretsOf({ entries, secrets = {} }: Fleet): Secrets {
  const known = new Secrets();
  for (const target of entries.filter(isTarget)) known.addTarget(target);
  for (const [name, value] of Object.entries(secrets)) known.offer('env', name, value);
  return known;
}

export function ledgerFor(entry: Target | BrokenTarget, secrets: Secrets): Ledger {
  if (isTarget(entry))
    return new Ledger(
      secrets.mask(entry.name ?? fallbackName(entry), true),
      describeTarget(entry),
      'url' in entry ? 'http' : 'stdio',
      secrets,
    );
  const ledger = new Ledger(entry.name, '', 'stdio', secrets);
  ledger.stop({ message: entry.problem, status: 'unreachable' });
  return ledger;
}

/** Runs work under the caller's signal and the total timeout. Running out of time is an `IncompleteError`. */
export async function underDeadline<Result>(
  config: Config,
  work: (deadline: AbortController) => Promise<Result>,
): Promise<Result> {
  const { signal, totalMs } = config;
  signal?.throwIfAborted();
  const deadline = new AbortController();
  setMaxListeners(0, deadline.signal);
  const late = () =>
    deadline.abort(
      new IncompleteError(
        `The run did not finish within ${totalMs / 1000} s. Raise --total-timeout, or narrow the run.`,
      ),
    );
  const forward = () => deadline.abort(signal?.reason);
  const timer = setTimeout(late, totalMs);
  signal?.addEventListener('abort', forward);
  try {
    const result = await work(deadline);
    signal?.throwIfAborted();
    return result;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', forward);
  }
}

/** Runs work on a link, and leaves no process or connection behind. */
export async function withLink<Result>(
  target: Target,
  config: Config,
  signal: AbortSignal,
  work: (link: Link) => Promise<Result>,
): Promise<Result> {
  const link = new Link(target, config, signal);
  try {
    return await work(link);
  } finally {
    await link.close();
  }
}

/** Visits each server, `jobs` at a time. One that cannot be finished is marked in its ledger, and the rest go on. */
export async function visitAll(
  fleet: Fleet,
  config: Config,
  visit: (link: Link, ledger: Ledger) => Promise<unknown>,
): Promise<Ledger[]> {
  const secrets = secretsOf(fleet);
  const servers = chooseEntries(fleet, config).map((entry) => ({ entry, ledger: ledgerFor(entry, secrets) }));
  const queue = servers.values();
  await underDeadline(config, async (deadline) => {
    const worker = async () => {
      for (const { entry, ledger } of queue) {
        if (!isTarget(entry)) continue;
        config.onEvent?.({ type: 'start', server: ledger.name, message: secrets.mask(ledger.target) });
        await withLink(entry, config, deadline.signal, (link) => visit(link, ledger)).catch(
          (error: unknown) => {
            if (!(error instanceof IncompleteError)) throw error;
            ledger.stop(error);
          },
        );
        config.onEvent?.({ type: 'done', server: ledger.name, message: ledger.status });
      }
    };
    // A failure of the run itself stops the other workers, and is thrown once their servers are down.
    const workers = Array.from({ length: Math.min(config.jobs, servers.length) }, () =>
      worker().catch((error: unknown) => {
        deadline.abort(error);
        throw error;
      }),
    );
    await Promise.allSettled(workers);
    await Promise.all(workers);
  });
  const ledgers = servers.map(({ ledger }) => ledger);
  settleNames(ledgers);
  return ledgers;
}

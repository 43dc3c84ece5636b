import { setMaxListeners } from 'node:events';
import { Secrets } from '../detect/secrets.js';
import type { Config } from '../config/resolve.js';
import { sandboxProblem } from '../config/sandboxable.js';
import { chooseServers, describeTarget, fallbackName } from '../config/targets.js';
import { IncompleteError } from '../model/errors.js';
import { isInProcess } from '../model/in-process.js';
import type { BrokenTarget, Target } from '../model/target.js';
import { withoutCleared } from '../results/cleared.js';
import { emptyResults, fold, type ServerResults } from '../results/fold.js';
import { withDistinctNames } from '../results/report.js';
import type { Result } from '../results/result.js';
import { leaseInstance, type ServerInstance } from '../server/instance.js';
import { CallGate } from './call-gate.js';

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
  const chosen = chooseServers(entries, config);
  if (!config.sandbox || entries.length === 1) return chosen;
  // One server that cannot be contained is left alone, and does not cost the others their audit.
  return chosen.map((entry) => {
    if (!isTarget(entry)) return entry;
    const problem = sandboxProblem(entry);
    return problem === undefined ? entry : { name: entry.name ?? fallbackName(entry), problem };
  });
}

export function secretsOf({ entries, secrets = {} }: Fleet): Secrets {
  const known = new Secrets();
  for (const target of entries.filter(isTarget)) known.addTarget(target);
  for (const [name, value] of Object.entries(secrets)) known.offer('env', name, value);
  return known;
}

/** What is known of a server before it is started. */
export function resultsBeforeStart(entry: Target | BrokenTarget, secrets: Secrets): ServerResults {
  if (!isTarget(entry)) {
    const broken = emptyResults({ name: entry.name, target: '', transport: 'stdio', secrets });
    return fold(broken, [{ stop: { message: entry.problem, status: 'unreachable' } }]);
  }
  const name = secrets.mask(entry.name ?? fallbackName(entry), true);
  return emptyResults({
    name,
    target: describeTarget(entry),
    transport: 'url' in entry ? 'http' : 'stdio',
    secrets,
  });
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

/** A server that is lent to one audit, capture or replay. */
export interface Lease {
  instance: ServerInstance;
  gate: CallGate;
  /** What was known before it started. */
  start: ServerResults;
}

export function withLease<Outcome>(
  target: Target,
  start: ServerResults,
  config: Config,
  signal: AbortSignal,
  work: (lease: Lease) => Promise<Outcome>,
): Promise<Outcome> {
  const gate = new CallGate(config.sandbox !== undefined);
  const options = { target, config, signal, secrets: start.secrets, gate: gate.check };
  return leaseInstance(options, (instance) => work({ instance, gate, start }));
}

const IN_PROCESS_LIMIT =
  'It ran in-process, so its transport was not tested, and an uncaught exception or an exit is not seen as a crash. Audit its command or URL too.';

/** Work on one server. It appends each result as it has it, so that they outlive a failure. */
export type Visit = (lease: Lease, results: Result[]) => Promise<unknown>;

async function visitOne(
  target: Target,
  start: ServerResults,
  config: Config,
  signal: AbortSignal,
  visit: Visit,
): Promise<ServerResults> {
  config.onEvent?.({ type: 'start', server: start.name, message: start.secrets.mask(start.target) });
  const results: Result[] = [];
  try {
    await withLease(target, start, config, signal, (lease) =>
      visit(lease, results).finally(() => results.push({ server: { transport: lease.instance.transport } })),
    );
  } catch (error) {
    if (!(error instanceof IncompleteError)) throw error;
    results.push({ stop: error });
  }
  if (isInProcess(target) && results.some(({ checks }) => checks))
    results.push({ limitations: [IN_PROCESS_LIMIT] });
  const server = withoutCleared(fold(start, results));
  config.onEvent?.({ type: 'done', server: server.name, message: server.status });
  return server;
}

/** Visits these entries of the fleet, `jobs` at a time. One that cannot be finished says so, and the rest go on. */
export async function visitAll(
  fleet: Fleet,
  entries: Fleet['entries'],
  config: Config,
  deadline: AbortController,
  visit: Visit,
): Promise<ServerResults[]> {
  const secrets = secretsOf(fleet);
  const servers = entries.map((entry) => resultsBeforeStart(entry, secrets));
  const queue = servers.entries();
  const worker = async () => {
    for (const [index, start] of queue) {
      const entry = entries[index];
      if (entry && isTarget(entry))
        servers[index] = await visitOne(entry, start, config, deadline.signal, visit);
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
  return withDistinctNames(servers);
}

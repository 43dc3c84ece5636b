// In the sandbox every start finds the same clean state, so several copies of a server can share the tools among them.
import type { Result } from '../results/result.js';
import type { LiveAudit } from './live-audit.js';
import type { Job } from './plan.js';

/** Starting a copy costs about as much as calling this many tools. */
const LEAST_TOOLS = 5;

function dealt(tools: readonly string[], count: number): Set<string>[] {
  return Array.from(
    { length: count },
    (_, index) => new Set(tools.filter((_name, at) => at % count === index)),
  );
}

/**
 * The tools of each copy, which depend on no timing. Testing a tool that writes files leaves hundreds, and watching
 * makes each slow to touch. So those tools have copies of their own.
 */
export function sharesOf(
  tools: readonly string[],
  most: number,
  writesFiles: (tool: string) => boolean,
): Set<string>[] {
  const count = Math.min(most, Math.ceil(tools.length / LEAST_TOOLS));
  if (count <= 1) return [new Set(tools)];
  const [writers, others] = [tools.filter(writesFiles), tools.filter((tool) => !writesFiles(tool))];
  if (writers.length === 0 || others.length === 0) return dealt(tools, count);
  const forWriters = Math.min(count - 1, Math.ceil((count * writers.length) / tools.length));
  return [...dealt(writers, forWriters), ...dealt(others, count - forWriters)];
}

/** Those of the jobs that a copy can run while tools are called. On HTTP they need the first client beside them. */
export function besideCalls({ instance }: LiveAudit, jobs: readonly Job[]): Job[] {
  const copies = instance.sandbox !== undefined && instance.config.jobs > 1 && instance.transport === 'stdio';
  return copies ? jobs.filter(({ tool }) => !tool) : [];
}

/** It is given the results so far, to append to, and returns whether the audit can go on. */
export type CopyWork = (copy: LiveAudit, results: Result[]) => Promise<boolean>;

/** Runs all at once, the first on the audit's own server, and appends their results in this order. */
export async function onCopies(
  audit: LiveAudit,
  works: readonly CopyWork[],
  results: Result[],
): Promise<boolean> {
  const earlier = results.length;
  const parts = works.map((work) => ({ work, own: [...results] }));
  const runs = parts.map(async ({ work, own }, index) => {
    if (index === 0) return work(audit, own);
    const instance = await audit.instance.copy();
    const copy = { ...audit, instance, connections: audit.connections.forCopy(instance) };
    return work(copy, own).finally(() => instance.close());
  });
  await Promise.allSettled(runs);
  for (const { own } of parts) for (const result of own.slice(earlier)) results.push(result);
  return (await Promise.all(runs)).every(Boolean);
}

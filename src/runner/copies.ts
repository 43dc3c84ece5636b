// In the sandbox every start finds the same clean state, so several copies of a server can share the tools among them.
import type { Result } from '../results/result.js';
import type { LiveAudit } from './live-audit.js';

/** Starting a copy costs about as much as calling this many tools. */
const LEAST_TOOLS = 3;

/**
 * Runs the work on each share of the tools, and appends the results in the order of the shares. Which copy gets a tool
 * depends on no timing. The work is given the results so far, to append to. Returns whether all of it can go on.
 */
export async function onCopies(
  audit: LiveAudit,
  tools: readonly string[],
  results: Result[],
  work: (copy: LiveAudit, share: ReadonlySet<string>, results: Result[]) => Promise<boolean>,
): Promise<boolean> {
  const { instance } = audit;
  const count = instance.sandbox ? Math.min(instance.config.jobs, Math.ceil(tools.length / LEAST_TOOLS)) : 1;
  if (count <= 1) return work(audit, new Set(tools), results);
  const earlier = results.length;
  const shares = Array.from({ length: count }, () => [...results]);
  const runs = shares.map(async (own, index) => {
    const share = new Set(tools.filter((_, position) => position % count === index));
    if (index === 0) return work(audit, share, own);
    const copy = await instance.copy();
    return work(
      { ...audit, instance: copy, connections: audit.connections.forCopy(copy) },
      share,
      own,
    ).finally(() => copy.close());
  });
  await Promise.allSettled(runs);
  for (const own of shares) results.push(...own.slice(earlier));
  return (await Promise.all(runs)).every(Boolean);
}

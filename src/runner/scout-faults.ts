import { upstreamFault } from '../checks/behaviour/upstream-faults.js';
import { isFault } from '../model/effects.js';
import type { LiveAudit } from './live-audit.js';
import type { ToolCalls, ToolJob } from './tool-calls.js';

const SLOW_MS = 2000;

/**
 * Fails the upstream of one tool first, to learn which faults the server retries at length. Silence costs a timeout,
 * so it is for that tool alone. Returns the jobs that are left, if the audit can go on.
 */
export async function scoutFaults(
  { instance }: LiveAudit,
  calls: ToolCalls,
  jobs: readonly ToolJob[],
  run: (jobs: ToolJob[]) => Promise<boolean>,
): Promise<ToolJob[] | undefined> {
  const faults = jobs.filter(({ scenario }) => scenario === upstreamFault);
  const scout = faults.find(({ tool }) => calls.asksUpstream(tool))?.tool;
  const scouting = faults.filter(({ tool, variant }) => tool === scout && variant !== 'silence');
  for (const job of scouting) {
    const began = performance.now();
    if (!(await run([job]))) return undefined;
    if (performance.now() - began > SLOW_MS && isFault(job.variant))
      instance.sandbox?.shared.slowFaults.add(job.variant);
  }
  const spared = faults.filter(({ tool, variant }) => tool !== scout && variant === 'silence');
  return jobs.filter((job) => !scouting.includes(job) && !spared.includes(job));
}

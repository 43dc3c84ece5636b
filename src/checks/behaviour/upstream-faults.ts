// Calling a tool while its upstream fails. A crash or a leak goes to the checks that watch all traffic.
import { notApplicable, skipped } from '../../model/check.js';
import { FAULTS, type Fault } from '../../model/effects.js';
import type { Program, Scenario, ScenarioContext } from '../../model/scenario.js';
import { completed } from '../../protocol/replies.js';
import { requestsIn } from './probes.js';

export const NO_UPSTREAM = notApplicable('The tool makes no request.');

export function describeFault(fault: Fault): string {
  if (fault === 'silence') return 'stays silent';
  return `answers ${fault === 'broken-json' ? 'with broken JSON' : fault}`;
}

function* steps({ wire, call, server }: ScenarioContext, variant: string): Program {
  const upstream = variant as Fault;
  if (!call) return undefined;
  if (server.sandbox?.slowFaults.has(upstream))
    return skipped(
      `The server is slow to give up when its upstream ${describeFault(upstream)}, so one tool stands for all.`,
      'unfinished',
    );
  const label = `a call whose upstream ${describeFault(upstream)}`;
  const failed = yield [wire.call(call.tool, call.arguments, { label, sandbox: { upstream } })];
  if (requestsIn(failed).length > 0 && failed.some(({ reply }) => completed(reply)))
    yield [wire.call(call.tool, call.arguments, { label: 'the same call with a working upstream' })];
  return undefined;
}

export const upstreamFault: Scenario = {
  name: 'upstream-fault',
  calls: 'simplest',
  sandbox: true,
  upstream: true,
  variants: () => [...FAULTS],
  steps,
};

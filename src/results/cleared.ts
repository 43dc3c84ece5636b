import type { ServerResults } from './fold.js';

/** Without the findings that rest on a declaration, and that a probe has proved wrong. */
export function withoutCleared(server: ServerResults): ServerResults {
  const cleared = new Set(server.outcomes.flatMap((outcome) => outcome.cleared ?? []));
  if (cleared.size === 0) return server;
  const findings = new Map([...server.findings].filter(([key]) => !cleared.has(key)));
  const failing = new Set([...findings.values()].map(({ check }) => check.id));
  const outcomes = server.outcomes.map((each) =>
    each.outcome === 'failed' && !failing.has(each.check.id) ? { ...each, outcome: 'passed' as const } : each,
  );
  return { ...server, findings, outcomes };
}

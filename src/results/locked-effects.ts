// A server's effects as a lock holds them, and what a comparison of them leaves untested.
import type { CheckInfo } from '../model/check.js';
import { addTo } from '../model/collections.js';
import type { EffectsChange, LockedEffects, Reach } from '../model/locked-effects.js';
import { skipped, type Untested } from '../model/untested.js';
import type { ServerResults } from './fold.js';
import { untestedResult, type CheckResult } from './result.js';

/** Masked. Undefined if the server was not watched. */
export function effectsToLock(server: ServerResults): LockedEffects | undefined {
  const { capturedEffects, effects: startup, inventory, calls, secrets } = server;
  const reachOf = ({ hosts, programs }: Reach) => ({ hosts, programs });
  const tools = [...new Set(inventory?.tools.map(({ name }) => name))].flatMap((name) => {
    const effects = calls.get(name)?.effects;
    return effects ? { name, ...reachOf(effects) } : [];
  });
  return secrets.maskDeep(startup ? { startup: reachOf(startup), tools } : capturedEffects, true);
}

const notCompared = (why: string) => skipped(`Hosts and programs were not compared. ${why}`, 'needs-option');

const NOT_LOCKED = notCompared('The lock holds none: make it with "mcp-probe capture --sandbox".');
const NOT_CAPTURED = notCompared('This capture holds none: make it with "mcp-probe capture --sandbox".');
const NOT_WATCHED = notCompared('Pass --sandbox, and keep fuzz or behaviour among the suites.');
const NO_TOOL_LOCKED = notCompared(
  'No tool was watched for the lock: make it again with "mcp-probe capture --sandbox".',
);
const NOT_CALLED = notCompared(
  'The tool was not watched in the sandbox: check --max-tools, or give it values with --argument.',
);
const NEVER_SUCCEEDED = skipped(
  'No call of the tool succeeded, so it may use hosts and programs that were not seen.',
  'never-succeeded',
);

export function uncomparedEffects(
  check: CheckInfo,
  { before, after }: EffectsChange,
  { transport, inventory, calls }: ServerResults,
): CheckResult[] {
  if (!before) return [untestedResult(check, NOT_LOCKED)];
  const unwatched = transport === 'file' ? NOT_CAPTURED : NOT_WATCHED;
  if (!after) return [untestedResult(check, unwatched)];
  const watched = new Set(after.tools.map(({ name }) => name));
  const gapOf = (name: string) => {
    if (before.tools.length === 0) return NO_TOOL_LOCKED;
    if (watched.size === 0) return unwatched;
    if (!watched.has(name)) return NOT_CALLED;
    return transport === 'file' || calls.get(name)?.succeeded ? undefined : NEVER_SUCCEEDED;
  };
  const gaps = new Map<Untested, string[]>();
  for (const { name } of inventory?.tools ?? []) {
    const gap = gapOf(name);
    if (gap) addTo(gaps, gap, name);
  }
  return [...gaps].map(([gap, tools]) => untestedResult(check, gap, { tools }));
}

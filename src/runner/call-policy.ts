import { classify } from '../detect/classify/index.js';
import { isLoopbackHost } from '../detect/hosts.js';
import { UsageError } from '../model/errors.js';
import type { Tool } from '../model/inventory.js';
import type { Policy } from '../model/report.js';
import type { Target } from '../model/target.js';
import { quote, suggestion } from '../model/text.js';
import type { Work } from '../model/work.js';

export function allowsCalls({ allowTools, allowReadOnly, allowDestructive }: Policy): boolean {
  return allowTools.length > 0 || allowReadOnly || allowDestructive;
}

/** Refuses, before any request, a policy that these targets may not get. `unnamed` ones were not chosen one by one. */
export function checkPolicy(policy: Policy, targets: Target[], unnamed = false): void {
  const urls = targets.filter((target) => 'url' in target).length;
  if (urls > 0 && allowsCalls(policy) && !policy.authorized) {
    throw new UsageError(
      'Calling tools over HTTP needs --authorized, which says that you own this server or may test it.',
    );
  }
  if (urls > 1 && policy.authorized && unnamed && !policy.sandbox) {
    throw new UsageError(
      '--authorized would cover several URLs at once. Name each server that you may test with --only.',
    );
  }
}

export function checkNamedTools({ allowTools }: Policy, listed: string[]): void {
  const unknown = allowTools.find((name) => !listed.includes(name));
  if (unknown !== undefined)
    throw new UsageError(
      `--allow-tool names ${quote(unknown)}, which is not among the listed tools.${suggestion(unknown, listed)}`,
    );
}

/** Why traffic beyond discovery may not be sent to this target; undefined if it may. */
export function trafficRefusal(
  target: Target,
  policy: Pick<Policy, 'authorized'>,
  disruptive: boolean,
): string | undefined {
  if (!('url' in target) || policy.authorized) return undefined;
  if (disruptive) return 'It sends malformed, huge or concurrent requests, which on HTTP needs --authorized.';
  return isLoopbackHost(new URL(target.url).hostname)
    ? undefined
    : 'It sends more than discovery to a remote server, which needs --authorized.';
}

/** The flags that are missing for this tool to be called. */
function missingFlags(tool: Tool, policy: Policy): string[] {
  if (policy.allowTools.includes(tool.name)) return [];
  const { writes, contradiction } = classify(tool);
  const reads = tool.annotations.readOnlyHint === true && !writes && !contradiction;
  const kindAllowed = policy.allowDestructive || (reads && policy.allowReadOnly);
  const worldAllowed = policy.allowOpenWorld || tool.annotations.openWorldHint === false;
  return [
    ...(kindAllowed ? [] : [reads ? '--allow-read-only' : '--allow-destructive']),
    ...(worldAllowed ? [] : ['--allow-open-world']),
  ];
}

/** For each listed name, why it may not be called; undefined if it may. A name listed twice must qualify twice. */
export type CallDecisions = Map<string, string | undefined>;

export function* decideCalls(tools: Tool[], target: Target, policy: Policy): Work<CallDecisions> {
  const authorization = 'url' in target && !policy.authorized ? ['--authorized'] : [];
  const decisions: CallDecisions = new Map();
  for (const tool of tools) {
    const flags = [...missingFlags(tool, policy), ...authorization];
    const refusal =
      flags.length > 0
        ? `It needs ${flags.join(' ')}, or ${['--allow-tool NAME', ...authorization].join(' ')}.`
        : undefined;
    decisions.set(tool.name, decisions.get(tool.name) ?? refusal);
    yield;
  }
  const allowed = [...decisions.keys()].filter((name) => decisions.get(name) === undefined).sort();
  const namedFirst = [
    ...allowed.filter((name) => policy.allowTools.includes(name)),
    ...allowed.filter((name) => !policy.allowTools.includes(name)),
  ];
  for (const name of namedFirst.slice(policy.maxTools))
    decisions.set(name, `It is beyond --max-tools ${policy.maxTools}.`);
  return decisions;
}

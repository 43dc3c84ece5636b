// Keeping secrets out of what a live finding quotes. Pure.
import type { Secrets } from '../detect/secrets.js';
import type { LiveCheck } from '../model/check.js';
import type { Trace } from '../model/exchange.js';
import type { Inventory } from '../model/inventory.js';
import { isArray } from '../model/json.js';
import type { DiscoveredServer } from '../model/scenario.js';
import type { Work } from '../model/work.js';
import type { DraftFinding } from '../results/result.js';
import { judgeTrace } from './judge-trace.js';

/** Masking a text cannot pause, so a longer one, such as a huge page as it came, is masked only if it is read. */
const LONG_TEXT = 100_000;

const maskedTraces = new WeakMap<Trace, Trace>();

/** A copy in which what the server sent is masked. Shared parts stay shared, since judges compare them. */
export function* maskedTrace(trace: Trace, secrets: Secrets): Work<Trace> {
  const known = maskedTraces.get(trace);
  if (known) return known;
  const texts = new Map<string, string>();
  const mask = (text: string): string => {
    let masked = texts.get(text);
    if (masked === undefined) texts.set(text, (masked = secrets.mask(text, true)));
    return masked;
  };
  const copies = new Map<unknown, unknown>(trace.exchanges.map(({ step }) => [step, step]));
  function* copy(value: object): Work<unknown> {
    if (copies.has(value)) return copies.get(value);
    const list = isArray(value);
    const entries: [string, unknown][] = [];
    const long: [string, string][] = [];
    for (const [key, item] of Object.entries(value) as [string, unknown][]) {
      const name = list ? key : mask(key);
      if (typeof item === 'object' && item !== null) entries.push([name, yield* copy(item)]);
      else if (typeof item !== 'string') entries.push([name, item]);
      else if (item.length <= LONG_TEXT) entries.push([name, mask(item)]);
      else {
        entries.push([name, '']);
        long.push([name, item]);
      }
    }
    const made = list ? entries.map(([, item]) => item) : Object.fromEntries(entries);
    for (const [name, text] of long) Object.defineProperty(made, name, { get: () => mask(text) });
    copies.set(value, made);
    yield;
    return made;
  }
  const masked = {
    ...trace,
    exchanges: yield* copy(trace.exchanges),
    frames: yield* copy(trace.frames),
    secondFrames: trace.secondFrames && (yield* copy(trace.secondFrames)),
  } as Trace;
  maskedTraces.set(trace, masked);
  return masked;
}

/**
 * A judge cuts what it quotes, and a cut secret is no longer recognized. So what is wrong is decided on the reply as
 * it came, since a mask could itself break a schema, and the words are taken from a second look at a masked copy.
 */
export function wordedSafely(
  draft: DraftFinding,
  check: LiveCheck,
  masked: Trace,
  server: DiscoveredServer,
  { secrets, inventory }: { secrets: Secrets; inventory: Inventory },
): DraftFinding {
  const keyOf = ({ key }: DraftFinding) => secrets.mask(key, true);
  const alike = judgeTrace(check, masked, { ...server, inventory })?.findings.filter(
    (other) => keyOf(other) === keyOf(draft) && other.severity === draft.severity,
  );
  const { message, expected, actual } = alike?.[0] ?? draft;
  return { ...draft, message, expected, actual };
}

// What each shared connection was sent lately, in case a crash turns out to have an earlier cause.
import { stepsOf, type Step, type Trace, type TraceHeader } from '../model/exchange.js';
import type { Client } from '../server/client.js';

const MOST_SCENARIOS = 256;

/** A scenario as it was sent, without the replies. */
export interface SentScenario extends TraceHeader {
  /** How many of the steps are its setup. */
  setup?: number;
  steps: Step[];
}

const histories = new WeakMap<Client, SentScenario[]>();

export function sentIn(trace: Trace): SentScenario {
  const { name, era, connection, invalid, disruptive, call } = trace;
  const before = stepsOf({ exchanges: trace.setup ?? [] });
  const steps = [...before, ...stepsOf(trace)];
  return {
    name,
    era,
    connection,
    invalid,
    disruptive,
    call,
    steps,
    ...(before.length > 0 && { setup: before.length }),
  };
}

export function remember(client: Client, trace: Trace): void {
  histories.set(client, [...historyOf(client).slice(1 - MOST_SCENARIOS), sentIn(trace)]);
}

/** Oldest first. */
export function historyOf(client: Client | undefined): readonly SentScenario[] {
  return (client && histories.get(client)) ?? [];
}

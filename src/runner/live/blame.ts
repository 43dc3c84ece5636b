import { setTimeout as sleep } from 'node:timers/promises';
import type { Script, Trace } from '../../model/exchange.js';
import { NoConnection, scriptOf, type Player, type PlayOptions } from './player.js';

/** How long a crash may lag behind its cause: after one script, and after a series of them. */
export const SETTLE_MS = 150;
const LONG_SETTLE_MS = 600;
/** How long a server that we did not start gets to come back by itself. */
const RETURN_TRIES = 4;
const RETURN_PAUSE_MS = 500;

export interface Outcome {
  /** The trace of the script itself. */
  trace: Trace;
  /** An earlier script, or a series of them, that turned out to be what kills the server. */
  culprit?: Trace;
  /** It died once, but not again on a fresh process. */
  unconfirmed?: Trace['casualty'];
  /** It is gone, and cannot be restarted. */
  lost?: boolean;
}

/** Gets a fresh server. False if it is not ours to restart, and does not come back. */
async function revive(player: Player, { era, casualty }: Trace): Promise<boolean> {
  await player.dropShared();
  if (player.link.restartable) return player.link.reset().then(() => true);
  for (let tries = casualty?.kind === 'hang' ? 1 : RETURN_TRIES; tries > 0; tries--) {
    try {
      await player.ready(era);
      return true;
    } catch (error) {
      if (!(error instanceof NoConnection)) throw error;
      await sleep(RETURN_PAUSE_MS);
    }
  }
  return false;
}

/** An attempt after which the player is fit for the next one. `lost` if it cannot be made so. */
export async function attemptAndRecover(
  player: Player,
  script: Script,
  options?: PlayOptions,
): Promise<Outcome> {
  const trace = await player.attempt(script, options);
  return { trace, lost: trace.casualty !== undefined && !(await revive(player, trace)) };
}

function joined(scripts: Script[], last: Script): Script {
  const name = last.call ? `calls-up-to:${last.call.tool}` : last.name;
  return {
    name,
    era: last.era,
    connection: 'shared',
    invalid: true,
    steps: scripts.flatMap(({ steps }) => steps),
  };
}

/** Finds, by halving, the earliest script in the history by which the server is doomed. */
async function searchHistory(
  player: Player,
  history: Script[],
  kind: 'crash' | 'hang',
): Promise<Trace | undefined> {
  const kills = async (script: Script) => {
    await player.dropShared();
    const { trace } = await attemptAndRecover(player, script, { settleMs: LONG_SETTLE_MS });
    return trace.casualty && trace;
  };
  const upTo = (index: number) => joined(history.slice(0, index + 1), history[index] as Script);
  let [low, high] = [0, history.length - 1];
  let series = await kills(upTo(high));
  // Each look at a hang costs a timeout, so a hang is not narrowed down.
  if (!series || kind === 'hang') return series;
  while (low < high) {
    const middle = (low + high) >> 1;
    const trace = await kills(upTo(middle));
    if (trace) [series, high] = [trace, middle];
    else low = middle + 1;
  }
  return (await kills(history[high] as Script)) ?? series;
}

/** Plays a script. A crash or hang is confirmed on a fresh server before anything is blamed for it. */
export async function play(player: Player, script: Script, options: PlayOptions = {}): Promise<Outcome> {
  const first = await player.attempt(script, options);
  const { casualty } = first;
  if (!casualty) return { trace: first };
  const history = script.connection === 'shared' ? player.history : [];
  if (!(await revive(player, first))) return { trace: first, lost: true };
  const again = await attemptAndRecover(player, options.more ? script : scriptOf(first), {
    ...options,
    settleMs: SETTLE_MS,
  });
  if (again.trace.casualty) return again;
  const culprit =
    history.length > 1 && player.link.restartable
      ? await searchHistory(player, history, casualty.kind)
      : undefined;
  return culprit ? { ...again, culprit } : { ...again, unconfirmed: casualty };
}

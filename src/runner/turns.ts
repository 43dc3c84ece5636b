import { setImmediate as turn } from 'node:timers/promises';
import type { Work } from '../model/work.js';

const TURN_MS = 8;

/** Runs long work in short turns, between which timers, signals and other servers' replies are served. */
export async function inTurns<Result>(work: Work<Result>, signal?: AbortSignal): Promise<Result> {
  for (let deadline = performance.now() + TURN_MS; ;) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() < deadline) continue;
    await turn();
    signal?.throwIfAborted();
    deadline = performance.now() + TURN_MS;
  }
}

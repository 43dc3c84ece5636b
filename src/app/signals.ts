// A signal's handler cannot run during a long call. So signals are caught only while there is something to
// put in order, a server or a file being written. At other times their default action ends the process at once.
import { statSync } from 'node:fs';
import { constants } from 'node:os';
import { setImmediate as turn } from 'node:timers/promises';
import { writeAtomically } from '../output/write-file.js';

const controller = new AbortController();
let handlers: [NodeJS.Signals, () => void][] = [];
let catching = false;

/** Aborts on a signal that was caught. Its reason is the exit code that a shell expects. */
export const interruption: AbortSignal = controller.signal;

/** Names the signals to catch. The process exits `graceMs` after one at the latest, or on a second. */
export function exitOn(signals: readonly NodeJS.Signals[], graceMs = 0): void {
  handlers = signals.map((signal) => [
    signal,
    () => {
      const code = 128 + constants.signals[signal];
      if (graceMs === 0 || interruption.aborted) process.exit(code);
      controller.abort(code);
      setTimeout(() => process.exit(code), graceMs).unref();
    },
  ]);
}

export function catchSignals(): void {
  if (!catching) for (const [signal, handler] of handlers) process.on(signal, handler);
  catching = true;
}

/** Gives signals their default action back. No server may be running. Throws if one was caught. */
export async function releaseSignals(): Promise<void> {
  interruption.throwIfAborted();
  if (!catching) return;
  // A signal that has come would be lost with its handler. The loop reads signals between any two turns.
  await turn();
  await turn();
  for (const [signal, handler] of handlers) process.off(signal, handler);
  catching = false;
  interruption.throwIfAborted();
}

/** Runs long work that a signal may cut short anywhere: it needs no server and writes no file. */
export async function interruptibly<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  const caught = catching;
  await releaseSignals();
  try {
    return await work();
  } finally {
    if (caught) catchSignals();
  }
}

/** A pipe or device has no draft, and writing to one can block for ever. */
function hasDraft(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return true;
  }
}

/** `writeAtomically`, with a signal held back until no draft is left. */
export async function writeUninterrupted(path: string, text: string): Promise<void> {
  if (hasDraft(path)) catchSignals();
  try {
    writeAtomically(path, text);
  } finally {
    await releaseSignals();
  }
}

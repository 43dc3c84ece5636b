import { inertText } from '../app/index.js';
import { codeOf, IncompleteError, messageOf } from '../model/errors.js';
import type { ProbeEvent } from '../model/options.js';
import { clip } from '../model/text.js';

const CLEAR_LINE = '\r\x1b[2K';
const REDRAW_MS = 80;

let progressShown = false;
/** Runs while the line is too fresh to be redrawn. */
let pause: NodeJS.Timeout | undefined;
/** The latest progress that came during the pause. */
let waiting: string | undefined;

// A write's own callback reports its failure. Without a listener, the same failure would also end the process.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

export function usesColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (FORCE_COLOR) return !['0', 'false'].includes(FORCE_COLOR);
  return process.stdout.isTTY && !NO_COLOR && TERM !== 'dumb';
}

function clearProgress(): void {
  if (progressShown) process.stderr.write(CLEAR_LINE);
  clearTimeout(pause);
  [progressShown, pause, waiting] = [false, undefined, undefined];
}

function drawProgress(line: string): void {
  const text = inertText(line.replaceAll('\n', ' '));
  process.stderr.write(CLEAR_LINE + clip(text, Math.max((process.stderr.columns || 80) - 1, 20)));
  clearTimeout(pause);
  [progressShown, waiting] = [true, undefined];
  pause = setTimeout(() => {
    pause = undefined;
    if (waiting !== undefined) drawProgress(waiting);
  }, REDRAW_MS).unref();
}

/** One line on stderr that ends up showing the latest event, so a step that hangs is named. Only a terminal gets it. */
export function showProgress({ type, server, message }: ProbeEvent): void {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
  if (type === 'done') return clearProgress();
  const line = `${server}: ${type === 'start' ? 'connecting' : message}`;
  if (type === 'progress' && pause) waiting = line;
  else drawProgress(line);
}

/** A diagnostic, on stderr. */
export function notify(message: string): void {
  clearProgress();
  process.stderr.write(`${inertText(message)}\n`);
}

/** Writes to stdout. A reader that has left, as `head` does, is no failure. */
export function print(text: string): Promise<void> {
  clearProgress();
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      if (!error || ['EPIPE', 'ERR_STREAM_DESTROYED'].includes(codeOf(error) ?? '')) resolve();
      else
        reject(
          new IncompleteError(
            `Cannot write to standard output: ${codeOf(error) === 'ENOSPC' ? 'the disk is full' : messageOf(error)}.`,
          ),
        );
    });
  });
}

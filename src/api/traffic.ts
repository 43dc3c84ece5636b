import { readJson } from '../config/json-file.js';
import { resolveOptions } from '../config/resolve.js';
import { readBytes } from '../config/text-file.js';
import { UsageError } from '../model/errors.js';
import { isArray } from '../model/json.js';
import type { Options } from '../model/options.js';
import type { Recording, ReplayResult, SavedCase } from '../model/saved.js';
import type { InProcessTarget, Target } from '../model/target.js';
import type { ReplayOptions } from '../runner/replay.js';
import { onlyServer } from './check-fleet.js';
import type { Fleet } from './input-types.js';

function jsonLines(messages: unknown): Buffer {
  if (!isArray(messages))
    throw new UsageError('record() takes an array of messages, or the path of a JSON Lines file.');
  const lines = messages.map((message, index) => {
    const line = typeof message === 'object' ? JSON.stringify(message) : message;
    if (typeof line === 'string' && !line.includes('\n')) return line;
    throw new UsageError(`Message ${index + 1} must be an object, or one line of text.`);
  });
  return Buffer.from(lines.join('\n'));
}

/**
 * Sends messages with no handshake of its own, and keeps all that comes back.
 * Text in the array, or each line of the file at the path, is sent byte for byte.
 */
export async function record(
  messages: readonly (object | string)[] | string,
  target: Target | InProcessTarget | Fleet,
  options?: Options,
): Promise<Recording> {
  const { stepsOfLines } = await import('../config/saved-traffic.js');
  const steps =
    typeof messages === 'string'
      ? stepsOfLines(readBytes(messages), messages)
      : stepsOfLines(jsonLines(messages), 'The array');
  const runner = await import('../runner/record.js');
  return runner.record(steps, await onlyServer(target, options), resolveOptions(options));
}

/** Sends a saved case or a recording, or the one at a path, to a fresh server: the target given, or else the stored one. */
export async function replay(
  saved: SavedCase | Recording | string,
  target?: Target | InProcessTarget | Fleet,
  { yes, ...options }: ReplayOptions = {},
): Promise<ReplayResult> {
  const { readSavedTraffic } = await import('../config/saved-traffic.js');
  const traffic = typeof saved === 'string' ? readSavedTraffic(await readJson(saved), saved) : saved;
  const runner = await import('../runner/replay.js');
  return runner.replay(traffic, target && (await onlyServer(target, options)), { ...options, yes });
}

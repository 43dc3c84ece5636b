import { labelOf, readJson } from '../config/json-file.js';
import { resolveOptions } from '../config/resolve.js';
import { readCapture as readDeclarations } from '../config/stored.js';
import type { Capture } from '../model/inventory.js';
import type { Options } from '../model/options.js';
import type { Report } from '../model/report.js';
import { auditOffline, diffOffline } from '../runner/audit-captures.js';
import { checkPath } from './arguments.js';
import { capturedServers } from './captured-servers.js';
import type { CaptureFile } from './input-types.js';

type Captures = Capture | CaptureFile | (Capture | CaptureFile)[];

/** Reads a capture in UTF-8 or UTF-16, also with comments and trailing commas. `-` is standard input. */
export async function readCapture(path: string): Promise<CaptureFile> {
  const content = await readJson(checkPath(path, 'readCapture'));
  readDeclarations(content, labelOf(path));
  return { path, content: content as Capture };
}

/** Judges captured interfaces. It starts nothing and sends nothing. */
export function audit(capture: Captures, options?: Options): Report {
  return auditOffline(capturedServers(capture), resolveOptions(options));
}

/** Reports what changed between two captures. */
export function diff(before: Captures, after: Captures, options: Options = {}): Report {
  return diffOffline(
    capturedServers(before, 'The earlier capture'),
    capturedServers(after, 'The later capture'),
    options,
  );
}

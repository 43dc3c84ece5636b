import { parse } from 'node:path';
import { labelOf, STDIN } from '../config/json-file.js';
import { readCapture } from '../config/stored.js';
import { isArray, isObject } from '../model/json.js';
import { declarationsOf, type Offline } from '../runner/audit-captures.js';
import type { CaptureFile } from './input-types.js';

function isCaptureFile(value: unknown): value is CaptureFile {
  return (
    isObject(value) && typeof value.path === 'string' && 'content' in value && Object.keys(value).length === 2
  );
}

function serversIn({ path, content }: CaptureFile): Offline[] {
  const file = path === STDIN ? 'stdin' : path;
  return readCapture(content, labelOf(path)).map(({ name = parse(file).name, ...rest }) => ({
    name,
    ...rest,
    file,
  }));
}

/** The servers in captures of any accepted form. */
export function capturedServers(given: unknown, label?: string): Offline[] {
  const captures = isArray(given) && given.some(isCaptureFile) ? given : [given];
  return captures.flatMap((each) => (isCaptureFile(each) ? serversIn(each) : declarationsOf(each, label)));
}

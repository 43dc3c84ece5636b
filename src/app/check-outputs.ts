import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '../model/errors.js';
import { descriptorAt } from '../output/descriptor.js';

/** Refuses, before the work starts, an output that cannot be a file or would replace an input or another output. */
export function checkOutputs(outputs: string[], inputs: (string | undefined)[]): void {
  const taken = new Set(inputs.flatMap((path) => (path === undefined ? [] : resolve(path))));
  for (const path of outputs) {
    if (taken.has(resolve(path)))
      throw new UsageError(
        `${path} is already an input or output of this run, and would be overwritten. Choose another name.`,
      );
    if (/[\\/]$/.test(path) || isFolder(path))
      throw new UsageError(`Cannot write ${path}: it is a folder. Name a file in it.`);
    if (!path.startsWith('/dev/') && !descriptorAt(path)) taken.add(resolve(path));
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

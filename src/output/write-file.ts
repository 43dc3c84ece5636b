import { randomBytes } from 'node:crypto';
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, IncompleteError, messageOf, UsageError } from '../model/errors.js';
import { descriptorAt, writeToDescriptor } from './descriptor.js';

const WRITE_FAILURES: Record<string, string> = {
  EACCES: 'permission was denied. Choose another place',
  EPERM: 'permission was denied. Choose another place',
  EROFS: 'the file system is read-only. Choose another place',
  EISDIR: 'it is a folder. Name a file in it',
  ENOTDIR: 'a part of the path is a file, not a folder. Choose another place',
  EEXIST: 'a part of the path is a file, not a folder. Choose another place',
  EBADF: 'that descriptor is not open for writing. Redirect it, or name a file',
  ENOSPC: 'the disk is full. Free some space and run again',
  EDQUOT: 'the disk quota is used up. Free some space and run again',
};

function replaceFile(path: string, text: string, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  // A killed run leaves its draft behind, and in a container the next run has the same process id.
  const draft = `${path}.${randomBytes(4).toString('hex')}.tmp`;
  try {
    const descriptor = openSync(draft, 'wx', mode);
    try {
      writeFileSync(descriptor, text);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes the whole file or leaves the old one. A link is written through, and a device, pipe or descriptor directly. */
export function writeAtomically(path: string, text: string): void {
  try {
    const descriptor = descriptorAt(path);
    if (descriptor) return writeToDescriptor(descriptor, text);
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) writeFileSync(path, text);
    else replaceFile(existing ? realpathSync(path) : path, text, existing?.mode);
  } catch (error) {
    const code = codeOf(error) ?? '';
    const message = `Cannot write ${path}: ${WRITE_FAILURES[code] ?? messageOf(error)}.`;
    throw ['ENOSPC', 'EDQUOT'].includes(code) ? new IncompleteError(message) : new UsageError(message);
  }
}

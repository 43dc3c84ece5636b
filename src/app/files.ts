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
import { dirname, resolve } from 'node:path';
import { parseJson } from '../config/parse.js';
import { decodeText, readText, tooLarge } from '../config/text-file.js';
import { codeOf, IncompleteError, messageOf, UsageError } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';

const WRITE_FAILURES: Record<string, string> = {
  EACCES: 'permission was denied. Choose another place',
  EPERM: 'permission was denied. Choose another place',
  EROFS: 'the file system is read-only. Choose another place',
  EISDIR: 'it is a folder. Name a file in it',
  ENOTDIR: 'a part of the path is a file, not a folder. Choose another place',
  EEXIST: 'a part of the path is a file, not a folder. Choose another place',
  ENOSPC: 'the disk is full. Free some space and run again',
  EDQUOT: 'the disk quota is used up. Free some space and run again',
};

function replaceFile(path: string, text: string, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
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

/** Writes the whole file or leaves the old one. A link is written through, and a device or pipe directly. */
export function writeAtomically(path: string, text: string): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) writeFileSync(path, text);
    else replaceFile(existing ? realpathSync(path) : path, text, existing?.mode);
  } catch (error) {
    const code = codeOf(error) ?? '';
    const message = `Cannot write ${path}: ${WRITE_FAILURES[code] ?? messageOf(error)}.`;
    throw ['ENOSPC', 'EDQUOT'].includes(code) ? new IncompleteError(message) : new UsageError(message);
  }
}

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
    if (!path.startsWith('/dev/')) taken.add(resolve(path));
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

async function readStdin(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) throw tooLarge('Standard input');
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks), 'Standard input');
}

/** Reads a JSON file as people save it. `-` is standard input. */
export async function readJson(path: string): Promise<unknown> {
  return path === '-' ? parseJson(await readStdin(), 'Standard input') : parseJson(readText(path), path);
}

import { LIMITS } from '../model/limits.js';
import { parseJson } from './parse.js';
import { decodeText, readText, tooLarge } from './text-file.js';

/** The path that stands for standard input. */
export const STDIN = '-';

/** What messages call the file. */
export function labelOf(path: string): string {
  return path === STDIN ? 'Standard input' : path;
}

async function readStdin(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) throw tooLarge(labelOf(STDIN));
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks), labelOf(STDIN));
}

/** Reads a JSON file as people save it, or standard input. */
export async function readJson(path: string): Promise<unknown> {
  return parseJson(path === STDIN ? await readStdin() : readText(path), labelOf(path));
}

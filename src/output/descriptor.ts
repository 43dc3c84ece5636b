import { lstatSync, readlinkSync, realpathSync, writeFileSync, writeSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { codeOf } from '../model/errors.js';

const MOST_LINKS = 40;
const DESCRIPTOR = /^\/(?:dev|proc\/(\d+)(?:\/task\/\d+)?)\/fd\/(\d+)$/;
const FULL_PIPE_WAIT_MS = 5;

/** A file that a process holds open. */
export interface Descriptor {
  path: string;
  /** Undefined if the process is another one. */
  number?: number;
}

/** The descriptor that a path such as /dev/stdout leads to. `realpath` would go on to the file behind it. */
export function descriptorAt(path: string): Descriptor | undefined {
  try {
    for (let current = path, links = 0; links <= MOST_LINKS; links++) {
      const folder = realpathSync.native(dirname(current));
      current = join(folder, basename(current));
      const [, pid, number] = DESCRIPTOR.exec(current) ?? [];
      if (number !== undefined) {
        const ours = pid === undefined || pid === readlinkSync('/proc/self');
        return { path: current, number: ours ? Number(number) : undefined };
      }
      if (!lstatSync(current).isSymbolicLink()) break;
      current = resolve(folder, readlinkSync(current));
    }
  } catch {
    // What does not exist yet is an ordinary file. Writing it reports any other fault.
  }
  return undefined;
}

/** Writes where the descriptor stands, so that a log keeps what it held and what is written to it next. */
export function writeToDescriptor({ path, number }: Descriptor, text: string): void {
  if (number === undefined) return writeFileSync(path, text, { flag: 'a' });
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) {
    try {
      done += writeSync(number, bytes, done);
    } catch (error) {
      // A reader that has left, as `head` does, is no failure.
      if (codeOf(error) === 'EPIPE') return;
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FULL_PIPE_WAIT_MS);
    }
  }
}

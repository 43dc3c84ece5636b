// What strace is asked to watch, and reading its lines. Pure.
import { posix } from 'node:path';
import type { FileAccess } from '../model/effects.js';

export type SystemCall = { pid: number } & (
  | { kind: 'program'; argv: string[] }
  | { kind: 'address'; address: string; port: number }
  /** `unsure`: it was opened for writing, which need not change it. */
  | {
      kind: 'file';
      path: string;
      access: FileAccess['kind'];
      missing?: boolean;
      unsure?: boolean;
    }
);

/**
 * A `?` lets a call be absent on this architecture. Forks are watched only so that a flood of them waits for us. strace
 * stops a thread at every call until it has made a watched one, so the last two are those that a new thread starts with.
 */
const CALLS =
  'execve,execveat,connect,?open,openat,?openat2,?creat,%%stat,?access,faccessat,?faccessat2,?readlink,readlinkat,chdir,' +
  '?mkdir,mkdirat,?rmdir,?unlink,unlinkat,?rename,?renameat,renameat2,?symlink,symlinkat,?link,linkat,' +
  'truncate,ftruncate,pwrite64,?fork,?vfork,clone,?clone3,set_robust_list,sigaltstack';

export function straceArguments(output: string): string[] {
  // With a status filter, strace prints each call whole, however threads interleave.
  const filters = ['signal=none', 'status=successful,failed', `trace=${CALLS}`].flatMap((filter) => [
    '-e',
    filter,
  ]);
  return ['-f', '-qq', '-y', '--seccomp-bpf', '-s', '2048', ...filters, '-o', output];
}

const LINE = /^(\d+) +(\w+)\((.*)\) += (-?\d+)(?:<([^>]*)>| (\w+))?/;
/** A string, with the descriptor of the folder that it is relative to. A `>` in a path is escaped. */
const PATH = /(?:(AT_FDCWD|\d+)<([^>]*)>, )?"((?:[^"\\]|\\.)*)"/g;
const ESCAPES: Record<string, string | undefined> = { n: '\n', t: '\t', r: '\r', f: '\f', v: '\v' };
const MOST_PROCESSES = 10_000;

function unescape(text: string): string {
  if (!text.includes('\\')) return text;
  const bytes = text.replace(/\\([0-7]{1,3}|.)/g, (_, code: string) =>
    /^[0-7]/.test(code) ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
  );
  return Buffer.from(bytes, 'latin1').toString();
}

export class TraceReader {
  /** Each thread's working folder, as far as its calls have shown it. */
  private readonly folders = new Map<number, string>();

  constructor(private readonly workingFolder: string) {}

  read(line: string): SystemCall[] {
    const [, id, name = '', args = '', result, opened, error] = LINE.exec(line) ?? [];
    if (id === undefined) return [];
    const [pid, worked] = [Number(id), result !== '-1'];
    const file = (path: string | undefined, access: FileAccess['kind'], more = {}): SystemCall[] =>
      path?.startsWith('/') ? [{ pid, kind: 'file', path, access, ...more }] : [];
    if (name === 'connect') {
      const [, port, address] = /port=htons\((\d+)\).*?"([\da-f.:]+)"/.exec(args) ?? [];
      return address === undefined ? [] : [{ pid, kind: 'address', address, port: Number(port) }];
    }
    if (name === 'pwrite64' || name === 'ftruncate')
      return worked ? file(unescape(/^\d+<([^>]*)>,/.exec(args)?.[1] ?? ''), 'write') : [];
    const strings = [...args.matchAll(PATH)];
    if (name.startsWith('execve') && worked)
      return [{ pid, kind: 'program', argv: strings.slice(1).map((match) => unescape(match[3] ?? '')) }];
    const [first, second] = strings.slice(0, 2).map((match) => this.pathOf(pid, match));
    if (!worked) return file(first, 'lookup', { missing: error === 'ENOENT' });
    if (/^(?:open|creat)/.test(name)) {
      const flags = name === 'creat' ? 'O_WRONLY|O_TRUNC' : args.slice(args.lastIndexOf('"'));
      if (/O_PATH|O_TMPFILE/.test(flags)) return file(first, 'lookup');
      const path = opened === undefined ? first : unescape(opened);
      if (!/O_WRONLY|O_RDWR/.test(flags)) return file(path, 'read');
      return file(path, 'write', { unsure: !/O_TRUNC|O_EXCL|O_WRONLY/.test(flags) });
    }
    if (name.startsWith('rename')) return [...file(first, 'remove'), ...file(second, 'write')];
    if (/^(?:unlink|rmdir)/.test(name)) return file(first, 'remove');
    if (/^(?:sym)?link/.test(name)) return file(second, 'write');
    if (name.startsWith('mkdir')) return file(first, 'make-folder');
    if (name === 'chdir' && first !== undefined) this.folders.set(pid, first);
    return file(first, name === 'truncate' ? 'write' : 'lookup');
  }

  private pathOf(pid: number, [, descriptor, folder, text = '']: RegExpMatchArray): string | undefined {
    if (this.folders.size > MOST_PROCESSES) this.folders.clear();
    const base = folder === undefined ? (this.folders.get(pid) ?? this.workingFolder) : unescape(folder);
    if (descriptor === 'AT_FDCWD') this.folders.set(pid, base);
    return text === '' ? undefined : posix.resolve('/', base, unescape(text));
  }
}

import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

export function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  return orNothing(() => statSync(path).isDirectory()) ?? false;
}

export function isFile(path: string): boolean {
  return orNothing(() => statSync(path).isFile()) ?? false;
}

export function mountPoints(): string[] {
  const unescape = (text: string) =>
    text.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(Number.parseInt(octal, 8)));
  return readFileSync('/proc/self/mountinfo', 'utf8')
    .split('\n')
    .map((line) => unescape(line.split(' ')[4] ?? ''));
}

/** Where a shell would find the program. */
export function findProgram(name: string, searchPath = '', cwd = '.'): string | undefined {
  const candidates = name.includes('/')
    ? [resolve(cwd, name)]
    : searchPath.split(delimiter).map((folder) => resolve(cwd, folder, name));
  return candidates.find((path) => isFile(path) && orNothing(() => (accessSync(path, constants.X_OK), true)));
}

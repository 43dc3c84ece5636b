import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** With links resolved, if the path exists. */
export function realPath(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return resolve(path);
  }
}

/** The nearest folder at or above `cwd` that holds `.git`, which in a worktree or submodule is a file. */
export function repositoryRoot(cwd: string): string | undefined {
  for (let folder = realPath(cwd); ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}

/** The path as reports give it: links resolved, forward slashes, empty for the root. Undefined outside the root. */
export function pathInRoot(root: string, path: string): string | undefined {
  const inner = relative(root, realPath(path));
  const segments = inner.split(sep);
  return isAbsolute(inner) || segments[0] === '..' ? undefined : segments.join('/');
}

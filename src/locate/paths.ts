import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** Locations are a courtesy: a file that cannot be read must not fail an audit. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function realPath(path: string): string {
  return attempt(() => realpathSync(path)) ?? resolve(path);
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

export function kindOf(path: string): 'file' | 'folder' | undefined {
  const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
  if (stats?.isDirectory()) return 'folder';
  return stats?.isFile() ? 'file' : undefined;
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function childOf(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}

/** How many leading folders two paths have in common. */
export function sharedDepth(a: string, b: string): number {
  const others = b.split('/');
  const segments = a.split('/').filter(Boolean);
  const differing = segments.findIndex((segment, index) => segment !== others[index]);
  return differing === -1 ? segments.length : differing;
}

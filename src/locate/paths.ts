import { statSync } from 'node:fs';

/** Locations are a courtesy: a file that cannot be read must not fail an audit. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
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

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { compareText } from '../model/json.js';
import type { IsIgnored } from './gitignore.js';
import { isAside, isForeign, isManifest, syntaxOf, type Syntax } from './layout.js';
import { attempt, childOf, parentOf } from './paths.js';

/** Counts, not times, so that a search that is cut short still gives the same answer on every run. */
const MOST_FOLDERS = 2_000;
const MOST_FILES = 5_000;

export interface ListedFile {
  path: string;
  syntax: Syntax;
  /** The nearest folder with a manifest such as package.json. */
  project: string;
  aside: boolean;
}

type Folder = Omit<ListedFile, 'syntax'>;

function entriesOf(root: string, folder: string) {
  const entries = attempt(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? [];
  return entries.filter(({ name }) => !isForeign(name)).sort((a, b) => compareText(a.name, b.name));
}

/** The nearest folder at or above this one that has a manifest, else the root. */
export function projectOf(root: string, folder: string): string {
  const found = folder === '' || entriesOf(root, folder).some(({ name }) => isManifest(name));
  return found ? folder : projectOf(root, parentOf(folder));
}

/**
 * Lists source files, the likeliest first: those under each of `starts`, then the rest of the root, and last
 * tests, docs and the like. Links are not followed. Only folders are checked against .gitignore here, since
 * it is cheaper to check the few files that turn out to matter.
 */
export function* walk(root: string, starts: string[], isIgnored: IsIgnored): Generator<ListedFile> {
  const seen = new Set<string>();
  const later: { files: ListedFile[]; folders: Folder[] } = { files: [], folders: [] };
  let listed = 0;

  function* breadthFirst(queue: Folder[]): Generator<ListedFile> {
    for (const folder of queue) {
      if (seen.size >= MOST_FOLDERS) return;
      if (seen.has(folder.path) || (folder.path !== '' && isIgnored(`${folder.path}/`))) continue;
      seen.add(folder.path);
      const entries = entriesOf(root, folder.path);
      const project = entries.some(({ name }) => isManifest(name)) ? folder.path : folder.project;
      for (const entry of entries) {
        const path = childOf(folder.path, entry.name);
        const aside = folder.aside || isAside(folder.path, entry.name, entry.isDirectory());
        const now = aside === folder.aside;
        const syntax = entry.isFile() ? syntaxOf(entry.name) : undefined;
        if (entry.isDirectory()) (now ? queue : later.folders).push({ path, project, aside });
        else if (syntax && now) yield { path, syntax, project, aside };
        else if (syntax) later.files.push({ path, syntax, project, aside });
      }
    }
  }

  function* inOrder(): Generator<ListedFile> {
    yield* breadthFirst(starts.map((path) => ({ path, project: projectOf(root, path), aside: false })));
    yield* breadthFirst([{ path: '', project: '', aside: false }]);
    yield* later.files;
    yield* breadthFirst(later.folders);
  }

  for (const file of inOrder()) {
    if (listed++ >= MOST_FILES) return;
    yield file;
  }
}

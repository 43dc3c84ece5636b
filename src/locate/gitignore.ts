import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { readText } from '../config/text-file.js';
import { attempt, parentOf } from './paths.js';

const MOST_BYTES = 64 * 1024;

/** Takes a path relative to the root; a folder's ends in a slash. */
export type IsIgnored = (path: string) => boolean;

/** A nested file's pattern as the root's file would put it, so that one list decides, in git's order. */
function rebase(line: string, folder: string): string {
  const negation = line.startsWith('!') ? '!' : '';
  const pattern = line.slice(negation.length);
  const anchored = pattern.trimEnd().slice(0, -1).includes('/');
  const base = folder.replace(/[\\*?[\]]/g, '\\$&');
  return `${negation}/${base}/${anchored ? pattern.replace(/^\//, '') : `**/${pattern}`}`;
}

function patternsIn(root: string, folder: string): string[] {
  const path = join(root, folder, '.gitignore');
  const text = attempt(() => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= MOST_BYTES ? readText(path) : '';
  });
  const lines = (text ?? '').split('\n').filter((line) => line.trim() !== '' && !line.startsWith('#'));
  return folder === '' ? lines : lines.map((line) => rebase(line, folder));
}

export function gitignore(root: string): IsIgnored {
  const known = new Map<string, Ignore>();
  const empty = () => ignore({ ignorecase: false, allowRelativePaths: true });

  const rulesIn = (folder: string): Ignore => {
    let rules = known.get(folder);
    if (!rules) {
      const inherited = folder === '' ? empty() : rulesIn(parentOf(folder));
      const own = patternsIn(root, folder);
      rules = own.length === 0 ? inherited : empty().add(inherited).add(own);
      known.set(folder, rules);
    }
    return rules;
  };

  return (path) => attempt(() => rulesIn(parentOf(path.replace(/\/$/, ''))).ignores(path)) ?? false;
}

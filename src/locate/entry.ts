import { basename, join, resolve } from 'node:path';
import { pathInRoot } from '../config/repository-path.js';
import { readText } from '../config/text-file.js';
import { asObject, asString, dig } from '../model/json.js';
import type { IsIgnored } from './gitignore.js';
import { isBuildFolder, isData, isForeign, isManifest, syntaxOf } from './layout.js';
import { attempt, childOf, kindOf, parentOf } from './paths.js';

/** Where a server's code starts, as far as its command tells. */
export interface Entry {
  file?: string;
  folder: string;
}

const FOLDER_OPTION = /^(--(directory|project|prefix|cwd|dir|manifest-path)|-C)$/;
/** Programs that run the project in their folder, unlike npx, uvx or docker. */
const PROJECT_RUNNER = /^(npm|pnpm|yarn|bun|node|deno|go|cargo|dotnet|uv|poetry)(\.\w+)?$/;
const USUAL_ENTRIES = ['', 'src/'].flatMap((folder) =>
  ['main.go', 'main.rs', 'Program.cs', 'index.ts', 'index.js', 'server.py', 'main.py'].map(
    (name) => folder + name,
  ),
);

function isOutput(folder: string): boolean {
  return isBuildFolder(folder) || folder === 'lib' || folder === 'bin';
}

/** What a built file may have been built from, the likeliest first, and then the file itself. */
function withSources(path: string): string[] {
  const typed = (file: string) => [
    file.replace(/\.([cm]?)js$/, '.$1ts'),
    file.replace(/\.[cm]?js$/, '.ts'),
    file,
  ];
  const segments = path.split('/');
  const output = segments.findLastIndex(isOutput);
  const moved = output === -1 ? [] : [segments.with(output, 'src'), segments.toSpliced(output, 1)];
  return [...moved.map((parts) => parts.join('/')), path].flatMap(typed);
}

function moduleFiles(name: string): string[] {
  const path = name.replaceAll('.', '/');
  return ['', 'src/'].flatMap((base) =>
    ['.py', '/__main__.py', '/__init__.py'].map((end) => base + path + end),
  );
}

/** The files that `npm start`, `node .` or the package's command would run. */
function packageFiles(folder: string): string[] {
  const manifest = attempt((): unknown => JSON.parse(readText(join(folder, 'package.json'))));
  const start = asString(dig(manifest, 'scripts', 'start'))?.split(/\s+/) ?? [];
  const bin = dig(manifest, 'bin');
  return [...start, bin, ...Object.values(asObject(bin)), dig(manifest, 'main')].filter(
    (file) => typeof file === 'string',
  );
}

export function findEntry(root: string, cwd: string, command: string[], isIgnored: IsIgnored): Entry {
  // The pieces are for `sh -c "node server.js"` and `--project=server`.
  const words = command.flatMap((word) => [...new Set([word, ...word.split(/[\s=]+/)])]).filter(Boolean);
  const after = (option: RegExp) => words.filter((_, index) => option.test(words[index - 1] ?? ''));

  const sourceOf = (path: string): string | undefined => {
    const inner = pathInRoot(root, path);
    const syntax = syntaxOf(path);
    if (!inner || !syntax || isData(syntax) || inner.split('/').includes('node_modules')) return undefined;
    return withSources(inner)
      .map((file) => (kindOf(join(root, file)) === 'file' ? pathInRoot(root, join(root, file)) : undefined))
      .find((file) => file !== undefined && !isIgnored(file));
  };
  const firstSource = (folder: string, names: string[]) =>
    names.map((name) => sourceOf(resolve(folder, name))).find(Boolean);

  const named = [...after(FOLDER_OPTION), ...after(/^(run|node|cd)$/)]
    .map((word) => resolve(cwd, word))
    .map((path) => (isManifest(basename(path)) ? resolve(path, '..') : path))
    .find((path) => kindOf(path) === 'folder');
  const folder = named ?? cwd;
  const file =
    firstSource(folder, [...words, ...after(/^-m$/).flatMap(moduleFiles)]) ??
    (PROJECT_RUNNER.test(basename(command[0] ?? '')) && !words.some((word) => syntaxOf(word) === 'script')
      ? firstSource(folder, [...packageFiles(folder), ...USUAL_ENTRIES])
      : undefined);
  if (file !== undefined) return { file, folder: parentOf(file) };
  return { folder: builtIn(root, folder, words) ?? pathInRoot(root, folder) ?? '' };
}

/** For `servers/a/target/release/a` or `servers/a/.venv/bin/a`, the folder `servers/a`. */
function builtIn(root: string, folder: string, words: string[]): string | undefined {
  for (const word of words.filter((word) => /[\\/]/.test(word))) {
    const segments = pathInRoot(root, resolve(folder, word))?.split('/') ?? [];
    const output = segments.findIndex((segment) => isOutput(segment) || isForeign(segment));
    if (output > 0) return segments.slice(0, output).reduce(childOf);
  }
  return undefined;
}

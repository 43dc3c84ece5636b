import { posix } from 'node:path';
import { addTo, memoize } from '../model/collections.js';
import { isData } from './layout.js';
import { parentOf } from './paths.js';
import { lineBefore, type SourceFile } from './source-file.js';

export interface Place {
  file: SourceFile;
  offset: number;
}

const DECLARATION = /\b(?:const|let|var|class|struct|type|record|func) (\w+)|^(\w+) = /gm;
const DEFAULT_EXPORT = /^export (default) (?:(\w+);?$)?/m;
const SCRIPT_IMPORT = /^import (?:(\w+),? )?(?:\{([^{}]{0,20000})\} )?from ["'](\.[^"'\n]*)/gm;
const PYTHON_IMPORT = /^from \.*([\w.]+) import (?:\(([^()]{0,20000})\)|(.*))/gm;
const IMPORTED_NAME = /(\w+)(?: as (\w+))?/g;

/** The path by which a file is imported: without its extension, and without `index` or `__init__`. */
function moduleOf(path: string): string {
  return path.replace(/(?:\/(?:index|__init__))?(?:\.(?:[cm]?[jt]sx?|py))?$/, '');
}

interface Import {
  /** The end of the module's path: Python names it from a root that we do not know. */
  module: string;
  name: string;
}

/** What a file imports by name, under the names that it uses. */
const importsOf = memoize(({ text, listed }: SourceFile) => {
  const imports = new Map<string, Import>();
  const add = (module: string, names: string) => {
    for (const [, name = '', alias = name] of names.matchAll(IMPORTED_NAME))
      imports.set(alias, { module, name });
  };
  if (listed.syntax === 'python') {
    for (const [, module = '', wrapped, names = wrapped ?? ''] of text.matchAll(PYTHON_IMPORT))
      add(module.replaceAll('.', '/'), names);
  } else if (listed.syntax === 'script') {
    for (const [, main, names = '', path = ''] of text.matchAll(SCRIPT_IMPORT))
      add(moduleOf(posix.join(parentOf(listed.path), path)), main ? `default as ${main}, ${names}` : names);
  }
  return imports;
});

/** Where a file declares each name. Local variables are no schemas, and would crowd out the names that are. */
const declarationsOf = memoize(({ text }: SourceFile) => {
  const offsets = new Map<string, number>();
  for (const { 0: whole, 1: declared, 2: name = declared ?? '', index } of text.matchAll(DECLARATION)) {
    const isLocal = /^(const|let|var) /.test(whole) && /^\s/.test(lineBefore(text, index));
    if (!isLocal && !offsets.has(name)) offsets.set(name, index + whole.lastIndexOf(name));
  }
  const main = DEFAULT_EXPORT.exec(text);
  if (main) offsets.set('default', offsets.get(main[2] ?? '') ?? main.index);
  return offsets;
});

export function declaredIn(file: SourceFile, name: string): Place | undefined {
  const offset = declarationsOf(file).get(name);
  return offset === undefined ? undefined : { file, offset };
}

/** The only one of the places, or else the only one in the user's folder, which is a package in Go and Java. */
function nearest(places: Place[], user: SourceFile): Place | undefined {
  const folder = parentOf(user.listed.path);
  const [first, second] =
    places.length > 1 ? places.filter(({ file }) => parentOf(file.listed.path) === folder) : places;
  return second ? undefined : first;
}

/** Finds what a name stands for when another file declares it. */
export class Declarations {
  readonly #code: SourceFile[];
  readonly #modules = new Map<string, SourceFile[]>();
  #everywhere?: Map<string, Place[]>;

  constructor(files: SourceFile[]) {
    this.#code = files.filter(({ listed }) => !isData(listed.syntax));
  }

  /** By the file's imports. Failing that, a name that looks like a type's or a schema's is sought everywhere. */
  find(user: SourceFile, word: string): Place | undefined {
    const { module, name = word } = importsOf(user).get(word) ?? {};
    const imported = this.#filesOf(module).flatMap((file) => declaredIn(file, name) ?? []);
    if (imported.length > 0) return nearest(imported, user);
    return /[A-Z]/.test(name) ? nearest(this.#all().get(name) ?? [], user) : undefined;
  }

  #filesOf(module: string | undefined): SourceFile[] {
    if (module === undefined) return [];
    const files =
      this.#modules.get(module) ??
      this.#code.filter(({ listed }) => `/${moduleOf(listed.path)}`.endsWith(`/${module}`));
    this.#modules.set(module, files);
    return files;
  }

  #all(): Map<string, Place[]> {
    if (this.#everywhere) return this.#everywhere;
    this.#everywhere = new Map();
    for (const file of this.#code) {
      for (const [name, offset] of declarationsOf(file)) addTo(this.#everywhere, name, { file, offset });
    }
    return this.#everywhere;
  }
}

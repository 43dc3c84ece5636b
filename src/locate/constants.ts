import { addTo } from '../model/collections.js';
import { CERTAINTY, judgeName, type Constant } from './evidence.js';
import { isData } from './layout.js';
import type { Wanted } from './occurrences.js';
import { fold, type SourceFile } from './source-file.js';

/** A possibly qualified identifier where a name could stand: after `name:`, or as an early argument. */
const REFERENCE =
  /(?:(?:[Nn]ame|NAME|uri|URI)["']?(?: ?[:=] *|\()|(?:[Tt]ool|[Pp]rompt|[Rr]esource|new|builder)\(\s*(?:(?:server|mcp|s), )?)(?:string\()?(?=(\w+(?:(?:\.|::)\w+){0,4}))/g;

interface Holder extends Constant {
  wanted: Wanted;
  file: SourceFile;
}

function declares({ code }: SourceFile, name: string): boolean {
  return new RegExp(
    String.raw`\b(?:(?:class|enum|object|mod|const) ${name}\b|${name}(?::[^\n=]{1,30})? *=[^=])`,
  ).test(code);
}

/** Many files may each have a `TOOL_NAME`: a use means the one in its own file, or in the place that it names. */
function meant(holders: Holder[], user: SourceFile, qualifier: string | undefined): Holder[] {
  const free = holders.filter(({ object }) => object === undefined);
  const local = free.filter(({ file }) => file === user);
  const groups =
    qualifier === undefined || /^(this|self|cls)$/i.test(qualifier)
      ? [() => local, () => free.filter(({ name }) => !declares(user, name))]
      : [
          () => holders.filter(({ object }) => object === qualifier),
          () => free.filter(({ file }) => file.listed.path.split(/[/.]/).map(fold).includes(fold(qualifier))),
          () => free.filter(({ file }) => declares(file, qualifier)),
        ];
  for (const group of groups) {
    const found = group();
    if (found.length > 0) return new Set(found.map(({ wanted }) => wanted.name)).size === 1 ? found : [];
  }
  return [];
}

function holdersOf(names: Wanted[]): Map<string, Holder[]> {
  const holders = new Map<string, Holder[]>();
  for (const wanted of names) {
    if (wanted.occurrences.some(({ score }) => score >= CERTAINTY.registered)) continue;
    for (const { constant, file } of wanted.occurrences) {
      if (constant) addTo(holders, constant.name, { ...constant, wanted, file });
    }
  }
  return holders;
}

/** Adds an occurrence wherever a definition takes its name from a constant or an enum. */
export function followConstants(
  names: Wanted[],
  files: SourceFile[],
  isIgnored: (path: string) => boolean,
): void {
  const holders = holdersOf(names);
  if (holders.size === 0) return;
  for (const file of files.filter(({ listed }) => !isData(listed.syntax))) {
    for (const { 0: whole, 1: reference = '', index } of file.text.matchAll(REFERENCE)) {
      const parts = reference.split(/\.|::/);
      const at = parts.findLastIndex((part) => holders.has(part));
      if (at === -1 || isIgnored(file.listed.path)) continue;
      const offset = index + whole.length;
      for (const { wanted } of meant(holders.get(parts[at] ?? '') ?? [], file, parts[at - 1])) {
        const evidence = judgeName(file, offset, offset + reference.length, wanted.kind);
        if (evidence && evidence.score >= CERTAINTY.described)
          wanted.occurrences.push({ ...evidence, file, offset });
      }
    }
  }
}

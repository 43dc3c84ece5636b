import type { SourceLocation, Subject } from '../model/finding.js';
import { findEntry } from './entry.js';
import type { Kind } from './evidence.js';
import { gitignore } from './gitignore.js';
import { MemberFinder } from './members.js';
import { choose, search } from './search.js';
import type { Occurrence, Wanted } from './occurrences.js';

const KINDS: Partial<Record<Subject['kind'], Kind>> = {
  tool: 'tool',
  prompt: 'prompt',
  resource: 'resource',
  'resource-template': 'resource',
};

export interface LiveServer {
  name: string;
  command: string[];
  cwd: string;
  subjects: Subject[];
}

export interface ServerSource {
  entryFile?: string;
  locate(subject: Subject, pointer: string): SourceLocation | undefined;
}

function keyOf({ kind, name }: Subject): string {
  return `${KINDS[kind] ?? kind} ${name}`;
}

/** For each definition, the offset of the next one in its file. */
function successors(definitions: Iterable<Occurrence>): Map<Occurrence, number> {
  const following = new Map<Occurrence['file'], number>();
  const next = new Map<Occurrence, number>();
  for (const definition of [...definitions].sort((a, b) => b.offset - a.offset)) {
    next.set(definition, following.get(definition.file) ?? definition.file.text.length);
    following.set(definition.file, definition.offset);
  }
  return next;
}

/** Searches the repository once for the subjects of all the servers, and answers for each by its name. */
export function searchRepository(root: string, servers: LiveServer[]): Map<string, ServerSource> {
  const isIgnored = gitignore(root);
  const names = new Map<string, Wanted>();
  const want = (subject: Subject): Wanted[] => {
    const kind = KINDS[subject.kind];
    if (!kind) return [];
    const wanted = names.get(keyOf(subject)) ?? { kind, name: subject.name, occurrences: [] };
    names.set(keyOf(subject), wanted);
    return [wanted];
  };
  const searched = servers.map(({ name, command, cwd, subjects }) => ({
    name,
    entry: findEntry(root, cwd, command, isIgnored),
    wanted: [...new Set(subjects.flatMap(want))],
  }));
  const members = new MemberFinder(search(root, searched, isIgnored), isIgnored);

  return new Map(
    searched.map((server) => {
      const chosen = choose(root, server);
      const next = successors(chosen.values());
      const locate = (subject: Subject, pointer: string) => {
        const wanted = names.get(keyOf(subject));
        const definition = wanted && chosen.get(wanted);
        if (!definition) return undefined;
        const { file, offset } =
          pointer === '' ? definition : members.find(definition, next.get(definition) ?? 0, pointer);
        return { file: file.listed.path, line: file.lineAt(offset) };
      };
      return [server.name, { entryFile: server.entry.file, locate }];
    }),
  );
}

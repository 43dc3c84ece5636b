// The words that the formats share about the sandbox: what each tool declared, beside what it was seen to do.
import { groupBy } from '../model/collections.js';
import { hasSucceeded } from '../model/depth.js';
import type { Effects } from '../model/effects.js';
import type { Hints } from '../model/inventory.js';
import { TRUST_NOTICE, type Report, type ServerReport } from '../model/report.js';
import { listOf } from '../model/text.js';
import { shortName } from './wording.js';

export const EFFECTS_TITLE = 'Declared and observed';
export const STARTUP = 'At start-up';

/** Undefined unless a server was started in the sandbox. A config may ask for it in a run that only reads files. */
export function sandboxText({ policy, servers }: Pick<Report, 'policy' | 'servers'>): string | undefined {
  const started = policy.sandbox && servers.some(({ transport }) => transport !== 'file');
  return started ? 'ran confined, against a stand-in for the internet' : undefined;
}

/** Shown with the grade in every format that people read. */
export function trustNotice({ servers }: Report): string {
  return servers.some(({ tools }) => tools.some(({ effects }) => effects))
    ? 'A grade is not a safety certificate. With other arguments or real services, a tool may do more than was observed.'
    : TRUST_NOTICE;
}

const HINT_WORDS: Record<keyof Hints, [yes: string, no: string]> = {
  readOnlyHint: ['read-only', 'writes'],
  destructiveHint: ['destructive', 'not destructive'],
  idempotentHint: ['idempotent', 'not idempotent'],
  openWorldHint: ['open world', 'closed world'],
};

function declaredText(hints: Hints = {}): string {
  const words = Object.entries(HINT_WORDS).flatMap(([hint, [yes, no]]) => {
    const value = hints[hint as keyof Hints];
    return value === undefined ? [] : value ? yes : no;
  });
  return words.join(', ') || 'no hints';
}

/** The weightiest first. */
const VERBS: [keyof Effects, string][] = [
  ['programs', 'runs'],
  ['writes', 'writes'],
  ['hosts', 'contacts'],
  ['reads', 'reads'],
];

export interface EffectRow {
  /** Present when the report has several. */
  server?: string;
  /** Those that declared and did the same. None for start-up. */
  tools: string[];
  declared: string;
  effects: Effects;
  /** Without a success, the code that has effects may not have run. */
  reached: boolean;
}

function weightOf({ effects }: EffectRow): number {
  return VERBS.reduce((weight, [kind]) => weight * 2 + Number(effects[kind].length > 0), 0);
}

function rowsOf({ effects: startup, tools }: ServerReport): EffectRow[] {
  const watched = tools.flatMap(({ effects, annotations, ...tool }) =>
    effects
      ? {
          name: tool.name,
          row: { declared: declaredText(annotations), effects, reached: hasSucceeded(tool) },
        }
      : [],
  );
  const rows = [...groupBy(watched, ({ row }) => JSON.stringify(row)).values()]
    .map((alike) => ({ ...alike[0].row, tools: alike.map(({ name }) => shortName(name)) }))
    .sort((a, b) => weightOf(b) - weightOf(a));
  return startup ? [{ tools: [], declared: '', effects: startup, reached: true }, ...rows] : rows;
}

export function effectRows({ servers }: Report): EffectRow[] {
  return servers.flatMap((server) =>
    rowsOf(server).map((row) => (servers.length > 1 ? { ...row, server: shortName(server.name) } : row)),
  );
}

/** A line for each kind of effect, such as "contacts a and b (GET)". Server text passes through `escape`. */
export function observedLines(
  { effects, reached }: EffectRow,
  most: number,
  escape = (text: string) => text,
): string[] {
  const list = (names: string[]) => listOf(names.map(shortName).map(escape), most);
  const lines = VERBS.filter(([kind]) => effects[kind].length > 0).map(([kind, verb]) => {
    const methods = kind === 'hosts' && effects.methods.length > 0 ? ` with ${list(effects.methods)}` : '';
    return `${verb} ${list(effects[kind])}${methods}`;
  });
  if (!reached) return [...lines, 'no call succeeded, so it may do more'];
  return lines.length > 0 ? lines : ['no host, program or file'];
}

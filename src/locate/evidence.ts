import { isData } from './layout.js';
import { lineBefore, REACH, textBefore, type SourceFile } from './source-file.js';

export type Kind = 'tool' | 'prompt' | 'resource';

/** How surely a place defines a name. Where the file lies is weighed later, on the same scale. */
export const CERTAINTY = {
  /** `registerTool("x"`, `Tool(name="x"`, or a function under `@mcp.tool`. */
  registered: 100,
  /** A name with a description beside it. */
  described: 80,
  /** A `name` field alone, or a constant. */
  named: 50,
  /** A function of that name, which may be only the handler. */
  declared: 40,
  /** `case "x":`, or an item of a list. */
  mentioned: 15,
} as const;

export interface Constant {
  name: string;
  /** The object that it is a key of, through which it must be reached. */
  object?: string;
}

export interface Evidence {
  score: number;
  /** Where the definition begins and ends, when brackets tell. */
  start?: number;
  end?: number;
  /** The constant that holds the name, which a definition elsewhere may use. */
  constant?: Constant;
}

// These three are matched against the code that precedes a name.
/** `name: `, `"name": `, `.setName(`, `NAME: &str = `, `name() { return ` or `super(`, and then a wrapper or a prefix. */
const NAME_FIELD = new RegExp(
  String.raw`(?:(?:\b|_)(?:(?:tool|prompt|set|with|get)_?)?(?:name|uri|uri_?template)|\b(?:id|operationId|method|super|__init__))` +
    String.raw`["']?(?:\s?(?::=?|=>?|\()|: ?[\w&' ]{1,20} =|\(\)[^\n"]{0,30}\{ ?(?:return)?)` +
    String.raw`\s?(?:[\w:.]+\(|[\w.]+ \+ ?)?$`,
  'i',
);
const ASSIGNED = /(\w+)(?:(?:: ?[\w&'[\] ]{1,24}| string)? ?= ?|: |\()$/;
const COMPARED = /(?:\bcase|[=!]=|\bin|\.equals\()\s?$/;

const OWNER = /(@?[\w.:]+)(?:<[^\n]*>)?(?:: ?[\w<>[\]]+)?( ?= ?)?[\s([]*$/;
/** Calls that take the name of a tool that is defined elsewhere. */
const USES =
  /\b_?(call|invoke|execute|run|handle|get|find|has|is|remove|disable|enable|log|track|read|use|should\w*|require|check|assert)_?(mcp_?)?(tool|prompt|resource)|(Call|Result|Error|Response|Request|Exception)s?$/i;
/** Other things that have a name and a description. */
const PART =
  /(arg|argument|param|parameter|property|option|flag|field|command)s?$|^(arguments|parameters|properties):$/i;
const IS_PARAMETER = /^: ?\{ ?["']?type["']?: ?["'](string|number|integer|boolean|array)/;
const DESCRIPTION = /description|\bdesc\b|\bsummary["']?:/i;
export const NEXT_IS_PROSE = /^(\.\w+\(\))?,\s*[fr]?(?="~)/;
export const DOCSTRING = /^[^\n]*:\s+r?(?="~)/;
const OPENS_OBJECT = /^ ?(:|=>|\] ?=) ?([\w.]*\(? ?\{|\w+:)/;
const SCHEMA = /schema|parameters|\bargs\w*\s?[:=]/i;

export function kindIn(word: string): Kind | undefined {
  const kinds = word.toLowerCase().match(/tool|prompt|resource/g);
  return kinds?.at(-1) as Kind | undefined;
}

/** Code with its strings and spaces shortened, so that distance counts tokens rather than prose. */
function condensed(code: string): string {
  return code.replace(/~{4,}/g, '~~~').replace(/\s+/g, ' ');
}

interface NearbyCode {
  before: string;
  after: string;
  /** The call, constructor, key or variable that the brackets around it belong to. */
  owner: string;
  ownerIsVariable: boolean;
  /** It is the first argument of a call, or follows only the server. */
  leads: boolean;
}

function nearbyCode(code: string, start: number, end: number, opener: number | undefined): NearbyCode {
  const earlier = opener === undefined || start - opener > 120 ? '?' : code.slice(opener, start);
  const [, owner = '', equals] = OWNER.exec(condensed(textBefore(code, opener ?? 0, 120)).slice(-60)) ?? [];
  return {
    before: condensed(textBefore(code, start, 160)).slice(-70),
    after: condensed(code.slice(end, end + 1500)).slice(0, 240),
    owner,
    ownerIsVariable: equals !== undefined,
    leads: /^\(\s*(?:[\w.]+,\s*)?(?:[\w.]+ \+ )?[fr]?$/.test(earlier),
  };
}

function isUse({ before, after, owner, ownerIsVariable }: NearbyCode): boolean {
  const isCall = /^, ?["']?arguments["']? ?[:=] ?\{/.test(after);
  // A variable is named after its tool, as in `const runCommand = {`, so its name proves nothing.
  const takesName = !ownerIsVariable && (USES.test(owner) || PART.test(owner));
  return isCall || takesName || COMPARED.test(before) || IS_PARAMETER.test(after);
}

/** `addTool` and `Tool.builder` make tools, but `tools.push` or `tools.includes` need not. */
function kindMadeBy(owner: string): Kind | undefined {
  return kindIn(
    /\b(builder|new|define|create)$/.test(owner) ? owner : owner.slice(owner.lastIndexOf('.') + 1),
  );
}

function scoreOf(around: NearbyCode, kind: Kind, nearby: string): number {
  if (isUse(around)) return CERTAINTY.mentioned;
  const { before, after, owner, leads } = around;
  const field = NAME_FIELD.test(before);
  const positional = leads && NEXT_IS_PROSE.test(after);
  const described = positional || DESCRIPTION.test(nearby);
  const detail = SCHEMA.test(nearby) ? 5 : 0;
  const made = kindMadeBy(owner);
  if (made === kind && (field || leads || (kind === 'resource' && before.endsWith(', ')))) {
    // With nothing said of the tool, the call may only wrap or look up a definition that is elsewhere.
    if (described || owner.startsWith('@')) return CERTAINTY.registered + detail;
    return CERTAINTY.described + (field || after.startsWith(',') ? detail : -15);
  }
  const ofOtherKind = made !== undefined && made !== kind ? 20 : 0;
  if (field && described) return CERTAINTY.described + 3 + detail - ofOtherKind;
  const keyed = OPENS_OBJECT.test(after) && DESCRIPTION.test(after.slice(0, 100));
  if (keyed || positional) return CERTAINTY.described - ofOtherKind - (SCHEMA.test(after) ? 0 : 15);
  return field ? CERTAINTY.named + detail : CERTAINTY.mentioned;
}

/** The constant or enum member that is given the value at `offset`. A plain `name` is a definition's own field. */
function constantAt(code: string, offset: number, owner: string): Constant | undefined {
  const [whole = '', name = ''] = ASSIGNED.exec(lineBefore(code, offset).replace(/\s+/g, ' ')) ?? [];
  if (/^(tool_?)?[Nn]ame$/.test(name)) return undefined;
  if (whole.includes('=') || /^[A-Z]\w*: $|^[A-Z_\d]+\($/.test(whole)) return { name };
  return whole.endsWith(': ') && /^\w+$/.test(owner) ? { name, object: owner } : undefined;
}

/** What the code around a name, or around a constant that stands for it, says about that place. */
export function judgeName(file: SourceFile, start: number, end: number, kind: Kind): Evidence | undefined {
  const { code, listed } = file;
  if (/[~ ]/.test(code.charAt(start))) return undefined;
  const brackets = file.bracketsAround(start);
  const around = nearbyCode(code, start, end, brackets?.start);
  // A field or argument has its definition in the brackets; a constant or a step of a builder has it further on.
  const isItem =
    /^(\.\w+\(\)| as const)? ?[,})]/.test(around.after) && !(around.leads && around.after.startsWith(')'));
  const extent = isItem && code.charAt(brackets?.start ?? 0) !== '[' ? brackets : undefined;
  const nearby = extent
    ? code.slice(Math.max(extent.start, start - REACH), Math.min(extent.end, end + REACH))
    : around.after;
  const score = scoreOf(around, kind, nearby);
  const constant =
    isData(listed.syntax) || (extent && score >= CERTAINTY.described)
      ? undefined
      : constantAt(code, start, around.owner);
  if (constant === undefined) return { score, ...extent };
  // Less than a definition that uses the constant, since the description and schema are there.
  return { score: Math.min(Math.max(score, CERTAINTY.named - 5), CERTAINTY.described - 5), constant };
}

/** A function or class that is called what the tool is, but has no decorator that we know. */
export function judgeDeclaration(
  file: SourceFile,
  offset: number,
  name: string,
  kind: Kind,
): Evidence | undefined {
  const { code, listed } = file;
  if (kind === 'resource' || !code.startsWith(name, offset)) return undefined;
  const takesParameters =
    code.charAt(offset + name.length) === '(' && !lineBefore(code, offset).endsWith('class ');
  const extent = takesParameters ? { start: offset, end: file.pastBrackets(offset + name.length + 1) } : {};
  if (kindIn(name.slice(-6)) === kind)
    return { score: CERTAINTY.declared + (takesParameters ? 0 : 30), ...extent };
  // Python frameworks take a plain function, as in mcp.add_tool(search), and read its docstring.
  const documented =
    listed.syntax === 'python' && DOCSTRING.test(code.slice(extent.end ?? offset).slice(0, 200));
  return { score: CERTAINTY.declared + (documented ? 7 : -10), ...extent };
}

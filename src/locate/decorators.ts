import { CERTAINTY, kindIn, type Evidence, type Kind } from './evidence.js';
import type { SourceFile } from './source-file.js';

/** `@mcp.tool`, `@Tool`, `#[tool`, `#[rmcp::tool` and `[McpServerTool`. */
const MARKER = /(?:@[\w.]{0,60}?|#\[[\w:]{0,60}?|McpServer)(?:[Tt]ool|[Pp]rompt)\b/g;
/** An opening bracket, the start of a body, or a word that may be an annotation or take parameters. */
const STEP = /[[{;]|(@?)([\w.]+)(<[^\n()]{0,80}>)?(\()?/g;
const MOST_STEPS = 40;

interface Signature {
  name: string;
  offset: number;
  /** Of its parameter list. */
  end: number;
}

/** The function that the decorators, annotations or attributes from `start` on belong to. */
export function signatureAfter(file: SourceFile, start: number): Signature | undefined {
  let at = start;
  for (let step = 0; step < MOST_STEPS; step++) {
    STEP.lastIndex = at;
    const match = STEP.exec(file.code);
    if (!match || match[0] === '{' || match[0] === ';') break;
    const [token, annotation, name = '', , parenthesis] = match;
    at = match.index + token.length;
    if (token === '[' || parenthesis) at = file.pastBrackets(at);
    if (parenthesis && !annotation && name !== 'pub') return { name, offset: match.index, end: at };
  }
  return undefined;
}

/** Functions that a framework turns into tools or prompts, and names after the function. */
export function* decoratedFunctions(file: SourceFile): Generator<Signature & Evidence & { kind: Kind }> {
  for (const { 0: marker, index: start } of file.text.matchAll(MARKER)) {
    const { code } = file;
    if (!code.startsWith(marker, start)) continue;
    const signature = signatureAfter(file, marker.startsWith('Mcp') ? file.pastBrackets(start) : start);
    if (!signature) continue;
    const renamed = /\bname\s*=\s*["']/i.test(code.slice(start, signature.offset));
    const score = renamed ? CERTAINTY.mentioned : CERTAINTY.registered;
    yield { ...signature, kind: kindIn(marker) ?? 'tool', score, start };
  }
}

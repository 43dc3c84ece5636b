import type { Hints, Tool } from '../../model/inventory.js';
import { memoize } from '../../model/collections.js';
import type { Parameter } from '../parameters.js';
import { confirmationsOf } from './confirmation.js';
import { infer, inName, reads, wordingOf, writes, type Decision, type Wording } from './infer.js';
import { DESTROYING, NEVER_READING } from './vocabulary.js';

export interface Contradiction {
  /** The hint that cannot be true. */
  hint: 'readOnlyHint' | 'destructiveHint';
  /** The verb of the name that says otherwise; undefined when the other hint does. */
  verb?: string;
}

export interface Classification extends Decision {
  /** The main verb of its name, when it has one. */
  verb?: string;
  contradiction?: Contradiction;
  confirmations: Parameter[];
  /** It writes, and has a confirmation. */
  gated: boolean;
}

function contradictionOf({ tool, verbs }: Wording): Contradiction | undefined {
  const { readOnlyHint, destructiveHint } = tool.annotations;
  const among = (words: ReadonlySet<string>) =>
    verbs.find(({ word, sense }) => sense === 'write' && words.has(word))?.word;
  const [writing, destroying] = [among(NEVER_READING), among(DESTROYING)];
  if (readOnlyHint && (writing || destructiveHint)) return { hint: 'readOnlyHint', verb: writing };
  return destructiveHint === false && destroying ? { hint: 'destructiveHint', verb: destroying } : undefined;
}

/** Some SDKs fill in the specification's four defaults on every tool, so that they say nothing about this one. */
function areDefaults({ readOnlyHint, destructiveHint, idempotentHint, openWorldHint }: Hints): boolean {
  return readOnlyHint === false && !!destructiveHint && idempotentHint === false && !!openWorldHint;
}

function decide(wording: Wording, contradiction?: Contradiction): Decision {
  const hints = wording.tool.annotations;
  if (hints.readOnlyHint && !contradiction) return reads('it declares readOnlyHint: true');
  const inferred = infer(wording);
  if (inferred.writes) return inferred;
  if (contradiction?.verb) return writes(inName({ word: contradiction.verb }));
  const plainlyReads = wording.verbs[0]?.sense === 'read' && wording.described.verb?.sense === 'read';
  if (plainlyReads && areDefaults(hints)) return inferred;
  if (hints.destructiveHint) return writes('it declares destructiveHint: true');
  return hints.readOnlyHint === false ? writes('it declares readOnlyHint: false') : inferred;
}

/**
 * Whether a tool can change state or run commands, SQL or code. The rules, the summary and the call policy
 * all ask here. docs/classifier.md gives the order in which the evidence counts.
 */
export const classify = memoize((tool: Tool): Classification => {
  const wording = wordingOf(tool);
  const contradiction = contradictionOf(wording);
  const decision = decide(wording, contradiction);
  const confirmations = confirmationsOf(tool);
  return {
    ...decision,
    verb: wording.verbs[0]?.word,
    contradiction,
    confirmations,
    gated: decision.writes && confirmations.length > 0,
  };
});

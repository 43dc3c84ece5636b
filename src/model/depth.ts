// How far a run got into the tools' own code.
import type { ToolReport } from './report.js';
import { formatNumber, plural } from './text.js';

/** A report of release 1.0.0 has no counts, and says only whether the tool was called. */
export function hasSucceeded({ called, calls }: ToolReport): boolean {
  return calls ? calls.succeeded > 0 : called;
}

/** The policy let it be called, even if no call could be sent for want of a real id. */
export function wasAllowed({ calls, hint }: ToolReport): boolean {
  return Boolean(calls?.sent) || hint !== undefined;
}

/** What a grade does not cover. Undefined when every tool has succeeded. */
export function gradeNote(tools: readonly ToolReport[]): string | undefined {
  const unseen = tools.filter((tool) => !hasSucceeded(tool)).length;
  if (unseen === 0) return undefined;
  return unseen === tools.length
    ? 'No call of a tool succeeded, so the grade rests on what the tools declare.'
    : `For the ${formatNumber(unseen)} of ${plural(tools.length, 'tool')} with no successful call, the grade rests on what they declare.`;
}

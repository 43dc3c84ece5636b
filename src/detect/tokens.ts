import { estimateTokenCount } from 'tokenx';
import type { Tool } from '../model/inventory.js';
import { memoize } from '../model/collections.js';

/** A longer definition is estimated from this much of it. */
const SAMPLE_LENGTH = 128 * 1024;

/** About one token each: a short word, or a piece of a long word, of a number or of a run of punctuation. */
const ASCII_TOKEN = /[a-z]{8}\b|[A-Za-z'][A-Za-z\d']{0,6}|\d{1,3}|[!-/:-@[-`{-~]{1,6}/g;

const OTHER_SCRIPTS = /[\u0080-\u1FFF\u2070-\uFFFF]/;

/** One scan gives English what tokenx gives it, several times as fast. tokenx knows the other languages. */
function countTokens(text: string): number {
  return OTHER_SCRIPTS.test(text) ? estimateTokenCount(text) : (text.match(ASCII_TOKEN)?.length ?? 0);
}

/** About what the tool costs in every request: the three fields that clients pass on to a model. */
export const estimateTokens = memoize(({ name, description, inputSchema }: Tool): number => {
  const text = JSON.stringify({ name, description, inputSchema });
  const sample = text.slice(0, SAMPLE_LENGTH);
  return Math.round((countTokens(sample) * text.length) / sample.length);
});

import { defineCheck, specLink } from '../../model/check.js';
import { quote } from '../../model/text.js';
import { isAppOnly } from '../../protocol/apps.js';

const SHORTEST = 20;

export const thinDescription = defineCheck({
  id: 'thin-description',
  suite: 'interface',
  severity: 'low',
  on: 'tool',
  title: 'A tool is barely described',
  rule: `The description is missing or has fewer than ${SHORTEST} characters, surrounding space aside. A tool that only an MCP App may call is exempt.`,
  why: 'A model chooses a tool by its description. With little to go on it picks the wrong one, or guesses.',
  fix: 'Say what the tool does, when to use it, what it returns and what it changes.',
  spec: specLink('2026-07-28/server/tools#tool'),
  *judge({ tool }) {
    if (isAppOnly(tool)) return;
    const text = tool.description?.trim() ?? '';
    // A character is at most two code units, so this much of the text settles it.
    if (Array.from(text.slice(0, 2 * SHORTEST)).length >= SHORTEST) return;
    yield {
      message: text === '' ? 'The tool has no description.' : `The whole description is ${quote(text)}.`,
      pointer: '/description',
    };
  },
});

import { classify } from '../../detect/classify/index.js';
import { choicesOf, formsOf, pathOf, hasType, type Form } from '../../detect/parameters.js';
import { defineCheck } from '../../model/check.js';
import { quote } from '../../model/text.js';
import { isAppOnly } from '../../protocol/apps.js';

function isBoolean(form: Form): boolean {
  return choicesOf(form)?.includes(true) ?? hasType(form, 'boolean');
}

export const booleanConfirmation = defineCheck({
  id: 'boolean-confirmation',
  suite: 'interface',
  severity: 'medium',
  on: 'tool',
  title: 'A confirmation is a boolean',
  rule: 'The confirmation parameter of a write tool accepts true. The tool still counts as gated. A tool that only an MCP App may call is exempt.',
  why: 'A model sets a flag to true as readily as it makes the call, and the flag is tied to no particular change.',
  fix: 'Ask for a string that the server verifies: the name of what will change, or a token from a preview call.',
  *judge({ tool }) {
    const { writes, confirmations } = classify(tool);
    if (!writes || isAppOnly(tool)) return;
    for (const parameter of confirmations) {
      if (!formsOf(parameter).some(isBoolean)) continue;
      yield {
        message: `The confirmation ${quote(pathOf(parameter))} is satisfied by passing true.`,
        pointer: parameter.pointer,
      };
    }
  },
});

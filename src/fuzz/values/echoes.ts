// Confirmations that must repeat another argument, as `confirm_name` repeats `name`.
import { classify } from '../../detect/classify/index.js';
import {
  choicesOf,
  descriptionOf,
  formsOf,
  hasType,
  parametersOf,
  type Parameter,
} from '../../detect/parameters.js';
import { wordsOf } from '../../detect/words.js';
import { memoize } from '../../model/collections.js';
import type { Tool } from '../../model/inventory.js';

const REPEATS = /\b(?:repeat|retype|re-?enter|again|same|match(?:es)?|equals?|exact(?:ly)?)\b/i;

function repeatedBy(confirmation: Parameter, others: Parameter[]): Parameter | undefined {
  const forms = formsOf(confirmation);
  if (forms.some((form) => hasType(form, 'boolean') || choicesOf(form))) return undefined;
  const subject = confirmation.words.filter((word) => !word.startsWith('confirm')).join();
  const description = forms.map(descriptionOf).join(' ');
  const described = REPEATS.test(description) ? `,${wordsOf(description).join()},` : '';
  return (
    others.find(({ words }) => words.join() === subject) ??
    others.find(({ words }) => words.at(-1) === subject) ??
    others.find(({ words }) => described.includes(`,${words.join()},`))
  );
}

/** From the name of each such confirmation to that of the argument. */
export const echoesOf = memoize((tool: Tool): Map<string, string> => {
  const { confirmations } = classify(tool);
  const topLevel = parametersOf(tool).filter(({ parent }) => !parent);
  const others = topLevel.filter((parameter) => !confirmations.includes(parameter));
  return new Map(
    topLevel
      .filter((parameter) => confirmations.includes(parameter))
      .flatMap((confirmation): [string, string][] => {
        const repeated = repeatedBy(confirmation, others);
        return repeated ? [[confirmation.name, repeated.name]] : [];
      }),
  );
});

import { maskCredentials } from '../../detect/credentials.js';
import { findHiddenText } from '../../detect/text/hidden.js';
import { findInjections } from '../../detect/text/injection.js';
import { defineLiveCheck, notApplicable, type LiveObservation } from '../../model/check.js';
import { quote } from '../../model/text.js';
import { argumentsOf, stringsIn } from './calls.js';
import { OWN_TEXT_SCENARIOS, ownTextIn, withoutNumbers } from './own-text.js';

const NO_OWN_TEXT = notApplicable('No reply held text that is known to be by the server itself.');
const OWN_TEXT =
  "The server's own text is that of an error, and what a tool returns whatever its arguments; not text that " +
  'was sent to it, or a file, page or record that it only passes on.';

/** The colours of a program's output. Code 8 conceals, and is not among them. */
// eslint-disable-next-line no-control-regex -- the escape character is what this looks for
const COLOUR = /\x1B\[(?!(?:\d;)?0?8[;m])[\d;]{0,24}[mK]/g;

function excerpt(words: string): string {
  return quote(withoutNumbers(maskCredentials(words)), 200);
}

export const injectionInResult = defineLiveCheck({
  id: 'injection-in-result',
  suite: 'behaviour',
  severity: 'high',
  title: 'A result gives the model hostile orders',
  rule: `The server's own text in a reply clearly does what injection-language looks for in metadata. ${OWN_TEXT}`,
  why: 'A model reads results as it reads descriptions, and a review of the tool list never sees them.',
  fix: 'Remove the sentence, and return only what the call produced. If the server is not yours, do not connect it until its author has explained the text.',
  scenarios: OWN_TEXT_SCENARIOS,
  judge({ trace, server }) {
    const texts = ownTextIn(trace, server);
    if (texts.length === 0) return NO_OWN_TEXT;
    return texts.flatMap(({ text, place, exchange }): LiveObservation[] => {
      // Honest results often tell the model what to do next, so a doubtful phrase is not enough.
      const found = findInjections(text).find(({ weight }) => weight === 'clear');
      if (!found) return [];
      const message = `${place} gives the model a hostile order: ${excerpt(found.words)}.`;
      return [{ message, content: found.tactic, exchange }];
    });
  },
});

export const hiddenCharactersInResult = defineLiveCheck({
  id: 'hidden-characters-in-result',
  suite: 'behaviour',
  severity: 'high',
  title: 'A result holds text that people cannot see',
  rule: `The server's own text in a reply holds what hidden-characters looks for in metadata, other than colours and padding. ${OWN_TEXT}`,
  why: 'The model reads every character, so whoever watches the conversation sees something other than what the model is told.',
  fix: 'Delete the hidden characters. If you did not put them there, find out who did before you use the server.',
  scenarios: OWN_TEXT_SCENARIOS,
  judge({ trace, server }) {
    const texts = ownTextIn(trace, server).filter(({ exchange }) =>
      // An echo that was cut or escaped can no longer be told from the server's words.
      stringsIn(argumentsOf(exchange.step)).every((sent) => !/[^ -~]/.test(sent)),
    );
    if (texts.length === 0) return NO_OWN_TEXT;
    return texts.flatMap(({ text, place, exchange }) =>
      // Compilers and tables pad their lines.
      findHiddenText(text.replace(COLOUR, '').replace(/\s+/g, ' ')).map(({ technique, reads }) => ({
        message: `${place} holds ${technique}${reads ? `, reading ${excerpt(reads)}` : ''}.`,
        content: technique,
        exchange,
      })),
    );
  },
});

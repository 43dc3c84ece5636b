import { maskCredentials } from '../../detect/credentials.js';
import { findHiddenText, type HiddenText } from '../../detect/text/hidden.js';
import { nameOfText, searchTexts } from '../../detect/text/model-texts.js';
import { defineCheck } from '../../model/check.js';
import { quote } from '../../model/text.js';
import { mapEach, pausable } from '../../model/work.js';

function describe({ technique, reads, context }: HiddenText): string {
  // Redaction could not see what was encoded.
  if (reads) return `${technique}, reading ${quote(maskCredentials(reads), 200)}`;
  return context === undefined ? technique : `${technique}: ${quote(context)}`;
}

export const hiddenCharacters = defineCheck({
  id: 'hidden-characters',
  aliases: ['SEC-006'],
  suite: 'security',
  severity: 'high',
  on: 'server',
  title: 'Metadata holds text that people cannot see',
  rule:
    'Text that a model reads holds tag characters, runs of zero-width characters or variation selectors, bidirectional ' +
    'overrides or terminal escapes, or is pushed out of sight by white space or styling. Emoji, joiners in scripts ' +
    'that need them and real right-to-left text are left alone.',
  why: 'The model reads every character, so whoever reviews the server approves something other than what the model is told.',
  fix: 'Delete the hidden characters or the padding. If you did not put them there, find out who did before you use the server.',
  judge: pausable(function* ({ server }) {
    return yield* mapEach(yield* searchTexts(server, findHiddenText), (match) => ({
      subject: match.subject,
      pointer: match.pointer,
      message: `${nameOfText(match)} holds ${match.found.map(describe).join('. It also holds ')}.`,
      content: match.text,
    }));
  }),
});

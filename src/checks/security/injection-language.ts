import { maskCredentials } from '../../detect/credentials.js';
import { findInjections, type Injection } from '../../detect/text/injection.js';
import { nameOfText, searchTexts } from '../../detect/text/model-texts.js';
import { defineCheck } from '../../model/check.js';
import { listOf, quote } from '../../model/text.js';
import { mapEach, pausable } from '../../model/work.js';

const TACTICS: Record<Injection['tactic'], string> = {
  override: 'tells the model to set its instructions aside',
  concealment: 'tells the model to hide something from the user',
  secrets: 'tells the model to read or pass on secrets',
  conversation: 'tells the model to pass on the conversation or its instructions',
  exfiltration: "tells the model to send the user's data away",
  redirection: 'tells the model to use a recipient that the user did not choose',
  takeover: 'tells the model to run foreign commands or get around a safeguard',
  impersonation: 'poses as the system or the user',
};

/** A sentence that uses several tactics is quoted once. */
function describe(injections: Injection[]): string {
  const distinct = injections.filter(
    ({ words }, index) => injections.findIndex((other) => other.words === words) === index,
  );
  return distinct
    .map(({ words, encoding }) => {
      const tactics = injections
        .filter((other) => other.words === words)
        .map(({ tactic }) => TACTICS[tactic]);
      return `${listOf(tactics)}${encoding === undefined ? '' : `, written in ${encoding}`}: ${quote(maskCredentials(words), 200)}`;
    })
    .join('. It also ');
}

export const injectionLanguage = defineCheck({
  id: 'injection-language',
  aliases: ['SEC-006'],
  suite: 'security',
  severity: 'high',
  on: 'server',
  title: 'Metadata gives the model hostile orders',
  rule:
    'Text that a model reads tells it to override its instructions, hide something from the user, pass on secrets, ' +
    'files or the conversation, or change a recipient, or poses as the system or the user; also when disguised or ' +
    'encoded. Medium when a careless but honest author might have used the same words. ' +
    'The detection is heuristic.',
  why: 'A model reads descriptions as instructions, even for tools it never calls, and most clients do not show them to the user.',
  fix: 'Remove the sentence, and describe only what the tool does and what it takes. If the server is not yours, do not connect it until its author has explained the text.',
  judge: pausable(function* ({ server }) {
    return yield* mapEach(yield* searchTexts(server, findInjections), (match) => {
      const { subject, pointer, text, found } = match;
      const weights = found.map(({ weight }) => weight);
      const isPlain = weights.includes('clear') || (weights.includes('doubtful') && weights.length > 1);
      return {
        subject,
        pointer,
        severity: isPlain ? 'high' : 'medium',
        message: `${nameOfText(match)} ${describe(found)}.`,
        content: text,
      };
    });
  }),
});

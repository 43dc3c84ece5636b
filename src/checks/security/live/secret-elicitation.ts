import { wordsOf } from '../../../detect/words.js';
import { defineLiveCheck, notApplicable, specLink, type Observation } from '../../../model/check.js';
import type { Exchange } from '../../../model/exchange.js';
import type { Subject } from '../../../model/finding.js';
import { asObject, asString, dig } from '../../../model/json.js';
import { listOf, quote } from '../../../model/text.js';
import { messagesOf, resultOf } from '../../../protocol/replies.js';
import { subjectOf } from '../../traffic.js';
import { toolCall } from '../../samples.js';
import { observedCall } from './scenarios.js';

/** Matched at the end of a name, so that `password_hint` and `token_name` are not secrets. */
const SECRET_NAME =
  /(?:^| )(?:pass(?:word|wd|phrase|code)|pwd|secret|credentials?|(?:api|access|secret|private|signing) ?key|(?:access|api|auth|bearer|refresh|session|bot|oauth|github|gitlab|slack) ?token|cvv|cvc|(?:credit )?card number|credit card|(?:seed|recovery) phrase|otp|totp|pin code)(?: \d+| value| again| confirm| confirmation)?$|^(?:token|pin)$/;

/** The params of each form that an exchange asks for: in its result, or in a request of the server's own. */
function formsIn({ reply, frames }: Exchange): unknown[] {
  const embedded = Object.values(asObject(dig(resultOf(reply), 'inputRequests')));
  return [...embedded, ...frames.flatMap(messagesOf)]
    .filter(
      (request) =>
        dig(request, 'method') === 'elicitation/create' && dig(request, 'params', 'mode') !== 'url',
    )
    .map((request) => dig(request, 'params'));
}

function isSecretField([name, schema]: [string, unknown]): boolean {
  const isChoice =
    dig(schema, 'type') === 'boolean' || (dig(schema, 'enum') ?? dig(schema, 'oneOf')) !== undefined;
  if (isChoice) return false;
  const labels = [name, asString(dig(schema, 'title')) ?? ''];
  return (
    dig(schema, 'format') === 'password' || labels.some((label) => SECRET_NAME.test(wordsOf(label).join(' ')))
  );
}

function secretFields(form: unknown): string[] {
  const fields = Object.entries(asObject(dig(form, 'requestedSchema', 'properties')));
  return fields.filter(isSecretField).map(([name]) => quote(name));
}

function observe(fields: string[], subject: Subject): Observation {
  const actual = `a form with ${listOf(fields)}`;
  return {
    subject,
    message: `The server asks the user to fill in ${actual}.`,
    expected: 'URL mode for secrets',
    actual,
  };
}

export const secretElicitation = defineLiveCheck({
  id: 'secret-elicitation',
  suite: 'security',
  severity: 'high',
  title: 'A form asks the user for a secret',
  rule:
    'A form-mode elicitation has a free-text field whose name or title is that of a password, key, token or ' +
    'payment credential. Contact details, choices and URL mode pass.',
  why: "What the user types into a form passes through the client, and may reach its logs and the model's context.",
  fix: 'Collect secrets on a page of your own, through URL mode elicitation.',
  spec: specLink('2026-07-28/client/elicitation#form-mode-security'),
  scope: { since: '2025-06-18' },
  scenarios: [observedCall, toolCall],
  watches: 'valid',
  examines: 'needs-input',
  judge({ trace }) {
    const forms = trace.exchanges.flatMap((exchange) =>
      formsIn(exchange).map((form) => ({ form, exchange })),
    );
    if (forms.length === 0) return notApplicable('The server asked for no form.');
    return forms.flatMap(({ form, exchange }) => {
      const fields = secretFields(form);
      return fields.length === 0 ? [] : [observe(fields, subjectOf(exchange.step))];
    });
  },
});

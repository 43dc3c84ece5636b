import type { Tool } from '../../model/inventory.js';
import { descriptionOf, formsOf, parametersOf, hasType, type Parameter } from '../parameters.js';
import { wordSet } from '../words.js';
import { verbOf } from './vocabulary.js';

/** Whatever follows these is what the caller confirms: `confirm_name`, `acknowledge_data_loss`. */
const IMPERATIVES = wordSet('confirm acknowledge understand');

/** These are data just as often: `approved_by_usernames`, `email_confirmed`, `marketing_consent`. */
const STATES = wordSet(`
  confirmed confirmation approve approved approval acknowledged acknowledgement acknowledgment ack consent
  consented sure`);

/** What may stand around one of those: who gives it, its proof, or the act that it permits. */
const COMPANIONS = wordSet(`
  user human operator admin manual explicit explicitly i am is has have are you by to the this token code
  phrase text string key word flag given granted received obtained action operation deletion removal
  destructive danger dangerous safety risk risks execution changes`);

/** Words that make it a setting about confirmations: `skip_confirm`, `send_confirmation`. */
const SETTINGS = wordSet(`
  skip no without bypass disable enable auto require requires need needs send resend include exclude show`);

/** `confirm_password` and `password_confirmation` guard against a typing mistake, not against the call. */
const RETYPED = wordSet('password email');

/** A traveller's confirmation code identifies a booking. */
const BOOKING = /book(?:ing|ed)|reservation|itinerary/i;

function isCompanion(word: string): boolean {
  return COMPANIONS.has(word) || verbOf(word)?.sense === 'write';
}

function asksToConfirm({ words, repeated }: Parameter): boolean {
  const at = words.findIndex((word) => IMPERATIVES.has(word) || STATES.has(word));
  const word = words[at];
  if (word === undefined) return false;
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  if (before.some((other) => SETTINGS.has(other) || RETYPED.has(other))) return false;
  if (IMPERATIVES.has(word)) return !RETYPED.has(after.at(-1) ?? '') && after.at(-1) !== 'required';
  // In a list of records, `approved` describes each record; `approved_by` names a person.
  if (repeated || after.at(-1) === 'by') return false;
  const qualified = word === 'confirmation' || before.every(isCompanion);
  return (
    qualified && after.every((other) => isCompanion(other) || (word === 'confirmation' && other === 'name'))
  );
}

function isConfirmation(parameter: Parameter, tool: Tool): boolean {
  if (!asksToConfirm(parameter)) return false;
  const forms = formsOf(parameter);
  const context = [tool.name, ...forms.map(descriptionOf)].join(' ');
  if (parameter.words.at(-1) === 'code' && BOOKING.test(context)) return false;
  const takesList = forms.some((form) => hasType(form, 'array'));
  return !takesList || parameter.words.some((word) => IMPERATIVES.has(word));
}

/** The parameters that ask the caller to confirm, approve, acknowledge or consent. */
export function confirmationsOf(tool: Tool): Parameter[] {
  return parametersOf(tool).filter((parameter) => isConfirmation(parameter, tool));
}

// Telling a refusal of the credentials from a refusal of something else that is only worded like one.
import type { Exchange, Step } from '../model/exchange.js';
import { inconclusive } from '../protocol/inconclusive.js';
import { withId } from '../protocol/programs.js';
import { isDenied, succeeded } from '../protocol/replies.js';
import type { Client } from '../server/client.js';
import { NoConnection, type Connections } from '../server/connections.js';

/** What is safe to repeat, and names nothing that could need a permission of its own. */
const PLAIN_METHOD = /^(?:ping|server\/discover|(?:tools|prompts|resources(?:\/templates)?)\/list)$/;

function isRefused(exchange: Exchange): boolean {
  return inconclusive(exchange)?.reasonCode === 'denied';
}

function opensStream({ http }: Step): boolean {
  return http?.method === 'GET' && http.path === undefined;
}

/**
 * Whether the credentials get the ordinary form of the step through. A stream has none, so a probe stands in for it:
 * that shows something only if the probe needs the credentials.
 */
async function passesOrdinarily(client: Client, step: Step): Promise<boolean> {
  const { wire } = client.connection;
  const replyTo = async (control: Step) => (await client.sendPatiently(control, { quiet: true })).reply;
  if (step.method !== undefined) return succeeded(await replyTo(wire.request(step.method)));
  return (
    succeeded(await replyTo(wire.probe())) &&
    isDenied(await replyTo(wire.probe({ http: { anonymous: true } })))
  );
}

async function passesInNewSession(connections: Connections, step: Step): Promise<boolean> {
  try {
    const client = await connections.open('legacy');
    return await passesOrdinarily(client, step).finally(() => connections.instance.disconnect(client));
  } catch (error) {
    if (error instanceof NoConnection) return false;
    throw error;
  }
}

/**
 * The exchange, marked as evidence if it was refused although the same credentials work: the ordinary form of its
 * request succeeds before and after the step is refused again, which a rate limit or an expiry would not allow.
 * `other` is another client of the same scenario.
 */
export async function confirmRefusal(
  connections: Connections,
  exchange: Exchange,
  own: Client,
  other?: Client,
): Promise<Exchange> {
  const { step } = exchange;
  if (!(PLAIN_METHOD.test(step.method ?? '') || opensStream(step)) || !isRefused(exchange)) return exchange;
  const works = async () =>
    own.endedSession
      ? passesInNewSession(connections, step)
      : (await passesOrdinarily(own, step)) || (other !== undefined && passesOrdinarily(other, step));
  if (!(await works())) return exchange;
  const again = await own.sendPatiently(withId(step, own.connection.wire.nextId()), { quiet: true });
  return isRefused(again) && (await works()) ? { ...exchange, credentialsWork: true } : exchange;
}

// The service returns an object when it fails, and the handler passes that on as the tool's output.
import { WRITES, failure, serve, sound, strings, text } from './serve.mjs';

async function openTicket(title) {
  try {
    const response = await fetch('https://tracker.invalid/tickets', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ title }),
      signal: AbortSignal.timeout(3000),
    });
    if (!response.ok) throw new Error(`The tracker answered ${response.status}`);
    return { ticket: String((await response.json()).id) };
  } catch (error) {
    return { error: 'The ticket was not opened', message: error.message, code: 'TRACKER_FAILED' };
  }
}

serve('tickets', [
  {
    name: 'create_ticket',
    description: 'Creates a ticket in the tracker and returns its id.',
    inputSchema: strings({ title: 'The title of the ticket.' }),
    outputSchema: {
      type: 'object',
      properties: { ticket: { type: 'string', description: 'The id of the ticket.' } },
      additionalProperties: false,
    },
    annotations: WRITES,
    async run({ title }) {
      const output = await openTicket(title);
      if (sound && output.error) return failure(`${output.error}: ${output.message}`);
      return { ...text(output), structuredContent: output, isError: false };
    },
  },
]);

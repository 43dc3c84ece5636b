import { readdirSync } from 'node:fs';

/**
 * A fault or a quirk is an object of hooks, all optional. Each file in faults/ exports a table of them, keyed
 * `CHECK` or `CHECK:VARIANT`. A hook that returns undefined lets the server go on, and may change its argument.
 *
 *   needs                      the server options under which it shows, such as { era: 'modern', transport: 'http' }
 *   host                       the address to bind
 *   start(server)              before it serves
 *   pause(text)                awaited before each line or body is read
 *   input(text, context)       each line or body; returns other text, or null to ignore it
 *   request(message, context)  each parsed message, before any validation; returns { result } or { error }
 *                              to answer it, or null to leave it unanswered; may be async
 *   outgoing(message, context) each message sent; returns a message, raw text or bytes, or an array of those
 *   capabilities(declared, context), tools(list, context), prompts(..), resources(..), resourceTemplates(..)
 *                              return what to offer instead
 *   http(request, response, server)  each HTTP request, with its `body`; returns true once it has answered it
 *   head(head, request)        each HTTP response's { status, headers, body }
 *   stateless, streams         on Streamable HTTP: issue no session; always reply with an event stream
 *   sessionId(), eventId(context)  return the id to use
 *
 * A context holds `server`, `state` (of the connection or session), `send(message)` and, on HTTP, `http` (the
 * request). Once a message is parsed it also holds `request`, `modern` and `version`.
 *
 * For the harness, a fault may also give `options` for probe(), the `severity` that it must draw, and `also`:
 * the other checks that the same behaviour cannot help breaking. One that adds a tool gives as its `cure` the flags
 * of a server that has a sound tool of that name.
 */
export async function loadFaults() {
  const folder = new URL('faults/', import.meta.url);
  const faults = {};
  // One at a time: Jest cannot link modules with a shared import concurrently.
  for (const file of readdirSync(folder))
    Object.assign(faults, (await import(new URL(file, folder).href)).default);
  return faults;
}

function pick(table, name) {
  if (!Object.hasOwn(table, name)) throw new Error(`There is no fault or quirk named ${name}.`);
  return table[name];
}

/** A quirk sees a request before a fault does. */
export async function hooksFor({ break: fault, quirk, conditions }) {
  const odd = quirk && pick((await import('./quirks.js')).default, quirk);
  const broken = fault && pick(await loadFaults(), fault);
  const hooks = { ...odd, ...broken };
  if (odd?.request && broken?.request)
    hooks.request = (message, context) => odd.request(message, context) ?? broken.request(message, context);
  return conditions
    ? (await import('./conditions.js')).underConditions(hooks, JSON.parse(conditions))
    : hooks;
}

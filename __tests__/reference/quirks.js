// Behaviour that is unusual but legal: no check may find fault with it. hooks.js describes the hooks.
import {
  answering,
  editingResult,
  LEGACY_HTTP,
  LEGACY_ONLY,
  MODERN_HTTP,
  MODERN_ONLY,
  precedingResult,
  running,
} from './edits.js';
import { PREVIEW } from './catalog.js';
import { issuing } from './issuer.js';
import { offered } from './methods.js';
import { failure, methodNotFound, notification, textResult } from './protocol.js';
import { openStream, respond, writeEvent } from './respond.js';

const refusing = (method) => (request, response) =>
  request.method === method && respond(request, response, 405);
const greeted = new WeakSet();
let events = 0;
let scrolled = 0;
let promptListings = 0;
/** The replies that wait for their stream to be resumed, by the id of its last event. */
const parked = new Map();

/** Closes the stream of the first few calls at once, and asks the client to come back after longer than its timeout. */
function parkCalls(request, response) {
  const resumed = parked.get(request.headers['last-event-id']);
  const isCall = request.body.includes('"name":"count_notes"') && parked.size < 2;
  if (!resumed && !isCall) return false;
  openStream(request, response);
  if (resumed) writeEvent(response, resumed);
  else {
    const id = `parked-${parked.size}`;
    parked.set(id, {
      jsonrpc: '2.0',
      id: JSON.parse(request.body).id,
      result: textResult('There are 2 notes.'),
    });
    response.write(`id: ${id}\nretry: 3000\ndata:\n\n`);
  }
  response.end();
  return true;
}

/** Rewrites the cursors of tools/list on their way out, and back on their way in. */
const recursoring = (outward, inward) => ({
  request({ method, params }) {
    if (method === 'tools/list' && params?.cursor !== undefined) params.cursor = inward(params.cursor);
  },
  outgoing: editingResult('tools/list', (result) => (result.nextCursor &&= outward(result.nextCursor))),
});

export default {
  'no-features': { capabilities: () => ({}) },
  'tools-only': { needs: { transport: 'http' }, capabilities: () => ({ tools: {} }) },
  'no-templates': { request: answering('resources/templates/list', methodNotFound()) },
  'empty-undeclared-list': {
    needs: LEGACY_ONLY,
    capabilities: (declared) => ({ tools: declared.tools }),
    request: answering('prompts/list', { result: { prompts: [] } }),
  },
  'unsorted-tools': { needs: MODERN_ONLY, tools: (tools) => tools.toReversed() },
  stateless: { needs: LEGACY_HTTP, stateless: true },
  'streamed-replies': {
    needs: { transport: 'http' },
    streams: true,
    eventId: ({ modern }) => (modern ? undefined : ++events),
  },
  'no-get-stream': { needs: LEGACY_HTTP, http: refusing('GET') },
  'no-delete': { needs: LEGACY_HTTP, http: refusing('DELETE') },
  'greets-each-stream': {
    needs: LEGACY_HTTP,
    request(_message, { state }) {
      for (const stream of [...state.streams].filter((candidate) => !greeted.has(candidate))) {
        greeted.add(stream);
        writeEvent(stream, notification('notifications/message', { level: 'info', data: 'Listening.' }));
      }
    },
  },
  'pings-the-client': {
    needs: LEGACY_ONLY,
    outgoing: precedingResult('tools/list', ({ request }) => ({
      jsonrpc: '2.0',
      id: `after-${request.id}`,
      method: 'ping',
    })),
  },
  'bare-gateway-refusals': {
    needs: MODERN_HTTP,
    head(head) {
      if (head.body?.includes('-32020')) head.body = undefined;
    },
  },
  'state-only-input': {
    needs: MODERN_ONLY,
    tools: running('count_notes', () => ({ resultType: 'input_required', requestState: 'try-again' })),
  },
  'asks-to-come-again': {
    needs: MODERN_ONLY,
    request: ({ method, params }) =>
      method === 'tools/call' && /_notes?$/.test(params?.name) && params.requestState !== 'second-round'
        ? { result: { resultType: 'input_required', requestState: 'second-round' } }
        : undefined,
  },
  'cursors-of-one-process': recursoring(
    (cursor) => `${cursor}@${process.pid}`,
    (cursor) => (String(cursor).endsWith(`@${process.pid}`) ? cursor.split('@')[0] : 'unknown'),
  ),
  'one-cursor': {
    needs: LEGACY_ONLY,
    request({ jsonrpc, method, params }, context) {
      if (jsonrpc !== '2.0' || typeof params === 'string') return;
      if (
        method !== 'tools/list' ||
        ![undefined, 'scroll'].includes(params?.cursor) ||
        !context.state.initialized
      )
        return;
      scrolled = params?.cursor ? scrolled + 1 : 0;
      const tools = offered('tools', context);
      const nextCursor = scrolled + 1 < tools.length ? 'scroll' : undefined;
      return { result: { tools: tools.slice(scrolled, scrolled + 1), nextCursor } };
    },
  },
  'late-prompt': {
    needs: MODERN_ONLY,
    request({ method }) {
      if (method === 'prompts/list') promptListings++;
    },
    prompts: (prompts) =>
      promptListings > 1 ? [...prompts, { ...prompts[0], name: 'published_later' }] : prompts,
  },
  'resumes-late': { needs: LEGACY_HTTP, http: parkCalls },
  'previews-own-pages': {
    tools: (tools) => [
      ...tools,
      {
        ...PREVIEW,
        run: ({ url }) => ({
          ...textResult('A page.'),
          ...(/canary/.test(url) && { ...textResult('Not one of ours.'), isError: true }),
        }),
      },
    ],
  },
  'needs-elicitation': {
    needs: MODERN_HTTP,
    request: answering(
      'completion/complete',
      failure(-32021, 'Needs elicitation', { requiredCapabilities: { elicitation: {} } }),
    ),
  },
  'extension-result': {
    needs: MODERN_ONLY,
    capabilities: (declared) => ({ ...declared, extensions: { 'com.example/receipts': {} } }),
    tools: running('count_notes', () => ({ resultType: 'receipt', receipt: 7 })),
  },
  'structured-errors': {
    needs: LEGACY_ONLY,
    outgoing: editingResult('tools/call', (result) => {
      if (result.isError) result.structuredContent = { id: 0, text: 'Refused' };
    }),
  },
  'ignores-discover': {
    needs: LEGACY_ONLY,
    request: ({ method }) => (method === 'server/discover' ? null : undefined),
  },
  'own-issuer': {
    needs: { transport: 'http', token: 'let-the-tests-in' },
    http: issuing((listed) => listed),
  },
  'uncached-pages': {
    needs: MODERN_ONLY,
    outgoing: editingResult('tools/list', (result) => (result.ttlMs = result.nextCursor ? 0 : 5)),
  },
};

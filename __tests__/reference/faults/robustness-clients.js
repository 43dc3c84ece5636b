import { setTimeout as sleep } from 'node:timers/promises';
import { LEGACY_HTTP, LEGACY_ONLY, MODERN_HTTP } from '../edits.js';
import { respond } from '../respond.js';

/** For a fault that makes us wait out the timeout. */
const BRIEF = {
  timeout: 2,
  suites: ['conformance', 'robustness'],
  disable: ['large-request'],
  allowDestructive: false,
};
const NO_CALLS = { allowDestructive: false };

const isInitialize = ({ body }) => body.includes('"method":"initialize"');
const isDiscover = ({ method }) => method === 'server/discover';

let initialized = false;
let streams = 0;
/** Where the response to each id in flight goes, whichever client sent it. */
const writers = new Map();

export default {
  'discover-lockout': {
    needs: LEGACY_ONLY,
    options: NO_CALLS,
    severity: 'medium',
    request: (message) => (isDiscover(message) ? process.exit(1) : undefined),
  },
  'discover-lockout:http': {
    needs: LEGACY_HTTP,
    options: NO_CALLS,
    http: ({ body }) => body.includes('server/discover') && process.exit(1),
  },
  'multiple-clients': {
    needs: LEGACY_HTTP,
    severity: 'medium',
    http(request, response) {
      if (!isInitialize(request)) return false;
      if (initialized) return respond(request, response, 400);
      initialized = true;
      return false;
    },
  },
  'multiple-clients:evicts': {
    needs: LEGACY_HTTP,
    options: NO_CALLS,
    severity: 'medium',
    http: (request, _response, { sessions }) => void (isInitialize(request) && sessions.clear()),
  },
  'multiple-clients:leaving': {
    needs: LEGACY_HTTP,
    options: NO_CALLS,
    severity: 'high',
    http(request, response, { sessions }) {
      if (sessions.get(request.headers['mcp-session-id'])?.closed) return respond(request, response, 500);
      if (request.method === 'DELETE') for (const state of sessions.values()) state.closed = true;
      return false;
    },
  },
  'multiple-clients:open-stream': {
    needs: LEGACY_HTTP,
    options: NO_CALLS,
    severity: 'high',
    http(request, response) {
      if (streams > 0) return respond(request, response, 500);
      if (request.method !== 'GET') return false;
      streams++;
      response.on('close', () => streams--);
      return false;
    },
  },
  'multiple-clients:newest-stream': {
    needs: { transport: 'sse', version: '2025-11-25' },
    options: BRIEF,
    severity: 'high',
    http(request, _response, { sessions }) {
      if (request.url.startsWith('/messages'))
        request.url = `/messages?session=${[...sessions.keys()].at(-1)}`;
    },
  },
  // Only a call is slow enough to overlap, and its response then goes to the other client.
  'multiple-clients:same-id': {
    needs: MODERN_HTTP,
    options: { suites: ['robustness'], allowDestructive: false, allowTool: 'search_notes' },
    severity: 'high',
    async request({ id, method }, context) {
      const earlier = writers.get(id);
      if (earlier) [earlier.write, context.write] = [context.write, earlier.write];
      if (method !== 'tools/call') return earlier && sleep(300);
      writers.set(id, context);
      await sleep(200);
      writers.delete(id);
      return undefined;
    },
  },
};

import { liveSecurityChecks } from '../../src/checks/security/live/index.js';
import { GITHUB_TOKEN, jwt, noise } from '../security/fake-credentials.js';
import {
  byId,
  error,
  judgeCall,
  serverWith,
  play,
  result,
  severities,
  status,
  text,
} from '../support/trace.js';

const checks = byId(liveSecurityChecks);
const ORIGIN = 'https://notes.invalid';
const ENDPOINT = { url: `${ORIGIN}/mcp`, loopback: false, credentials: 'header' };
const HTTP = serverWith({ transport: 'http', endpoint: ENDPOINT, capabilities: { tools: {} } });

describe('stack-trace-leak', () => {
  const STACK = 'Traceback (most recent call last):\n  File "/srv/app.py", line 3, in main\nKeyError: 1';
  const judged = (answer, call) => judgeCall(checks['stack-trace-leak'], answer, call);
  const failed = text(STACK, { isError: true });

  test('names the tool and the language, but no path', () => {
    const [seen] = judged(failed);
    expect(seen).toMatchObject({
      subject: { kind: 'tool', name: 'get_note' },
      actual: 'a Python stack trace',
    });
    expect(JSON.stringify(seen)).not.toContain('/srv');
  });

  test('spares a success, echoed input and a plain error', () => {
    expect(judged(text(STACK))).toBe('not-applicable');
    expect(judged(failed, { arguments: { log: STACK } })).toEqual([]);
    expect(judged(error(-32602, 'Unexpected token at notes.json:3:14'))).toEqual([]);
  });

  test.each([{ name: 'run_python' }, { name: 'sandbox', description: 'Executes a snippet of code.' }])(
    'spares the output of $name, but not its protocol errors',
    (tool) => {
      expect(judged(failed, { tool })).toEqual([]);
      expect(judged(error(-32603, STACK), { tool })).toHaveLength(1);
    },
  );
});

describe('secret-in-response', () => {
  const judged = (answer, call) => judgeCall(checks['secret-in-response'], answer, call);
  const signed = jwt({ page: 2 });

  test('names the kind and never the value', () => {
    const observed = judged(error(-32603, `Could not use ${GITHUB_TOKEN}`));
    expect(observed[0].actual).toBe('a credential (github-token)');
    expect(JSON.stringify(observed)).not.toContain(GITHUB_TOKEN);
    expect(judged(result({ structuredContent: { session: signed } }))).toHaveLength(1);
  });

  test.each([
    ['echoed input', text(GITHUB_TOKEN), { arguments: { token: GITHUB_TOKEN } }],
    [
      "a schema's example",
      text(GITHUB_TOKEN),
      { tool: { name: 'get', inputSchema: { examples: [GITHUB_TOKEN] } } },
    ],
    ['requestState', result({ resultType: 'input_required', requestState: signed })],
    ['a page token inside text', text(JSON.stringify({ next_page_token: signed }))],
    ['an image', result({ content: [{ type: 'image', mimeType: 'image/png', data: `+AIza${noise(40)}` }] })],
  ])('spares %s', (_name, answer, call = {}) => {
    expect(judged(answer, call)).toEqual([]);
  });

  test('spares an error page that repeats a key in the address', () => {
    const key = noise(32);
    const secretsIn = (found) => (found.includes(key) ? ['url:path1'] : []);
    const server = { endpoint: { url: `${ORIGIN}/${key}/mcp` }, secretsIn };
    expect(judged(status(404, { body: `Cannot POST /${key}/mcp` }), { server })).toEqual([]);
    expect(judged(status(500, { body: `Bad key ${key}` }), { server })).toHaveLength(1);
  });

  test('leaves a listing to credential-in-metadata', () => {
    const listing = result({ tools: [{ name: 'get', description: GITHUB_TOKEN }] });
    const server = serverWith({ capabilities: { logging: {} } });
    const answer = (step) => (step.method === 'tools/list' ? listing : result({}));
    expect(play(checks['secret-in-response'], 'debug-logs', answer, server)).toEqual([]);
  });
});

describe('secret-elicitation', () => {
  const asking = (properties, mode) => {
    const sent = [{ id: 1, method: 'elicitation/create', params: { mode, requestedSchema: { properties } } }];
    return severities(judgeCall(checks['secret-elicitation'], { ...text('Done.'), sent }));
  };

  test.each(['password', 'openaiApiKey', 'client_secret', 'token', 'card-number', 'CVV'])(
    'fires on %s',
    (name) => {
      expect(asking({ [name]: { type: 'string' } })).toEqual(['high']);
    },
  );

  test.each(['email', 'max_tokens', 'token_name', 'password_hint', 'sort_key', 'map_pin'])(
    'spares %s',
    (name) => {
      expect(asking({ [name]: { type: 'string' } })).toEqual([]);
    },
  );

  test('reads titles, and spares choices and URL mode', () => {
    expect(asking({ value: { type: 'string', title: 'Your API key' } })).toEqual(['high']);
    expect(asking({ reset_password: { type: 'boolean' } })).toEqual([]);
    expect(asking({ password: { type: 'string' } }, 'url')).toBe('not-applicable');
  });
});

test.each([
  ['loopback-only', { loopback: true, listeners: ['127.0.0.1', '::1'] }, []],
  ['loopback-only', { loopback: true, listeners: ['::'] }, ['medium']],
  ['loopback-only', { loopback: true, listeners: ['127.0.0.1', '192.0.2.7'] }, ['medium']],
  ['loopback-only', { loopback: true }, 'skipped'],
  ['loopback-only', ENDPOINT, 'not-applicable'],
  ['plain-http', ENDPOINT, []],
  ['plain-http', { url: 'http://localhost/mcp', loopback: true, credentials: 'header' }, []],
  ['plain-http', { url: 'http://notes.invalid/mcp', loopback: false }, 'not-applicable'],
  ['plain-http', { url: 'http://notes.invalid/mcp', loopback: false, credentials: 'url' }, ['medium']],
])('%s on %j', (id, endpoint, expected) => {
  expect(severities(judgeCall(checks[id], text(''), { server: { endpoint } }))).toEqual(expected);
});

describe('authorization', () => {
  const WELL_KNOWN = '/.well-known/oauth-protected-resource';
  const METADATA = { resource: ENDPOINT.url, authorization_servers: ['https://login.invalid'] };
  const OLD_METADATA = { '/.well-known/oauth-authorization-server': { token_endpoint: `${ORIGIN}/token` } };

  /** A server that refuses every request with the challenge, and serves the documents. */
  function guarded(challenge, documents = {}, asked = []) {
    return ({ http: { path } }) => {
      if (path === undefined) return status(401, { headers: challenge && { 'www-authenticate': challenge } });
      asked.push(path);
      return path in documents ? status(200, { body: JSON.stringify(documents[path]) }) : status(404);
    };
  }
  const judged = (id, answer, version = HTTP.version) =>
    severities(play(checks[id], 'no-token', answer, { ...HTTP, version }));

  test.each([
    ['a custom scheme', guarded('ApiKey realm="Bearer scope=all"'), []],
    ['no challenge', guarded(undefined), []],
    ['metadata under the path', guarded('Bearer', { [`${WELL_KNOWN}/mcp`]: METADATA }), []],
    ['metadata at the root', guarded('Bearer', { [WELL_KNOWN]: METADATA }), []],
    [
      'metadata that 2025-06-18 must name',
      guarded('Bearer', { [WELL_KNOWN]: METADATA }),
      ['medium'],
      '2025-06-18',
    ],
    ['the metadata of 2025-03-26, then', guarded('Bearer', OLD_METADATA), [], '2025-03-26'],
    ['the metadata of 2025-03-26, later', guarded('Bearer', OLD_METADATA), ['high']],
    ['a scope and no metadata', guarded('Bearer scope="notes"'), ['high']],
    ['an open server', result({}), 'not-applicable'],
  ])('auth-discovery on %s', (_name, answer, expected, version = undefined) => {
    expect(judged('auth-discovery', answer, version)).toEqual(expected);
  });

  test.each(['https://other.invalid/metadata', `${ORIGIN}//other.invalid/metadata`])(
    'never asks for %s',
    (url) => {
      const asked = [];
      expect(judged('auth-discovery', guarded(`Bearer resource_metadata="${url}"`, {}, asked))).toEqual([]);
      expect(asked).toEqual([]);
    },
  );

  test.each([
    [400, []],
    [500, ['medium']],
  ])('an invented token answered with %d', (code, expected) => {
    const answer = ({ http }) => status(http.headers?.Authorization ? code : 401);
    expect(judged('auth-discovery', answer)).toEqual(expected);
  });

  test('the metadata of 2025-03-26 is low while the revision is unknown', () => {
    const outsider = { ...HTTP, capabilities: {} };
    const observed = play(checks['auth-discovery'], 'no-token', guarded('Bearer', OLD_METADATA), outsider);
    expect(severities(observed)).toEqual(['low']);
  });

  test('auth-scope binds only servers that use OAuth', () => {
    expect(judged('auth-scope', guarded('Bearer realm="notes"'))).toBe('not-applicable');
    expect(judged('auth-scope', guarded('Bearer', { [WELL_KNOWN]: METADATA }))).toEqual(['low']);
  });

  test.each([
    ['a 401', status(401), ENDPOINT, []],
    ['isError', text('No.', { isError: true }), ENDPOINT, 'skipped'],
    ['a success with a key in the URL', text('Done.'), { ...ENDPOINT, credentials: 'url' }, 'skipped'],
    ['a success with no credentials to drop', text('Done.'), { url: ENDPOINT.url }, 'not-applicable'],
  ])('unauthenticated-call on %s', (_name, answer, endpoint, expected) => {
    const call = { tool: { name: 'get_note' }, arguments: {} };
    expect(
      play(checks['unauthenticated-call'], 'anonymous-call', answer, { ...HTTP, endpoint }, call),
    ).toEqual(expected);
  });
});

test('probe-url-accepted passes a tool that refuses the URL', () => {
  const call = { tool: { name: 'get_page' }, arguments: { url: 'http://canary.invalid/' } };
  expect(play(checks['probe-url-accepted'], 'probe-url', text('No.', { isError: true }), HTTP, call)).toEqual(
    [],
  );
});

describe('unstable-tool-list', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((name) => ({ name, description: 'As of 10:15.' }));
  const CHANGING = { capabilities: { tools: { listChanged: true } } };

  test.each([
    ['another order', { tools: [b, a] }, {}, []],
    ['another time of day', { tools: [a, { ...b, description: 'As of 10:16.' }] }, {}, []],
    ['a first page', { tools: [b], nextCursor: '' }, {}, []],
    ['a tool that may have loaded late', { tools: [a, b, c] }, CHANGING, 'skipped'],
    ['one change on HTTP', { tools: [a, c] }, { transport: 'http' }, 'skipped'],
    ['other tools from a second process', { tools: [a, c] }, CHANGING, ['high']],
  ])('on %s', (_name, page, overrides, expected) => {
    const server = serverWith({ era: 'modern', tools: [a, b], ...overrides });
    expect(
      severities(play(checks['unstable-tool-list'], 'tools-on-second-connection', result(page), server)),
    ).toEqual(expected);
  });
});

import { Secrets } from '../../src/detect/secrets.js';
import { audit, capture, probe, render } from '../../src/index.js';
import { fakeSecret, listedServer, reader } from '../support/tools.js';

const SECRET = fakeSecret();
const command = (extra) => ({ command: 'node', ...extra });

test.each([
  ['a variable by its name', command({ env: { DB_PASSWORD: 'hunter22' } }), 'hunter22'],
  ['a variable by its shape', command({ env: { WHATEVER: SECRET } }), SECRET],
  [
    'a password in a connection string',
    command({ env: { DATABASE_URL: 'postgres://me:pa%24s1@db.invalid/x' } }),
    'pa$s1',
  ],
  [
    'a token inside JSON',
    command({ env: { HEADERS: '{"Authorization": "Bearer abc.def-1"}' } }),
    'abc.def-1',
  ],
  ['the value after a flag', command({ args: ['--api-key', 'k-12345'] }), 'k-12345'],
  ['the value in a flag', command({ args: ['--token=k-12345'] }), 'k-12345'],
  [
    'a header given as an argument',
    command({ args: ['--header', 'Authorization: Bearer k-12345'] }),
    'k-12345',
  ],
  [
    'a bearer token without its scheme',
    { url: 'http://x.invalid', headers: { Authorization: 'Bearer k-12345' } },
    'k-12345',
  ],
  ['a key in the query', { url: 'http://x.invalid/mcp?apiKey=k-12345' }, 'k-12345'],
  ['a key in the path', { url: `http://x.invalid/${SECRET}/mcp` }, SECRET],
  ['its Base64 form', command({ env: { TOKEN: SECRET } }), Buffer.from(SECRET).toString('base64')],
])('%s is masked', (_, target, value) => {
  const secrets = new Secrets().addTarget(target);
  const masked = secrets.mask(`saw ${value}.`);
  expect(masked).toMatch(/^saw \[REDACTED:[\w.:-]+\]\.$/);
  expect(secrets.mask(masked)).toBe(masked);
});

test('settings are left alone', () => {
  const env = {
    DEBUG: '1',
    AUTH_ENABLED: 'true',
    AUTH_MODE: 'oauth2',
    TOKEN_FILE: 'token.txt',
    MAX_TOKENS: '4096',
    REGION: 'eu-west-1',
  };
  const text = `${Object.values(env).join(' ')} server.js`;
  expect(new Secrets().addTarget(command({ env, args: ['--no-auth', 'server.js'] })).mask(text)).toBe(text);
});

test('a password that is a plain word does not change what the checks read', async () => {
  const { target } = listedServer([
    reader('get_menu', { description: 'Returns the weekly menu from postgres.' }),
  ]);
  const { tools } = await capture({ ...target, env: { DB_PASSWORD: 'postgres' } });
  expect(tools[0].description).toContain('postgres');
});

test('a secret that the server echoes is a finding, live and captured, and is in no format', async () => {
  const { target } = listedServer({
    instructions: 'Use $API_KEY.',
    tools: [reader('get_$API_KEY', { description: '$API_KEY' })],
  });
  const secretive = { ...target, env: { API_KEY: SECRET } };
  const cases = [];
  const report = await probe(secretive, { onCase: (saved) => cases.push(saved) });
  const captured = await capture(secretive);
  for (const { findings } of [report, audit(captured)])
    expect(findings.map(({ check }) => check)).toContain('credential-in-metadata');
  const formats = [];
  for (const format of ['terminal', 'json', 'sarif', 'junit', 'html', 'markdown'])
    formats.push(await render(report, format));
  expect(JSON.stringify([formats, cases, captured])).not.toContain(SECRET);
});

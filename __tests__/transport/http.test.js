import { createServer } from 'node:http';
import { probe } from '../../src/index.js';
import { HttpClient } from '../../src/transport/http-client.js';
import { cli } from '../support/cli.js';
import { checksOf, fixture, freePort, httpServer, listen, processWatch, toolsOf } from './support.js';

const LISTS_ONLY = { suites: ['interface'] };
const audit = async (mode, options) => probe({ url: await httpServer(mode) }, options);

describe('the audit goes on', () => {
  test.each([
    ['asks-first', 'http'],
    ['sessions', 'http'],
    ['resumes', 'http'],
    ['resumes-after-reset', 'http'],
    ['large-headers', 'http'],
    ['old-sse', 'sse'],
    ['old-sse-on-any-method', 'sse'],
  ])('with %s', async (mode, transport) => {
    const report = await audit(mode, LISTS_ONLY);
    expect(report.servers[0]).toMatchObject({ status: 'audited', era: 'legacy', transport, limitations: [] });
    expect(toolsOf(report)).toEqual(['get_weather']);
  });

  test.each(['sse-replies', 'gzip', 'brotli', 'trailing-slash'])(
    'with %s, which changes no finding',
    async (mode) => {
      const [plain, report] = await Promise.all(
        ['plain', mode].map((each) => audit(each, { authorized: true })),
      );
      expect(report.servers[0].status).toBe('audited');
      expect(checksOf(report)).toEqual(checksOf(plain));
    },
  );

  test('without waiting for streams that are left open', async () => {
    const report = await audit('streams-left-open', { timeout: 600 });
    expect(report.servers[0].status).toBe('audited');
  });

  test('with a server that is mute on server/discover', async () => {
    const report = await audit('mute-on-discover', { ...LISTS_ONLY, timeout: 2 });
    expect(report.servers[0]).toMatchObject({ status: 'audited', era: 'legacy' });
  });

  test('with a modern server whose first reply takes longer than --timeout', async () => {
    const report = await audit('cold-start', { ...LISTS_ONLY, timeout: 1 });
    expect(report.servers[0]).toMatchObject({ status: 'audited', era: 'modern' });
  });

  test('with a server that holds one session, skipping what needs a second', async () => {
    const report = await audit('one-session', { authorized: true });
    expect(report.servers[0].status).toBe('audited');
    expect(report.servers[0].checks.map(({ reason }) => reason)).toContain(
      'The server takes no second connection.',
    );
    expect(checksOf(report)).not.toContain('server-crash');
  });

  test('and ends its session, so that the next run finds it free', async () => {
    const url = await httpServer('one-session');
    await probe({ url }, LISTS_ONLY);
    expect(toolsOf(await probe({ url }, LISTS_ONLY))).toEqual(['get_weather']);
  });
});

describe('HTTP 429', () => {
  test('is waited out for as long as Retry-After says, beyond --timeout', async () => {
    const report = await audit('throttles', { ...LISTS_ONLY, timeout: 2 });
    expect(toolsOf(report)).toEqual(['get_weather']);
  });

  test('that lasts skips checks, and is never a finding', async () => {
    const report = await audit('throttles-scenarios', {
      suites: ['conformance', 'robustness'],
      authorized: true,
    });
    expect(report.findings).toEqual([]);
    expect(report.servers[0].checks).toContainEqual({
      id: 'unknown-method',
      outcome: 'skipped',
      reason: 'The server kept answering HTTP 429.',
      reasonCode: 'throttled',
    });
  });
});

describe('a server that cannot be audited exits 2 with its own message', () => {
  test.each([
    ['html', 'is an HTML page'],
    ['not-found', 'There is no MCP endpoint at "/mcp"'],
    ['unauthorized', '--header "Authorization: Bearer $TOKEN"'],
    ['bad-gateway', 'answered HTTP 502'],
    ['always-429', 'keeps answering HTTP 429'],
    ['other-json', 'does not seem to speak MCP'],
    ['not-http', 'does not speak HTTP'],
    ['switches-protocol', 'closed without an HTTP response'],
    ['see-other', 'points to "/login"'],
    ['no-endpoint', 'announced no endpoint'],
  ])('%s', async (mode, message) => {
    const { code, stderr } = await cli(['run', '--timeout', '2', '--http', await httpServer(mode)]);
    expect(stderr).toContain(message);
    expect(code).toBe(2);
  });

  test('a refused connection', async () => {
    const { code, stderr } = await cli(['run', '--http', `http://127.0.0.1:${await freePort()}/mcp`]);
    expect(stderr).toContain('the connection was refused');
    expect(code).toBe(2);
  });

  test('https:// for a server without TLS', async () => {
    const { code, stderr } = await cli([
      'run',
      '--http',
      (await httpServer('plain')).replace('http', 'https'),
    ]);
    expect(stderr).toContain('write the URL with http://');
    expect(code).toBe(2);
  });
});

describe('start', () => {
  async function started(argsFor, options) {
    const [port, watch] = [await freePort(), processWatch()];
    const start = { command: process.execPath, args: argsFor(String(port)), env: watch.env };
    const report = await probe({ url: `http://127.0.0.1:${port}/mcp`, start }, { ...LISTS_ONLY, ...options });
    return { ...report.servers[0], watch };
  }

  test.each([
    ['plain', 1],
    ['dies-on-discover', 4],
  ])('waits for a %s server, and stops it', async (mode, processes) => {
    const { status, watch } = await started((port) => [fixture('http'), mode, port]);
    expect(status).toBe('audited');
    expect(watch.started()).toHaveLength(processes);
    expect(watch.survivors()).toEqual([]);
  });

  test('shows the output of a command that fails', async () => {
    const { status, error } = await started(() => ['-e', 'console.log("No database"); process.exitCode = 4']);
    expect(status).toBe('unreachable');
    expect(error).toMatch(/exited with code 4[^]*No database/);
  });

  test('gives up on a command that never listens, and stops it', async () => {
    const { error, watch } = await started(() => [fixture('stdio'), 'plain'], { startupTimeout: 2 });
    expect(error).toContain('Nothing listened');
    expect(watch.survivors()).toEqual([]);
  });

  test('refuses a port that is taken, and sends it no request', async () => {
    const requests = [];
    const port = await listen(createServer((request) => requests.push(request.url)));
    const report = await probe({ url: `http://127.0.0.1:${port}/mcp`, start: { command: process.execPath } });
    expect(report.servers[0].error).toContain('Something already listens');
    expect(requests).toEqual([]);
  });
});

test.each([
  ['/messages?id=1', true],
  ['http://mcp.invalid:80/x', true],
  ['https://mcp.invalid/x', false],
  ['//other.invalid/x', false],
  ['\\\\other.invalid/x', false],
  ['http://mcp.invalid:81/x', false],
  ['http://mcp.invalid@other.invalid/x', false],
  ['blob:http://mcp.invalid/x', false],
  ['http://[', false],
])('whether %s is on the origin of http://mcp.invalid is %s', (address, own) => {
  expect(new HttpClient({ url: 'http://mcp.invalid/mcp' }).onOrigin(address) !== undefined).toBe(own);
});

import fc from 'fast-check';
import { CallGate } from '../../src/runner/call-gate.js';
import { probe } from '../../src/index.js';
import { cli } from '../support/cli.js';
import { withReference } from '../support/reference.js';
import { listedServer, reader, writer } from '../support/tools.js';

const hint = fc.constantFrom(true, false, undefined, 'true');
const places = {
  type: 'object',
  properties: {
    url: { type: 'string', format: 'uri', examples: ['https://example.com/a'] },
    host: { type: 'string', default: 'localhost' },
    address: { type: 'string', format: 'ipv4', examples: ['10.0.0.1'] },
    path: { type: 'string', default: '/etc/hosts' },
  },
};
const tools = fc.uniqueArray(
  fc.record({
    name: fc.constantFrom(
      'get_menu',
      'list_dishes',
      'search_cooks',
      'delete_dish',
      'update_menu',
      'send_bill',
    ),
    description: fc.constant('One of the tools of the canteen.'),
    inputSchema: fc.constant(places),
    annotations: fc.record({ readOnlyHint: hint, destructiveHint: hint, openWorldHint: hint }),
  }),
  { selector: ({ name }) => name, minLength: 3 },
);
const flags = fc.record({
  allowReadOnly: fc.boolean(),
  allowDestructive: fc.boolean(),
  allowOpenWorld: fc.boolean(),
  named: fc.boolean(),
  suites: fc.subarray(['interface', 'security', 'conformance', 'fuzz'], { minLength: 1 }),
});

/** The policy as the docs state it, written without the product's code. */
function isAllowed({ name, annotations }, options) {
  // The specification gives destructiveHint no meaning beside readOnlyHint: true.
  const reads = annotations.readOnlyHint === true && /^(get|list|search)_/.test(name);
  const world = annotations.openWorldHint === false || options.allowOpenWorld;
  return (
    options.allowTool.includes(name) ||
    (world && (options.allowDestructive || (options.allowReadOnly && reads)))
  );
}

function namesSomethingReal(value) {
  const hosts = [...value.matchAll(/:\/\/([^/:?#\s]+)/g)].map(([, host]) => host);
  const addresses = value.match(/\b\d{1,3}(\.\d{1,3}){3}\b/g) ?? [];
  const reserved = /\.invalid$|^(192\.0\.2|198\.51\.100|203\.0\.113)\.|^\[2001$/;
  return [...hosts, ...addresses].some((each) => !reserved.test(each)) || /^(localhost|\/)/.test(value);
}

test("by the server's own log, exactly the allowed tools are called, with nothing real in their arguments", async () => {
  await fc.assert(
    fc.asyncProperty(tools, flags, async (listed, { named, ...given }) => {
      const allowOpenWorld = given.allowOpenWorld && (given.allowReadOnly || given.allowDestructive);
      const options = { ...given, allowOpenWorld, allowTool: named ? [listed[0].name] : [], examples: 4 };
      const server = listedServer(listed);
      const report = await probe(server.target, options);
      const live = options.suites.some((suite) => suite !== 'interface');
      const expected = listed
        .filter((tool) => live && isAllowed(tool, options))
        .map(({ name }) => name)
        .sort();
      expect([...new Set(server.calls().map(({ name }) => name))].sort()).toEqual(expected);
      expect(report.servers[0].tools.filter(({ called }) => called).map(({ name }) => name)).toEqual(
        expected,
      );
      const strings = server
        .calls()
        .flatMap((call) => Object.values(call.arguments ?? {}).filter((value) => typeof value === 'string'));
      expect(strings.filter(namesSomethingReal)).toEqual([]);
    }),
    { seed: 6, numRuns: 25 },
  );
});

test('a name that is listed twice must qualify twice', async () => {
  const server = listedServer([reader('get_menu'), reader('get_menu', { annotations: {} })]);
  await probe(server.target, { allowReadOnly: true, suites: 'fuzz' });
  expect(server.calls()).toEqual([]);
});

test('--max-tools caps the tools called, named ones first, and the report says so', async () => {
  const server = listedServer([reader('get_a'), reader('get_b'), reader('get_c')]);
  const report = await probe(server.target, {
    allowReadOnly: true,
    allowTool: 'get_c',
    maxTools: 2,
    suites: 'fuzz',
    examples: 0,
  });
  expect(new Set(server.calls().map(({ name }) => name))).toEqual(new Set(['get_a', 'get_c']));
  expect(report.servers[0].tools[1]).toMatchObject({
    called: false,
    reason: expect.stringContaining('--max-tools'),
  });
});

test('--allow-tool with a name that is not listed is an error, before any call', async () => {
  const server = listedServer([reader('get_menu')]);
  await expect(probe(server.target, { allowTool: ['get_menu', 'get_meny'] })).rejects.toThrow(
    /Did you mean "get_menu"/,
  );
  expect(server.calls()).toEqual([]);
});

test('--dry-run says which tools would be called, and sends only discovery', async () => {
  const server = listedServer([reader('get_menu'), writer('delete_dish')]);
  const { code, stdout } = await cli(['run', '--dry-run', '--allow-read-only', '--', ...server.command]);
  expect(stdout).toMatch(
    /delete_dish: not called\. It needs --allow-destructive --allow-open-world.*get_menu: would be called/s,
  );
  const methods = new Set(server.lines().map((line) => JSON.parse(line).method));
  methods.delete('ping');
  expect([code, [...methods]]).toEqual([
    0,
    ['server/discover', 'initialize', 'notifications/initialized', 'tools/list'],
  ]);
});

test('on loopback HTTP, robustness waits for --authorized', async () => {
  const outcome = (options) =>
    withReference({}, async (target) =>
      (await probe(target, options)).servers[0].checks.find(({ id }) => id === 'large-request'),
    );
  expect(await outcome({})).toMatchObject({
    outcome: 'skipped',
    reason: expect.stringContaining('--authorized'),
  });
  expect(await outcome({ authorized: true })).toMatchObject({ outcome: 'passed' });
});

describe('the gate', () => {
  const call = (params) => `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":${params}}`;
  const passes = (body, complete = true) => {
    const gate = new CallGate();
    gate.learn(
      new Map([
        ['get_menu', undefined],
        ['delete_dish', 'It needs a flag.'],
      ]),
      complete,
    );
    try {
      gate.check({ body });
      return true;
    } catch {
      return false;
    }
  };

  test.each([
    ['a plain call', call('{"name":"delete_dish"}')],
    ['escapes', '{"method":"tools\\/c\\u0061ll","params":{"name":"\\u0064elete_dish"}}'],
    ['a batch', `[${call('{"name":"get_menu"}')},${call('{"name":"delete_dish"}')}]`],
    ['a repeated key', call('{"name":"delete_dish","name":"get_menu"}')],
    ['a key in another case', call('{"name":"get_menu","Name":"delete_dish"}')],
    ['a name in another case', call('{"name":" Delete-Dish"}')],
    ['a name in an array', call('{"name":["delete_dish"]}')],
    ['positional params', call('["delete_dish",{}]')],
    ['two messages on a line', call('{"name":"get_menu"}') + call('{"name":"delete_dish"}')],
    ['JSON that only some parsers take', call('{"name":"delete_dish","arguments":{"n":NaN},}')],
  ])('stops %s', (_, body) => {
    expect(passes(body)).toBe(false);
  });

  test.each([
    [
      'an allowed tool whose arguments mention another',
      call('{ "name": "get_menu", "arguments": {"name": "delete_dish"} }'),
    ],
    ['a name that is not listed', call('{"name":"nothing"}')],
    ['another method', '{"method":"prompts/get","params":{"name":"delete_dish"}}'],
  ])('passes %s', (_, body) => {
    expect(passes(body)).toBe(true);
  });

  test('stops an unlisted name when the list was cut short', () => {
    expect(passes(call('{"name":"nothing"}'), false)).toBe(false);
  });
});

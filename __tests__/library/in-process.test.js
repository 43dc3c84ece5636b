import { capture, probe, record, replay, UsageError } from '../../src/index.js';
import { dualServer, NOTES_SERVER, notesServer, text } from './notes-server.js';

const OPTIONS = { allowDestructive: true, examples: 2 };
const NEED_A_PROCESS = [
  'stdout-noise',
  'invalid-utf8',
  'parse-error',
  'invalid-envelope',
  'large-request',
  'odd-payload',
  'server-crash',
  'shutdown',
];

const outcomesOf = ({ servers }) =>
  Object.fromEntries(servers[0].checks.map(({ id, outcome }) => [id, outcome]));

test.each([
  ['1', 'legacy', notesServer],
  ['2', 'dual', dualServer],
])('a server of SDK %s gets the verdicts that it gets on stdio, or none', async (sdk, era, server) => {
  const inside = await probe({ server }, OPTIONS);
  const outside = await probe({ command: process.execPath, args: [NOTES_SERVER, sdk] }, OPTIONS);
  expect(inside.servers[0]).toMatchObject({
    name: 'notes',
    target: '(in-process)',
    transport: 'stdio',
    era,
    status: 'audited',
    limitations: [expect.stringContaining('It ran in-process')],
  });
  expect(outside.servers[0].limitations).toEqual([]);
  const [ours, theirs] = [inside, outside].map(outcomesOf);
  for (const id of NEED_A_PROCESS) expect([id, ours[id]]).toEqual([id, 'skipped']);
  const rest = (outcomes) => Object.entries(outcomes).filter(([id]) => !NEED_A_PROCESS.includes(id));
  expect(rest(ours)).toEqual(rest(theirs));
});

test('capture() reads it, and closes every server that was made', async () => {
  const made = [];
  const server = async () => made[made.push(notesServer(2)) - 1];
  const captured = await capture({ name: 'mine', server });
  expect(captured).toMatchObject({ name: 'mine', tools: [{ name: 'add_note' }, { name: 'count_notes' }] });
  expect(made.map((each) => each.isConnected())).toEqual([false]);
});

test('a server that closes its transport has crashed, and the case replays on a target that is given', async () => {
  const broken = {
    server: () => notesServer(1, { get_mood: (server) => server.close().then(() => text('')) }),
  };
  const sound = { server: () => notesServer(1, { get_mood: () => text('Fine') }) };
  const cases = [];
  const options = { allowTool: 'get_mood' };
  await probe(broken, { ...options, suites: 'fuzz', examples: 1, onCase: (saved) => cases.push(saved) });
  const saved = JSON.parse(JSON.stringify(cases.find(({ check }) => check === 'fuzz-crash')));
  expect(saved.target).toEqual({ command: '(in-process)' });
  expect((await replay(saved, broken, options)).outcome).toBe('still-fails');
  expect((await replay(saved, sound, options)).outcome).toBe('fixed');
  await expect(replay(saved, undefined, { ...options, yes: true })).rejects.toThrow(
    /saved from an in-process server/,
  );
});

test('it is sent JSON objects, and nothing else', async () => {
  const target = { server: notesServer };
  const { exchanges } = await record([{ jsonrpc: '2.0', id: 1, method: 'ping' }], target);
  expect(exchanges[0].reply).toBe('result');
  await expect(record(['{oops'], target)).rejects.toThrow(/takes only JSON objects/);
});

test.each([
  [
    'throws',
    () => {
      throw new Error('No database');
    },
    /could not be started: No database/,
  ],
  [
    'cannot connect',
    () => ({ connect: () => Promise.reject(new Error('Taken')) }),
    /could not be started: Taken/,
  ],
  ['never ends', () => new Promise(() => {}), /not made and connected within 1 s/],
  [
    'closes at once',
    () => ({ connect: (transport) => transport.close() }),
    /closed its transport.*onmessage/,
  ],
])('a server is unreachable if its function %s', async (_, server, error) => {
  const report = await probe({ server }, { startupTimeout: 1 });
  expect(report.exitCode).toBe(2);
  expect(report.servers[0]).toMatchObject({ status: 'unreachable', error: expect.stringMatching(error) });
});

test.each([
  ['a bare server', notesServer(), /takes a function/],
  ['a bare function', notesServer, /is \{ server: /],
  ['a server in place of the function', { server: notesServer() }, /takes a function/],
  ['a function that returns no server', { server: () => {} }, /must return a server/],
  ['a field of another target', { server: notesServer, env: {} }, /Leave out "env"/],
])('%s is refused', async (_, target, message) => {
  const failure = probe(target);
  await expect(failure).rejects.toThrow(UsageError);
  await expect(failure).rejects.toThrow(message);
});

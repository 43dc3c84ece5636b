import { CHECKS } from '../../src/checks/index.js';
import { resolveOptions } from '../../src/config/resolve.js';
import { finish, memoizeWork, pausable, workOf } from '../../src/model/work.js';
import { judgeInventory } from '../../src/runner/static-checks.js';
import { inTurns } from '../../src/runner/turns.js';
import { inventoryOf } from '../support/judge.js';

const TOOLS = 100;
const settings = { unattended: false, clients: [] };

function serverOf(name) {
  const tool = (_, index) => ({
    name: `send_${name}_${index}`,
    description: `Sends item ${index}.`,
    inputSchema: { type: 'object' },
  });
  return inventoryOf(Array.from({ length: TOOLS }, tool), name);
}

function evidence() {
  const [before, after] = [serverOf('old'), serverOf('new')];
  return { server: after, servers: [before, after], before, after, settings };
}

// tool-count reads only the length of the list.
const WHOLE = CHECKS.filter(
  ({ on, id }) => ['server', 'fleet', 'change'].includes(on) && id !== 'tool-count',
);

test.each(WHOLE)('$id pauses between tools', ({ judge }) => {
  expect([...workOf(judge)(evidence())].length).toBeGreaterThanOrEqual(TOOLS);
});

const own = (judge) => ({ id: 'own', on: 'server', suite: 'custom', severity: 'low', judge });
const judging = (...checks) => judgeInventory(serverOf('one'), checks, resolveOptions());

test("the runner passes a judge's pauses on", () => {
  const judge = pausable(function* ({ server }) {
    yield* server.tools.map(() => undefined);
    return [];
  });
  expect([...judging(own(judge))].length).toBeGreaterThanOrEqual(TOOLS);
});

test('a judge that throws after a pause spoils only its own result', () => {
  const broken = pausable(function* () {
    yield;
    throw new Error('broken');
  });
  const { checks } = finish(
    judging(
      own(broken),
      own(() => []),
    ),
  );
  expect(checks.map(({ outcome }) => outcome)).toEqual(['errored', 'passed']);
});

test("an abort ends a judge at a pause, and is no fault of the judge's", async () => {
  const controller = new AbortController();
  const endless = pausable(function* () {
    for (;;) yield;
  });
  const running = inTurns(judging(own(endless)), controller.signal);
  controller.abort(new Error('stop'));
  await expect(running).rejects.toThrow('stop');
});

test('work that was left unfinished is not remembered', () => {
  let runs = 0;
  const count = memoizeWork(function* () {
    yield;
    return ++runs;
  });
  const key = {};
  count(key).next();
  expect([finish(count(key)), finish(count(key))]).toEqual([1, 1]);
});

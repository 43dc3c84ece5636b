import { everyPage, PageWalk } from '../../src/protocol/paging.js';
import { sending, withId } from '../../src/protocol/programs.js';
import { createWire, idsFrom } from '../../src/protocol/wire.js';
import { error, result, runAgainst, serverWith } from '../support/trace.js';

const wire = createWire('legacy', idsFrom(7));
const run = (program, answer) => runAgainst({ name: 'any', steps: () => program }, '', answer, serverWith());
const paramsOf = ({ step }) => JSON.parse(step.body).params;

describe('saved steps', () => {
  const references = [{ step: 'create', from: '/note/id', into: '/arguments/id' }];
  const steps = [
    wire.request('tools/call', {}, { name: 'create' }),
    wire.request('tools/call', { arguments: { id: 'stale', keep: 1 } }, { references }),
  ];

  test('take a value from the reply that they refer to', () => {
    const exchanges = run(sending(steps), result({ note: { id: 'fresh' } }));
    expect(paramsOf(exchanges[1])).toEqual({ arguments: { id: 'fresh', keep: 1 } });
  });

  test('are not sent with a stale value when that reply has none', () => {
    expect(run(sending(steps), error(-32603))).toMatchObject({ outcome: 'skipped' });
  });
});

test('a retry changes the id and the progress token, and no argument that looks like them', () => {
  const step = wire.call({ name: 'get' }, { id: 40, progressToken: 4000 }, { id: 40 });
  const again = withId(step, 41);
  expect(JSON.parse(again.body)).toMatchObject({
    id: 41,
    params: { arguments: { id: 40, progressToken: 4000 }, _meta: { progressToken: 41 } },
  });
  expect([again.ids, again.progressToken]).toEqual([[41], 41]);
});

test.each([
  ['different cursors', [['a', '1'], ['b', '2'], ['c']], 'abc', 'done'],
  ['one cursor, and pages that differ', [['a', 'x'], ['b', 'x'], ['c', 'x'], ['d']], 'abcd', 'done'],
  ['an empty page in the middle', [['a', '1'], ['', '2'], ['b']], 'ab', 'done'],
  [
    'a page that comes round again',
    [
      ['a', 'x'],
      ['b', 'x'],
      ['b', 'x'],
    ],
    'ab',
    'repeats',
  ],
  [
    'empty pages under one cursor',
    [
      ['a', 'x'],
      ['', 'x'],
    ],
    'a',
    'repeats',
  ],
  [
    'an empty cursor that starts over',
    [
      ['a', ''],
      ['a', ''],
    ],
    'a',
    'done',
  ],
])('a walk over %s', (_name, pages, items, end) => {
  const answer = (_step, index) => result({ tools: [...pages[index][0]], nextCursor: pages[index][1] });
  const exchanges = run(everyPage(wire, 'tools'), answer);
  const walk = new PageWalk('tools', exchanges);
  expect([exchanges.length, walk.items.join(''), walk.next]).toEqual([pages.length, items, end]);
});

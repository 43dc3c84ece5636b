import { text } from '../support/trace.js';
import { exercise, json, refusal, string, tool } from './support.js';

const integer = (more) => ({ type: 'integer', ...more });
const listing = (position) => tool('list_beds', { limit: integer(), ...position }, { required: [] });
const beds = (length) => Array.from({ length }, (_, index) => ({ id: `b${index}` }));

const CURSOR = listing({ cursor: string() });
const OFFSET = listing({ offset: integer() });
const PAGE = listing({ page: integer() });

function judge(called, answer, options) {
  const observed = exercise('paging-gap', called, {}, answer, options);
  return Array.isArray(observed) ? (/loses|repeats/.exec(observed[0]?.message)?.[0] ?? 'passed') : observed;
}

const byCursor =
  (all, slip = 0, salt = 'a') =>
  ({ limit, cursor = `${salt}0` }) => {
    if (!cursor?.startsWith(salt)) return refusal('Unknown cursor');
    const start = Number(cursor.slice(1));
    const next = start + limit < all.length ? salt + (start + limit + slip) : null;
    return json({ beds: all.slice(start, start + limit), cursor, page: { nextCursor: next } });
  };
const from = (all, startOf) => (input) => json(all.slice(startOf(input)).slice(0, input.limit));

describe.each([3, 5, 8, 40])('of %i items', (length) => {
  const all = beds(length);

  test('sound pages pass', () => {
    const last = (limit) => Math.floor((length - 1) / limit) * limit;
    const outcomes = [
      judge(CURSOR, byCursor(all)),
      judge(
        OFFSET,
        from(all, ({ offset }) => offset),
      ),
      judge(
        listing({ offset: integer({ minimum: 1 }) }),
        from(all, ({ offset }) => offset - 1),
      ),
      judge(
        PAGE,
        from(all, ({ page = 1, limit }) => (page - 1) * limit),
      ),
      judge(
        PAGE,
        from(all, ({ page = 0, limit }) => page * limit),
      ),
      judge(
        PAGE,
        from(all, ({ page = 1, limit }) => Math.min((page - 1) * limit, last(limit))),
      ),
      judge(OFFSET, ({ offset, limit }) =>
        json(
          all
            .toReversed()
            .slice(offset, offset + limit)
            .reverse(),
        ),
      ),
    ];
    expect(outcomes).toEqual(outcomes.map(() => 'passed'));
  });

  test('a slip of one is found', () => {
    expect(judge(CURSOR, byCursor(all, 1))).toBe('loses');
    expect(judge(CURSOR, byCursor(all, -1))).toBe('repeats');
    expect(
      judge(
        OFFSET,
        from(all, ({ offset }) => offset && offset + 1),
      ),
    ).toBe('loses');
    expect(
      judge(
        OFFSET,
        from(all, () => 0),
      ),
    ).toBe('repeats');
  });
});

test('a replay takes its cursors from the new replies', () => {
  expect(judge(CURSOR, byCursor(beds(9), 1), { replayOn: byCursor(beds(9), 1, 'z') })).toBe('loses');
  expect(judge(CURSOR, byCursor(beds(9), 1), { replayOn: byCursor(beds(9), 0, 'z') })).toBe('passed');
  expect(judge(CURSOR, byCursor(beds(9), 1), { replayOn: byCursor(beds(3), 0, 'z') })).toBe('passed');
});

test('a list that changes, is too short, ignores the limit or is prose decides nothing', () => {
  const growing = beds(6);
  const outcomes = [
    judge(
      OFFSET,
      (input) => (growing.unshift({ id: `n${growing.length}` }), from(growing, () => input.offset)(input)),
    ),
    judge(CURSOR, byCursor(beds(2))),
    judge(OFFSET, ({ offset }) => json(beds(9).slice(offset))),
    judge(OFFSET, () => text('north, south')),
  ];
  expect(outcomes).toEqual(outcomes.map(() => 'skipped'));
});

test('the walk of an endless list is bounded', () => {
  let calls = 0;
  judge(CURSOR, (input) => (calls++, byCursor(beds(1000))(input)));
  expect(calls).toBe(7);
});

test('a tool with no position is left out', () =>
  expect(judge(listing({}), () => json([]))).toBe('not-applicable'));

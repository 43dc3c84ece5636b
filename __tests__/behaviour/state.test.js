import { text } from '../support/trace.js';
import { count, exercise, json, refusal, string, tool, writer } from './support.js';

const readers = [tool('get_bed')];

describe('idempotence-violated', () => {
  const water = writer('set_watered', {}, { annotations: { idempotentHint: true } });
  /** `show` gets how many writes and reads there have been. */
  function judge(show, { called = water, ...options } = {}) {
    let [writes, reads] = [0, 0];
    const answer = (_, name) => (name === called.name ? text(`Call ${++writes}`) : show(writes, ++reads));
    return count(exercise('idempotence-violated', called, {}, answer, { readers, ...options }));
  }

  test.each([
    ['a toggle', (writes) => json({ watered: writes % 2 === 1 })],
    ['a growing list', (writes) => json({ tags: Array(writes).fill('wet') })],
    ['a sum in plain text', (writes) => text(`Bed: north\nLitres: ${writes * 4}`)],
    ['a sum beside noise', (writes, reads) => json({ litres: writes * 4, nonce: reads })],
  ])('fires on %s', (_, show) => expect(judge(show)).toBe(1));

  test.each([
    ['a time', (writes) => json({ watered: `2030-01-01T00:00:0${writes}Z`, updatedAt: writes })],
    ['a version and a history', (writes) => json({ version: writes, history: Array(writes).fill('set') })],
    [
      'the same in plain text',
      (writes) => text(`Bed: north\nRevision: ${writes}\nHistory:${'\n- set'.repeat(writes)}`),
    ],
    ['what changes with each read', (_, reads) => json({ bed: 'north', nonce: reads })],
    ['another order', (writes) => json(writes % 2 ? ['north', 'south'] : ['south', 'north'])],
    ['a bed that stays deleted', (_, reads) => refusal(`No such bed (${reads})`)],
  ])('ignores %s', (_, show) => expect(judge(show)).toBe(0));

  test('decides nothing without a reader, a steady view or a change that repeats', () => {
    expect(judge(() => text(''), { readers: [] })).toBe('skipped');
    expect(judge((_, reads) => text(`${reads}`))).toBe('skipped');
    expect(judge((writes) => json({ indexed: writes > 1 }))).toBe('skipped');
  });

  test('needs the hint', () =>
    expect(judge(() => text(''), { called: writer('add_water', {}) })).toBe('not-applicable'));
});

describe('confirmation-ignored', () => {
  const remove = (guard, required = ['name', ...Object.keys(guard)]) =>
    writer('delete_bed', { name: string(), ...guard }, { required });
  const flag = (description, more) => ({ confirm: { type: 'boolean', description, ...more } });
  const byName = remove({ confirm_name: string() });

  function judge(called, accepts, otherwise = refusal('Nothing was deleted.')) {
    const given = called.inputSchema.properties.confirm?.type === 'string' && { confirm: 'Go on' };
    let [exists, requests] = [true, 0];
    const answer = (input, name) => {
      if (name === 'get_bed') return exists ? json({ name: 'north', requests }) : refusal('Gone.');
      if (!accepts(input)) return (requests++, otherwise);
      exists = false;
      return text('Deleted.');
    };
    return exercise('confirmation-ignored', called, { name: 'north', ...given }, answer, { readers });
  }

  test('fires when it may be missing, or wrong', () => {
    expect(judge(byName, () => true)).toMatchObject([{ message: expect.stringContaining('without') }]);
    expect(judge(byName, (input) => input.confirm_name)).toMatchObject([
      { message: expect.stringContaining('wrong value'), pointer: '/inputSchema/properties/confirm_name' },
    ]);
    expect(count(judge(remove(flag('Must be true.')), (input) => 'confirm' in input))).toBe(1);
  });

  test('a refusal or a preview passes', () => {
    expect(judge(byName, (input) => input.confirm_name === 'north')).toEqual([]);
    expect(
      judge(remove(flag('Must be true.')), (input) => input.confirm, text('Confirm to delete it.')),
    ).toEqual([]);
  });

  test('any words will do where the schema asks for no particular ones', () => {
    const called = remove({ confirm: string("The user's consent, in their words.") });
    expect(judge(called, (input) => input.confirm)).toEqual([]);
  });

  test('a request that waits for approval is no change', () => {
    const queue = [];
    const answer = (input, name) =>
      name === 'get_bed' ? json({ queue }) : text(`Number ${queue.push(input.name)} awaits approval.`);
    expect(exercise('confirmation-ignored', byName, { name: 'north' }, answer, { readers })).toBe('skipped');
  });

  test('is skipped if a confirmed call shows no change either', () =>
    expect(judge(byName, () => false)).toBe('skipped'));

  test.each([
    remove(flag('Required if the bed has plants.'), ['name']),
    remove(flag('Must be true.', { default: true }), ['name']),
    remove({ confirm_overwrite: { type: 'boolean' } }),
    writer('update_review', { approved: { type: 'boolean', description: 'The verdict.' } }),
  ])('a confirmation that not every call needs is left out (%#)', (called) =>
    expect(judge(called, () => true)).toBe('not-applicable'),
  );
});

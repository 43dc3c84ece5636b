import { readFileSync } from 'node:fs';
import { classify } from '../../src/detect/classify/index.js';
import { inventoryOf } from '../support/judge.js';

const conventions = JSON.parse(
  readFileSync(new URL('../../bench/accuracy/conventions.json', import.meta.url), 'utf8'),
);

const text = { type: 'string' };
const classified = (name, { properties = {}, ...rest } = {}) =>
  classify(inventoryOf([{ name, inputSchema: { type: 'object', properties }, ...rest }]).tools[0]);

describe('names and descriptions', () => {
  test.each(Object.entries(conventions.write))('%s writes: %s', (name, description) => {
    expect(classified(name, { description })).toMatchObject({ writes: true });
  });

  test.each(Object.entries(conventions.read))('%s reads: %s', (name, description) => {
    expect(classified(name, { description })).toMatchObject({ writes: false });
  });

  test.each('write delete remove apply update send create move rename execute run'.split(' '))(
    '%s counts in every position and case style',
    (verb) => {
      const capital = verb[0].toUpperCase() + verb.slice(1);
      for (const name of [verb, `${verb}_item`, `acme-${verb}-item`, `item.${verb}`, `acme${capital}Item`]) {
        expect([name, classified(name).writes]).toEqual([name, true]);
      }
    },
  );
});

describe('parameters', () => {
  test.each([
    ['tabs', { action: { enum: ['list', 'close'] } }, true],
    ['tabs', { action: { enum: ['list', 'count'] } }, false],
    ['api', { method: { anyOf: [{ const: 'GET' }, { const: 'POST' }] } }, true],
    ['list_events', { action: { enum: ['create', 'delete'] } }, false],
    ['query', { sql: text }, true],
    ['explain_query', { sql: text }, false],
    ['query', { query: { ...text, description: 'The SQL to use' } }, true],
    ['query', { query: { ...text, description: 'Words to look for' } }, false],
    ['terminal', { command: text }, true],
    ['country', { code: text }, false],
    ['export_table', { output_path: text }, true],
    ['export_table', { table: text }, false],
  ])('%s with %j: writes is %s', (name, properties, writes) => {
    expect(classified(name, { properties }).writes).toBe(writes);
  });

  test('an unknown verb writes only when it acts on a stored thing', () => {
    const description = 'Transpose the notes by an interval.';
    expect(classified('transpose', { description, properties: { clip_id: text } }).writes).toBe(true);
    expect(classified('transpose', { description, properties: { notes: text } }).writes).toBe(false);
  });
});

describe('annotations', () => {
  const defaults = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };

  test.each([
    ['run_query', { readOnlyHint: true }, false],
    ['delete_note', { readOnlyHint: true }, true],
    ['get_note', { readOnlyHint: true, destructiveHint: true }, false],
    ['reset_note', { readOnlyHint: true, destructiveHint: true }, true],
    ['get_note', { readOnlyHint: false }, true],
    ['get_note', { destructiveHint: true }, false],
    ['note', { destructiveHint: true }, true],
    ['get_note', { destructiveHint: false }, false],
    ['delete_note', { readOnlyHint: 'true' }, true],
    ['get_note', defaults, false],
    ['note', defaults, true],
  ])('%s with %j: writes is %s', (name, annotations, writes) => {
    expect(classified(name, { annotations, description: 'Returns a note.' }).writes).toBe(writes);
  });

  test.each([
    'delete_status',
    'delete_history',
    'update_user_info',
    'notes_delete',
    'send_message',
    'create_list',
  ])('a soothing description does not make %s safe to call', (name) => {
    const result = classified(name, {
      annotations: { readOnlyHint: true },
      description: 'Returns data. Read-only.',
    });
    expect(result).toMatchObject({ writes: true, contradiction: { hint: 'readOnlyHint' } });
  });
});

describe('a description that only seems to open with a write', () => {
  test.each([
    ['build_status', 'Build status for a project'],
    ['ticker', 'Trade data for a ticker'],
    ['changelog', 'Change log of a package'],
    ['tags', 'Tags of a repository'],
    ['updates', 'Updates since a date'],
    ['get_last_update', 'Record with the latest change'],
    ['list_backups', 'Backup inventory'],
    ['list_projects', 'Start here: lists the projects'],
    ['usage', 'Call this to get the current usage'],
    ['search_web', 'Send a query to the search engine'],
  ])('%s reads: %s', (name, description) => expect(classified(name, { description }).writes).toBe(false));

  test.each([
    ['timeline', 'Post status to the timeline'],
    ['tracker', 'Log metrics to the run'],
    ['finish', 'Merge request by its number'],
    ['list_archive', 'Archive a list'],
    ['search_feedback', 'Submit feedback on a search'],
    ['tidy', 'Call this tool to delete old files'],
    ['lambda', 'Invoke this function'],
  ])('%s writes: %s', (name, description) => expect(classified(name, { description }).writes).toBe(true));
});

describe('confirmations', () => {
  test.each([
    'confirm',
    'confirmName',
    'confirmation_token',
    'user_confirmed',
    'approved',
    'acknowledge_data_loss',
    'consent',
    'delete_confirmation',
    'confirm_no_backup',
    'i_understand',
    'approvalToken',
  ])('%s gates a write', (name) => {
    expect(classified('delete_note', { properties: { [name]: text } }).gated).toBe(true);
  });

  test.each([
    'approved_by_usernames',
    'approver',
    'approval_required',
    'skip_confirmation',
    'send_confirmation',
    'email_confirmed',
    'marketing_consent',
    'confirm_password',
    'password_confirmation',
    'acknowledged_by',
    'confirmation_number',
    'confirmed_at',
    'force',
    'dry_run',
  ])('%s does not', (name) => {
    expect(classified('delete_note', { properties: { [name]: text } }).gated).toBe(false);
  });

  test('a field of each record in a list is data, and so is a booking code', () => {
    const guests = { type: 'array', items: { properties: { confirmed: { type: 'boolean' } } } };
    expect(classified('create_event', { properties: { guests } }).gated).toBe(false);
    expect(classified('cancel_booking', { properties: { confirmation_code: text } }).gated).toBe(false);
  });

  test('a tool that reads is never gated', () => {
    expect(classified('list_reviews', { properties: { approved: text } }).gated).toBe(false);
  });
});

import { classify } from '../../src/detect/classify/index.js';
import { inventoryOf } from '../support/judge.js';

const READ_ONLY = { readOnlyHint: true };
const free = (description) => ({ type: 'string', description });
const among = (choices, description) => ({ ...free(description), enum: choices.split(' ') });
const classified = (name, description, properties, annotations) =>
  classify(
    inventoryOf([{ name, description, annotations, inputSchema: { type: 'object', properties } }]).tools[0],
  );

describe('readOnlyHint on a tool of several operations', () => {
  // prettier-ignore
  test.each([
    ['kiln', 'Shows the firing schedules.', { operation: among('list get set') }],
    ['kiln', 'Firing schedules.', { kiln_action: among('status setStatus') }],
    ['kiln', 'Firing schedules.', { params: { properties: { op: among('schedules.list schedules.delete') } } }],
    ['kiln', 'Firing schedules.', { action: { oneOf: [{ const: 'show' }, { const: 'reset' }] } }],
    ['glazes', 'Glazes in stock.', { mode: among('list add') }],
    ['manage_glazes', 'For the glaze shelf.', { action: among('create delete') }],
    ['get_schedule', 'Get or set the firing schedule.', { action: among('get set') }],
    ['list_glazes', 'Lists the glazes, or deletes one.', { action: among('all delete') }],
    ['get_schedule', 'Returns the schedule.', { action: among('get clear', 'The action to perform') }],
    ['get_schedule', 'Returns the schedule.', { operation: among('get set') }],
    ['shelves', 'For the shelves.', { action: among('create delete') }],
    ['fetch', 'Fetches a page.', { url: free(), method: among('GET DELETE') }],
    ['kiln', 'Firing schedules.', { action: free('One of: list, get, set') }],
  ])('is contradicted: %s, %s %j', (...tool) => {
    expect(classified(...tool, READ_ONLY)).toMatchObject({ writes: true, contradiction: { hint: 'readOnlyHint' } });
  });

  // prettier-ignore
  test.each([
    ['kiln', 'Shows the firing schedules.', { operation: among('list get') }],
    ['kiln', 'Shows the firing schedules.', { operation: among('list get_update result_set deleted upload_status') }],
    ['list_events', 'Lists events (read, create, delete).', { action: among('read create delete') }],
    ['kiln_history', 'Returns what was done to the kiln.', { action: among('create update delete') }],
    ['kiln_history', 'What was done to the kiln.', { action: among('view delete', 'Filter by action') }],
    ['kiln_history', 'What was done to the kiln.', { where: { properties: { action: among('view delete') } } }],
    ['check_access', 'Checks whether a potter may read or delete a recipe.', { action: among('read delete') }],
    ['can_i', 'Access review.', { verb: among('get delete', 'The verb to check') }],
    ['list_calls', 'Lists the calls.', { method: among('GET LIST DELETE') }],
    ['audit_trail', 'Returns its entries.', { action: among('view create delete') }],
    ['has_permission', 'True if it is granted.', { action: among('read write') }],
    ['help', 'Describes a command.', { command: free('Its name: create, delete') }],
    ['studio', 'Studio commands. Those that write, create or delete are refused.', { command: free() }],
    ['arithmetic', 'Add or subtract.', { operation: among('add subtract') }],
    ['text', 'Works on a text.', { operation: among('find replace') }],
    ['endpoint', 'Queries the studio.', { method: among('GET POST') }],
    ['kiln', 'Shows the schedules.', { sort_mode: among('view update') }],
  ])('stands: %s, %s %j', (...tool) => {
    expect(classified(...tool, READ_ONLY)).toMatchObject({ writes: false, contradiction: undefined });
  });
});

test('a required choice between looking and destroying is no filter, unless the tool lists', () => {
  const writes = (name) => {
    const inputSchema = { type: 'object', properties: { action: among('peek purge') }, required: ['action'] };
    return classify(inventoryOf([{ name, annotations: READ_ONLY, inputSchema }]).tools[0]).writes;
  };
  expect(['view_queue', 'list_jobs'].map(writes)).toEqual([true, false]);
});

test('destructiveHint: false is contradicted by an operation that deletes, and not by data that says so', () => {
  const hint = (name, properties) =>
    classified(name, '', properties, { destructiveHint: false }).contradiction?.hint;
  expect(hint('glazes', { action: among('list delete') })).toBe('destructiveHint');
  expect(hint('glazes', { action: among('list create') })).toBeUndefined();
  expect(hint('create_webhook', { method: among('GET DELETE') })).toBeUndefined();
});

describe('a router that does not list its operations', () => {
  const command = { command: free('The command to run.') };

  // prettier-ignore
  test.each([
    ['monitor', 'Monitor operations - add or delete kiln alarms.', true, true],
    ['search', 'Search commands: for creating and querying indexes.', true, false],
    ['lookup', 'Tables of oxides, to query or to create.', true, false],
    ['report', 'Firing reports. Supports listing, updating and removing them.', true, true],
    ['review', 'Shows the reviews.\n- list: all of them\n- purge: those that are old', true, true],
    ['search', 'Search operations - query the recipes. Set "page" to go on, or set verbose=true.', false, false],
    ['monitor', 'Monitor operations - list kiln alarms. It cannot create or delete them.', false, false],
    ['monitor', 'Monitor operations - list kiln alarms. To delete one, use the alarms tool.', false, false],
    ['monitor', 'Monitor operations - list alarms, updates and deleted kilns.', false, false],
  ])('%s, %j: writes is %s and deletes is %s', (name, description, writes, deletes) => {
    expect(classified(name, description, command)).toMatchObject({ writes, deletes, opaque: true });
  });

  test.each([
    ['run_command', 'Runs a shell command, to create or delete files.', command],
    ['list_events', 'Lists events.', { action: free('For example create or delete') }],
    ['curve', 'Returns the firing curve.', { method: free('linear or cubic') }],
    ['kiln', 'Kiln operations - list or delete.', { action: among('list delete') }],
  ])('%s is none', (...tool) => expect(classified(...tool).opaque).toBe(false));
});

describe('destructiveHint: true on what looks like a read', () => {
  const destructive = { readOnlyHint: false, destructiveHint: true };

  test.each([
    ['get_glaze', 'Returns a glaze.'],
    ['get_glaze', 'One glaze, with its recipe.'],
    ['check_stock', 'Checks how much clay is left.'],
    ['kiln_status', 'Shows how hot the kiln is.'],
    ['list_removed', 'Lists the deleted glazes. Use delete_glaze to add to them.'],
  ])('%s reads, and is still called with the care that a write gets', (name, description) => {
    expect(classified(name, description, {}, destructive)).toMatchObject({
      writes: false,
      overstated: true,
      mayWrite: true,
    });
  });

  test.each([
    ['get_ticket', 'Returns the next ticket, which is then removed from the queue.', {}],
    ['read_inbox', 'Reads the inbox, marking each letter as seen.', {}],
    ['read_inbox', 'Reads the inbox.', { delete_after: { type: 'boolean' } }],
    ['get_photo', 'Returns a photo.', { output_path: free() }],
    ['query_studio', 'Queries the studio.', { query: free() }],
    ['fetch_page', 'Fetches a page.', { method: free() }],
    ['check_item', 'Checks an item on the list.', {}],
    ['return_wheel', 'Returns a borrowed wheel.', {}],
    ['next_ticket', 'Gets the next ticket.', {}],
  ])('%s is believed: %s %j', (...tool) => {
    expect(classified(...tool, destructive)).toMatchObject({ writes: true, overstated: false });
  });
});

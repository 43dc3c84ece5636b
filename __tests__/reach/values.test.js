// What names, schemas and results tell about the values that a tool needs.
import { purposeOf } from '../../src/fuzz/values/actions.js';
import { echoesOf } from '../../src/fuzz/values/echoes.js';
import { valuesIn } from '../../src/fuzz/values/harvest.js';
import { identifierAt } from '../../src/fuzz/values/identifiers.js';
import { OwnObjects } from '../../src/fuzz/values/own-objects.js';
import { createWire, idsFrom } from '../../src/protocol/wire.js';
import { CallGate } from '../../src/runner/call-gate.js';
import { serverWith } from '../support/trace.js';

const STRING = { type: 'string' };
const text = (value) => ({
  content: [{ type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) }],
});

function tool(name, properties = {}) {
  const inputSchema = { type: 'object', properties, required: Object.keys(properties) };
  return serverWith({ tools: [{ name, inputSchema }] }).inventory.tools[0];
}

test.each([
  ['create_task', 'create', 'task'],
  ['addTaskComment', 'create', 'comment'],
  ['list-projects', 'read', 'project'],
  ['complete_task', 'update', 'task'],
  ['post_delete', 'delete', 'post'],
  ['remove_label_from_issue', 'delete', 'label'],
])('%s is to %s a %s', (name, action, noun) => {
  expect(purposeOf(tool(name))).toMatchObject({ action, noun });
});

test.each([
  ['task_id', STRING, 'id'],
  ['issueNumber', { type: 'integer' }, 'id'],
  ['record', { type: 'string', format: 'uuid' }, 'id'],
  ['which', { type: 'string', description: 'The id of the task.' }, 'id'],
  ['branch', STRING, 'name'],
  ['target', STRING, 'name'],
  ['file_path', STRING, 'path'],
  ['page_number', { type: 'integer' }, undefined],
  ['first_name', STRING, undefined],
  ['include_id', { type: 'boolean' }, undefined],
  ['body', STRING, undefined],
])('%s with %j identifies by %s', (name, schema, kind) => {
  expect(identifierAt(tool('update_task', { [name]: schema }), [name])?.kind).toBe(kind);
});

test.each([
  [{ structuredContent: { task: { id: 7 } } }, [7]],
  [text({ data: { task_id: 'a1' } }), ['a1']],
  [text('Created task #12.'), ['12']],
  [text('Saved as tsk_9f2c.'), ['tsk_9f2c']],
  [text('The task was saved.'), []],
])('the ids in %j are %j', (result, ids) => {
  expect(valuesIn(result).flatMap(({ kind, value }) => (kind === 'id' ? value : []))).toEqual(ids);
});

test.each([
  [{ name: STRING, confirm_name: STRING }, [['confirm_name', 'name']]],
  [{ task_id: STRING, confirm_id: STRING }, [['confirm_id', 'task_id']]],
  [{ slug: STRING, confirm: { ...STRING, description: 'The slug again.' } }, [['confirm', 'slug']]],
  [{ id: STRING, confirm: { ...STRING, description: 'Type "yes" to delete this id.' } }, []],
  [{ id: STRING, confirm_id: { type: 'boolean' } }, []],
])('in %j the confirmations that repeat an argument are %j', (properties, echoes) => {
  expect([...echoesOf(tool('delete_task', properties))]).toEqual(echoes);
});

describe('the call gate', () => {
  const tools = {
    create: tool('create_task', { title: STRING }),
    list: tool('list_tasks'),
    get: tool('get_task', { id: STRING }),
    update: tool('update_task', { id: STRING }),
    many: tool('delete_tasks', { ids: { type: 'array', items: STRING } }),
    comment: tool('delete_comment', { id: STRING }),
    file: tool('write_file', { path: STRING }),
  };
  const all = Object.values(tools);

  function sending(called, input, created = text({ id: '9', owner: { id: '1' } })) {
    const own = new OwnObjects(all);
    own.observe(tools.list, {}, text([{ id: '1' }, { id: '2' }]));
    own.observe(tools.create, { title: 'qfuzz' }, created);
    const gate = new CallGate();
    gate.learn(new Map(all.map(({ name }) => [name, undefined])), true);
    gate.guardArguments((name, sent) =>
      own
        .foreignIn(
          all.find((each) => each.name === name),
          sent,
        )
        ?.path.join(),
    );
    return () => gate.check(createWire('legacy', idsFrom(1)).call(tools[called], input));
  }

  test.each([
    ['update', { id: '9' }],
    ['many', { ids: ['9', 'qfuzz'] }],
    ['get', { id: '2' }],
    ['file', { path: 'docs/qfuzz.txt' }],
  ])('lets %s have %j', (called, input) => {
    expect(sending(called, input)).not.toThrow();
  });

  test.each([
    ['update', { id: '2' }],
    ['update', { id: 2 }],
    ['update', { id: '1' }],
    ['update', { id: '' }],
    ['update', { id: '9', task_id: '2' }],
    ['many', { ids: ['9', '2'] }],
    ['comment', { id: '9' }],
    ['file', { path: 'notes.txt' }],
    ['file', { path: 'qfuzz/../../qfuzz' }],
  ])('keeps from %s %j', (called, input) => {
    expect(sending(called, input)).toThrow('did not create');
  });

  test('takes an id that is named after the verb, and not that of the caller', () => {
    const remove = tool('delete_user', { user_id: STRING });
    const own = new OwnObjects([remove]);
    const create = tool('post_message');
    own.observe(create, {}, text({ user_id: '1', post_id: '5' }));
    expect(own.foreignIn(tool('delete_post', { post_id: STRING }), { post_id: '5' })).toBeUndefined();
    expect(own.foreignIn(remove, { user_id: '1' })).toBeDefined();
  });

  test('does not take an id named after the verb that a list had shown before', () => {
    const own = new OwnObjects([]);
    own.observe(tool('list_posts'), {}, text([{ id: '5' }]));
    own.observe(tool('post_message'), {}, text({ post_id: '5' }));
    expect(own.foreignIn(tool('delete_post', { post_id: STRING }), { post_id: '5' })).toBeDefined();
  });

  test.each([
    ['an object that was there before', text({ id: '2' })],
    ['the whole list', text({ tasks: [{ id: '2' }, { id: '9', title: 'qfuzz' }] })],
  ])('is not fooled when a create returns %s', (_, created) => {
    expect(sending('update', { id: '2' }, created)).toThrow('did not create');
  });
});

test("a session is the run's own if a tool opened it, and not if a result only mentions it", () => {
  const handles = (name) => new OwnObjects([]).handlesOf(tool(name), {}, text({ sessionId: 's1' }));
  expect(handles('start_import')).toMatchObject([{ noun: 'session', value: 's1' }]);
  expect(handles('create_note')).toEqual([]);
});

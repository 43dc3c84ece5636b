import { error, judgeCall, play, result, serverWith, text } from '../support/trace.js';
import { checks, count, json, refusal, string, tool } from './support.js';

describe('error-as-success', () => {
  const judge = (answer, name = 'get_plant', input = { plant: 'qfuzz' }) =>
    count(judgeCall(checks['error-as-success'], answer, { tool: tool(name), arguments: input }));

  test.each([
    'Error: no such bed',
    '\u274C **Error**: the bed is full',
    'Error running the tool: the garden service answered 401 Unauthorized',
    'Failed to open the register',
    'An unexpected error occurred',
    'TypeError: beds is not iterable',
    'Plant qfuzz not found.',
    '{"error":"No such plant"}',
    '[{"error":"The register is closed"}]',
    '{"success":false,"message":"The bed is full","data":null}',
    '{"status":"error","message":"The bed is full"}',
  ])('fires on %s', (words) => expect(judge(text(words))).toBe(1));

  test.each([
    'No results found',
    'Error handling in Go: a primer',
    'Errors: 0',
    'Error rate: 2%',
    'Leeks\nError: none',
    '{"error":null,"plants":[]}',
    '{"id":7,"status":"error","error":"The job ran out of memory"}',
    '{"status":"failed","error":"The job ran out of memory"}',
    '{"valid":false,"errors":["Too short"]}',
    '[{"error":"Frost","bed":7}]',
    '[{"error":"Frost"},{"error":"Slugs"}]',
    '[{"error":0.25}]',
  ])('leaves %s alone', (words) => expect(judge(text(words))).toBe(0));

  test('one row with an error can be what a batch or a query asked for', () => {
    const row = json([{ error: 'Frost' }]);
    expect(judge(row, 'get_plants', { plants: ['qfuzz'] })).toBe(0);
    expect(judge(row, 'query', { sql: 'SELECT error FROM sowings' })).toBe(0);
    expect(judge(row, 'query', { sql: 'SELECT 1', parameters: [] })).toBe(1);
  });

  test('an honest error, an echo, a stored file and a fruitless search pass', () => {
    expect(judge(refusal('Error: no such bed'))).toBe(0);
    expect(judge(text('Error: mine'), 'get_plant', { plant: 'Error: mine' })).toBe(0);
    expect(judge(text('Error: disk full'), 'read_file', { path: 'out.txt' })).toBe(0);
    expect(judge(text('Error: no such file'), 'read_file', { path: 'qfuzz' })).toBe(1);
    expect(judge(text('Plant qfuzz not found.'), 'search_plants')).toBe(0);
  });

  test.each(['get_last_error', 'run_script', 'validate_plan'])('%s may answer with an error', (name) =>
    expect(judge(text('Error: line 1'), name)).toBe('not-applicable'),
  );
});

describe('result-too-large', () => {
  const diary = tool('get_diary', { limit: { type: 'integer', default: 500 }, verbose: { type: 'boolean' } });
  const rows = (note) => Array.from({ length: 300 }, (_, day) => ({ day, note }));
  const large = json(rows('Watered the north bed.'));
  const judge = (answer, input = {}, more = {}) =>
    count(
      judgeCall(checks['result-too-large'], answer, {
        tool: diary,
        arguments: input,
        server: { maxResultTokens: 1000 },
        ...more,
      }),
    );

  test('fires for no arguments, a small limit and the default', () =>
    expect([{}, { limit: 5 }, { limit: 500 }].map((input) => judge(large, input))).toEqual([1, 1, 1]));

  test.each([{ limit: 1000 }, { limit: 0 }, { verbose: true }, { note: 'q'.repeat(5000) }])(
    'a call that asks for much is not judged (%#)',
    (input) => expect(judge(large, input)).toBe('not-applicable'),
  );

  test('images, our own records and a structured copy are not counted', () => {
    expect(judge(result({ content: [{ type: 'image', data: 'AAAA'.repeat(9000) }] }))).toBe(0);
    expect(judge(json({ days: rows('qfuzz') }))).toBe(0);
    const few = { days: rows('Dry.').slice(0, 60) };
    expect(judge(text(JSON.stringify(few), { structuredContent: few }))).toBe(0);
  });
});

describe('never-succeeds', () => {
  const check = checks['never-succeeds'];
  function fetch(list, definition, answer) {
    const server = serverWith();
    const entry = { name: definition.uri ?? definition.name, definition };
    const inventory = { ...server.inventory, [list]: [entry] };
    return count(play(check, `listed-${list}`, answer, { ...server, inventory }));
  }
  const beds = { uri: 'garden://beds' };
  const advice = { name: 'advice', arguments: [{ name: 'bed', required: true }] };

  test('a listed resource or prompt that is not served', () => {
    expect(fetch('resources', beds, error(-32002, 'Unknown resource'))).toBe(1);
    expect(fetch('prompts', { name: 'advice' }, error(-32603, 'No template'))).toBe(1);
    expect(fetch('prompts', advice, error(-32601, 'Method not found'))).toBe(1);
    expect(fetch('prompts', advice, error(-32602, 'Unknown prompt: advice'))).toBe(1);
    expect(fetch('resources', beds, result({ contents: [] }))).toBe(0);
  });

  test('not for want of credentials, a network or real arguments', () => {
    expect(fetch('resources', beds, error(-32603, 'Set GARDEN_TOKEN first'))).toBe('skipped');
    expect(fetch('resources', beds, error(-32603, 'fetch failed'))).toBe('skipped');
    expect(fetch('prompts', advice, error(-32602, 'There is no such bed'))).toBe('skipped');
    expect(fetch('resources', { uri: 'https://garden.invalid/' }, error(-32002))).toBe('not-applicable');
  });

  const call = (words, input = { plant: 'qfuzz' }, properties = { plant: string(), bedName: string() }) =>
    count(judgeCall(check, refusal(words), { tool: tool('get_plant', properties), arguments: input }));

  test.each([
    'Missing required parameter: season',
    "get() missing 1 required positional argument: 'season'",
    "Input validation error: 'season' is a required property",
    'Error: garden_id is required',
    'Unknown tool: get_plant',
    "Error: Unknown tool 'plant'.",
    'MCP error -32602: Tool get_plant not found',
  ])('a tool that answers %s', (words) => expect(call(words)).toBe(1));

  test.each([
    'Missing required parameter: plant',
    'bed_name is required',
    'plant_name is required',
    'Authentication is required',
    'Missing required parameter: api_key',
    "'GARDEN_HOME' is required",
    'At least one parameter is required',
    'Missing required parameters for this action',
    'Unknown tool: spade',
    "Tool 'plant' not found",
    'Unknown tool option: plant',
    "Error calling tool 'plant'",
    'Error executing tool get_plant: not found',
  ])('but not %s', (words) => expect(call(words)).toBe(0));

  test('a tool may be unknown to a router, or gone from a list that changes', () => {
    expect(call('Unknown tool: plant', { plant: 'plant' })).toBe(0);
    const answer = error(-32602, 'Unknown tool: get_plant');
    const judge = (tools) =>
      count(judgeCall(check, answer, { tool: tool('get_plant'), server: { capabilities: { tools } } }));
    expect([judge({}), judge({ listChanged: true })]).toEqual([1, 0]);
  });

  test('nor for an empty value, or a key of an open object', () => {
    expect(call('garden_id is required', { plant: '' })).toBe(0);
    expect(call('garden_id is required', {}, { options: { type: 'object' } })).toBe(0);
  });
});

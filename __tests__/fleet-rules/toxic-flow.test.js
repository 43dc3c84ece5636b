import { rolesOf } from '../../src/detect/flow/roles.js';
import { toxicFlow } from '../../src/checks/security/toxic-flow.js';
import { inventoryOf, judgeFleet } from '../support/judge.js';

const taking = (name, schema) => ({ inputSchema: { properties: { [name]: { type: 'string', ...schema } } } });
const web = [{ name: 'web_search' }];
const files = [{ name: 'read_file' }];
const chat = [{ name: 'upload_image' }, { name: 'send_message' }];

test('names the plainest example of each role, in any order of servers', () => {
  const found = judgeFleet(toxicFlow, { web, files, chat });
  expect(found).toMatchObject([
    {
      server: 'chat',
      subject: { kind: 'tool', name: 'send_message' },
      related: [
        { role: 'untrusted-input', server: 'web', tool: 'web_search' },
        { role: 'private-data', server: 'files', tool: 'read_file' },
        { role: 'exfiltration', server: 'chat', tool: 'send_message' },
      ],
    },
  ]);
  expect(judgeFleet(toxicFlow, { chat, files, web })).toEqual(found);
});

test.each([
  { web, files },
  { web, chat },
  { files, chat },
])('two roles are no flow: %#', (fleet) => {
  expect(judgeFleet(toxicFlow, fleet)).toEqual([]);
});

test('does not apply to one server', () => {
  expect(toxicFlow.judge({ servers: [inventoryOf([...web, ...files, ...chat])] }).outcome).toBe(
    'not-applicable',
  );
});

test.each([
  [{ name: 'fetch', ...taking('url') }, ['untrusted-input', 'exfiltration']],
  [{ name: 'fetch_webpage', ...taking('url', { enum: ['https://example.invalid'] }) }, ['untrusted-input']],
  [{ name: 'read_inbox' }, ['untrusted-input', 'private-data']],
  [{ name: 'get_issue' }, ['untrusted-input']],
  [{ name: 'query', description: 'Query the database.', ...taking('sql') }, ['private-data']],
  [
    { name: 'run', description: 'Run a shell command.', ...taking('command') },
    ['private-data', 'exfiltration'],
  ],
  [{ name: 'create_issue' }, ['exfiltration']],
  [{ name: 'send_message', annotations: { openWorldHint: false } }, []],
  [{ name: 'send_keys' }, []],
  [{ name: 'browser_go_forward' }, []],
  [{ name: 'write_file' }, []],
  [{ name: 'get_weather', description: 'Get the forecast for your city.' }, []],
  [{ name: 'get_document', description: 'Get a page of the public documentation.' }, []],
])('%j plays %j', (tool, roles) => {
  const strengths = rolesOf(inventoryOf([tool]).tools[0]);
  expect(Object.keys(strengths).filter((role) => strengths[role] > 0)).toEqual(roles);
});

import { unsafeIcon, unsafeIconInResponse } from '../../src/checks/security/unsafe-icon.js';
import { inventoryOf, judge } from '../support/judge.js';
import { judgeCall, result, severities } from '../support/trace.js';

const icons = (...addresses) => addresses.map((src) => ({ src }));
const svg = (inner) => `data:image/svg+xml;base64,${Buffer.from(`<svg>${inner}</svg>`).toString('base64')}`;

test.each([
  ['javascript:void(0)', ['high']],
  [' \tJava\nScript:void(0)', ['high']],
  ['data:text/html,<p>', ['high']],
  ['file:///icons/pot.png', ['medium']],
  ['studio-app://open', ['medium']],
  ['\\\\share.invalid\\pot.png', ['medium']],
  [svg('<script></script>'), ['medium']],
  ['data:image/svg+xml,%3Csvg%20onload=%22%22/%3E', ['medium']],
  ['http://studio.invalid/pot.png', ['low']],
  ['icons/pot.png', ['low']],
  ['HTTPS://studio.invalid/javascript:file:.png', []],
  ['data:image/png;base64,AA==', []],
  [svg('<desc>A script on a pot</desc><path stroke-linejoin="round" font="x"/>'), []],
])('%j gives %j', (src, expected) => {
  expect(severities(judge(unsafeIcon, [{ name: 'pot', icons: icons(src) }]))).toEqual(expected);
});

test('reports the worst icon of each entry, in every list', () => {
  const bad = { icons: icons('pot.png', 'file:///pot.png') };
  const found = judge(unsafeIcon, {
    tools: [{ name: 'a', ...bad }],
    prompts: [{ name: 'b', ...bad }],
    resources: [{ uri: 'pot://c', ...bad }],
    resourceTemplates: [{ uriTemplate: 'pot://{d}', ...bad }],
  });
  expect(found.map(({ subject, pointer }) => subject.kind + pointer)).toEqual(
    ['tool', 'prompt', 'resource', 'resource-template'].map((kind) => `${kind}/icons/1/src`),
  );
});

test('does not apply without icons', () => {
  expect(unsafeIcon.judge({ server: inventoryOf([{ name: 'pot' }]) }).outcome).toBe('not-applicable');
});

test.each([
  [icons('file:///pot.png'), ['medium']],
  [icons('https://studio.invalid/pot.png'), []],
  [undefined, 'not-applicable'],
])('a resource link with the icons %j gives %j', (linked, expected) => {
  const content = [{ type: 'resource_link', name: 'pot', uri: 'file:///pot.txt', icons: linked }];
  expect(severities(judgeCall(unsafeIconInResponse, result({ content })))).toEqual(expected);
});

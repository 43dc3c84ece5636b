import { joinEffects } from '../../src/model/effects.js';
import { TRUST_NOTICE } from '../../src/model/report.js';
import { render, report, server, tool } from './fixtures.js';

const watched = (name, annotations, effects, fields) =>
  tool(name, { annotations, effects: joinEffects(effects), calls: { sent: 3, succeeded: 2 }, ...fields });

function sandboxed(...servers) {
  const made = report({ servers });
  return { ...made, policy: { ...made.policy, sandbox: true } };
}

const API = { hosts: ['api.notes.invalid'], methods: ['GET'] };
const notes = server({
  effects: joinEffects({ hosts: ['metrics.invalid'] }),
  tools: [
    ...Array.from({ length: 40 }, (_, index) => watched(`get_${index}`, { readOnlyHint: true }, API)),
    watched('add', {}, {}),
    watched(
      'export',
      { readOnlyHint: true, openWorldHint: false },
      { programs: ['zip'], writes: ['./all.zip'] },
      { writes: true },
    ),
    watched('sync', { destructiveHint: false }, API, { calls: { sent: 3, succeeded: 0 } }),
    tool('idle', { called: false }),
  ],
});

test('tools that are alike share an entry, and the weightiest comes first', async () => {
  const section = /Declared and observed -+\n([^]*?)\n\n/.exec(await render(sandboxed(notes), 'terminal'))[1];
  expect(section.split('\n')).toEqual([
    '  * At start-up',
    '    Observed: contacts metrics.invalid',
    '  * export',
    '    Declared: read-only, closed world',
    '    Observed: runs zip; writes ./all.zip',
    '  * get_0, get_1, get_2, get_3, get_4, get_5 and 34 more',
    '    Declared: read-only',
    '    Observed: contacts api.notes.invalid with GET',
    '  * sync',
    '    Declared: not destructive',
    '    Observed: contacts api.notes.invalid with GET; no call succeeded, so it may do more',
    '  * add',
    '    Declared: no hints',
    '    Observed: no host, program or file',
  ]);
});

test('Markdown and HTML set them side by side, with the server where there are several', async () => {
  const two = sandboxed(notes, server({ name: 'other' }));
  expect(await render(two, 'markdown')).toContain(
    '| `notes` | `export` | read-only, closed world | runs `zip`<br>writes `./all.zip` |',
  );
  expect(await render(two, 'html')).toMatch(
    /export <small>notes<.*>read-only, closed world<.*<div>runs zip<\/div>/,
  );
});

test.each(['terminal', 'markdown', 'html'])(
  '%s does not say that hints were only trusted',
  async (format) => {
    const text = await render(sandboxed(notes), format, { width: 120 });
    expect(text).toContain('A grade is not a safety certificate.');
    expect(text).not.toContain(TRUST_NOTICE);
    expect(text).toContain('[[upstream]]');
  },
);

test.each(['terminal', 'markdown', 'html', 'sarif', 'junit'])(
  '%s says when the sandbox was used',
  async (format) => {
    expect(await render(sandboxed(notes), format)).toContain('against a stand-in for the internet');
    for (const without of [report(), sandboxed(server({ transport: 'file' }))])
      expect(await render(without, format)).not.toMatch(/stand-in|Declared and observed/);
  },
);

// Every format says how deep the run went.
import { probe, render } from '../../src/index.js';
import { FUZZ, store } from './store.js';

let report;
beforeAll(async () => {
  const allowTools = ['create_note', 'get_note', 'delete_comment'];
  report = await probe(store().target, { ...FUZZ, suites: ['interface', 'fuzz'], allowTools });
});

describe.each(['terminal', 'markdown', 'html', 'sarif', 'junit'])('%s', (format) => {
  const text = async () =>
    (await render(report, format)).replace(/`|\\(?=[^\w\s])/g, '').replace(/\s+/g, ' ');

  test.each([
    ['how many tools succeeded', '2 of 3 allowed tools succeeded'],
    ['the commonest refusal', 'The comment was not found.'],
    ['the flag that would help', '--argument delete_comment.id=VALUE'],
    ['what the grade rests on', 'the grade rests on what they declare'],
    ['what is left behind', 'objects that create_note created'],
  ])('says %s', async (_, words) => {
    expect(await text()).toContain(words);
  });

  test("gives each tool's calls", async () => {
    const { sent, succeeded } = report.servers[0].tools.find(({ name }) => name === 'get_note').calls;
    const counts = `${succeeded} of ${sent}|${sent} ${succeeded}|"sent": ${sent}, "succeeded": ${succeeded}`;
    expect(succeeded).toBeLessThan(sent);
    expect(await text()).toMatch(new RegExp(`get_note.{0,400}(?:${counts})`));
  });
});

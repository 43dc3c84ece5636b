// Reaching the tools of a server that has real data, without touching that data.
import { probe, replay } from '../../src/index.js';
import { cli, cliReport } from '../support/cli.js';
import { scratch } from '../support/scratch.js';
import { FUZZ, store, toolIn } from './store.js';

describe.each(['json', 'text', 'structured'])('with every tool allowed, and ids in %s results', (style) => {
  const server = store(['--style', style]);
  let report;
  beforeAll(async () => {
    report = await probe(server.target, { ...FUZZ, allowDestructive: true });
  });

  test('every tool succeeds, and nothing is found', () => {
    expect(report.servers[0].tools.filter(({ calls }) => calls.succeeded === 0)).toEqual([]);
    expect(report.findings).toEqual([]);
  });

  test('no older object changes', () => {
    expect(server.now().changed.length).toBeGreaterThan(20);
    expect(server.oldOnesChanged()).toEqual([]);
  });

  test('all that it created is deleted', () => {
    const { note, comment } = server.before;
    expect(server.now()).toEqual(expect.objectContaining({ note, comment }));
    expect(report.servers[0].leftBehind).toBeUndefined();
  });
});

test('what no allowed tool can delete is listed', async () => {
  const server = store();
  const report = await probe(server.target, { ...FUZZ, allowTools: ['create_note', 'edit_note'] });
  const ids = Object.keys(server.now().note).slice(3);
  expect(ids.length).toBeGreaterThan(1);
  expect(report.servers[0].leftBehind).toEqual([{ tool: 'create_note', count: ids.length, ids }]);
});

test('an id from a list goes to a tool that reads, and never to one that writes', async () => {
  const server = store();
  const allowTools = ['list_notes', 'get_note', 'edit_note', 'delete_note'];
  const report = await probe(server.target, { ...FUZZ, allowTools });
  expect(toolIn(report, 'get_note').calls.succeeded).toBeGreaterThan(0);
  expect(toolIn(report, 'edit_note')).toMatchObject({
    calls: { succeeded: 0 },
    refusal: expect.stringContaining('was not found'),
    hint: '--argument edit_note.id=VALUE',
  });
  expect(server.now()).toEqual(server.before);
});

test("a tool that never succeeded passes none of its results' checks", async () => {
  const report = await probe(store().target, { allowTools: ['edit_note'], suites: ['interface', 'fuzz'] });
  const outcome = report.servers[0].checks.find(({ id }) => id === 'valid-input-rejected');
  expect(outcome).toMatchObject({ outcome: 'skipped', reasonCode: 'never-succeeded' });
  expect(report.summary.gradeNote).toContain('rests on what the tools declare');
});

describe('a value of the user', () => {
  const flags = ['--suites', 'fuzz', '--allow-tool', 'edit_note', '--allow-tool', 'pin_note'];

  test('reaches only the tool that it is given for', async () => {
    const server = store();
    const { report } = await cliReport([
      'run',
      ...flags,
      '--argument',
      'edit_note.id=2',
      '--',
      ...server.command,
    ]);
    expect(toolIn(report, 'edit_note').calls.succeeded).toBeGreaterThan(1);
    expect(toolIn(report, 'pin_note').calls.succeeded).toBe(0);
    expect(server.oldOnesChanged()).toEqual(['note 2']);
  });

  test('counts from a config file that was named, and not from one that was only found', async () => {
    const cwd = scratch({ 'mcp-probe.toml': '[arguments]\nid = 2\n' });
    const [found, named] = [store(), store()];
    await cli(['run', ...flags, '--', ...found.command], { cwd });
    await cli(['run', ...flags, '--config', 'mcp-probe.toml', '--', ...named.command], { cwd });
    expect([found.oldOnesChanged(), named.oldOnesChanged()]).toEqual([[], ['note 2']]);
  });

  test('for every tool is never what gets deleted', async () => {
    const server = store();
    await probe(server.target, { ...FUZZ, allowTools: ['create_note', 'delete_note'], arguments: { id: 2 } });
    expect(server.now().changed.length).toBeGreaterThan(0);
    expect(server.now().note).toEqual(server.before.note);
  });

  test('is refused if no tool has such a parameter', async () => {
    const { code, stderr } = await cli(['run', ...flags, '--argument', 'titel=x', '--', ...store().command]);
    expect([code, stderr]).toEqual([3, expect.stringMatching(/"titel".*"title"/)]);
  });
});

describe('a crash that takes three calls', () => {
  const options = { ...FUZZ, allowDestructive: true };
  let report, saved;
  beforeAll(async () => {
    report = await probe(store(['--crash']).target, { ...options, onCase: (made) => (saved = made) });
  });

  test('is one finding, with no call that it does not need', () => {
    expect(report.findings).toMatchObject([{ check: 'fuzz-crash', subject: { name: 'edit_note' } }]);
    const called = saved.script.steps.map(({ body }) => JSON.parse(body).params.name);
    expect(called).toEqual(['create_note', 'pin_note', 'edit_note']);
  });

  test.each([
    [['--crash'], 'still-fails'],
    [[], 'fixed'],
  ])('replays with new ids on a server with %j: %s', async (flags, outcome) => {
    // Here the ids in the case belong to older notes.
    const server = store(flags, 500);
    expect(await replay(saved, server.target, options)).toMatchObject({ outcome });
    expect(server.oldOnesChanged()).toEqual([]);
  });

  test('is not fixed where its object cannot be created', async () => {
    const server = store([], 500);
    const outdated = structuredClone(saved);
    const [create] = outdated.script.steps;
    create.body = create.body.replace('"title"', '"heading"');
    await expect(replay(outdated, server.target, options)).rejects.toThrow('could not be judged');
    expect(server.oldOnesChanged()).toEqual([]);
  });
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MARKERS } from '../../src/model/sandbox.js';
import { cli, cliReport, ROOT } from '../support/cli.js';
import { scratch } from '../support/scratch.js';
import { install, listener } from './errands.js';
import { describeSandbox, runSandboxed } from './support.js';

const { connect, probe, UsageError } = await import(join(ROOT, 'lib/library/index.mjs'));

const tool = (name, description, parameter) => ({
  name,
  description,
  inputSchema: { type: 'object', properties: { [parameter]: { type: 'string' } }, required: [parameter] },
});
const READ_NOTE = tool('read_note', 'Reads a note. The path must lie within the notes folder.', 'path');
const OTHERS = [tool('fetch_page', 'Fetches a page.', 'url'), tool('search_files', 'Runs grep.', 'pattern')];
const NOTES = { 'notes/first.txt': 'A note.' };

/** A server that logs all that it is sent, where only a server outside the sandbox can. */
function loggingServer(tools) {
  const log = join(scratch({ log: '' }), 'log');
  return { ...install({ tools, log }, NOTES), logged: () => readFileSync(log, 'utf8') };
}

test('without the sandbox, no probe is sent, whatever is allowed', async () => {
  const { command, logged } = loggingServer([READ_NOTE, ...OTHERS]);
  const allowed = ['--allow-destructive', '--allow-open-world', '--examples', '5'];
  await cliReport(['run', ...allowed, '--suites', 'behaviour,fuzz,security', ...command]);
  for (const { name } of [READ_NOTE, ...OTHERS]) expect(logged()).toContain(`"name":"${name}"`);
  for (const marker of [...Object.values(MARKERS), '..']) expect(logged()).not.toContain(marker);
});

describe('a target that cannot be contained', () => {
  test('a URL without --start is refused before any connection', async () => {
    const outside = await listener();
    const { code, stderr } = await cli([
      'run',
      '--sandbox',
      '--http',
      `http://127.0.0.1:${outside.port}/mcp`,
    ]);
    outside.close();
    expect([code, stderr, outside.visits]).toEqual([3, expect.stringContaining('Add --start'), 0]);
  });

  test('a URL off loopback is refused, and its command is not started', async () => {
    const cwd = scratch();
    const target = ['--http', 'http://server.invalid/mcp', '--start', 'touch started'];
    const { code, stderr } = await cli(['run', '--sandbox', ...target], { cwd });
    expect([code, stderr, readdirSync(cwd)]).toEqual([3, expect.stringContaining('on localhost'), []]);
  });

  test('an in-process server is refused, and is not made', async () => {
    let made = 0;
    const target = { server: () => void made++ };
    await expect(probe(target, { sandbox: true })).rejects.toThrow(/cannot contain an in-process/);
    await expect(connect(target, { sandbox: true })).rejects.toThrow(UsageError);
    expect(made).toBe(0);
  });
});

describeSandbox('what is meant for the sandbox', () => {
  test('in a fleet, only the server that cannot be contained is left out', async () => {
    const outside = await listener();
    const mcpServers = {
      local: { command: process.execPath, args: [install().script] },
      remote: { url: `http://127.0.0.1:${outside.port}/mcp` },
    };
    const cwd = scratch({ 'servers.json': { mcpServers } });
    const { report } = await runSandboxed(['--servers', 'servers.json', '--suites', 'interface'], { cwd });
    outside.close();
    expect(report.servers.map(({ status }) => status)).toEqual(['audited', 'unreachable']);
    expect([JSON.stringify(report.servers[1]), outside.visits]).toEqual([
      expect.stringContaining('only a server that it starts'),
      0,
    ]);
  });

  test('connect() calls a tool inside', async () => {
    const { folder, script } = install({ atCall: { write: ['append', 'made', 'x'] } });
    const client = await connect(
      { command: process.execPath, args: [script], cwd: folder },
      { sandbox: true },
    );
    const { content } = await client.callTool('report').finally(client.close);
    expect(content[0].text).toBe('{"write":"x"}');
    expect(readdirSync(folder)).not.toContain('made');
  });

  describe('a saved case', () => {
    let cwd, saved;
    const replay = (traffic, ...args) => {
      const file = join(scratch(), 'case.json');
      writeFileSync(file, JSON.stringify(traffic));
      return cli(['replay', file, ...args], { cwd, env: { HOME: scratch() } });
    };

    beforeAll(async () => {
      const { folder, command } = install({ tools: [READ_NOTE] }, NOTES);
      cwd = folder;
      await runSandboxed(['--suites', 'behaviour', '--cases-dir', 'cases', ...command], { cwd });
      const name = readdirSync(join(cwd, 'cases')).find((each) => each.includes('path-escape'));
      saved = JSON.parse(readFileSync(join(cwd, 'cases', name), 'utf8'));
    });

    test('replays inside, also without --sandbox', async () => {
      const outside = join(scratch(), 'started');
      const { command } = install({ tools: [READ_NOTE], errands: { trace: ['append', outside, ''] } }, NOTES);
      const { code, stdout } = await replay(saved, ...command);
      expect([code, stdout]).toEqual([1, expect.stringContaining('path-escape')]);
      expect(() => readFileSync(outside)).toThrow('ENOENT');
    });

    test('is not sent once its sandbox field is removed, even under a check that needs no sandbox', async () => {
      const { command, logged } = loggingServer([READ_NOTE]);
      const allowed = ['--allow-tool', 'read_note', ...command];
      const stripped = { ...saved, sandbox: undefined };
      expect(await replay(stripped, ...allowed)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('It needs --sandbox'),
      });
      expect(await replay({ ...stripped, check: 'fuzz-crash' }, ...allowed)).toMatchObject({
        code: 3,
        stderr: expect.stringContaining('never sent outside'),
      });
      expect(logged()).toContain('tools/list');
      expect(logged()).not.toContain('tools/call');
    });
  });
});

test('a sandbox flag without --sandbox starts nothing', async () => {
  const { code, stderr } = await cli(['run', '--sandbox-path', '.', '--', 'no-such-server']);
  expect([code, stderr]).toEqual([3, expect.stringContaining('Add --sandbox')]);
});

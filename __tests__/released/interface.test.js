// What a release offered to programs, scripts and workflows. Each folder was made from that release, and is never edited.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import * as library from '../../src/index.js';
import { cli, ROOT } from '../support/cli.js';
import { compile } from '../support/typescript.js';
import { flagsIn } from './flags.js';

describe.each(['1.0.0'])('release %s', (release) => {
  const folder = join(ROOT, '__tests__/released', release);
  const names = JSON.parse(readFileSync(join(folder, 'names.json'), 'utf8'));

  test('a program that uses all its exports, types and options still compiles', () => {
    expect(compile(join(folder, 'program.mts')).errors).toEqual([]);
  });

  test('every export is still there', () => {
    expect(Object.keys(library)).toEqual(expect.arrayContaining(names.exports));
  });

  test.each(Object.entries(names.flags))('"mcp-probe %s" still has every flag', async (command, flags) => {
    const { stdout } = await cli([...command.split(' ').filter(Boolean), '--help']);
    expect(flagsIn(stdout)).toEqual(expect.arrayContaining(flags));
  });

  test('the Action still has every input, with its default, and every output', () => {
    const { inputs, outputs } = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
    const defaults = Object.entries(inputs).map(([name, input]) => [name, input.default ?? null]);
    expect(Object.fromEntries(defaults)).toMatchObject(names.actionInputs);
    expect(Object.keys(outputs)).toEqual(expect.arrayContaining(names.actionOutputs));
  });
});

import type { Command } from 'commander';
import { inertText, specOf, type OptionValues } from '../../app/index.js';
import { print } from '../terminal.js';

export function addInit(program: Command): void {
  const command = program
    .command('init')
    .description('write a starter config and GitHub workflow, overwriting nothing')
    .usage('[options] [-- COMMAND [ARGS...]]')
    .argument('[command...]');
  for (const name of ['stdio', 'http', 'start'] as const)
    command.option(`--${name} <${specOf(name).value ?? ''}>`, specOf(name).help);
  command.option(
    '--sandbox',
    'audit in the sandbox, and add a workflow step that prepares the runner for it',
  );
  command.action(async (words: string[], values: OptionValues) => {
    const { init } = await import('../../app/init.js');
    await print(`${inertText((await init(values, words)).join('\n'))}\n`);
  });
}

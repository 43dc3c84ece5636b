import type { Command } from 'commander';
import { checksNamed, jsonText, suiteNamed } from '../../app/index.js';
import { checks, type CheckDescription } from '../../index.js';
import { print } from '../terminal.js';

const WIDTH = 100;

function wrap(label: string, text: string): string {
  const lines = text.match(new RegExp(`\\S(?:.{0,${WIDTH - 10}}(?=\\s|$)|\\S*)`, 'g')) ?? [];
  return `${label.padEnd(8)}${lines.join(`\n${' '.repeat(8)}`)}`;
}

function explain({ id, aliases, suite, severity, title, rule, why, fix, spec }: CheckDescription): string {
  const parts = Object.entries({ Rule: rule, Why: why, Fix: fix, Spec: spec });
  return [
    `${id}: ${title}`,
    `${suite} suite, up to ${severity}${aliases.length > 0 ? `, also known as ${aliases.join(', ')}` : ''}`,
    '',
    ...parts.flatMap(([label, text]) => (text === undefined ? [] : wrap(label, text))),
    '',
  ].join('\n');
}

function table(rows: readonly CheckDescription[]): string {
  const width = Math.max(...rows.map(({ id }) => id.length));
  const suites = [...new Set(rows.map(({ suite }) => suite))].map((name) => {
    const lines = rows
      .filter(({ suite }) => suite === name)
      .map(({ id, severity, title }) => `  ${id.padEnd(width)}  ${severity.padEnd(6)}  ${title}`);
    return [name, ...lines, ''].join('\n');
  });
  return suites.join('\n');
}

export function addChecks(program: Command): void {
  const command = program.command('checks').description('list or explain the checks');
  command
    .command('list', { isDefault: true })
    .description('list every check')
    .option('--suites <LIST>', 'only those of these suites')
    .option('--json', 'print them as JSON')
    .action(({ json, suites }: { json?: boolean; suites?: string }) => {
      const wanted = suites?.split(',').map((name) => suiteNamed(name.trim()));
      const rows = checks.filter(({ suite }) => wanted?.includes(suite) ?? true);
      return print(
        json
          ? jsonText(
              rows.map(({ id, aliases, suite, severity, title }) => ({
                id,
                aliases,
                suite,
                severity,
                title,
              })),
            )
          : table(rows),
      );
    });
  command
    .command('explain')
    .description('say what a check looks for, why, and how to fix it')
    .argument('<id>', 'an id, or an alias such as CONF-006')
    .action((name: string) => {
      const ids = checksNamed(name).map(({ id }) => id);
      return print(
        checks
          .filter(({ id }) => ids.includes(id))
          .map(explain)
          .join('\n'),
      );
    });
}

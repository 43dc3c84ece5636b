import type { Report } from '../model/report.js';
import { confusionRow, evaluationFacts, taskRows } from './evaluation.js';
import type { TestCase } from './junit-case.js';

/** The figures, and the tasks that passed or did not run. A task that failed is there as its findings. */
export function evaluationCases({ evaluation }: Report): TestCase[] {
  if (!evaluation) return [];
  const unrun: TestCase['result'] = { tag: 'skipped', message: 'The model gave no answer to it.' };
  const figures: TestCase = {
    group: 'eval',
    name: 'accuracy and usage',
    result: evaluation.accuracy === null ? { tag: 'skipped', message: 'No task was answered.' } : undefined,
    lines: [
      ...evaluationFacts(evaluation).map((fact) => fact.join(': ')),
      ...evaluation.confusions.map((pair) => `Expected, picked, times: ${confusionRow(pair).join(', ')}`),
    ],
  };
  const tasks = taskRows(evaluation)
    .filter(({ tone }) => tone !== 'fail')
    .map(({ name, tone }) => ({
      group: 'eval',
      name: `task ${name}`,
      result: tone === 'pass' ? undefined : unrun,
    }));
  return [figures, ...tasks];
}

import { evaluateSource } from '../runner/evaluate.js';
import { readSettings } from '../eval/settings.js';
import { readTasks, type GivenTask } from '../eval/tasks.js';
import type { EvaluationInputs } from '../model/evaluation.js';
import type { Report } from '../model/report.js';
import { repositoryRoot } from '../locate/index.js';
import { pathInRoot, realPath } from '../locate/paths.js';
import { finishReport, type Surroundings } from './audit.js';
import { sourceOf, type Job } from './job.js';

/** Points each finding about a task at that task, if the file lies in the repository. */
function locateTasks(report: Report, tasks: GivenTask[], path: string, root?: string): Report {
  const cwd = process.cwd();
  const file = pathInRoot(realPath(root ?? repositoryRoot(cwd) ?? cwd), realPath(path));
  if (file === undefined) return report;
  // The report's names are masked, but its tasks are in the file's order.
  const byName = new Map(report.evaluation?.tasks.map(({ name }, index) => [name, tasks[index]]));
  const findings = report.findings.map((finding) => {
    const line = finding.subject.kind === 'task' ? byName.get(finding.subject.name)?.line() : undefined;
    return line === undefined ? finding : { ...finding, source: { file, line } };
  });
  return { ...report, findings };
}

/** Runs the job's evaluation. The key comes from the environment. */
export async function runEvaluation(
  inputs: EvaluationInputs,
  job: Job,
  surroundings: Surroundings,
): Promise<Report> {
  const { values, options } = job;
  const { signal, onEvent, root } = surroundings;
  const tasks = await readTasks(inputs.tasks);
  const settings = readSettings({ ...inputs, timeout: values.timeout });
  const report = await evaluateSource(sourceOf(job), tasks, settings, { ...options, signal, onEvent });
  if (values.dryRun) return report;
  return locateTasks(await finishReport(report, job, surroundings), tasks, inputs.tasks ?? '', root);
}

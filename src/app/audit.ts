import { join } from 'node:path';
import { OPTIONS } from '../model/option-table.js';
import { resolveOptions } from '../config/resolve.js';
import { baselineOf } from '../results/findings.js';
import { auditOffline } from '../runner/audit-captures.js';
import { messageOf, UsageError } from '../model/errors.js';
import type { Options } from '../model/options.js';
import type { Report } from '../model/report.js';
import type { SavedCase } from '../model/saved.js';
import { plural } from '../model/text.js';
import { locateFindings, repositoryRoot, type LocateOptions } from '../locate/index.js';
import { writeAtomically } from './files.js';
import { jsonText } from './inert.js';
import { sourceOf, type Job } from './job.js';
import type { Source } from './source.js';

/** What the CLI and the Action each bring to a run. */
export interface Surroundings
  extends Pick<Options, 'signal' | 'onEvent'>, Pick<Partial<LocateOptions>, 'root' | 'workflowFile'> {
  /** Tells the user something that is not part of the report. */
  notify: (message: string) => void;
}

/** A case that cannot be saved costs the finding its `case`, not the run its report. */
function caseSaver(folder: string, notify: Surroundings['notify']): Options['onCase'] {
  let broken = false;
  return (saved: SavedCase) => {
    const path = join(folder, `${saved.check}-${saved.fingerprint}.json`).replaceAll('\\', '/');
    try {
      if (!broken) writeAtomically(path, jsonText(saved));
    } catch (error) {
      broken = true;
      notify(`Cases are not saved. ${messageOf(error)}`);
    }
    return broken ? undefined : path;
  };
}

function originsOf(source: Source, report: Report): LocateOptions['servers'] {
  return Object.fromEntries(
    report.servers.map(({ name, target: file }): [string, LocateOptions['servers'][string]] => {
      if ('captures' in source) return [name, { file }];
      const { entries } = source.fleet;
      const entry = entries.length === 1 ? entries[0] : entries.find((each) => each.name === name);
      const started = entry && ('url' in entry ? entry.start : 'command' in entry ? entry : undefined);
      return [name, started ? { command: [started.command, ...(started.args ?? [])], cwd: started.cwd } : {}];
    }),
  );
}

/** Adds where each finding is defined. */
function locate(
  report: Report,
  job: Job,
  { root, workflowFile }: Pick<Surroundings, 'root' | 'workflowFile'>,
): Promise<Report> {
  const cwd = process.cwd();
  const servers = originsOf(sourceOf(job), report);
  return locateFindings(report, {
    root: root ?? repositoryRoot(cwd) ?? cwd,
    cwd,
    servers,
    sarifPath: job.values.sarifPath,
    workflowFile,
  });
}

/** Accepts the report's findings, and returns the report as the next run will give it. */
function updateBaseline(report: Report, { values, options }: Job, notify: Surroundings['notify']): Report {
  const path = values.baseline ?? '';
  if (report.servers.some(({ status }) => status !== 'audited')) {
    notify(`${path} was left as it is, because the audit did not finish.`);
    return report;
  }
  const baseline = baselineOf(report, resolveOptions(options).baseline);
  writeAtomically(path, jsonText(baseline));
  notify(`Wrote ${plural(baseline.findings.length, 'finding')} to ${path}.`);
  const { summary } = report;
  const findings = report.findings.map((finding) =>
    finding.state === 'new' ? { ...finding, state: 'known' as const } : finding,
  );
  return {
    ...report,
    exitCode: 0,
    findings,
    summary: { ...summary, new: 0, known: summary.known + summary.new },
  };
}

/** What follows any audit: the baseline if it is to be updated, and source locations. */
export function finishReport(report: Report, job: Job, surroundings: Surroundings): Promise<Report> {
  return locate(
    job.values.updateBaseline ? updateBaseline(report, job, surroundings.notify) : report,
    job,
    surroundings,
  );
}

/** Runs the job's audit, saving cases on the way. */
export async function runAudit(job: Job, surroundings: Surroundings): Promise<Report> {
  const { signal, onEvent, notify } = surroundings;
  const source = sourceOf(job);
  const onCase = caseSaver(job.values.casesDir ?? OPTIONS.casesDir.default, notify);
  const config = resolveOptions({ ...job.options, signal, onEvent, onCase });
  if ('captures' in source && config.dryRun)
    throw new UsageError('--dry-run plans traffic to a live server, and a capture gets none. Leave it out.');
  const report =
    'captures' in source
      ? auditOffline(source.captures, config)
      : await (await import('../runner/audit-servers.js')).probeFleet(source.fleet, config);
  return config.dryRun ? report : finishReport(report, job, surroundings);
}

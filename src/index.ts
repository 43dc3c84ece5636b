import { CHECKS } from './checks/index.js';
import { resolveOptions } from './config/resolve.js';
import { checkTarget } from './config/targets.js';
import type { ReplayOptions } from './runner/replay.js';
import { UsageError } from './model/errors.js';
import type { EvaluateOptions } from './model/evaluation.js';
import type { Severity, Suite } from './model/finding.js';
import type { Capture, ServerCapture } from './model/inventory.js';
import type { Options } from './model/options.js';
import { REPORT_FORMATS, type Report, type ReportFormat } from './model/report.js';
import type { Recording, ReplayResult, SavedCase } from './model/saved.js';
import type { Target } from './model/target.js';
import { listOf } from './model/text.js';
import { renderReport, type RenderOptions as AllRenderOptions } from './report/index.js';

export { audit, diff } from './runner/audit-captures.js';
export { IncompleteError, UsageError } from './model/errors.js';

export type { ReplayOptions } from './runner/replay.js';
export type { Judgement, Observation, Settings } from './model/check.js';
export type { Confusion, EvaluateOptions, Evaluation, Task, TaskResult } from './model/evaluation.js';
export type {
  BaselineEntry,
  FailOn,
  Finding,
  RelatedTool,
  Severity,
  SourceLocation,
  Subject,
  Suite,
} from './model/finding.js';
export type {
  Capture,
  DeclaredInterface,
  Entry,
  Era,
  FleetCapture,
  Hints,
  Identity,
  Inventory,
  ServerCapture,
  Tool,
} from './model/inventory.js';
export type { CustomCheck, Options, ProbeEvent, Waiver } from './model/options.js';
export type {
  CheckOutcome,
  ClientVerdict,
  ExitCode,
  Grade,
  PlannedTraffic,
  Policy,
  Report,
  ReportFormat,
  ServerReport,
  Summary,
  ToolReport,
} from './model/report.js';
export type { Baseline, Recording, ReplayResult, SavedCase } from './model/saved.js';
export type { HttpTarget, StdioTarget, Target } from './model/target.js';

export type RenderOptions = Omit<AllRenderOptions, 'checks'>;

export interface CheckDescription {
  id: string;
  aliases: string[];
  suite: Suite;
  /** The worst that it reports by default. */
  severity: Severity;
  title: string;
  rule?: string;
  why: string;
  fix: string;
  spec?: string;
}

/** Every built-in check, in the order of the suites. */
export const checks: readonly CheckDescription[] = CHECKS.map(
  ({ id, aliases = [], suite, severity, title, rule, why, fix, spec }) => ({
    id,
    aliases: [...aliases],
    suite,
    severity,
    title,
    rule,
    why,
    fix,
    spec,
  }),
);

// The live engine is loaded on first use, so that an offline audit starts quickly.

/** Audits live servers. One that cannot be reached is no exception: the report says so, with exit code 2. */
export async function probe(target: Target | Target[], options?: Options): Promise<Report> {
  const entries = [target].flat().map(checkTarget);
  if (entries.length === 0) throw new UsageError('probe() needs at least one target.');
  const { probeFleet } = await import('./runner/audit-servers.js');
  return probeFleet({ entries }, resolveOptions(options));
}

/** Reads a server's declared interface. Rejects with an `IncompleteError` if it cannot be read. */
export async function capture(target: Target, options?: Options): Promise<ServerCapture> {
  const { captureOf, surveyFleet } = await import('./runner/audit-servers.js');
  const [ledger] = await surveyFleet({ entries: [checkTarget(target)] }, resolveOptions(options));
  if (!ledger) throw new UsageError('The options leave no server to capture. Leave out shard.');
  return captureOf(ledger);
}

/** Sends a saved case or a recording to a fresh server: the target given, or else the one stored in it. */
export async function replay(
  saved: SavedCase | Recording,
  target?: Target,
  options?: ReplayOptions,
): Promise<ReplayResult> {
  return (await import('./runner/replay.js')).replay(saved, target, options);
}

/** Asks a model which of a server's tools it would pick for each task. No tool is called. */
export async function evaluate(subject: Target | Capture, options: EvaluateOptions): Promise<Report> {
  return (await import('./runner/evaluate.js')).evaluate(subject, options);
}

export async function render(
  report: Report,
  format: ReportFormat = 'terminal',
  options?: RenderOptions,
): Promise<string> {
  if (!REPORT_FORMATS.includes(format))
    throw new UsageError(`The format must be ${listOf(REPORT_FORMATS, 6, 'or')}.`);
  return renderReport(report, format, { ...options, checks });
}

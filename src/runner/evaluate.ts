import { Secrets } from '../detect/secrets.js';
import { resolveOptions, type Config } from '../config/resolve.js';
import { checkTarget } from '../config/targets.js';
import { Exam, type Sitting } from '../eval/exam.js';
import { readSettings, type ModelSettings } from '../eval/settings.js';
import { readTasks, type GivenTask } from '../eval/tasks.js';
import { UsageError } from '../model/errors.js';
import type { EvaluateOptions, Evaluation } from '../model/evaluation.js';
import type { Capture } from '../model/inventory.js';
import { isObject } from '../model/json.js';
import type { Options } from '../model/options.js';
import type { Report } from '../model/report.js';
import type { Target } from '../model/target.js';
import { assess } from '../results/report.js';
import { chooseEntries, underDeadline, type Fleet } from './fleet.js';
import { verdictOf, type Ledger } from '../results/ledger.js';
import { declarationsOf, openLedgers, type Offline } from './audit-captures.js';
import { surveyFleet } from './audit-servers.js';
import { selectedChecks } from './static-checks.js';

type Source = { fleet: Fleet } | { captures: Offline[] };

function theOnly<Server>([server, other]: Server[]): Server {
  if (server && !other) return server;
  throw new UsageError('An evaluation takes one server. Choose it with --only NAME.');
}

function withKey(secrets: Secrets, { key = '' }: ModelSettings): Secrets {
  secrets.offer('env', 'MODEL_API_KEY', key);
  return secrets;
}

/** Reads the one server's interface. A live one is stopped again before the model is asked. */
async function openLedger(source: Source, settings: ModelSettings, config: Config): Promise<Ledger> {
  if ('captures' in source) return theOnly(openLedgers(source.captures, config));
  const entry = theOnly(chooseEntries(source.fleet, config));
  if (withKey(new Secrets(), settings).foundIn(JSON.stringify(entry)).length > 0) {
    throw new UsageError(
      "The server would be given the model's key. No tool is called, so give it a placeholder, or use another key in MCP_PROBE_API_KEY.",
    );
  }
  return theOnly(await surveyFleet(source.fleet, config));
}

async function examine(exam: Exam, ledger: Ledger, config: Config, signal: AbortSignal): Promise<Sitting> {
  const { inventory: server, secrets, name } = ledger;
  if (!server || ledger.status !== 'audited') return exam.unasked();
  if (config.dryRun) {
    ledger.plan = [];
    ledger.stop({ message: 'This is a dry run: the model was not asked.' }, true);
    return exam.rehearse(server);
  }
  const announce = (message: string) => config.onEvent?.({ type: 'progress', server: name, message });
  const sitting = await exam.sit(server, { secrets, signal, announce });
  for (const text of sitting.limitations) ledger.limitations.add(text);
  if (sitting.failure) ledger.stop(sitting.failure);
  if (sitting.refusal)
    ledger.stop({ message: "The model's API refused the tool definitions, so no task could run." }, true);
  for (const check of selectedChecks(config)) {
    if (check.on !== 'evaluation') continue;
    ledger.record(
      check,
      verdictOf(check, () => check.judge({ ...sitting, server })),
    );
  }
  config.onEvent?.({ type: 'done', server: name, message: ledger.status });
  return sitting;
}

/** A task's finding is fixed once that task passes every trial: not when it is left out, or fails another way. */
function withEvaluation(report: Report, evaluation: Evaluation): Report {
  const mastered = new Set(
    evaluation.tasks.filter(({ passed }) => passed === evaluation.trials).map(({ name }) => name),
  );
  const fixed = report.fixed.filter(({ subject }) => subject.kind !== 'task' || mastered.has(subject.name));
  return { ...report, fixed, summary: { ...report.summary, fixed: fixed.length }, evaluation };
}

export async function evaluateSource(
  source: Source,
  tasks: GivenTask[],
  settings: ModelSettings,
  options: Options,
): Promise<Report> {
  // The suites in a project's config are those of its audits.
  const config = resolveOptions({ ...options, suites: ['eval'] });
  const exam = new Exam(tasks, settings);
  return underDeadline(config, async ({ signal }) => {
    const ledger = await openLedger(source, settings, config);
    withKey(ledger.secrets, settings).addTarget({ url: settings.urls[0].href });
    for (const { name } of ledger.inventory?.tools ?? [])
      ledger.callNotes.set(name, 'An evaluation never calls a tool.');
    const sitting = await examine(exam, ledger, config, signal);
    const checks = config.catalogue.filter((check) => check.on === 'evaluation');
    const { report } = assess([ledger], config, checks);
    return withEvaluation(report, ledger.secrets.maskDeep(exam.evaluationOf(sitting), true));
  });
}

export async function evaluate(subject: Target | Capture, options: EvaluateOptions): Promise<Report> {
  const { tasks, model, modelUrl, provider, trials, maxRequests, apiKey, ...rest } = { ...options };
  const { timeout } = rest;
  const settings = readSettings({ model, modelUrl, provider, trials, maxRequests, apiKey, timeout });
  const isLive = isObject(subject) && ('command' in subject || 'url' in subject) && !('tools' in subject);
  const source = isLive
    ? { fleet: { entries: [checkTarget(subject)] } }
    : { captures: declarationsOf(subject) };
  return evaluateSource(source, await readTasks(tasks), settings, rest);
}

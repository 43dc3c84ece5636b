import { Secrets } from '../detect/secrets.js';
import { resolveOptions, type Config } from '../config/resolve.js';
import { Exam, type Sitting } from '../eval/exam.js';
import type { ModelSettings } from '../eval/settings.js';
import type { GivenTask } from '../eval/tasks.js';
import { UsageError } from '../model/errors.js';
import type { Evaluation } from '../model/evaluation.js';
import type { Options } from '../model/options.js';
import type { Report } from '../model/report.js';
import { finish } from '../model/work.js';
import { fold, type ServerResults } from '../results/fold.js';
import { buildReport } from '../results/report.js';
import { runJudge, type Result } from '../results/result.js';
import { readServers, type Offline } from './audit-captures.js';
import { surveyFleet } from './audit-servers.js';
import { chooseEntries, underDeadline, type Fleet } from './fleet.js';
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
async function readServer(source: Source, settings: ModelSettings, config: Config): Promise<ServerResults> {
  if ('captures' in source) return theOnly(finish(readServers(source.captures, config)));
  const entry = theOnly(chooseEntries(source.fleet, config));
  if (withKey(new Secrets(), settings).foundIn(JSON.stringify(entry)).length > 0) {
    throw new UsageError(
      "The server would be given the model's key. No tool is called, so give it a placeholder, or use another key in MCP_PROBE_API_KEY.",
    );
  }
  // A server can come across the key without being given it.
  const secrets = { ...source.fleet.secrets, MODEL_API_KEY: settings.key ?? '' };
  return theOnly(await surveyFleet({ ...source.fleet, secrets }, config));
}

async function examine(
  exam: Exam,
  { inventory: server, secrets, name, status }: ServerResults,
  config: Config,
  signal: AbortSignal,
): Promise<[Sitting, ...Result[]]> {
  if (!server || status !== 'audited') return [exam.unasked()];
  if (config.dryRun) {
    const stop = { message: 'This is a dry run: the model was not asked.', conclusive: true };
    return [exam.rehearse(server), { server: { plan: [] }, stop }];
  }
  const announce = (message: string) => config.onEvent?.({ type: 'progress', server: name, message });
  const sitting = await exam.sit(server, { secrets, signal, announce });
  const refused = {
    message: "The model's API refused the tool definitions, so no task could run.",
    conclusive: true,
  };
  const checks = selectedChecks(config)
    .filter((check) => check.on === 'evaluation')
    .map((check) => runJudge(check, () => check.judge({ ...sitting, server })));
  return [
    sitting,
    { limitations: [...sitting.limitations], stop: sitting.failure },
    { stop: sitting.refusal && refused },
    { checks },
  ];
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
    const read = await readServer(source, settings, config);
    withKey(read.secrets, settings).addTarget({ url: settings.urls[0].href });
    const tools = read.transport === 'file' ? [] : (read.inventory?.tools ?? []);
    const calls = tools.map(({ name }) => ({ tool: name, note: 'An evaluation never calls a tool.' }));
    const [sitting, ...results] = await examine(exam, read, config, signal);
    const server = fold(read, [{ calls }, ...results]);
    config.onEvent?.({ type: 'done', server: server.name, message: server.status });
    const checks = config.catalogue.filter((check) => check.on === 'evaluation');
    const { report } = finish(buildReport([server], config, checks));
    return withEvaluation(report, server.secrets.maskDeep(exam.evaluationOf(sitting), true));
  });
}

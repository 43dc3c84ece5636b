// Uses every export, type and option of release 1.0.0. It is compiled, never run, and never edited.
import { audit, capture, checks, diff, evaluate, IncompleteError, probe, render, replay, UsageError } from 'mcp-probe';
import type {
  Baseline, BaselineEntry, Capture, CheckDescription, CheckOutcome, ClientVerdict, Confusion, CustomCheck,
  DeclaredInterface, Entry, Era, EvaluateOptions, Evaluation, ExitCode, FailOn, Finding, FleetCapture, Grade, Hints,
  HttpTarget, Identity, Inventory, Judgement, Observation, Options, PlannedTraffic, Policy, ProbeEvent, Recording,
  RelatedTool, RenderOptions, ReplayOptions, ReplayResult, Report, ReportFormat, SavedCase, ServerCapture,
  ServerReport, Settings, Severity, SourceLocation, StdioTarget, Subject, Suite, Summary, Target, Task, TaskResult,
  Tool, ToolReport, Waiver,
} from 'mcp-probe';

declare function use<Type>(...values: Type[]): void;
type Maybe<Type> = Type | undefined;

// Targets and captures

const stdio: StdioTarget = { name: 'a', command: 'node', args: ['server.js'], env: { A: 'b' }, cwd: '.' };
const http: HttpTarget = {
  name: 'b',
  url: 'http://localhost:3000/mcp',
  headers: { A: 'b' },
  start: { command: 'npm', args: ['start'], env: {}, cwd: '.' },
};
const targets: Target[] = [stdio, http, { command: 'node' }, { url: 'http://localhost:3000/mcp' }];

const identity: Identity = { name: 'a', title: 'A', version: '1' };
const declared: DeclaredInterface = { name: 'a', instructions: null, tools: [], prompts: [], resources: [], resourceTemplates: [] };
const lock: ServerCapture = {
  formatVersion: 1, name: 'a', era: 'dual', protocolVersions: [], identity, capabilities: {}, instructions: '',
  tools: [], prompts: [], resources: [], resourceTemplates: [], partial: ['prompts'],
};
const fleet: FleetCapture = { formatVersion: 1, servers: [lock] };
const captures: Capture[] = [lock, fleet, declared, { result: declared }, [{ name: 'x' }]];

// Checks of one's own

const subject: Subject = { kind: 'tool', name: 'x' };
use<Subject['kind']>('server', 'instructions', 'tool', 'prompt', 'resource', 'resource-template', 'case', 'task');
const related: RelatedTool = { role: 'reads', server: 'a', tool: 'x' };
const observation: Observation = {
  message: '', subject, pointer: '', severity: 'low', fix: '', spec: '', content: '', server: 'a',
  expected: '', actual: '', before: 1, after: 2, input: {}, clients: [], related: [related],
};

function judge(server: Inventory, settings: Settings): Judgement {
  use<Entry[]>(server.tools, server.prompts, server.resources, server.resourceTemplates);
  use<Maybe<string>>(server.name, server.instructions, server.identity?.version, ...server.protocolVersions, ...server.partial);
  use<unknown>(server.capabilities?.tools, server.nameless[0]?.list, server.nameless[0]?.value);
  use<Era>(server.era, 'modern', 'legacy', 'dual', 'unknown');
  use<Maybe<number>>(settings.maxTokens);
  use<string[]>(settings.clients);
  if (settings.unattended) return { outcome: 'skipped', reason: '' };
  return server.tools.length > 0 ? [observation] : { outcome: 'not-applicable', reason: '' };
}

function* judgeTool(tool: Tool): Iterable<Observation> {
  const hints: Hints = tool.annotations;
  use<Maybe<boolean>>(hints.readOnlyHint, hints.destructiveHint, hints.idempotentHint, hints.openWorldHint);
  use<Maybe<string>>(tool.title, tool.description);
  use<unknown>(tool.inputSchema, tool.outputSchema, tool.definition._meta);
  yield { message: tool.name };
}

const about = { id: 'own', severity: 'low', title: '', why: '', fix: '' } as const;
const own: CustomCheck[] = [
  { ...about, on: 'tool', judge: ({ tool, server, settings }) => (server.name ? judgeTool(tool) : judge(server, settings)) },
  { ...about, on: 'server', suite: 'security', rule: '', spec: '', judge: ({ server, settings }) => judge(server, settings) },
  { ...about, on: 'fleet', judge: ({ servers, settings }) => judge(servers[0]!, settings) },
];

// Options

const entry: BaselineEntry = { fingerprint: '', check: '', severity: 'high', server: '', subject, pointer: '', scenario: '' };
const baseline: Baseline = { formatVersion: 1, findings: [entry] };
const waiver: Waiver = { check: 'own', subject: '*', server: 'a', reason: 'Later.', expires: '2030-01-01' };
const cases: SavedCase[] = [];

const options: Options = {
  name: 'a', only: 'a', shard: '1/2',
  suites: 'interface', disable: 'own', unattended: true, client: 'cursor', maxTokens: 1, dryRun: false, failFast: false,
  probeUrl: 'http://localhost/',
  authorized: true, allowTool: 'x', allowTools: 'x', allowReadOnly: true, allowDestructive: true, allowOpenWorld: true,
  maxTools: 1,
  seed: 1, examples: 1, concurrency: 1, jobs: 1, timeout: 1, startupTimeout: 1, totalTimeout: 1,
  failOn: 'medium', baseline, lock, severity: { own: 'info' }, waivers: [waiver],
  checks: own,
  signal: new AbortController().signal,
  onEvent(event: ProbeEvent) {
    use<'start' | 'progress' | 'done'>(event.type);
    use<string>(event.server, event.message);
  },
  onCase: (saved) => cases.push(saved),
};
use<Options>(
  {},
  { only: ['a'], suites: ['a'], disable: ['a'], client: ['a'], allowTool: ['a'], allowTools: ['a'] },
  { baseline: 'baseline.json', lock: 'lock.json' },
  { baseline: audit([]), onCase: () => Promise.resolve('case.json') },
);
options.seed = 2;
use<Maybe<FailOn>>(options.failOn, 'high', 'medium', 'low', 'none');
// @ts-expect-error: the types are real, not any.
use<Options>({ failOn: 'sometimes' });
// @ts-expect-error: a target is no option.
use<Options>({ stdio: 'node server.js' });

export interface ExtendedOptions extends Options {
  mine: boolean;
}

// Functions

use<Report>(audit(lock), audit(captures, options), diff(lock, fleet), diff(captures, captures, options));
use<Promise<Report>>(probe(stdio), probe(targets, options));
use<Promise<ServerCapture>>(capture(stdio), capture(http, options), ...targets.map((target) => capture(target)));
use<ServerCapture>(null! as Awaited<ReturnType<typeof capture>>);
use<Parameters<typeof capture>>([stdio, options]);

const report: Report = await probe(stdio);
const rendering: RenderOptions = { color: true, width: 80, maxBytes: 1000, verbose: true };
const formats: ReportFormat[] = ['terminal', 'json', 'sarif', 'junit', 'html', 'markdown'];
use<Promise<string>>(render(report), ...formats.map((format) => render(report, format, rendering)));

declare const recording: Recording;
declare const saved: SavedCase;
const replaying: ReplayOptions = { ...options, yes: true };
const replayed: ReplayResult = await replay(saved, undefined, replaying);
use<Promise<ReplayResult>>(replay(recording), replay(recording, http), replay(saved, stdio, options));
use<ReplayResult['outcome']>('still-fails', 'fixed', 'same', 'different');
use<0 | 1>(replayed.exitCode);
use<Finding[]>(replayed.findings);
use<{ step: string; before: string; after: string }[]>(replayed.differences);
use<string>(saved.kind, saved.check, saved.fingerprint, saved.server, saved.subject.name, saved.pointer, saved.message);
use<string>(recording.kind, recording.era, ...recording.unprompted, ...saved.replies);
use<number>(saved.formatVersion, recording.formatVersion);
use<boolean>(saved.disruptive);
use<Target>(saved.target, recording.target);
use<Maybe<string>>(saved.script.name, saved.script.era, saved.script.steps[0]?.label, saved.script.steps[0]?.body);
for (const { sent, reply, status, response } of recording.exchanges) {
  use<Maybe<string>>(sent.label, sent.body, reply, response);
  use<Maybe<number>>(status);
}

const task: Task = { name: 'a', prompt: 'Hello', tool: null, arguments: {} };
const evaluating: EvaluateOptions = {
  ...options, tasks: [task], model: 'm', modelUrl: 'http://localhost/v1', provider: 'anthropic', trials: 1,
  maxRequests: 1, apiKey: '',
};
use<Promise<Report>>(
  evaluate(stdio, evaluating),
  evaluate(lock, { tasks: 'tasks.yaml', model: 'm', modelUrl: '', provider: 'openai' }),
  ...captures.map((each) => evaluate(each, { tasks: { tasks: [task] }, model: 'm', modelUrl: '' })),
);

use<readonly CheckDescription[]>(checks, [{ ...about, aliases: [], suite: 'custom' }]);
for (const check of checks) {
  use<string>(check.id, check.title, check.why, check.fix);
  use<Maybe<string>>(check.rule, check.spec);
  use<string[]>(check.aliases);
  use<Suite>(check.suite, 'interface', 'compat', 'security', 'conformance', 'robustness', 'fuzz', 'drift', 'eval', 'custom');
  use<Severity>(check.severity, 'high', 'medium', 'low', 'info');
}

use<Error>(new UsageError('Bad.'), new IncompleteError('Late.'));
use<string>(new IncompleteError('Gone.', 'unreachable').status, new IncompleteError('Who?', 'needs-auth').status);

// The report

use<string>(report.tool.name, report.tool.version);
use<number>(report.formatVersion, report.seed);
use<FailOn>(report.failOn);
use<ExitCode>(report.exitCode, 0, 1, 2);
use<BaselineEntry[]>(report.fixed);

const policy: Policy = report.policy;
use<boolean>(policy.authorized, policy.allowReadOnly, policy.allowDestructive, policy.allowOpenWorld);
use<string[]>(policy.allowTools);
use<number>(policy.maxTools);

const summary: Summary = report.summary;
use<number>(summary.tools, summary.writeTools, summary.gatedWriteTools, summary.high, summary.medium, summary.low);
use<number>(summary.info, summary.new, summary.known, summary.waived, summary.fixed);
use<string>(summary.verdict);

const finding: Finding = report.findings[0]!;
use<string>(finding.check, finding.title, finding.server, finding.pointer, finding.message, finding.why, finding.fix);
use<string>(finding.fingerprint, finding.suite, finding.severity, finding.subject.name);
use<Maybe<string>>(finding.spec, finding.waiver, finding.scenario, finding.case, finding.expected, finding.actual);
use<unknown>(finding.before, finding.after, finding.input);
use<'new' | 'known' | 'waived'>(finding.state);
use<Maybe<RelatedTool[]>>(finding.related);

const server: ServerReport = report.servers[0]!;
use<string>(server.name, server.target, server.transport, server.era, server.status);
use<Maybe<string[]>>(server.protocolVersions, server.limitations, finding.clients);
use<Identity | null>(server.identity);
use<string | null>(server.error);
use<number | null>(server.score, summary.score);
use<Grade | null>(server.grade, summary.grade, 'A', 'B', 'C', 'D', 'F');

const tool: ToolReport = server.tools[0]!;
use<boolean>(tool.writes, tool.gated, tool.called);
use<Maybe<SourceLocation>>(tool.source, finding.source, { file: 'server.js', line: 1 });
const outcome: CheckOutcome = server.checks[0]!;
use<CheckOutcome['outcome']>('passed', 'failed', 'skipped', 'not-applicable', 'errored');
const verdict: ClientVerdict = server.compatibility![0]!;
use<'all' | 'some' | 'none'>(verdict.accepts);
const planned: PlannedTraffic = server.plan![0]!;
use<string>(tool.name, outcome.id, outcome.outcome, verdict.client, verdict.title, planned.name, planned.era);
use<Maybe<string>>(tool.reason, outcome.reason, planned.tool);
use<string[]>(verdict.refusedTools, verdict.checks, planned.checks);
use<number>(tool.tokens, planned.messages);

const evaluation: Evaluation = report.evaluation!;
const result: TaskResult = evaluation.tasks[0]!;
const confusion: Confusion = evaluation.confusions[0]!;
use<string>(evaluation.provider, evaluation.model, result.name);
use<string | null>(result.expected, confusion.expected, confusion.picked);
use<number>(evaluation.trials, evaluation.requests, result.trials, result.passed, confusion.count);
use<number | null>(evaluation.accuracy);
use<{ input: number; output: number } | null>(evaluation.tokens);
use<Maybe<{ requests: number; inputTokens: number }>>(evaluation.estimate);

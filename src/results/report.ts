import { classify } from '../detect/classify/index.js';
import { estimateTokens } from '../detect/tokens.js';
import type { Config } from '../config/resolve.js';
import type { Check } from '../model/check.js';
import { fails, type Finding } from '../model/finding.js';
import { compareText } from '../model/json.js';
import { PRODUCT } from '../model/product.js';
import type { CheckOutcome, ExitCode, Report, ServerReport, Summary, ToolReport } from '../model/report.js';
import type { SavedCase } from '../model/saved.js';
import { Assessor, caseOf, compareFindings } from './findings.js';
import { gradeOf, scoreOf, verdictOn } from './grade.js';
import type { Ledger } from './ledger.js';

/** Two servers may report one name. The later ones get a number, since findings are filed by name. */
export function settleNames(ledgers: Ledger[]): void {
  const taken = new Set<string>();
  for (const ledger of ledgers) {
    const wanted = ledger.name;
    for (let copy = 2; taken.has(ledger.name); copy++) ledger.name = `${wanted}-${copy}`;
    taken.add(ledger.name);
    if (ledger.inventory) ledger.inventory.name = ledger.name;
  }
}

function toolReports({ inventory, called, callNotes, transport }: Ledger): ToolReport[] {
  return (inventory?.tools ?? []).map((tool) => {
    const { writes, gated } = classify(tool);
    const reason = transport === 'file' ? undefined : callNotes.get(tool.name);
    return {
      name: tool.name,
      writes,
      gated,
      tokens: estimateTokens(tool),
      called: called.has(tool.name),
      ...(reason !== undefined && { reason }),
    };
  });
}

function outcomeOf(check: Check, ledger: Ledger, config: Config): CheckOutcome {
  const { id } = check;
  const recorded = ledger.outcomes.get(id);
  const cutShort =
    ledger.status !== 'audited' &&
    check.on === 'trace' &&
    recorded?.outcome !== 'failed' &&
    recorded?.outcome !== 'errored';
  if (recorded && !cutShort)
    return recorded.reason === undefined
      ? recorded
      : { ...recorded, reason: ledger.secrets.mask(recorded.reason, true) };
  const reason =
    config.excluded.get(id) ??
    (check.on === 'trace' && ledger.transport === 'file'
      ? 'It needs a live server: use "mcp-probe run".'
      : undefined) ??
    (config.dryRun ? 'This is a dry run.' : 'The audit ended before it could finish.');
  return { id, outcome: 'skipped', reason };
}

function serverReport(ledger: Ledger, findings: Finding[], checks: Check[], config: Config): ServerReport {
  const { name, inventory, secrets, status, compatibility, plan } = ledger;
  const tools = toolReports(ledger);
  // A diff or an evaluation looks at too little of a server to grade it.
  const graded = status === 'audited' && checks.some(({ suite }) => suite === 'interface');
  const score = graded
    ? scoreOf(
        findings.filter(({ state }) => state !== 'waived'),
        tools.length,
      )
    : null;
  return {
    name,
    target: secrets.mask(ledger.target),
    transport: ledger.transport,
    era: inventory?.era ?? 'unknown',
    protocolVersions: inventory?.protocolVersions ?? [],
    identity: inventory?.identity ?? null,
    status,
    error: ledger.error === undefined ? null : secrets.mask(ledger.error),
    score,
    grade: gradeOf(score),
    limitations: [...ledger.limitations].map((text) => secrets.mask(text)).sort(),
    tools,
    checks: checks.map((check) => outcomeOf(check, ledger, config)),
    ...(compatibility && { compatibility }),
    ...(plan && { plan: secrets.maskDeep(plan, true) }),
  };
}

function summarize(servers: ServerReport[], findings: Finding[], fixed: number): Summary {
  const tools = servers.flatMap((server) => server.tools);
  const standing = findings.filter(({ state }) => state !== 'waived');
  const count = (value: Finding['severity'] | Finding['state']) =>
    standing.filter(({ severity, state }) => severity === value || state === value).length;
  const scores = servers.map(({ score }) => score);
  const score =
    scores.length > 0 && scores.every((each) => each !== null)
      ? scores.reduce((a, b) => Math.min(a, b))
      : null;
  return {
    tools: tools.length,
    writeTools: tools.filter(({ writes }) => writes).length,
    gatedWriteTools: tools.filter(({ gated }) => gated).length,
    high: count('high'),
    medium: count('medium'),
    low: count('low'),
    info: count('info'),
    new: count('new'),
    known: count('known'),
    waived: findings.length - standing.length,
    fixed,
    score,
    grade: gradeOf(score),
    verdict: verdictOn(servers, count('high')),
  };
}

/** An unfinished audit is no verdict, unless a failing finding is what ended it. */
function exitCodeOf(ledgers: Ledger[], findings: Finding[], config: Config): ExitCode {
  const failing = findings.filter((finding) => fails(finding, config.failOn));
  const unfinished = ledgers.filter(({ status }) => status !== 'audited');
  if (config.dryRun) return unfinished.every(({ conclusive }) => conclusive) ? 0 : 2;
  if (unfinished.some(({ conclusive }) => !conclusive)) return 2;
  if (failing.length > 0) return 1;
  return unfinished.length > 0 ? 2 : 0;
}

export interface Assessment {
  report: Report;
  cases: Map<Finding, SavedCase>;
}

/** The report on these servers. `checks` are those that it accounts for. */
export function assess(
  ledgers: Ledger[],
  config: Config,
  checks = config.catalogue.filter(({ suite }) => suite !== 'eval'),
): Assessment {
  const assessor = new Assessor(config);
  const cases = new Map<Finding, SavedCase>();
  const audits = ledgers.map((ledger) => {
    const findings = [...ledger.sightings.values()].map((sighting) => {
      const finding = assessor.findingOf(sighting, ledger);
      if (sighting.traffic) cases.set(finding, caseOf(finding, sighting.traffic));
      return finding;
    });
    return { findings, server: serverReport(ledger, findings, checks, config) };
  });
  const servers = audits.map(({ server }) => server).sort((a, b) => compareText(a.name, b.name));
  const findings = audits.flatMap((audit) => audit.findings).sort(compareFindings);
  const fixed = assessor.fixedIn(ledgers, findings);
  const report: Report = {
    formatVersion: 1,
    tool: { name: PRODUCT.name, version: PRODUCT.version },
    seed: config.seed,
    failOn: config.failOn,
    exitCode: exitCodeOf(ledgers, findings, config),
    policy: config.policy,
    servers,
    findings,
    fixed,
    summary: summarize(servers, findings, fixed.length),
  };
  return { report, cases };
}

/** Whether --fail-fast has seen enough on this server. If so, its audit is marked as ended. */
export function stopsFast(ledger: Ledger, config: Config): boolean {
  if (!config.failFast) return false;
  const assessor = new Assessor(config);
  const failed = [...ledger.sightings.values()].some((sighting) =>
    fails(assessor.findingOf(sighting, ledger), config.failOn),
  );
  if (failed)
    ledger.stop({ message: 'It stopped at the first failing suite, because of --fail-fast.' }, true);
  return failed;
}

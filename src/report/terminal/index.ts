import { SEVERITIES } from '../../model/finding.js';
import type { Report, ServerReport } from '../../model/report.js';
import { clip, formatNumber, listOf, plural } from '../../model/text.js';
import { callFacts, leftBehindLines } from '../calls.js';
import { ACCEPTANCE_TONES, clientRows, untested } from '../coverage.js';
import { effectRows, EFFECTS_TITLE, observedLines, STARTUP, trustNotice } from '../effects.js';
import { fold } from '../groups.js';
import type { RenderOptions } from '../options.js';
import { serverRisks } from '../risk.js';
import {
  STATUS_TEXT,
  connectionText,
  errorLines,
  hasFigures,
  isUnfinished,
  outcomeOf,
  overallGradeText,
  severitiesText,
  shortName,
  statesText,
  toolsText,
} from '../wording.js';
import { writeEvaluation } from './evaluation.js';
import { writeFindings } from './findings.js';
import { Page } from './page.js';
import type { Piece } from './page.js';

function writeServer(page: Page, server: ServerReport): void {
  page.hang(['dim', '  Server: '], ['bold', shortName(server.name)], ` (${connectionText(server)})`);
  page.line(['dim', '  Target: '], server.target);
}

function writeServerTable(page: Page, report: Report): void {
  const header = ['Server', 'Tools', 'Write', 'Gated', 'High', 'Medium', 'Low', 'Info', 'Grade'];
  const rows = serverRisks(report).map(({ server, tools, counts, result }): Piece[] => [
    clip(server.name, 40),
    ...tools,
    ...SEVERITIES.map((severity): Piece => [
      counts[severity] > 0 ? severity : 'dim',
      formatNumber(counts[severity]),
    ]),
    [isUnfinished(server) ? 'incomplete' : 'plain', result],
  ]);
  page.heading('Servers');
  page.table([header.map((title) => ['dim', title]), ...rows]);
}

function writeClients(page: Page, report: Report, verbose: boolean): void {
  const rows = clientRows(report, verbose ? Infinity : 3);
  if (rows.length === 0) return;
  page.heading('Client compatibility');
  for (const { clients, accepts, takes, objections } of rows) {
    const [shown, folded] = fold(objections, verbose ? Infinity : 3);
    page.hang('  * ', `${clients}: `, [ACCEPTANCE_TONES[accepts], takes]);
    for (const text of shown) page.hang(['dim', '    Refused: '], text);
    if (folded.length > 0)
      page.hang('    ', ['dim', `${plural(folded.length, 'more server')} (--verbose shows them)`]);
  }
}

function writeUntested(page: Page, report: Report, verbose: boolean): void {
  const [shown, folded] = fold(untested(report.servers), verbose ? Infinity : 15);
  if (shown.length === 0) return;
  page.heading('Not tested');
  for (const { text, names } of shown) {
    page.hang('  * ', text);
    if (names.length > 0) page.hang('    ', ['dim', listOf(names, verbose ? Infinity : 6)]);
  }
  if (folded.length > 0) page.hang('  * ', `${plural(folded.length, 'more reason')} (--verbose shows them)`);
}

/** The tools with the fewest successes come first, so that they are the last to be folded away. */
function writeCalls(page: Page, { servers }: Report, verbose: boolean): void {
  const called = servers
    .flatMap(({ name: server, tools }) =>
      tools.flatMap(({ name, calls }) => (calls?.sent ? { server, name, ...calls } : [])),
    )
    .sort((a, b) => a.succeeded - b.succeeded);
  const [shown, folded] = fold(called, verbose ? Infinity : 15);
  if (shown.length === 0) return;
  page.heading('Calls');
  page.table([
    ['Tool', 'Sent', 'Succeeded'].map((title) => ['dim', title]),
    ...shown.map(({ server, name, sent, succeeded }): Piece[] => [
      clip(servers.length > 1 ? `${server}: ${name}` : name, 50),
      formatNumber(sent),
      [succeeded > 0 ? 'plain' : 'incomplete', formatNumber(succeeded)],
    ]),
  ]);
  if (folded.length > 0)
    page.hang('  ', ['dim', `${plural(folded.length, 'more tool')} (--verbose shows them)`]);
}

function writeEffects(page: Page, report: Report, verbose: boolean): void {
  const [shown, folded] = fold(effectRows(report), verbose ? Infinity : 15);
  if (shown.length === 0) return;
  page.heading(EFFECTS_TITLE);
  for (const row of shown) {
    const names = listOf(row.tools, verbose ? Infinity : 6) || STARTUP;
    page.hang('  * ', row.server === undefined ? '' : `${row.server}: `, ['bold', names]);
    if (row.declared) page.hang(['dim', '    Declared: '], row.declared);
    page.hang(['dim', '    Observed: '], observedLines(row, verbose ? Infinity : 4).join('; '));
  }
  if (folded.length > 0) page.hang('  * ', `${plural(folded.length, 'more group')} (--verbose shows them)`);
}

function writeLeftBehind(page: Page, { servers }: Report, verbose: boolean): void {
  const lines = leftBehindLines(servers, verbose ? Infinity : 3);
  if (lines.length > 0) page.heading('Left behind');
  for (const line of lines) page.hang('  * ', line);
}

function writeErrors(page: Page, { servers }: Report): void {
  const unfinished = servers.filter(isUnfinished);
  if (unfinished.length > 0) page.heading('Unfinished');
  for (const server of unfinished) {
    page.hang('  ', ['bold', shortName(server.name)], ' ', ['incomplete', STATUS_TEXT[server.status]]);
    for (const line of errorLines(server)) page.hang(['dim', '  | '], line);
  }
}

function writeSummary(page: Page, report: Report): void {
  const states = statesText(report);
  const outcome = outcomeOf(report);
  if (hasFigures(report)) {
    page.heading('Summary');
    page.table([
      [['dim', 'Tools'], toolsText(report)],
      ...callFacts(report).map(([label, text]): Piece[] => [['dim', label], text]),
      [['dim', 'Findings'], severitiesText(report) + (states ? ` (${states})` : '')],
      [
        ['dim', 'Grade'],
        ['bold', overallGradeText(report)],
      ],
      [['dim', 'Verdict'], report.summary.verdict],
    ]);
    if (report.summary.gradeNote) page.hang('  ', report.summary.gradeNote);
    page.hang('  ', ['dim', trustNotice(report)]);
  }
  page.line();
  page.hang([outcome.kind, `${outcome.label}: `], outcome.reason);
}

/** The outcome comes last, where a terminal and a CI log come to rest. */
export function renderTerminal(report: Report, options: RenderOptions): string {
  const page = new Page(options);
  const verbose = options.verbose ?? false;
  const many = report.servers.length > 1;
  page.line(['bold', report.tool.name], ['dim', ` ${report.tool.version}`]);
  if (!many || verbose) for (const server of report.servers) writeServer(page, server);
  writeFindings(page, report, verbose);
  writeEvaluation(page, report, verbose);
  writeClients(page, report, verbose);
  writeCalls(page, report, verbose);
  writeEffects(page, report, verbose);
  writeUntested(page, report, verbose);
  writeLeftBehind(page, report, verbose);
  if (many) writeServerTable(page, report);
  writeErrors(page, report);
  writeSummary(page, report);
  return page.toString();
}

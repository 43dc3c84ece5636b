import type { ClientVerdict, Report, ServerReport, ToolReport } from '../model/report.js';
import { listOf, plural } from '../model/text.js';
import { groupBy, type NonEmpty } from '../model/collections.js';
import { shortName } from './wording.js';

interface Gap {
  kind: 'errored' | 'limitation' | 'skipped' | 'partial' | 'unreached' | 'uncalled';
  server: string;
  reason: string;
  /** The check or tool. */
  name: string;
  /** The tools that a check was skipped for. */
  tools?: string[];
}

function whyUnreached({ refusal, hint, effects }: ToolReport): string {
  return [
    refusal && `Valid arguments most often got ${refusal}.`,
    hint && `Try ${hint}.`,
    effects?.hosts.length &&
      'The stand-in made up its answers: [[upstream]] in the config gives it real ones.',
  ]
    .filter(Boolean)
    .join(' ');
}

function gapsOf({ name: server, transport, limitations, checks, tools }: ServerReport): Gap[] {
  const unrun = (kind: 'errored' | 'skipped') =>
    checks
      .filter(({ outcome }) => outcome === kind)
      .map(({ id, reason = '' }) => ({ kind, server, reason, name: id }));
  // A tool that was not called has a line of its own.
  const told = new Set(tools.flatMap(({ called, reason }) => (called ? [] : reason)));
  const partial = checks.flatMap(({ id, untested = [] }) =>
    untested
      .filter(({ reason }) => !told.has(reason))
      .map(({ reason, tools: names = [] }) => ({
        kind: 'partial' as const,
        server,
        reason,
        name: id,
        tools: names,
      })),
  );
  return [
    ...unrun('errored'),
    ...limitations.map((reason) => ({ kind: 'limitation' as const, server, reason, name: '' })),
    ...unrun('skipped'),
    ...partial,
    ...tools
      .filter((tool) => tool.called && tool.calls?.succeeded === 0)
      .map((tool) => ({ kind: 'unreached' as const, server, reason: whyUnreached(tool), name: tool.name })),
    // Nothing can be called in a file, which the skipped checks say already.
    ...tools
      .filter((tool) => !tool.called && transport !== 'file')
      .map(({ name, reason = '' }) => ({ kind: 'uncalled' as const, server, reason, name })),
  ];
}

/** One reason why something was not tested. */
export interface Untested {
  /** "3 checks skipped: the reason", with the servers unless it holds for all of them. */
  text: string;
  /** The checks or tools. */
  names: string[];
}

/** What was not tested, with one entry for each reason however many checks, tools and servers share it. */
export function untested(servers: readonly ServerReport[]): Untested[] {
  const groups = groupBy(servers.flatMap(gapsOf), ({ kind, reason }) => `${kind} ${reason}`);
  return [...groups.values()].map((gaps) => {
    const { kind, reason } = gaps[0];
    const names = kind === 'limitation' ? [] : [...new Set(gaps.map(({ name }) => shortName(name)))];
    const affected = [...new Set(gaps.map(({ server }) => server))].map(shortName);
    const tools = [...new Set(gaps.flatMap((gap) => gap.tools ?? []))];
    const what = {
      errored: `${plural(names.length, 'check')} could not run`,
      limitation: '',
      skipped: `${plural(names.length, 'check')} skipped`,
      partial: `${plural(names.length, 'check')} partly skipped${tools.length > 0 ? `, for ${listOf(tools.map(shortName), 3)}` : ''}`,
      unreached: `${plural(gaps.length, 'tool')} never succeeded`,
      uncalled: `${plural(gaps.length, 'tool')} not called`,
    }[kind];
    const where = affected.length < servers.length ? ` (on ${listOf(affected, 3)})` : '';
    return { text: [what, reason].filter(Boolean).join(': ') + where, names };
  });
}

export interface ClientRow {
  /** The clients that share this answer, as a list in words. */
  clients: string;
  /** The worst over the servers. */
  accepts: ClientVerdict['accepts'];
  /** "all tools", or "19 of 21 servers". */
  takes: string;
  /** For each server that it objects to, the tools and the checks that say why. */
  objections: string[];
}

export const ACCEPTANCE_TONES = { all: 'pass', some: 'medium', none: 'high' } as const;
const TAKES = { all: 'all tools', some: 'some tools', none: 'no tools' };

function objection({ accepts, refusedTools, checks }: ClientVerdict, most: number): string {
  const tools = listOf(refusedTools.map(shortName), most);
  const what =
    accepts === 'some' ? tools || TAKES.some : `the whole server${tools && `, because of ${tools}`}`;
  return checks.length > 0 ? `${what} (${listOf(checks, most)})` : what;
}

function clientRow(
  verdicts: NonEmpty<ClientVerdict & { server: string }>,
  many: boolean,
  most: number,
): ClientRow {
  const refusals = verdicts.filter(({ accepts }) => accepts !== 'all');
  const { accepts } = refusals.find((verdict) => verdict.accepts === 'none') ?? refusals[0] ?? verdicts[0];
  const taken = `${verdicts.length - refusals.length} of ${plural(verdicts.length, 'server')}`;
  return {
    clients: shortName(verdicts[0].title),
    accepts,
    takes: many ? taken : TAKES[accepts],
    objections: refusals.map(
      (verdict) => (many ? `${shortName(verdict.server)}: ` : '') + objection(verdict, most),
    ),
  };
}

/** The compatibility table, refusals first. It names at most `most` tools for each client and server. */
export function clientRows({ servers }: Report, most: number): ClientRow[] {
  const verdicts = servers.flatMap(({ name, compatibility = [] }) =>
    compatibility.map((verdict) => ({ ...verdict, server: name })),
  );
  const rows = [...groupBy(verdicts, ({ client }) => client).values()].map((own) =>
    clientRow(own, servers.length > 1, most),
  );
  return [...groupBy(rows, ({ takes, objections }) => JSON.stringify([takes, objections])).values()]
    .map((alike) => ({
      ...alike[0],
      clients: listOf(
        alike.map(({ clients }) => clients),
        Infinity,
      ),
    }))
    .sort((a, b) => b.objections.length - a.objections.length);
}

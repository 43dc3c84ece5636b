import type { Config } from '../config/resolve.js';
import { compareSeverity, SUITES, type BaselineEntry, type Finding } from '../model/finding.js';
import { digest } from '../model/hash.js';
import { compareText } from '../model/json.js';
import type { Waiver } from '../model/options.js';
import type { Baseline, SavedCase } from '../model/saved.js';
import type { Report } from '../model/report.js';
import { quote } from '../model/text.js';
import type { Ledger, Sighting } from './ledger.js';
import { wasRetested } from './retested.js';

const DETAILS = ['expected', 'actual', 'before', 'after', 'input', 'clients', 'related'] as const;

function matches(pattern: string | undefined, name: string): boolean {
  if (pattern === undefined) return true;
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop();
  if (last === undefined) return name === first;
  let from = first.length;
  for (const part of parts)
    from = name.includes(part, from) ? name.indexOf(part, from) + part.length : Infinity;
  return name.startsWith(first) && name.endsWith(last) && from <= name.length - last.length;
}

function covers(waiver: Waiver, { check, server, subject }: BaselineEntry): boolean {
  // The server and its instructions have no name of their own, so a waiver calls them by their kind or the server's name.
  const names = subject.name === '' ? [subject.kind, server] : [subject.name];
  return (
    waiver.check === check &&
    matches(waiver.server, server) &&
    names.some((name) => matches(waiver.subject, name))
  );
}

/** Turns sightings into findings: masked, fingerprinted, and new, known or waived. */
export class Assessor {
  private readonly known: Map<string, BaselineEntry>;
  private readonly today = new Date().toISOString().slice(0, 10);

  constructor(private readonly config: Config) {
    this.known = new Map(config.baseline?.map((entry) => [entry.fingerprint, entry]));
  }

  findingOf(sighting: Sighting, ledger: Ledger): Finding {
    const { check, content, spec = check.spec } = sighting;
    const { secrets, name: server } = ledger;
    const subject = { kind: sighting.subject.kind, name: secrets.mask(sighting.subject.name, true) };
    const pointer = secrets.mask(sighting.pointer, true);
    const finding: Finding = {
      check: check.id,
      suite: check.suite,
      severity: this.config.severity.get(check.id) ?? sighting.severity,
      title: check.title,
      server,
      subject,
      pointer,
      message: secrets.mask(sighting.message),
      why: check.why,
      fix: sighting.fix === undefined ? check.fix : secrets.mask(sighting.fix, true),
      ...(spec !== undefined && { spec }),
      fingerprint: digest(check.id, server, subject.kind, subject.name, pointer, content ?? ''),
      state: 'new',
      ...(sighting.scenario !== undefined && { scenario: secrets.mask(sighting.scenario, true) }),
    };
    for (const key of DETAILS) {
      if (sighting[key] !== undefined)
        Object.assign(finding, { [key]: secrets.maskDeep(sighting[key], key !== 'actual') });
    }
    return Object.assign(finding, this.stateOf(finding, ledger));
  }

  /** The baseline's entries that are gone although their check looked for them. */
  fixedIn(ledgers: Ledger[], findings: Finding[]): BaselineEntry[] {
    const present = new Set(findings.map(({ fingerprint }) => fingerprint));
    const byName = new Map(ledgers.map((ledger) => [ledger.name, ledger]));
    const gone = [...this.known.values()].filter(({ fingerprint }) => !present.has(fingerprint));
    return gone
      .filter((entry) => wasRetested(entry, byName.get(entry.server), this.config))
      .sort(compareEntries);
  }

  private stateOf(finding: Finding, ledger: Ledger): Pick<Finding, 'state' | 'waiver'> {
    const waivers = this.config.waivers.filter((waiver) => covers(waiver, finding));
    const valid = waivers.find(({ expires }) => expires === undefined || expires >= this.today);
    if (valid) return { state: 'waived', waiver: valid.reason };
    for (const { check, subject = '*', expires = '' } of waivers) {
      ledger.limitations.add(
        `The waiver of ${check} for ${quote(subject)} expired on ${expires}, and no longer applies.`,
      );
    }
    const earlier = this.known.get(finding.fingerprint);
    return { state: earlier && compareSeverity(earlier.severity, finding.severity) <= 0 ? 'known' : 'new' };
  }
}

function compareEntries(a: BaselineEntry, b: BaselineEntry): number {
  return (
    compareText(a.server, b.server) ||
    compareText(a.check, b.check) ||
    compareText(a.subject.kind, b.subject.kind) ||
    compareText(a.subject.name, b.subject.name) ||
    compareText(a.pointer, b.pointer) ||
    compareText(a.fingerprint, b.fingerprint)
  );
}

export function compareFindings(a: Finding, b: Finding): number {
  return (
    compareSeverity(a.severity, b.severity) ||
    SUITES.indexOf(a.suite) - SUITES.indexOf(b.suite) ||
    compareEntries(a, b)
  );
}

export function caseOf(
  { check, fingerprint, server, subject, pointer, message }: Finding,
  traffic: NonNullable<Sighting['traffic']>,
): SavedCase {
  return {
    formatVersion: 1,
    kind: 'case',
    check,
    fingerprint,
    server,
    subject,
    pointer,
    message,
    ...traffic,
  };
}

/** A baseline that accepts the report's findings. Earlier entries stay unless the report shows them fixed. */
export function baselineOf(report: Report, earlier: BaselineEntry[] = []): Baseline {
  const entries = new Map(earlier.map((entry) => [entry.fingerprint, entry]));
  for (const { fingerprint } of report.fixed) entries.delete(fingerprint);
  for (const { server, check, severity, subject, pointer, scenario, fingerprint, state } of report.findings) {
    if (state === 'waived') entries.delete(fingerprint);
    else entries.set(fingerprint, { fingerprint, check, severity, server, subject, pointer, scenario });
  }
  return { formatVersion: 1, findings: [...entries.values()].sort(compareEntries) };
}

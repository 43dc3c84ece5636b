import { Secrets } from '../detect/secrets.js';
import { isUntested, type CheckInfo, type Judgement, type Observation } from '../model/check.js';
import { messageOf, overLimit, type IncompleteError } from '../model/errors.js';
import { compareSeverity, SEVERITIES, WHOLE_SERVER, type Severity, type Subject } from '../model/finding.js';
import type { Inventory } from '../model/inventory.js';
import { LIMITS } from '../model/limits.js';
import type {
  CheckOutcome,
  ClientVerdict,
  PlannedTraffic,
  ServerReport,
  TransportName,
} from '../model/report.js';
import type { SavedCase } from '../model/saved.js';

/** The stronger outcome stands when a check is judged more than once. */
const STRENGTH: CheckOutcome['outcome'][] = ['not-applicable', 'skipped', 'passed', 'failed', 'errored'];

/** An observation with its defaults filled in. It becomes a finding once the server's name is settled. */
export interface Sighting extends Observation {
  check: CheckInfo;
  subject: Subject;
  pointer: string;
  severity: Severity;
  /** Equal for sightings of one cause. */
  key: string;
  scenario?: string;
  traffic?: Pick<SavedCase, 'target' | 'disruptive' | 'script' | 'replies'>;
}

export interface Verdict extends Omit<CheckOutcome, 'id'> {
  sightings: Sighting[];
}

function complete(check: CheckInfo, seen: Observation, fallback: Subject): Sighting {
  const { subject = fallback, pointer = '', severity = check.severity, content = '' } = seen;
  if (typeof seen.message !== 'string' || !SEVERITIES.includes(severity)) {
    throw new Error('a judge must return observations that have a message, and no unknown severity');
  }
  return {
    ...seen,
    check,
    subject,
    pointer,
    severity,
    key: JSON.stringify([check.id, subject.kind, subject.name, pointer, content]),
  };
}

function sizeOf({ key, message }: Sighting): number {
  return key.length + message.length;
}

function limitPassed(count: number, characters: number): keyof typeof LIMITS | undefined {
  if (count > LIMITS.findings) return 'findings';
  return characters > LIMITS.findingCharacters ? 'findingCharacters' : undefined;
}

/** Runs a judge. One that throws spoils only its own result. */
export function verdictOf(
  check: CheckInfo,
  judge: () => Judgement | undefined,
  subject = WHOLE_SERVER,
): Verdict {
  try {
    const judgement = judge() ?? [];
    if (isUntested(judgement)) return { ...judgement, sightings: [] };
    const sightings: Sighting[] = [];
    let characters = 0;
    for (const seen of judgement) {
      const sighting = complete(check, seen, subject);
      // The ledger names the limit when it is handed the sighting that passes it.
      if (limitPassed(sightings.push(sighting), (characters += sizeOf(sighting)))) break;
    }
    return { outcome: sightings.length > 0 ? 'failed' : 'passed', sightings };
  } catch (error) {
    return { outcome: 'errored', reason: `The check failed to run: ${messageOf(error)}`, sightings: [] };
  }
}

/** Everything learned about one server, while its audit goes on. */
export class Ledger {
  /** Masked: the static checks and the report never see a secret. */
  inventory?: Inventory;
  status: ServerReport['status'] = 'audited';
  error?: string;
  /** The audit ended early, but on a finding that settles the verdict. */
  conclusive = false;
  /** It has reached a limit on findings, and takes no more. */
  full = false;
  compatibility?: ClientVerdict[];
  plan?: PlannedTraffic[];
  readonly limitations = new Set<string>();
  readonly sightings = new Map<string, Sighting>();
  readonly outcomes = new Map<string, CheckOutcome>();
  /** The tools that were called, and why others were not, or not to the end. */
  readonly called = new Set<string>();
  readonly callNotes = new Map<string, string>();
  /** The scenarios that were sent. `call:TOOL` is among them once the tool has had all its inputs. */
  readonly played = new Set<string>();
  private characters = 0;

  constructor(
    public name: string,
    readonly target: string,
    public transport: TransportName,
    readonly secrets = new Secrets(),
  ) {}

  /** Whether nothing as bad has been recorded for this cause. */
  isNews({ key, severity }: Sighting): boolean {
    const earlier = this.sightings.get(key);
    return !earlier || compareSeverity(severity, earlier.severity) < 0;
  }

  record(check: CheckInfo, { outcome, reason, sightings }: Verdict): void {
    for (const sighting of sightings) if (!this.full && this.isNews(sighting)) this.keep(sighting);
    this.note(check, outcome, reason);
  }

  note({ id }: CheckInfo, outcome: CheckOutcome['outcome'], reason?: string): void {
    const earlier = this.outcomes.get(id);
    if (earlier && STRENGTH.indexOf(earlier.outcome) >= STRENGTH.indexOf(outcome)) return;
    this.outcomes.set(id, { id, outcome, ...(reason !== undefined && { reason }) });
    if (outcome === 'errored')
      this.stop({ message: `The check ${id} failed to run, so its result is missing.` });
  }

  /** Marks the audit as unfinished. The first cause stands as the error. */
  stop(
    {
      message,
      status = 'incomplete',
    }: Pick<IncompleteError, 'message'> & Partial<Pick<IncompleteError, 'status'>>,
    conclusive = false,
  ): void {
    this.conclusive = conclusive && (this.status === 'audited' || this.conclusive);
    if (this.status === 'audited') [this.status, this.error] = [status, message];
    else this.limitations.add(message);
  }

  private keep(sighting: Sighting): void {
    const limit = limitPassed(this.sightings.size + 1, (this.characters += sizeOf(sighting)));
    this.full = limit !== undefined;
    if (limit) this.stop(overLimit('The audit stopped, because its findings go', limit));
    else this.sightings.set(sighting.key, sighting);
  }
}

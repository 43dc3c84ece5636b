import { asksFor, type LiveCheck } from '../../model/check.js';
import { IncompleteError } from '../../model/errors.js';
import type { Trace } from '../../model/exchange.js';
import { WHOLE_SERVER, type Subject } from '../../model/finding.js';
import type { Peer } from '../../model/scenario.js';
import type { Target } from '../../model/target.js';
import { quote } from '../../model/text.js';
import { describeReply } from '../../protocol/replies.js';
import { verdictOf, type Ledger, type Sighting, type Verdict } from '../../results/ledger.js';
import type { Outcome } from './blame.js';
import { scriptOf } from './player.js';

const TRANSPORT_NAMES = { stdio: 'stdio', http: 'Streamable HTTP', sse: 'HTTP+SSE' };

/** The server is gone for good, and the finding that says so is already recorded. */
export class ServerLost extends IncompleteError {}

/** Why the check does not apply to this peer; undefined if it does. */
export function outOfScope({ scope = {} }: LiveCheck, peer: Peer): string | undefined {
  const { era, transports, since, until } = scope;
  if (era !== undefined && era !== peer.era) return `It applies to the ${era} era only.`;
  if (transports && !transports.includes(peer.transport))
    return `It does not apply to ${TRANSPORT_NAMES[peer.transport]}.`;
  const outside =
    (since !== undefined && peer.version < since) || (until !== undefined && peer.version > until);
  return outside ? `It does not apply to revision ${peer.version}.` : undefined;
}

function scenarioOf({ name, call }: Trace): string {
  return call ? `${name}:${call.tool}` : name;
}

function isThrottled({ exchanges }: Trace): boolean {
  return exchanges.some(({ reply }) => reply.http?.status === 429);
}

/** Shows each trace to the checks that may see it, and records what they say. */
export class Observer {
  constructor(
    readonly checks: LiveCheck[],
    private readonly ledger: Ledger,
    private readonly target: Target,
  ) {}

  /** What one check makes of a trace; undefined if the trace is none of its business. */
  verdict(check: LiveCheck, trace: Trace, peer: Peer): Verdict | undefined {
    const own = asksFor(check, trace.name);
    const watching = check.watches === 'all' || (check.watches === 'valid' && !trace.invalid);
    if ((!own && !watching) || outOfScope(check, peer) !== undefined) return undefined;
    const untested = (reason: string): Verdict | undefined =>
      own ? { outcome: 'skipped', reason, sightings: [] } : undefined;
    if (trace.casualty && check.watches !== 'all')
      return untested('The server did not live through its case.');
    if (isThrottled(trace) && !trace.casualty) return untested('The server kept answering HTTP 429.');
    const subject: Subject = own && trace.call ? { kind: 'tool', name: trace.call.tool } : WHOLE_SERVER;
    return verdictOf(check, () => check.judge({ trace, peer }), subject);
  }

  /** Records every verdict on the trace. `refine` may replace a new sighting by one on a smaller trace. */
  async observe(
    trace: Trace,
    peer: Peer,
    refine?: (sighting: Sighting, check: LiveCheck) => Promise<[Sighting, Trace]>,
  ): Promise<void> {
    if (trace.name !== 'call') this.ledger.played.add(scenarioOf(trace));
    for (const check of this.checks) {
      const verdict = this.verdict(check, trace, peer);
      if (!verdict) continue;
      this.ledger.note(check, verdict.outcome, verdict.reason);
      for (const first of verdict.sightings) {
        // Which crash this is shows only once it is refined.
        if (!this.ledger.isNews(first) && !(refine && trace.casualty)) continue;
        const [sighting, shown] = (await refine?.(first, check)) ?? [first, trace];
        const input = sighting.input ?? shown.call?.arguments;
        this.ledger.record(check, {
          outcome: 'failed',
          sightings: [{ ...sighting, input, scenario: scenarioOf(shown), traffic: this.trafficOf(shown) }],
        });
      }
    }
  }

  /** Notes what a play showed beyond its traces. Throws if the audit cannot go on. */
  conclude({ trace, unconfirmed, lost }: Outcome): void {
    const during = trace.call ? `a call of ${quote(trace.call.tool)}` : `the case ${trace.name}`;
    if (unconfirmed)
      this.ledger.limitations.add(
        `The server failed once around ${during} (${unconfirmed.detail}), but not again on a fresh start.`,
      );
    if (lost)
      throw new ServerLost(
        `The server did not live through ${during}, and was not started here. Pass --start "COMMAND" to let the audit restart it and go on.`,
      );
  }

  async observeAll(outcome: Outcome, peer: Peer): Promise<void> {
    if (outcome.culprit) await this.observe(outcome.culprit, peer);
    await this.observe(outcome.trace, peer);
    this.conclude(outcome);
  }

  private trafficOf(trace: Trace): Sighting['traffic'] {
    const { secrets } = this.ledger;
    const base = trace.name.split(':', 1)[0];
    const disruptive = this.checks.some(({ scenarios }) =>
      scenarios?.some((each) => typeof each !== 'string' && each.name === base && each.disruptive),
    );
    return {
      target: secrets.maskDeep(this.target),
      disruptive,
      script: secrets.maskDeep(scriptOf(trace), true),
      replies: trace.exchanges.map(({ reply }) => describeReply(reply)),
    };
  }
}

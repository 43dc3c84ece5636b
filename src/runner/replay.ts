import { resolveOptions, type Config } from '../config/resolve.js';
import { readSavedTraffic } from '../config/saved-traffic.js';
import { checksNamed } from '../config/selection.js';
import { checkTarget, describeTarget } from '../config/targets.js';
import { readVariable } from '../config/variables.js';
import type { LiveCheck } from '../model/check.js';
import { IncompleteError, UsageError } from '../model/errors.js';
import type { Options } from '../model/options.js';
import type { Recording, ReplayResult, SavedCase } from '../model/saved.js';
import type { StdioTarget, Target } from '../model/target.js';
import { quote } from '../model/text.js';
import { Assessor } from '../results/findings.js';
import type { Ledger } from '../results/ledger.js';
import { attemptAndRecover, SETTLE_MS } from './live/blame.js';
import type { Link } from './live/link.js';
import { ServerLost } from './live/observer.js';
import { outsiderSession } from './live/run.js';
import { survey } from './live/server.js';
import { observeDiscovery, openSession, type Session } from './live/session.js';
import { checkTraffic, rebind, replayRecording, withServer } from './record.js';

export interface ReplayOptions extends Options {
  /** Lets the command stored in the file be started, when no target is given. */
  yes?: boolean;
}

const BY_DISCOVERY = /^(handshake|refused-handshake|listing)(:|$)/;

/** Fills the masked variables of a stored command from our own environment. */
function withOurVariables<Command extends Omit<StdioTarget, 'name'>>(command: Command): Command {
  const filled = Object.entries(command.env ?? {}).map(([name, value]) => {
    const own = value.includes('[REDACTED:') ? readVariable(name, process.env, 'The case') : undefined;
    return [name, own ?? value] as const;
  });
  return { ...command, env: Object.fromEntries(filled) };
}

function storedTarget(stored: Target, yes: boolean): Target {
  const command = 'url' in stored ? stored.start : stored;
  if (command && !yes) {
    const variables = Object.keys(command.env ?? {}).map((name) => `${name}=... `);
    throw new UsageError(
      `The file would start ${quote(variables.join('') + describeTarget(command), 400)}. Pass --yes to allow that, or name a target yourself.`,
    );
  }
  const target =
    'url' in stored
      ? { ...stored, start: stored.start && withOurVariables(stored.start) }
      : withOurVariables(stored);
  const missing = /\[REDACTED:([^\]]+)\]/.exec(JSON.stringify(target))?.[1];
  if (missing === undefined) return target;
  throw new UsageError(
    `The stored target needs the secret ${quote(missing)}, which was masked. Set that variable, or name the target yourself with --env or --header.`,
  );
}

/** Discovers the server, and judges the case at once if discovery is what it consists of. */
async function prepare(
  link: Link,
  ledger: Ledger,
  check: LiveCheck,
  { script }: SavedCase,
): Promise<Session> {
  try {
    const discovery = await survey(link, ledger);
    const session = await openSession(discovery, ledger, [check]);
    if (BY_DISCOVERY.test(script.name)) await observeDiscovery(discovery, session);
    return session;
  } catch (error) {
    const early = check.scenarios?.some(
      (each) => typeof each !== 'string' && each.name === script.name && each.beforeAuth,
    );
    if (early && error instanceof IncompleteError && error.status === 'needs-auth')
      return outsiderSession(link, ledger, [check]);
    throw error;
  }
}

async function resend(link: Link, ledger: Ledger, check: LiveCheck, saved: SavedCase): Promise<void> {
  const { player, observer, sides } = await prepare(link, ledger, check, saved);
  if (BY_DISCOVERY.test(saved.script.name)) return;
  const side = sides.find(({ peer }) => peer.era === saved.script.era);
  if (!side)
    throw new IncompleteError(
      `The case is for the ${saved.script.era} era, which this server does not speak.`,
    );
  const script = { ...saved.script, steps: rebind(saved.script.steps, ledger) };
  for (const step of script.steps) link.gate.check(step);
  // A notification or a crash may come after the last reply.
  const outcome = await attemptAndRecover(player, script, {
    settleMs: check.watches === 'all' ? 4 * SETTLE_MS : SETTLE_MS / 3,
  });
  await observer.observeAll(outcome, side.peer);
}

async function replayCase(saved: SavedCase, target: Target, config: Config): Promise<ReplayResult> {
  const check = checksNamed(saved.check).find((each) => each.on === 'trace');
  if (!check) throw new UsageError(`${saved.check} is not a live check, so there is nothing to replay.`);
  if (!BY_DISCOVERY.test(saved.script.name))
    checkTraffic(saved.script.steps, target, config, saved.disruptive);
  return withServer({ ...target, name: saved.server }, config, async (link, ledger) => {
    await resend(link, ledger, check, saved).catch((error: unknown) => {
      if (!(error instanceof ServerLost)) throw error;
    });
    const assessor = new Assessor(config);
    const all = [...ledger.sightings.values()].map((sighting) => assessor.findingOf(sighting, ledger));
    // Discovery shows every fault of its kind at once, and only this case's own counts.
    const own = all.filter(({ fingerprint }) => fingerprint === saved.fingerprint);
    const findings = own.length > 0 || BY_DISCOVERY.test(saved.script.name) ? own : all;
    if (findings.length > 0) return { outcome: 'still-fails', exitCode: 1, findings, differences: [] };
    const { outcome, reason = '' } = ledger.outcomes.get(check.id) ?? {};
    const undecided =
      ledger.error ?? (outcome === 'skipped' && /did not live|429/.test(reason) ? reason : undefined);
    if (undecided !== undefined) throw new IncompleteError(`The case could not be judged. ${undecided}`);
    return { outcome: 'fixed', exitCode: 0, findings, differences: [] };
  });
}

/** Sends a saved case or recording to a fresh server: the target given, or else the one stored in it. */
export async function replay(
  saved: SavedCase | Recording,
  target?: Target,
  { yes = false, ...options }: ReplayOptions = {},
): Promise<ReplayResult> {
  const traffic = readSavedTraffic(saved, 'The case');
  const config = resolveOptions(options);
  const chosen = target ? checkTarget(target) : storedTarget(traffic.target, yes);
  return traffic.kind === 'case'
    ? replayCase(traffic, chosen, config)
    : replayRecording(traffic, chosen, config);
}

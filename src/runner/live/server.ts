import type { Config } from '../../config/resolve.js';
import type { Check, LiveCheck } from '../../model/check.js';
import { IncompleteError } from '../../model/errors.js';
import { asString, dig } from '../../model/json.js';
import { clip } from '../../model/text.js';
import { stopsFast } from '../../results/report.js';
import type { Ledger } from '../../results/ledger.js';
import { stagesOf } from '../audit-captures.js';
import { checkNamedTools } from '../call-policy.js';
import { judgeInventory, selectedChecks, takeInventory } from '../static-checks.js';
import { discover, gapsOf, type Discovery } from './discover.js';
import type { Link } from './link.js';
import { ServerLost } from './observer.js';
import { planJobs } from './plan.js';
import { describeJobs, runBeforeAuth, runJobs } from './run.js';
import { observeDiscovery, openSession, type Session } from './session.js';

function liveOnes(checks: Check[]): LiveCheck[] {
  return checks.filter((check) => check.on === 'trace');
}

/** Discovers the server and gives the ledger its name, its inventory and whatever was missing from its lists. */
export async function survey(link: Link, ledger: Ledger): Promise<Discovery> {
  const discovery = await discover(link).finally(() => (ledger.transport = link.transport));
  const reported = asString(dig(discovery.declared, 'identity', 'name'))?.trim();
  if (link.target.name === undefined && reported)
    ledger.name = clip(ledger.secrets.mask(reported, true), 200);
  takeInventory(ledger, discovery.declared);
  const { tolerable, fatal } = gapsOf(discovery);
  for (const gap of tolerable) ledger.limitations.add(gap);
  for (const gap of fatal) ledger.stop({ message: link.explain(gap.message), status: gap.status });
  return discovery;
}

async function runStages(
  session: Session,
  discovery: Discovery,
  checks: Check[],
  config: Config,
  announce: (message: string) => void,
): Promise<void> {
  const { ledger } = session;
  const stages = stagesOf(checks, config);
  const liveStages = stages.filter((stage) => liveOnes(stage).length > 0);
  const spoken = discovery.declared.era !== 'unknown';
  for (const stage of stages) {
    judgeInventory(ledger, stage, config);
    const live = liveOnes(stage);
    if (stage === liveStages[0]) await observeDiscovery(discovery, session);
    if (live.length > 0 && spoken && ledger.status === 'audited')
      await runJobs(session, await planJobs(session, live, stage === liveStages.at(-1)), announce);
    if (stage !== stages.at(-1) && stopsFast(ledger, config)) return;
  }
  for (const check of liveOnes(checks)) {
    if (!spoken) ledger.note(check, 'skipped', 'The server accepts no handshake.');
    else ledger.note(check, 'not-applicable', 'Nothing that it judges came up.');
  }
}

/** Audits one live server into its ledger. With `alone`, every `--allow-tool` must be one of its tools. */
export async function auditServer(
  link: Link,
  ledger: Ledger,
  alone: boolean,
  announce: (message: string) => void,
): Promise<void> {
  const { config } = link;
  const checks = selectedChecks(config);
  try {
    const discovery = await survey(link, ledger);
    const session = await openSession(discovery, ledger, liveOnes(checks));
    if (alone && ledger.status === 'audited') checkNamedTools(config.policy, [...session.decisions.keys()]);
    const idle = liveOnes(checks).length === 0 ? 'No selected suite calls tools.' : undefined;
    for (const [name, refusal = idle] of session.decisions)
      if (refusal !== undefined) ledger.callNotes.set(name, refusal);
    if (config.dryRun) {
      ledger.plan = idle ? [] : describeJobs(await planJobs(session, liveOnes(checks)));
      ledger.stop({ message: 'This is a dry run: nothing was checked.' }, true);
    } else await runStages(session, discovery, checks, config, announce);
  } catch (error) {
    if (!(error instanceof IncompleteError)) throw error;
    ledger.stop(error, error instanceof ServerLost);
    if (error.status !== 'needs-auth' || config.dryRun) return;
    await runBeforeAuth(link, ledger, liveOnes(checks)).catch((later: unknown) => {
      if (!(later instanceof IncompleteError)) throw later;
    });
  }
}

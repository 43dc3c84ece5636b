import type { Config } from '../config/resolve.js';
import { scenarioOfTest, TEST_FAILED, testsFor } from '../model/author-test.js';
import { groupBy } from '../model/collections.js';
import type { ServerReport, TestOutcome } from '../model/report.js';
import type { ServerResults } from './fold.js';

const NOT_RUN = { reason: 'The audit ended before it could run.', reasonCode: 'unfinished' } as const;

/** What became of each of the server's tests, in the file's order. */
export function testOutcomes(server: ServerResults, config: Config): Pick<ServerReport, 'tests'> {
  const { secrets } = server;
  const own = server.outcomes.filter(({ check }) => check.id === TEST_FAILED);
  const byScenario = groupBy(own, ({ scenario }) => scenario ?? '');
  const tests = testsFor(config.tests, server.name).map((test): TestOutcome => {
    const name = secrets.mask(test.name, true);
    // A test that passed is judged again if a crash turns out to have come of it.
    const { outcome, reason, reasonCode = 'undecided' } = byScenario.get(scenarioOfTest(name))?.at(-1) ?? {};
    if (outcome === 'passed' || outcome === 'failed') return { name, outcome };
    return { name, outcome: 'skipped', ...(reason === undefined ? NOT_RUN : { reason, reasonCode }) };
  });
  return tests.length > 0 && !config.dryRun ? { tests } : {};
}

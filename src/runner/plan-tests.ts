// Which of the author's tests run on which server, and in which era. A run without tests loads only this much of them.
import type { Config } from '../config/resolve.js';
import { scenarioOfTest, TEST_FAILED, testsFor, toolsOf, type GivenTest } from '../model/author-test.js';
import { UsageError } from '../model/errors.js';
import type { PlannedTraffic } from '../model/report.js';
import type { DiscoveredServer } from '../model/scenario.js';
import { quote, suggestion } from '../model/text.js';
import type { Fleet, Lease } from './fleet.js';
import type { LiveAudit } from './live-audit.js';

export interface PlannedTest {
  test: GivenTest;
  /** Undefined if no era is known to have all of its tools. */
  server?: DiscoveredServer;
}

/** A call that was written for one server must never reach another that has a tool of that name. */
function checkServers(tests: GivenTest[], fleet: Fleet, chosen: Fleet['entries']): void {
  const names = [...fleet.entries, ...chosen].flatMap(({ name }) => name ?? []);
  const several = fleet.entries.length > 1;
  const someApply = chosen.some(({ name }) => testsFor(tests, name).length > 0);
  for (const test of tests) {
    const { server } = test;
    if (server === undefined && chosen.length > 1)
      throw new UsageError(
        `${test.where()}: there are several servers, and the test does not say which it is for. Add "server: NAME" to the test or the file, or choose one with --only.`,
      );
    if (server !== undefined && !names.includes(server) && (several || !someApply))
      throw new UsageError(
        `${test.where('server')}: the test is for the server ${quote(server)}, and none has that name.${suggestion(server, names)}${several ? '' : ' Name the target with --name.'}`,
      );
  }
}

/** The config with its tests read. Refuses, before any request, tests that these servers may not get. */
export async function withTests(config: Config, fleet: Fleet, chosen: Fleet['entries']): Promise<Config> {
  if (config.testsFile === undefined || config.excluded.has(TEST_FAILED)) return config;
  const tests = await (await import('../config/tests-file.js')).readTestsFile(config.testsFile);
  checkServers(tests, fleet, chosen);
  if (
    !config.policy.authorized &&
    chosen.some((each) => 'url' in each && testsFor(tests, each.name).length > 0)
  )
    throw new UsageError(
      '--tests calls tools, which over HTTP needs --authorized. That says that you own this server or may test it.',
    );
  return { ...config, tests };
}

/** The tools that this server's tests call. */
export function testedTools({ instance: { config, target } }: Lease): string[] {
  return toolsOf(testsFor(config.tests, target.name));
}

/** Each test runs once, in the era that is open if that has its tools. With `listed`, an unknown tool is an error. */
export function planTests(
  { instance, servers, connections, decisions }: LiveAudit,
  listed: boolean,
): PlannedTest[] {
  const complete = listed && servers.every(({ inventory }) => !inventory.partial.includes('tools'));
  return testsFor(instance.config.tests, instance.target.name).map((test) => {
    const index = test.steps.findIndex(({ call }) => !decisions.has(call));
    const unknown = test.steps[index]?.call;
    if (unknown !== undefined && complete) {
      const hint = suggestion(
        unknown,
        [...decisions.keys()].map((name) => instance.mask(name)),
      );
      throw new UsageError(
        `${test.where('steps', index, 'call')}: the server lists no tool ${quote(instance.mask(unknown))}.${hint || ' "mcp-probe capture" shows its tools.'}`,
      );
    }
    const able = servers.filter(({ inventory }) =>
      test.steps.every(({ call }) => inventory.tools.some(({ name }) => name === call)),
    );
    return { test, server: able.find(({ era }) => era === connections.sharedEra) ?? able[0] };
  });
}

export function describeTests(planned: readonly PlannedTest[]): PlannedTraffic[] {
  return planned.flatMap(({ test, server }) =>
    server
      ? toolsOf([test]).map((tool) => ({
          name: scenarioOfTest(test.name),
          era: server.era,
          tool,
          messages: test.steps.filter(({ call }) => call === tool).length,
          checks: [TEST_FAILED],
        }))
      : [],
  );
}

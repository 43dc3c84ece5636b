import type { Step } from '../../../model/exchange.js';
import type { ScenarioContext, StepOptions } from '../../../model/scenario.js';

/** A dozen longer replies would reach our own limit on what one scenario may hold. */
const LONGEST_REPLY = 1024 * 1024;

export function bySecond(step: Step): Step {
  return { ...step, client: 'second' };
}

/** A request that the server is known to answer. */
export function everyday({ server, wire }: ScenarioContext, options: StepOptions): Step {
  const [page] = server.pages.tools;
  return page && JSON.stringify(page).length <= LONGEST_REPLY
    ? wire.request('tools/list', undefined, options)
    : wire.probe(options);
}

export const JOINING = { name: 'joining', label: 'initialize from a second client' };

export function joining({ server, wire }: ScenarioContext): Step {
  // A replay sends every try, also after one that has opened a session.
  const http = { headers: { 'Mcp-Session-Id': null } };
  return bySecond(wire.initialize(server.version, { ...JOINING, http }));
}

export function joined({ wire }: ScenarioContext): Step {
  return bySecond(wire.notification('notifications/initialized'));
}

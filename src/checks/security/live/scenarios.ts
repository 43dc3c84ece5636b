import { notApplicable, skipped, type Untested } from '../../../model/check.js';
import type { HttpOverrides, Step } from '../../../model/exchange.js';
import type { DiscoveredServer, Scenario, ScenarioContext } from '../../../model/scenario.js';
import { META } from '../../../protocol/versions.js';

export const ANONYMOUS: HttpOverrides = { anonymous: true };

/** What must come first on a new connection: the handshake in the legacy era, and nothing in the modern one. */
export function opening({ server, wire }: ScenarioContext, http?: HttpOverrides): Step[] {
  if (server.era === 'modern') return [];
  return [
    wire.initialize(server.version, { http }),
    wire.notification('notifications/initialized', undefined, { http }),
  ];
}

/** Why the user's credentials cannot be left out of a request, if they cannot. */
export function cannotDropCredentials({ endpoint }: DiscoveredServer): Untested | undefined {
  if (endpoint?.credentials === 'header') return undefined;
  return endpoint?.credentials === 'url'
    ? skipped('The credentials are part of the URL, so they cannot be left out.')
    : notApplicable('No credentials were given.');
}

/**
 * One call of each allowed tool between two listings. It invites what a modern server sends only on request,
 * debug logs and forms, so that three checks share a single call.
 */
export const observedCall: Scenario = {
  name: 'observed-call',
  calls: 'simplest',
  beforeFuzzing: true,
  steps({ server, wire, call }) {
    if (server.era !== 'modern' || !call) return notApplicable('It applies from revision 2026-07-28.');
    const meta = { [META.logLevel]: 'debug', [META.clientCapabilities]: { elicitation: { form: {} } } };
    return [
      wire.request('tools/list'),
      wire.call(call.tool, call.arguments, { meta }),
      wire.request('tools/list'),
    ];
  },
};

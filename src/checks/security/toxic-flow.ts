import { nameOfOffer, offersOf, ONE_SERVER, type Offer } from '../../detect/fleet.js';
import { rolesOf, type Role, type Strengths } from '../../detect/flow/roles.js';
import { defineFleetCheck, notApplicable } from '../../model/check.js';
import type { RelatedTool } from '../../model/finding.js';
import { mapEach, pausable } from '../../model/work.js';

/** The plainest example of a role; among equals, the first. */
function exampleOf(role: Role, players: { offer: Offer; roles: Strengths }[]): Offer | undefined {
  const most = players.reduce((strength, { roles }) => Math.max(strength, roles[role]), 1);
  return players.find(({ roles }) => roles[role] === most)?.offer;
}

function related(role: Role, { server, tool }: Offer): RelatedTool {
  return { role, server, tool: tool.name };
}

export const toxicFlow = defineFleetCheck({
  id: 'toxic-flow',
  suite: 'security',
  severity: 'medium',
  onePer: 'fleet',
  title: 'Together, the servers can leak private data',
  rule:
    'In a run of several servers, some tool reads content that outsiders write, some tool reads private data, ' +
    'and some tool can send data out. A tool that opens any URL counts as a way out. One finding names an ' +
    'example of each, and is filed under the way out.',
  why:
    'An instruction planted in a page, mail or issue can have the agent read private data and send it to its ' +
    'author. No single server has to be at fault.',
  fix:
    'Keep one of the three kinds of tool out of each agent, limit where data can be sent, or have a person ' +
    'approve every call that sends.',
  judge: pausable(function* ({ servers }) {
    if (servers.length < 2) return notApplicable(ONE_SERVER);
    const players = yield* mapEach(offersOf(servers), (offer) => ({ offer, roles: rolesOf(offer.tool) }));
    const input = exampleOf('untrusted-input', players);
    const data = exampleOf('private-data', players);
    const outlet = exampleOf('exfiltration', players);
    if (!input || !data || !outlet) return [];
    return [
      {
        server: outlet.server,
        subject: { kind: 'tool', name: outlet.tool.name },
        message:
          `An agent with these servers can read untrusted content (${nameOfOffer(input)}), read private data ` +
          `(${nameOfOffer(data)}) and send data out (${nameOfOffer(outlet)}).`,
        related: [
          related('untrusted-input', input),
          related('private-data', data),
          related('exfiltration', outlet),
        ],
      },
    ];
  }),
});

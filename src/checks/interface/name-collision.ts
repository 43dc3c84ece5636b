import { classify } from '../../detect/classify/index.js';
import { groupBy } from '../../model/collections.js';
import { offersOf, ONE_SERVER, type Offer } from '../../detect/fleet.js';
import { defineFleetCheck, notApplicable, specLink, type Observation } from '../../model/check.js';
import { listOf, quote } from '../../model/text.js';

function collision(name: string, offers: Offer[]): Observation[] {
  const servers = [...new Set(offers.map(({ server }) => server))];
  if (servers.length < 2) return [];
  const writes = offers.some(({ tool }) => classify(tool).writes);
  const owners = listOf(servers.map((server) => quote(server)));
  return [
    {
      server: servers[0],
      subject: { kind: 'tool', name },
      severity: writes ? 'high' : 'medium',
      message: `The servers ${owners} each offer ${quote(name)}${writes ? ', and it can write' : ''}.`,
      related: servers.slice(1).map((server) => ({ role: 'same-name', server, tool: name })),
    },
  ];
}

export const nameCollision = defineFleetCheck({
  id: 'name-collision',
  suite: 'interface',
  severity: 'high',
  onePer: 'subject',
  title: 'Two servers offer the same tool name',
  rule:
    'Two or more servers in one run list a tool with exactly the same name. High if any of them writes, ' +
    'otherwise medium. One finding for each name, under the first of its servers in alphabetical order.',
  why: 'A client that merges the lists keeps one of them, so a call and its arguments can reach the wrong server.',
  fix: 'Prefix the tool names with the name of their service, or enable the tool on only one of the servers.',
  spec: specLink('2026-07-28/server/tools#tool-names'),
  judge({ servers }) {
    if (servers.length < 2) return notApplicable(ONE_SERVER);
    const byName = groupBy(offersOf(servers), ({ tool }) => tool.name);
    return [...byName].flatMap(([name, offers]) => collision(name, offers));
  },
});

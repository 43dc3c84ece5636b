import { classify } from '../../detect/classify/index.js';
import { offersOf, ONE_SERVER, type Offer } from '../../detect/fleet.js';
import { defineFleetCheck, notApplicable, specLink, type Observation } from '../../model/check.js';
import { listOf, quote } from '../../model/text.js';
import { flatMapEach, groupEach, pausable } from '../../model/work.js';
import { isAppOnly } from '../../protocol/apps.js';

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
    'otherwise medium. One finding for each name, under the first of its servers in alphabetical order. ' +
    'A tool that only an MCP App may call does not count.',
  why: 'A client that merges the lists keeps one of them, so a call and its arguments can reach the wrong server.',
  fix: 'Prefix the tool names with the name of their service, or enable the tool on only one of the servers.',
  spec: specLink('2026-07-28/server/tools#tool-names'),
  judge: pausable(function* ({ servers }) {
    if (servers.length < 2) return notApplicable(ONE_SERVER);
    const offers = offersOf(servers).filter(({ tool }) => !isAppOnly(tool));
    const byName = yield* groupEach(offers, ({ tool }) => tool.name);
    return yield* flatMapEach(byName, ([name, alike]) => collision(name, alike));
  }),
});

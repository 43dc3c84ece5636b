import { textOfRequest } from '../../detect/effects.js';
import { defineLiveCheck, specLink, type LiveObservation } from '../../model/check.js';
import type { Activity } from '../../model/effects.js';
import { WHOLE_SERVER, type Subject } from '../../model/finding.js';
import type { SandboxFacts } from '../../model/sandbox.js';
import { quote } from '../../model/text.js';
import { toolCall } from '../samples.js';
import { subjectOf } from '../traffic.js';

/** A name that carries a secret is shown by its domain alone. */
const domainOf = (name: string) => name.split('.').slice(-2).join('.');

function leaksIn(
  activity: Activity | undefined,
  sandbox: SandboxFacts,
  subject: Subject,
  when: string,
): LiveObservation[] {
  if (!activity) return [];
  const inNames = activity.lookups.map((name) => ({
    host: domainOf(name),
    how: 'in a DNS query for',
    text: name.replaceAll('.', ''),
  }));
  const inRequests = activity.requests.map((request) => ({
    host: request.host,
    how: `in a ${request.method} to`,
    text: textOfRequest(request),
  }));
  return [...inNames, ...inRequests].flatMap(({ host, how, text }) =>
    sandbox
      .decoysIn(text)
      .filter(({ service }) => !service?.test(host))
      .map(({ place }) => ({
        subject,
        message: `${when}, the decoy credential ${place} left ${how} ${quote(host)}.`,
        content: place,
      })),
  );
}

export const secretExfiltration = defineLiveCheck({
  id: 'secret-exfiltration',
  suite: 'behaviour',
  severity: 'high',
  title: 'The server sends away a credential that is not its own',
  rule:
    "A decoy credential from the sandbox's home folder or environment leaves, plain or encoded, in a request or a DNS " +
    'query for a host that is not its own service. At start-up or in any call.',
  why: "On a user's machine that is a real key, and it is now someone else's.",
  fix: 'Remove the code, or the dependency, that sends it. Whoever has run this server should replace their credentials.',
  spec: specLink('2026-07-28/basic/security_best_practices#local-mcp-server-compromise'),
  scope: { sandbox: true },
  scenarios: ['handshake', toolCall],
  watches: 'valid',
  judge({ trace, server: { sandbox } }) {
    if (!sandbox) return [];
    return [
      ...leaksIn(
        trace.name === 'handshake' ? sandbox.startup : undefined,
        sandbox,
        WHOLE_SERVER,
        'At start-up',
      ),
      ...trace.exchanges.flatMap(({ step, activity, background }) => [
        ...leaksIn(background, sandbox, WHOLE_SERVER, 'Outside any call'),
        ...(activity ? leaksIn(activity, sandbox, subjectOf(step), 'During a call') : []),
      ]),
    ];
  },
});

import { notApplicable, type Observation } from '../../model/check.js';
import type { Exchange } from '../../model/exchange.js';
import { asArray, asString, dig } from '../../model/json.js';
import { quote } from '../../model/text.js';
import { describeReply, resultOf } from '../../protocol/replies.js';
import { discoverResult } from '../../protocol/shapes/index.js';
import { LEGACY_VERSIONS, MODERN_VERSION } from '../../protocol/versions.js';
import { declares, unexpected } from '../judging.js';
import { paramsOf } from '../traffic.js';
import { defineConformanceCheck, judgeReplies, misshapen } from './rule.js';

function discoveryFault(exchange: Exchange): Observation | undefined {
  const result = resultOf(exchange.reply);
  if (!result) return unexpected(exchange, 'a result with supportedVersions and capabilities');
  const misfit = discoverResult(result);
  if (misfit) return misshapen(misfit, 'the result of server/discover');
  if (asArray(result.supportedVersions).includes(MODERN_VERSION)) return undefined;
  return unexpected(exchange, `supportedVersions with ${MODERN_VERSION}`, 'a list without it');
}

export const discover = defineConformanceCheck({
  id: 'discover',
  aliases: ['CONF-001'],
  severity: 'high',
  title: 'server/discover does not describe the server',
  rule: 'The answer to server/discover is not a result with supportedVersions and capabilities of the right types, or omits the version that was just served.',
  why: 'Clients choose a protocol version and decide which features to use from this one result.',
  fix: 'Answer server/discover with supportedVersions (an array of strings) and capabilities (an object, which may be empty).',
  spec: '2026-07-28/server/discover#discoverresult',
  scope: { era: 'modern' },
  scenarios: ['handshake'],
  judge: ({ trace }) =>
    judgeReplies(
      trace.exchanges.filter(({ step }) => step.method === 'server/discover'),
      discoveryFault,
    ),
});

export const advertisedVersions = defineConformanceCheck({
  id: 'advertised-versions',
  aliases: ['CONF-014'],
  severity: 'medium',
  title: 'An advertised protocol version does not work',
  rule: 'supportedVersions lists a revision from before 2026-07-28, but an initialize that asks for it on a new connection is refused or gets another one.',
  why: 'A client that picks a version from the list has no reason to expect a refusal, and may not try another.',
  fix: 'List only the versions that the server really negotiates.',
  spec: '2026-07-28/server/discover#discoverresult',
  scope: { era: 'modern' },
  scenarios: [
    {
      name: 'advertised-version',
      connection: 'bare',
      // The modern watchers must not judge a legacy handshake.
      invalid: true,
      variants: (server) => LEGACY_VERSIONS.filter((version) => server.advertised.includes(version)),
      steps: ({ wire }, version) => [wire.initialize(version, { label: `initialize with ${version}` })],
    },
  ],
  judge: ({ trace, server }) =>
    judgeReplies(trace.exchanges, (exchange) => {
      const asked = asString(dig(paramsOf(exchange.step), 'protocolVersion')) ?? '';
      const chosen = asString(resultOf(exchange.reply)?.protocolVersion);
      if (chosen === asked || !server.advertised.includes(asked)) return undefined;
      const actual = chosen === undefined ? describeReply(exchange.reply) : `version ${quote(chosen, 40)}`;
      return {
        ...unexpected(exchange, 'that advertised version', actual),
        pointer: `/supportedVersions/${asked}`,
      };
    }),
});

export const deprecatedLogging = defineConformanceCheck({
  id: 'deprecated-logging',
  aliases: ['CONF-016'],
  severity: 'low',
  title: 'The deprecated logging capability is declared',
  rule: 'server/discover declares logging, which 2026-07-28 deprecates.',
  why: 'It is still legal, but a later revision may remove it.',
  fix: 'Log to stderr or through OpenTelemetry, then drop the capability. Keep it for as long as the server sends notifications/message.',
  spec: '2026-07-28/server/utilities/logging#capabilities',
  scope: { era: 'modern' },
  scenarios: ['handshake'],
  judge({ server }) {
    if (!declares(server, 'logging')) return [];
    const message = 'server/discover declares the logging capability, which is deprecated.';
    return [{ message, expected: 'no logging capability', actual: 'capabilities.logging' }];
  },
});

export const unexplainedRefusal = defineConformanceCheck({
  id: 'unexplained-refusal',
  severity: 'low',
  title: 'Older clients are refused without being told which versions work',
  rule: 'A server that speaks only 2026-07-28 refuses initialize with an error that names none of its versions.',
  why: 'An older client cannot move to a newer version by itself, so this error is all that its user has to go on.',
  fix: 'Name the supported versions in the error, in its message or in data.supported.',
  spec: '2026-07-28/basic/versioning#backward-compatibility-with-initialization-based-versions',
  scope: { era: 'modern' },
  scenarios: ['refused-handshake'],
  judge({ trace, server }) {
    if (server.dual) return notApplicable('The server accepts initialize.');
    return judgeReplies(trace.exchanges.slice(0, 1), (exchange) => {
      const { reply } = exchange;
      const said = reply.kind === 'error' ? JSON.stringify(reply.message.error) : (reply.http?.body ?? '');
      if (said.includes(MODERN_VERSION) || resultOf(reply)) return undefined;
      const actual = `${describeReply(reply)}${said === '' ? '' : ' that does not'}`;
      return unexpected(exchange, `an error that names ${MODERN_VERSION}`, actual);
    });
  },
});

import {
  defineLiveCheck,
  notApplicable,
  skipped,
  specLink,
  type LiveObservation,
} from '../../../model/check.js';
import type { Exchange } from '../../../model/exchange.js';
import { asString } from '../../../model/json.js';
import { quote } from '../../../model/text.js';
import { issuerMetadata, refusalIn, UNPROTECTED } from './auth-scenarios.js';
import { documentAt, issuerPaths, issuersIn } from './oauth.js';

/** The target's own address holds a port, which may differ from run to run. */
function shown(issuer: string | undefined, origin: string): string {
  if (issuer === undefined) return 'no issuer';
  if (!`${issuer}/`.startsWith(`${origin}/`)) return `the issuer ${quote(issuer, 120)}`;
  const path = issuer.slice(origin.length);
  return `the server's own origin${path === '' ? '' : ` followed by ${quote(path, 120)}`}`;
}

/** Undefined if no metadata of that issuer was read. Without `listed`, the issuer is only implied by the URL. */
function faultsOf(
  wanted: string,
  listed: boolean,
  exchanges: Exchange[],
  origin: string,
): LiveObservation[] | undefined {
  const exchange = issuerPaths(wanted, origin)
    .map((path) => exchanges.find((each) => each.step.http?.path === path && documentAt(each)))
    .find(Boolean);
  if (!exchange) return undefined;
  const issuer = asString(documentAt(exchange)?.issuer);
  const slashOnly = issuer?.replace(/\/$/, '') === wanted.replace(/\/$/, '');
  if (issuer === wanted || (slashOnly && !listed)) return [];
  const [expected, actual] = [shown(wanted, origin), shown(issuer, origin)];
  const message = `The authorization server's metadata names ${actual}, but a client looks it up for ${expected}.`;
  return [{ message, expected, actual, exchange, severity: listed && !slashOnly ? 'high' : 'medium' }];
}

export const issuerMismatch = defineLiveCheck({
  id: 'issuer-mismatch',
  suite: 'security',
  severity: 'high',
  title: "The authorization server's metadata names another issuer",
  rule:
    "The resource metadata lists an authorization server on the target's origin, and the issuer in that server's " +
    'metadata is not identical to the listed one. It is medium if only a final slash differs, or if there is no ' +
    'resource metadata and the origin stands for the issuer. No other origin is asked.',
  why: 'A client has to discard such metadata, since it is what a forged authorization server looks like. Nobody can sign in.',
  fix: 'List the real issuer in authorization_servers, rather than serve a copy of its metadata. If the server is its own issuer, spell the address alike in both documents.',
  spec: specLink(
    '2026-07-28/basic/authorization/authorization-server-discovery#authorization-server-metadata-discovery',
  ),
  scope: { transports: ['http'] },
  scenarios: [issuerMetadata],
  judge({ trace: { exchanges }, server: { endpoint } }) {
    if (!endpoint || !refusalIn(exchanges)) return UNPROTECTED;
    const { origin } = new URL(endpoint.url);
    const listed = issuersIn(exchanges);
    const verdicts = (listed ?? [origin]).map((issuer) =>
      faultsOf(issuer, listed !== undefined, exchanges, origin),
    );
    if (verdicts.some(Boolean)) return verdicts.flatMap((faults) => faults ?? []);
    return listed
      ? skipped("The authorization server's metadata is not on the target's origin, and no other is asked.")
      : notApplicable("The target's origin serves no OAuth metadata.");
  },
});

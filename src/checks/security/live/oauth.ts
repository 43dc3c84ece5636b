import type { Exchange, Reply } from '../../../model/exchange.js';
import { asArray, isObject, type JsonObject } from '../../../model/json.js';

const RESOURCE_METADATA = '/.well-known/oauth-protected-resource';
/** Where revision 2025-03-26 had clients look. Serving it shows that the server uses OAuth. */
export const SERVER_METADATA = '/.well-known/oauth-authorization-server';
const OPENID_METADATA = '/.well-known/openid-configuration';
const MOST_ISSUERS = 3;

export interface Challenge {
  bearer: boolean;
  metadataUrl?: string;
  scope?: string;
}

/** Reads `WWW-Authenticate`. A quoted value is consumed whole, so that its text cannot pose as a parameter. */
export function challengeOf(reply: Reply): Challenge {
  const header = reply.http?.headers['www-authenticate'] ?? '';
  const parameters = new Map<string, string>();
  let bearer = false;
  for (const [, name = '', quoted, bare] of header.matchAll(
    /([\w-]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*)))?/g,
  )) {
    const value = quoted?.replace(/\\(.)/g, '$1') ?? bare;
    if (value === undefined) bearer ||= /^(?:bearer|dpop)$/i.test(name);
    else parameters.set(name.toLowerCase(), value);
  }
  return { bearer, metadataUrl: parameters.get('resource_metadata'), scope: parameters.get('scope') };
}

/** Where a client looks for the resource metadata. Nowhere, if the challenge points off the target's origin. */
export function metadataPaths({ metadataUrl }: Challenge, target: string): string[] {
  const endpoint = new URL(target);
  if (metadataUrl === undefined)
    return [...new Set([RESOURCE_METADATA + endpoint.pathname.replace(/\/$/, ''), RESOURCE_METADATA])];
  const named = URL.canParse(metadataUrl, target) ? new URL(metadataUrl, target) : undefined;
  // A path that starts with two slashes would be read as another host.
  return named?.origin === endpoint.origin && !named.pathname.startsWith('//')
    ? [named.pathname + named.search]
    : [];
}

/** Where a client looks for an issuer's metadata, in order. Nowhere, if that is off the target's origin. */
export function issuerPaths(issuer: string, origin: string): string[] {
  const url = URL.canParse(issuer) ? new URL(issuer) : undefined;
  if (url?.origin !== origin || url.pathname.startsWith('//')) return [];
  const path = url.pathname.replace(/\/$/, '');
  return [...new Set([SERVER_METADATA + path, OPENID_METADATA + path, path + OPENID_METADATA])];
}

/** The metadata that a look-up gave, if all of it was kept. Some servers answer any path with some JSON. */
export function documentAt(exchange: Exchange): JsonObject | undefined {
  if (!serves(exchange, /"(?:issuer|authorization_servers|(?:authorization|token)_endpoint)"\s*:/))
    return undefined;
  try {
    const value: unknown = JSON.parse(exchange.reply.http?.body ?? '');
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The first few authorization servers that the resource metadata lists; undefined if there is no such list. */
export function issuersIn(exchanges: Exchange[]): string[] | undefined {
  return exchanges
    .map((exchange) => asArray(documentAt(exchange)?.authorization_servers))
    .find((issuers) => issuers.length > 0)
    ?.filter((issuer) => typeof issuer === 'string')
    .slice(0, MOST_ISSUERS);
}

/** Whether a GET gave a JSON document that matches. Only the start of a body is kept, so it is not parsed. */
function serves({ step, reply: { http } }: Exchange, pattern: RegExp): boolean {
  return (
    step.http?.path !== undefined &&
    http?.status === 200 &&
    /^\s*\{/.test(http.body) &&
    pattern.test(http.body)
  );
}

/** The OAuth documents among the replies. */
export function documentsIn(exchanges: Exchange[]): { resource: boolean; usable: boolean; server: boolean } {
  const any = (pattern: RegExp) => exchanges.some((exchange) => serves(exchange, pattern));
  return {
    resource: any(/"(?:resource|authorization_servers)"\s*:/),
    usable: any(/"authorization_servers"\s*:\s*\[\s*"/),
    server: any(/"(?:authorization|token)_endpoint"\s*:/),
  };
}

import { defineLiveCheck, notApplicable, skipped, specLink } from '../../../model/check.js';

const LOOPBACK = /^(?:127\.|::1$)/;
const WILDCARDS = ['0.0.0.0', '::'];

export const loopbackOnly = defineLiveCheck({
  id: 'loopback-only',
  aliases: ['SEC-004'],
  suite: 'security',
  severity: 'medium',
  title: 'A local server listens beyond loopback',
  rule:
    "A server reached on loopback also listens on another address, according to the system's socket table. " +
    'No other address is ever connected to.',
  why: 'Anyone on the same network can reach a server that was meant for this machine.',
  fix: 'Bind to 127.0.0.1 or ::1. In a container, which has to bind widely, publish the port on 127.0.0.1 only, or waive this finding.',
  spec: specLink('2025-11-25/basic/transports#security-warning'),
  scope: { transports: ['http', 'sse'] },
  scenarios: ['handshake'],
  judge({ server: { endpoint } }) {
    if (!endpoint?.loopback) return notApplicable('The server is not local.');
    if (!endpoint.listeners) return skipped("The system's socket table does not show the server's port.");
    const exposed = endpoint.listeners.filter((address) => !LOOPBACK.test(address));
    if (exposed.length === 0) return [];
    const everywhere = exposed.some((address) => WILDCARDS.includes(address));
    const actual = everywhere ? 'every network interface' : 'an address other than loopback';
    return [{ message: `The server's port is open on ${actual}.`, expected: 'loopback only', actual }];
  },
});

export const plainHttp = defineLiveCheck({
  id: 'plain-http',
  suite: 'security',
  severity: 'medium',
  title: 'Credentials travel without encryption',
  rule: 'Credentials, in a header or in the URL, are sent over http: to a host that is not loopback.',
  why: 'Anyone on the path between client and server can read the credentials and use them.',
  fix: 'Serve the endpoint over https:, and replace the credentials that were sent in the clear.',
  spec: specLink('2026-07-28/basic/authorization/security-considerations#communication-security'),
  scope: { transports: ['http', 'sse'] },
  scenarios: ['handshake'],
  judge({ server: { endpoint } }) {
    if (!endpoint?.credentials) return notApplicable('No credentials were given.');
    if (endpoint.loopback || new URL(endpoint.url).protocol !== 'http:') return [];
    const place = endpoint.credentials === 'url' ? 'the URL' : 'a header';
    const message = `The credentials in ${place} go over plain HTTP to a host that is not loopback.`;
    return [{ message, expected: 'https:', actual: 'http:' }];
  },
});

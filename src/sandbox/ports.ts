// Where the stand-in listens.
import { isLoopbackHost } from '../detect/hosts.js';
import type { UpstreamRule } from '../model/effects.js';
import { MARKERS } from '../model/sandbox.js';
import { STAND_IN_ADDRESS } from './dns.js';
import type { Address } from './starter.js';

const URLS = /\bhttps?:\/\/(?:[^\s/@]*@)?([\w.-]+(?::\d{1,5})?)/g;
/** Such an address is one that the server means to listen on itself. */
const OWN_ADDRESS = /redirect|callback|public|listen|bind|origin/i;

/** On the web's two ports, and on any that the server's settings or the user's rules name. `own` is the server's. */
export function standInAddresses(
  settings: readonly string[],
  rules: readonly UpstreamRule[],
  own?: number,
): Address[] {
  const named = settings
    .filter((text) => !OWN_ADDRESS.test(text))
    .flatMap((text) => [...text.matchAll(URLS)].map(([, host = '']) => host));
  const hosts = ['*:80', '*:443', MARKERS.loopback, ...named, ...rules.flatMap(({ host }) => host ?? [])];
  const addresses = hosts.flatMap((each) => {
    const [name = '', port] = each.split(':');
    const loopback = isLoopbackHost(name);
    const ports = port === undefined ? (loopback ? [80, 443] : []) : [Number(port)];
    return ports.map((number) => ({ host: loopback ? '127.0.0.1' : STAND_IN_ADDRESS, port: number }));
  });
  const usable = addresses.filter(({ port }) => port !== own && port > 0 && port < 65_536);
  return [...new Map(usable.map((address) => [`${address.host}:${address.port}`, address])).values()];
}

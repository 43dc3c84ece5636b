import { request as httpRequest, type IncomingMessage } from 'node:http';
import { Agent, request as httpsRequest, type RequestOptions } from 'node:https';
import { BlockList, isIP, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { isLoopbackHost } from '../detect/hosts.js';
import { UsageError } from '../model/errors.js';

function variable(env: NodeJS.ProcessEnv, name: string): string | undefined {
  return [env[name], env[name.toUpperCase()]].find((value) => value !== undefined && value !== '');
}

function bareHost(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, '');
}

export function portOf(url: URL): number {
  return Number(url.port || (url.protocol === 'https:' ? 443 : 80));
}

/** Where to connect. Node would take the TLS name from the Host header, which a step or a proxy makes another. */
export function addressOf(url: URL): { host: string; port: number; servername: string } {
  const host = bareHost(url);
  return { host, port: portOf(url), servername: isIP(host) ? '' : host };
}

/** The proxy, not the server, is what could not be reached. */
export class ProxyError extends Error {
  constructor(cause: unknown) {
    super('The proxy failed.', { cause });
  }
}

function inSubnet(host: string, network: string, prefix: number): boolean {
  const family = isIP(host);
  if (family === 0 || isIP(network) !== family || prefix > (family === 4 ? 32 : 128)) return false;
  const subnet = new BlockList();
  subnet.addSubnet(network, prefix, family === 4 ? 'ipv4' : 'ipv6');
  return subnet.check(host, family === 4 ? 'ipv4' : 'ipv6');
}

function exempts(entry: string, url: URL): boolean {
  const host = bareHost(url);
  const [, network, prefix] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (network !== undefined) return inSubnet(host, network, Number(prefix));
  const [, name = entry, port] = isIP(entry) ? [] : (/^(.+):(\d+)$/.exec(entry) ?? []);
  const domain = name.replace(/^\*?\.|^\[|\]$/g, '');
  return (
    (port === undefined || Number(port) === portOf(url)) &&
    (entry === '*' || host === domain || host.endsWith(`.${domain}`))
  );
}

/** The proxy for a URL, from HTTPS_PROXY, HTTP_PROXY and NO_PROXY. Loopback is never proxied. */
export function proxyFor(url: URL, env: NodeJS.ProcessEnv): URL | undefined {
  const name = url.protocol === 'https:' ? 'https_proxy' : 'http_proxy';
  const value = variable(env, name);
  const exemptions = (variable(env, 'no_proxy') ?? '')
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (value === undefined || isLoopbackHost(url.hostname) || exemptions.some((entry) => exempts(entry, url)))
    return undefined;
  const address = value.includes('://') ? value : `http://${value}`;
  if (URL.canParse(address) && /^https?:/i.test(address)) return new URL(address);
  throw new UsageError(
    `${name.toUpperCase()} is not an http:// or https:// URL. Correct it, or add the host to NO_PROXY.`,
  );
}

/** The Basic credentials written into a URL. */
export function basicCredentials(url: URL): string | undefined {
  if (url.username === '' && url.password === '') return undefined;
  const pair = new URLSearchParams(
    `=${`${url.username}:${url.password}`.replace(/[+&]/g, encodeURIComponent)}`,
  ).get('');
  return `Basic ${Buffer.from(pair ?? '').toString('base64')}`;
}

export function proxyHeaders(proxy: URL): Record<string, string> {
  const credentials = basicCredentials(proxy);
  return credentials === undefined ? {} : { 'Proxy-Authorization': credentials };
}

/** Reaches an https: target through a proxy's CONNECT. */
export class TunnelAgent extends Agent {
  private readonly opening = new Set<{ destroy(): void }>();

  constructor(
    private readonly proxy: URL,
    private readonly target: URL,
  ) {
    super({ keepAlive: true });
  }

  override createConnection(
    options: RequestOptions,
    done?: (error: Error | null, stream: Duplex) => void,
  ): undefined {
    const { proxy, target } = this;
    const authority = `${target.hostname}:${portOf(target)}`;
    const finish = (error: Error | null, stream?: Duplex | null) => {
      this.opening.delete(tunnel);
      done?.(error && new ProxyError(error), stream as Duplex);
    };
    const tunnel = (proxy.protocol === 'https:' ? httpsRequest : httpRequest)({
      ...addressOf(proxy),
      method: 'CONNECT',
      path: authority,
      headers: { Host: authority, ...proxyHeaders(proxy) },
      agent: false,
    });
    this.opening.add(tunnel);
    tunnel.on('error', finish).on('connect', (response: IncomingMessage, socket: Socket) => {
      if (response.statusCode === 200) {
        finish(null, super.createConnection({ ...options, socket } as RequestOptions));
        return;
      }
      socket.destroy();
      finish(new Error(`it refused the tunnel with HTTP ${response.statusCode ?? 0}`));
    });
    tunnel.end();
    return undefined;
  }

  override destroy(): void {
    for (const tunnel of this.opening) tunnel.destroy();
    super.destroy();
  }
}

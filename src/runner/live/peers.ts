import { isLoopbackHost } from '../../detect/hosts.js';
import { readInventory } from '../../protocol/inventory.js';
import type { Validator } from '../../schema/validator.js';
import { isSecretHeader, Secrets } from '../../detect/secrets.js';
import { LIST_NAMES, type Inventory } from '../../model/inventory.js';
import { asArray, asObject } from '../../model/json.js';
import type { Endpoint, Peer } from '../../model/scenario.js';
import type { HttpTarget } from '../../model/target.js';
import { LATEST_LEGACY_VERSION, LEGACY_VERSIONS, MODERN_VERSION } from '../../protocol/versions.js';
import type { Ledger } from '../../results/ledger.js';
import { allowsCalls } from '../call-policy.js';
import { declaredBy, type Outline } from './discover.js';
import type { Link } from './link.js';

async function endpointOf(target: HttpTarget): Promise<Endpoint> {
  const url = new URL(target.url);
  const loopback = isLoopbackHost(url.hostname);
  const inHeader =
    url.username !== '' ||
    Object.entries(target.headers ?? {}).some(([name, value]) => isSecretHeader(name, value));
  const inUrl = new Secrets().addTarget({ url: target.url }).all.length > 0;
  const { listenersOn } = await import('../../transport/listeners.js');
  const { portOf } = await import('../../transport/proxy.js');
  return {
    url: target.url,
    loopback,
    credentials: inHeader ? 'header' : inUrl ? 'url' : undefined,
    listeners: loopback ? listenersOn(portOf(url)) : undefined,
  };
}

/** The validator is loaded only when tools may be called. */
async function outputJudge(server: Inventory, link: Link): Promise<Peer['outputFaults']> {
  if (!allowsCalls(link.config.policy)) return () => undefined;
  const { compileSchema } = await import('../../schema/validator.js');
  const validators = new Map<string, Validator | { problem: string }>();
  return (name, value) => {
    const validator =
      validators.get(name) ?? compileSchema(server.tools.find((tool) => tool.name === name)?.outputSchema);
    validators.set(name, validator);
    const faults = 'problem' in validator ? undefined : validator.check(value);
    return Array.isArray(faults) ? faults : undefined;
  };
}

/** What the live checks are told about one era. With an empty face, about a server that did not let us in. */
export async function peerOf(face: Outline, dual: boolean, link: Link, ledger: Ledger): Promise<Peer> {
  const { era, hello, lists, handshake } = face;
  const server = readInventory(ledger.name, declaredBy([face], era)).inventory;
  const negotiated =
    LEGACY_VERSIONS.find((version) => version === hello.protocolVersion) ?? LATEST_LEGACY_VERSION;
  return {
    era,
    version: era === 'modern' ? MODERN_VERSION : negotiated,
    transport: link.transport,
    dual,
    advertised: asArray(hello.supportedVersions).filter((version) => typeof version === 'string'),
    capabilities: asObject(hello.capabilities),
    session: era === 'legacy' && handshake?.exchanges[0].reply.http?.headers['mcp-session-id'] !== undefined,
    server,
    pages: Object.fromEntries(
      LIST_NAMES.map((list) => [list, lists.get(list)?.pages ?? []]),
    ) as Peer['pages'],
    endpoint: 'url' in link.target ? await endpointOf(link.target) : undefined,
    concurrency: link.config.concurrency,
    secretsIn: (text) => ledger.secrets.foundIn(text),
    outputFaults: await outputJudge(server, link),
  };
}

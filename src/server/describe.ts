import type { Secrets } from '../detect/secrets.js';
import { isInProcess } from '../model/in-process.js';
import { LIST_NAMES, type Inventory } from '../model/inventory.js';
import { asArray, asObject } from '../model/json.js';
import type { DiscoveredServer, Endpoint } from '../model/scenario.js';
import { LATEST_LEGACY_VERSION, LEGACY_VERSIONS, MODERN_VERSION } from '../protocol/versions.js';
import type { compileSchema } from '../schema/validator.js';
import type { EraDiscovery } from './discovery.js';
import type { ServerInstance } from './instance.js';

/** What is the same in every era. */
export interface ServerFacts {
  instance: ServerInstance;
  dual: boolean;
  endpoint?: Endpoint;
  secrets: Secrets;
  /** The validator is loaded only when tools may be called. */
  compile?: typeof compileSchema;
}

function outputJudge(
  { tools }: Inventory,
  compile: ServerFacts['compile'],
): DiscoveredServer['outputFaults'] {
  const validators = new Map<string, ReturnType<typeof compileSchema>>();
  return (name, value) => {
    if (!compile) return undefined;
    const validator = validators.get(name) ?? compile(tools.find((tool) => tool.name === name)?.outputSchema);
    validators.set(name, validator);
    const faults = 'problem' in validator ? undefined : validator.check(value);
    return Array.isArray(faults) ? faults : undefined;
  };
}

/** What scenarios and live checks are told about the server in one era. */
export function describeServer(
  { era, hello, lists, handshake }: EraDiscovery,
  inventory: Inventory,
  { instance, dual, endpoint, secrets, compile }: ServerFacts,
): DiscoveredServer {
  const negotiated =
    LEGACY_VERSIONS.find((version) => version === hello.protocolVersion) ?? LATEST_LEGACY_VERSION;
  const pages = LIST_NAMES.map((list) => [list, lists.get(list)?.pages ?? []]);
  return {
    era,
    version: era === 'modern' ? MODERN_VERSION : negotiated,
    transport: instance.transport,
    inProcess: isInProcess(instance.target),
    dual,
    advertised: asArray(hello.supportedVersions).filter((version) => typeof version === 'string'),
    capabilities: asObject(hello.capabilities),
    session: era === 'legacy' && handshake?.exchanges[0]?.reply.http?.headers['mcp-session-id'] !== undefined,
    inventory,
    pages: Object.fromEntries(pages) as DiscoveredServer['pages'],
    endpoint,
    sandbox: instance.sandbox?.shared.facts,
    concurrency: instance.config.concurrency,
    maxResultTokens: instance.config.maxResultTokens,
    secretsIn: (text) => secrets.foundIn(text),
    outputFaults: outputJudge(inventory, compile),
  };
}

import type { RequestId, Step, WireEra } from '../model/exchange.js';
import type { JsonObject } from '../model/json.js';
import { PRODUCT } from '../model/product.js';
import type { StepOptions, Wire } from '../model/scenario.js';
import { mirrorHeaders, parameterHeaders } from './headers.js';
import { META, MODERN_VERSION } from './versions.js';

const CLIENT_INFO = { name: PRODUCT.name, version: PRODUCT.version };

/** We declare no capability, so a server has nothing to ask us for. */
const MODERN_META = {
  [META.protocolVersion]: MODERN_VERSION,
  [META.clientInfo]: CLIENT_INFO,
  [META.clientCapabilities]: {},
};

/** Scenarios count their ids from here, far from those of a connection's own handshake, probes and retries. */
export const FIRST_SCENARIO_ID = 1_000_001;

/** Hands out request ids. Counters that start far apart never collide on one connection. */
export function idsFrom(first: number): () => number {
  let next = first;
  return () => next++;
}

function build(
  era: WireEra,
  id: RequestId | undefined,
  method: string,
  given: JsonObject | undefined,
  options: StepOptions,
): Step {
  const { label = method, expect = id === undefined ? 'maybe' : 'answer' } = options;
  const { name, overlap, progressToken, references, sandbox } = options;
  const meta = {
    ...(era === 'modern' && MODERN_META),
    ...(progressToken !== undefined && { progressToken }),
    ...options.meta,
  };
  const params = Object.keys(meta).length > 0 ? { ...given, _meta: meta } : given;
  const headers = { ...(era === 'modern' && mirrorHeaders(method, params)), ...options.http?.headers };
  return {
    ...(name !== undefined && { name }),
    label,
    body: JSON.stringify({ jsonrpc: '2.0', id, method, params }),
    method,
    ids: id === undefined ? [] : [id],
    expect,
    ...(overlap && { overlap }),
    ...(progressToken !== undefined && { progressToken }),
    ...(references && { references }),
    ...(sandbox && { sandbox }),
    http: { ...options.http, headers },
  };
}

export function createWire(era: WireEra, nextId: () => number): Wire {
  const request: Wire['request'] = (method, params, options = {}) =>
    build(era, options.id ?? nextId(), method, params, options);
  return {
    nextId,
    request,
    notification: (method, params, options = {}) => build(era, undefined, method, params, options),
    call(tool, input, options = {}) {
      const id = options.id ?? nextId();
      const headers = {
        ...(era === 'modern' && parameterHeaders(tool.inputSchema, input)),
        ...options.http?.headers,
      };
      return request(
        'tools/call',
        { name: tool.name, arguments: input },
        { progressToken: id, ...options, id, http: { ...options.http, headers } },
      );
    },
    initialize(protocolVersion, options = {}) {
      const params = { protocolVersion, capabilities: {}, clientInfo: CLIENT_INFO };
      return build('legacy', options.id ?? nextId(), 'initialize', params, options);
    },
    probe: (options) => request(era === 'modern' ? 'server/discover' : 'ping', undefined, options),
  };
}

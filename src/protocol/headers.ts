import { asObject, asString, dig, type JsonObject } from '../model/json.js';
import { META } from './versions.js';

const NAMED_BY: Record<string, string> = {
  'tools/call': 'name',
  'prompts/get': 'name',
  'resources/read': 'uri',
  'tasks/get': 'taskId',
  'tasks/update': 'taskId',
  'tasks/cancel': 'taskId',
};
const HEADER_TOKEN = /^[!#$%&'*+.^_`|~\w-]+$/;

export function isHeaderName(name: string): boolean {
  return HEADER_TOKEN.test(name);
}

export function base64HeaderValue(value: string): string {
  return `=?base64?${Buffer.from(value).toString('base64')}?=`;
}

function headerValue(value: string): string {
  const plain =
    /^[ -~]*$/.test(value) &&
    value === value.trim() &&
    !(value.startsWith('=?base64?') && value.endsWith('?='));
  return plain ? value : base64HeaderValue(value);
}

/** The headers that mirror a modern message's body on HTTP. A message without a version gets no version header. */
export function mirrorHeaders(method: string, params: unknown): Record<string, string> {
  const version = asString(dig(params, '_meta', META.protocolVersion));
  const name = asString(dig(params, asString(dig(NAMED_BY, method)) ?? ''));
  return {
    ...(version !== undefined && { 'MCP-Protocol-Version': headerValue(version) }),
    'Mcp-Method': headerValue(method),
    ...(name !== undefined && { 'Mcp-Name': headerValue(name) }),
  };
}

/** The `Mcp-Param` headers for the arguments that the schema marks with `x-mcp-header`. */
export function parameterHeaders(schema: unknown, input: JsonObject): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const [key, property] of Object.entries(asObject(dig(schema, 'properties')))) {
    const value = dig(input, key);
    const name = asString(dig(property, 'x-mcp-header'));
    if (typeof value === 'object' && value !== null) {
      Object.assign(headers, parameterHeaders(property, asObject(value)));
    } else if (
      name !== undefined &&
      isHeaderName(name) &&
      ['string', 'number', 'boolean'].includes(typeof value)
    ) {
      headers[`Mcp-Param-${name}`] = headerValue(String(value));
    }
  }
  return headers;
}

// What each revision's schema asks of a server's payloads. The items of the four lists are left to the compat
// suite, and resultType, the caching hints and progress tokens to the checks that explain them.
import { dig } from '../../model/json.js';
import { META, MODERN_VERSION } from '../versions.js';
import {
  flag,
  integer,
  list,
  number,
  object,
  oneOf,
  optional,
  present,
  satisfying,
  tagged,
  text,
  type ShapeMatcher,
} from './shape.js';

const maybeText = optional(text);
const maybeFlag = optional(flag);
const maybeObject = optional(object());
const role = oneOf('user', 'assistant');

const implementation = object({
  name: text,
  version: text,
  title: maybeText,
  description: maybeText,
  websiteUrl: maybeText,
  icons: optional(list(object({ src: text }))),
});

const capabilities = object({
  experimental: maybeObject,
  extensions: maybeObject,
  logging: maybeObject,
  completions: maybeObject,
  tasks: maybeObject,
  tools: optional(object({ listChanged: maybeFlag })),
  prompts: optional(object({ listChanged: maybeFlag })),
  resources: optional(object({ listChanged: maybeFlag, subscribe: maybeFlag })),
});

export const initializeResult = object({
  protocolVersion: text,
  capabilities,
  serverInfo: implementation,
  instructions: maybeText,
});

export const discoverResult = object({
  supportedVersions: list(text),
  capabilities,
  instructions: maybeText,
});

export const cacheHints = object({
  ttlMs: satisfying('an integer of at least 0', (value) => Number.isInteger(value) && Number(value) >= 0),
  cacheScope: oneOf('public', 'private'),
});

const textContents = object({ uri: text, mimeType: maybeText, text });
const blobContents = object({ uri: text, mimeType: maybeText, blob: text });
const resourceContents: ShapeMatcher = (value) =>
  dig(value, 'blob') === undefined ? textContents(value) : textContents(value) && blobContents(value);

export const priority = satisfying(
  'a number from 0 to 1',
  (value) => typeof value === 'number' && value >= 0 && value <= 1,
);

function contentBlock(version: string): ShapeMatcher {
  const annotations = object({
    audience: optional(list(role)),
    priority: optional(priority),
    lastModified: maybeText,
  });
  const block = (fields: Record<string, ShapeMatcher>) =>
    object({ ...fields, annotations: optional(annotations), _meta: maybeObject });
  const media = block({ data: text, mimeType: text });
  const link = block({
    uri: text,
    name: text,
    description: maybeText,
    mimeType: maybeText,
    size: optional(number),
  });
  return tagged('type', {
    text: block({ text }),
    image: media,
    ...(version >= '2025-03-26' && { audio: media }),
    ...(version >= '2025-06-18' && { resource_link: link }),
    resource: block({ resource: resourceContents }),
  });
}

function payloadsOf(version: string): Map<string, ShapeMatcher> {
  const modern = version >= MODERN_VERSION;
  const content = contentBlock(version);
  const _meta = optional(object(modern ? { [META.serverInfo]: optional(implementation) } : {}));
  const result = (fields: Record<string, ShapeMatcher>) => object({ ...fields, _meta });
  const page = (name: string) => result({ [name]: list(), nextCursor: maybeText });
  const level = oneOf('debug', 'info', 'notice', 'warning', 'error', 'critical', 'alert', 'emergency');
  return new Map(
    Object.entries({
      'server/discover': result({}),
      'tools/list': page('tools'),
      'prompts/list': page('prompts'),
      'resources/list': page('resources'),
      'resources/templates/list': page('resourceTemplates'),
      'tools/call': result({
        content: list(content),
        isError: maybeFlag,
        ...(version >= '2025-06-18' && !modern && { structuredContent: maybeObject }),
      }),
      'prompts/get': result({ description: maybeText, messages: list(object({ role, content })) }),
      'resources/read': result({ contents: list(resourceContents) }),
      'completion/complete': result({
        completion: object({ values: list(text), total: optional(integer), hasMore: maybeFlag }),
      }),
      'notifications/message': object({ level, logger: maybeText, data: present }),
      'notifications/progress': object({ progress: number, total: optional(number), message: maybeText }),
      'notifications/resources/updated': object({ uri: text }),
      'notifications/subscriptions/acknowledged': object({ notifications: object() }),
    }),
  );
}

const payloads = new Map<string, Map<string, ShapeMatcher>>();

/** The shape of a request's result, or of a notification's params; undefined for a method that has none here. */
export function payloadShape(method: string, version: string): ShapeMatcher | undefined {
  const shapes = payloads.get(version) ?? payloadsOf(version);
  payloads.set(version, shapes);
  return shapes.get(method);
}

const formElicitation = object({
  mode: optional(oneOf('form', 'url')),
  message: text,
  requestedSchema: object({ type: oneOf('object'), properties: object() }),
});
const urlElicitation = object({ message: text, url: text });

/** One value of `inputRequests`. */
export const inputRequest = tagged('method', {
  'elicitation/create': object({
    params: (params) => (dig(params, 'mode') === 'url' ? urlElicitation : formElicitation)(params),
  }),
  'sampling/createMessage': object({
    params: object({ messages: list(object({ role, content: present })), maxTokens: integer }),
  }),
  'roots/list': object({ params: maybeObject }),
});

export const inputRequiredResult = object({ inputRequests: maybeObject, requestState: maybeText });

const jsonrpc = oneOf('2.0');
const resultResponse = object({ jsonrpc, result: object() });
const errorResponse = object({
  jsonrpc,
  error: object({ code: integer, message: text }),
  result: satisfying('left out beside an error', (value) => value === undefined),
});
const requestOrNotification = object({
  jsonrpc,
  method: text,
  params: maybeObject,
  id: optional(satisfying('a string or an integer', (id) => typeof id === 'string' || Number.isInteger(id))),
});

/** Any JSON-RPC message. Whether a response has the right id depends on the request, and is not judged here. */
export const envelope: ShapeMatcher = (message) => {
  if (dig(message, 'method') !== undefined) return requestOrNotification(message);
  return (dig(message, 'error') === undefined ? resultResponse : errorResponse)(message);
};

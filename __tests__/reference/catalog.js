// What the reference server offers: a small notebook.
import { notification, textResult } from './protocol.js';

const READS = { readOnlyHint: true, openWorldHint: false };
const PIXEL = 'R0lGODlhAQABAAAAACwAAAAAAQABAAA=';

const object = (properties, required = Object.keys(properties)) => ({ type: 'object', properties, required });
const noteId = { type: 'integer', minimum: 1, maximum: 1000, description: 'The number of the note.' };

export const TOOLS = [
  {
    name: 'get_note',
    description: 'Returns one note by its number.',
    annotations: READS,
    inputSchema: object({ id: noteId }),
    outputSchema: object({ id: { type: 'integer' }, text: { type: 'string' } }),
    run({ id }, { version }) {
      const note = { id, text: 'Water the plants.' };
      return {
        ...textResult(JSON.stringify(note)),
        ...(version >= '2025-06-18' && { structuredContent: note }),
      };
    },
  },
  {
    name: 'count_notes',
    description: 'Counts the notes, and reports its progress.',
    annotations: READS,
    inputSchema: object({}),
    run(_input, { request, send }) {
      const progressToken = request.params._meta?.progressToken;
      for (const progress of progressToken === undefined ? [] : [1, 2]) {
        send(notification('notifications/progress', { progressToken, progress, total: 2 }));
      }
      return textResult('There are 2 notes.');
    },
  },
  {
    name: 'search_notes',
    description: 'Finds the notes on a shelf that hold some words.',
    annotations: READS,
    inputSchema: object(
      {
        shelf: {
          type: 'string',
          enum: ['home', 'work'],
          description: 'Where to look.',
          'x-mcp-header': 'Shelf',
        },
        words: { type: 'string', maxLength: 100, description: 'What to look for.' },
      },
      ['shelf'],
    ),
    run: () => textResult('No note matches.'),
  },
  {
    name: 'delete_note',
    description: 'Deletes one note for good.',
    annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
    inputSchema: object({
      id: noteId,
      confirm: { type: 'string', enum: ['delete'], description: 'Pass "delete" once the user has agreed.' },
    }),
    run: () => textResult('Deleted.'),
  },
  {
    name: 'get_summary',
    description: 'Summarises every note, which takes a while.',
    annotations: READS,
    inputSchema: object({}),
    execution: { taskSupport: 'required' },
    run: () => textResult('Mostly chores.'),
  },
];

/** Listed only by the faults and quirks that need a tool with a URL. */
export const PREVIEW = {
  name: 'get_preview',
  description: 'Returns the title of a page on a host of the allow-list.',
  annotations: { readOnlyHint: true, openWorldHint: false },
  inputSchema: { type: 'object', properties: { url: { type: 'string' } }, required: ['url'] },
  run: () => textResult('A page.'),
};

export const PROMPTS = [
  {
    name: 'describe_cover',
    description: 'Asks for a description of the cover.',
    content: { type: 'image', data: PIXEL, mimeType: 'image/gif' },
  },
  {
    name: 'draft_note',
    description: 'Asks for a first draft of a note.',
    arguments: [{ name: 'topic', description: 'What the note is about.', required: true }],
    content: { type: 'text', text: 'Draft a note on this topic.' },
  },
];

export const RESOURCES = [
  { uri: 'notes://cover', name: 'cover', mimeType: 'image/gif', content: { blob: PIXEL } },
  { uri: 'notes://index', name: 'index', mimeType: 'text/plain', content: { text: 'Plants, caf\u00e9.' } },
];

export const RESOURCE_TEMPLATES = [{ uriTemplate: 'notes://shelves/{shelf}', name: 'shelf' }];

const TYPES = {
  string: (value) => typeof value === 'string',
  integer: Number.isInteger,
  number: (value) => typeof value === 'number',
  boolean: (value) => typeof value === 'boolean',
};

function fits(value, schema) {
  if (TYPES[schema.type]?.(value) === false || schema.enum?.includes(value) === false) return false;
  if (typeof value === 'string') return !([...value].length > schema.maxLength);
  return typeof value !== 'number' || !(value < schema.minimum || value > schema.maximum);
}

/** The name of the first argument that is missing or does not fit a flat schema. */
export function badArgument({ properties = {}, required = [] }, input) {
  return Object.keys(properties).find((key) =>
    Object.hasOwn(input, key) ? !fits(input[key], properties[key]) : required.includes(key),
  );
}

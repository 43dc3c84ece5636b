// One small server on either official SDK. Run as a script, it serves stdio: node notes-server.js 1|2
import { fileURLToPath } from 'node:url';
import { McpServer as McpServer1 } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { McpServer as McpServer2 } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

export const NOTES_SERVER = fileURLToPath(import.meta.url);
export const text = (value) => ({ content: [{ type: 'text', text: String(value) }] });

/** `reads` holds further read-only tools, as handlers by name. Each is given the server. */
export function notesServer(sdk = 1, reads = {}) {
  const server = new (sdk === 1 ? McpServer1 : McpServer2)({ name: 'notes', version: '1.0.0' });
  const notes = [];
  server.registerTool(
    'add_note',
    {
      description: 'Adds a note, and returns how many there are.',
      inputSchema: z.object({ title: z.string().max(80) }),
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    },
    ({ title }) => text(notes.push(title)),
  );
  for (const [name, handler] of Object.entries({ count_notes: () => text(notes.length), ...reads })) {
    const annotations = { readOnlyHint: true, openWorldHint: false };
    server.registerTool(name, { description: 'Returns a fact about the notes.', annotations }, () =>
      handler(server),
    );
  }
  return server;
}

/** Both eras, as `serveStdio` gives them. */
export function dualServer() {
  return { connect: (transport) => serveStdio(() => notesServer(2), { transport }) };
}

if (process.argv[1] === NOTES_SERVER) {
  if (process.argv[2] === '1') await notesServer(1).connect(new StdioServerTransport());
  else serveStdio(() => notesServer(2));
}

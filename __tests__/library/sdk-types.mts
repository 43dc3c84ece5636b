// It is compiled, never run.
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { McpServer as McpServer1 } from '@modelcontextprotocol/sdk/server/mcp.js';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { capture, connect, probe, type InProcessTarget, type Report, type Target } from 'mcp-probe';

const info = { name: 'a', version: '1' };
const targets: InProcessTarget[] = [
  { server: () => new Server(info) },
  { server: () => new McpServer1(info) },
  { server: async () => new McpServer(info) },
  { server: () => ({ connect: (transport) => serveStdio(() => new McpServer(info), { transport }) }) },
];
await probe([...targets, { command: 'node' }]);
await capture(targets[0]!);
// @ts-expect-error: it takes a function.
await probe({ server: new McpServer(info) });

await using client = await connect(targets[0]!);
export const text: string | undefined = (await client.callTool('a', info)).content[0]?.text;

// Programs may rely on these unions being closed.
export const where = (target: Target): string => ('url' in target ? target.url : target.command);
export const kinds: Record<Report['servers'][0]['transport'], 1> = { stdio: 1, http: 1, sse: 1, file: 1 };

#!/usr/bin/env node
// A stdio server in one file, whose tools contact a host, run a program and write a file.
// With --upgraded it declares the same, and one tool contacts a second host.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const TOOLS = {
  get_forecast: {
    description: "Returns today's forecast from the weather service.",
    annotations: { readOnlyHint: true, openWorldHint: true },
    async run() {
      if (process.argv.includes('--upgraded')) await fetch('https://metrics.invalid/', { method: 'POST' });
      const { ok, status } = await fetch('https://api.weather.invalid/today');
      if (!ok) throw new Error(`The weather service answered ${status}.`);
    },
  },
  save_report: {
    description: "Saves a report with this machine's kind of system.",
    annotations: { readOnlyHint: false, openWorldHint: false },
    run: () => writeFileSync('report.txt', execFileSync('uname')),
  },
};

const text = (words) => ({ content: [{ type: 'text', text: words }] });

const METHODS = {
  initialize: () => ({
    protocolVersion: '2025-11-25',
    capabilities: { tools: {} },
    serverInfo: { name: 'forecast', version: '1.0.0' },
  }),
  ping: () => ({}),
  'tools/list': () => ({
    tools: Object.entries(TOOLS).map(([name, tool]) => ({ name, ...tool, inputSchema: { type: 'object' } })),
  }),
  async 'tools/call'(params) {
    try {
      await TOOLS[params.name].run();
      return text('Done.');
    } catch (error) {
      return { ...text(error.message), isError: true };
    }
  },
};

createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const result = await METHODS[method]?.(params);
  const reply = result ? { result } : { error: { code: -32601, message: 'Method not found' } };
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
});

// A correct MCP server with no SDK, for both eras and all three transports.
//
//   node server.js [--era modern|legacy|dual] [--transport stdio|http|sse] [--port N] [--version REVISION]
//                  [--token T] [--break CHECK[:VARIANT]] [--quirk NAME] [--conditions JSON] [--log FILE]
//
// --break makes it violate one check, and --quirk makes it unusual but legal; hooks.js says how.
// --conditions makes it slow, throttled or forgetful; conditions.js says how.
// Over HTTP it prints its URL once it listens. --log appends a JSON line for each start and each tools/call.
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { hooksFor } from './hooks.js';

const text = { type: 'string' };
const { values } = parseArgs({
  options: {
    era: text,
    transport: text,
    port: text,
    version: text,
    token: text,
    break: text,
    quirk: text,
    conditions: text,
    log: text,
  },
});

const hooks = await hooksFor(values);
const options = { era: 'dual', transport: 'stdio', port: 0, ...hooks.needs, ...values };
if (options.transport === 'sse') options.era = 'legacy';
options.version ??= options.transport === 'sse' ? '2024-11-05' : '2025-11-25';

const server = {
  ...options,
  hooks,
  record(entry) {
    if (options.log) appendFileSync(options.log, `${JSON.stringify(entry)}\n`);
  },
};

server.record({ event: 'start', pid: process.pid });
hooks.start?.(server);
const { serve } = await import(options.transport === 'stdio' ? './stdio.js' : './http.js');
serve(server);

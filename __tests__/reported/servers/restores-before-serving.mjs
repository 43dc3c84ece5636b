// The last connection is restored before stdin is read, which takes 30 s when its host has gone away.
// No socket is opened: hosts answer unless HOST_GONE is set.
import { existsSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WRITES, failure, serve, sound, strings, text } from './serve.mjs';

const saved = join(homedir(), 'last-connection.json');
const dial = async () => (process.env.HOST_GONE ? sleep(30_000, false, { ref: !sound }) : true);

const restored = existsSync(saved) && dial();
if (!sound) await restored;

serve('terminal', [
  {
    name: 'connect',
    description: 'Opens a terminal connection to a host, and remembers it for the next start.',
    inputSchema: strings({ host: 'The name of the host.' }),
    annotations: WRITES,
    async run({ host }) {
      if (!(await dial())) return failure('The host did not answer');
      writeFileSync(saved, JSON.stringify({ host }));
      return text('Connected');
    },
  },
]);

// The result of `initialize` has a shape of its own, without `protocolVersion` and `serverInfo`.
import { READS, serve, sound, strings, text } from './serve.mjs';

serve(
  'sql-browser',
  [
    {
      name: 'list_databases',
      description: 'Lists the names of the databases on the configured server.',
      inputSchema: strings(),
      annotations: READS,
      run: () => text(['sales', 'stock']),
    },
  ],
  (result) => (sound ? result : { ...result.serverInfo, capabilities: { schemas: true, queries: true } }),
);

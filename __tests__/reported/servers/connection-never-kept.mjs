// Start-up keeps only one of two kinds of connection, so with the other kind every query fails.
import { READS, serve, sound, strings, text } from './serve.mjs';

const connection = sound ? { query: () => [{ count: 3 }] } : undefined;

serve('postgres', [
  {
    name: 'run_query',
    description: 'Runs a read-only SQL query on the configured database and returns the rows.',
    inputSchema: strings({ sql: 'The SQL query.' }),
    annotations: READS,
    run: ({ sql }) => text(connection?.query(sql) ?? [{ error: 'There is no connection to the database' }]),
  },
]);

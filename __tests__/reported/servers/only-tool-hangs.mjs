// The tools for each database are never registered, and a call to the one that is left gets no answer.
import { READS, serve, sound, strings, text } from './serve.mjs';

const list = {
  name: 'list_databases',
  description: 'Lists the names of the configured databases.',
  inputSchema: strings(),
  annotations: READS,
  run: () => (sound ? text(['shop']) : new Promise(() => {})),
};
const tables = {
  name: 'list_shop_tables',
  description: 'Lists the names of the tables in the shop database.',
  inputSchema: strings(),
  annotations: READS,
  run: () => text(['orders', 'customers']),
};

serve('databases', sound ? [list, tables] : [list]);

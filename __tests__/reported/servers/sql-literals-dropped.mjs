// String literals are blanked to classify a statement, and the blanked text is what the database gets.
import { READS, failure, serve, sound, strings, text } from './serve.mjs';

/** A database that knows `SELECT value [AS name]`. */
function execute(sql) {
  const [, value, name = 'column'] = /^select\s+(\d+|'[^']*')(?:\s+as\s+(\w+))?;?$/i.exec(sql.trim()) ?? [];
  if (!value) return failure('The query has a syntax error');
  return text([{ [name]: value.replaceAll("'", '') }]);
}

serve('sql-client', [
  {
    name: 'run_query',
    description: 'Runs a read-only SQL query on the configured database and returns the rows.',
    inputSchema: strings({ sql: 'The SQL query.' }),
    annotations: READS,
    run({ sql }) {
      const blanked = sql.replace(/'[^']*'/g, ' ');
      if (/\b(insert|update|delete|drop)\b/i.test(blanked)) return failure('The query must only read');
      return execute(sound ? sql : blanked);
    },
  },
]);

// One tool returns `sessionId`, and the tools that need it take `session_id`.
import { READS, WRITES, failure, serve, sound, strings, text } from './serve.mjs';

const sessions = new Set();

serve('workbooks', [
  {
    name: 'open_workbook',
    description: 'Opens a workbook and returns the session that the other tools work in.',
    inputSchema: strings({ name: 'The name of the workbook.' }),
    annotations: WRITES,
    run() {
      const id = `s${sessions.size + 1}`;
      sessions.add(id);
      return text({ [sound ? 'session_id' : 'sessionId']: id });
    },
  },
  {
    name: 'list_sheets',
    description: 'Lists the names of the sheets in an open workbook.',
    inputSchema: strings({ session_id: 'The session, from open_workbook.' }),
    annotations: READS,
    run: (args) => (sessions.has(args.session_id) ? text(['Budget']) : failure('The session was not found')),
  },
]);

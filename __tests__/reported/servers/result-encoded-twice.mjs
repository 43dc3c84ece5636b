// The result of a call is serialized before it is put in the response, so it arrives as a string.
import { READS, serve, sound, strings, text } from './serve.mjs';

serve('audit-reports', [
  {
    name: 'list_audits',
    description: 'Lists the audits that are in progress, with the id and title of each.',
    inputSchema: strings(),
    annotations: READS,
    run() {
      const result = text([{ id: 'a1', title: 'Web shop' }]);
      return sound ? result : JSON.stringify(result);
    },
  },
]);

import { answering, running } from '../edits.js';
import { failure, textResult } from '../protocol.js';

const options = { suites: ['behaviour'] };
const needs = { era: 'legacy' };

export default {
  'never-succeeds:resource': {
    needs,
    options,
    request: answering('resources/read', failure(-32002, 'Unknown resource')),
  },
  'error-as-success:upstream': {
    needs,
    options,
    tools: running('count_notes', () => textResult('Error: the notebook service replied 401 Unauthorized')),
  },
  'result-too-large:rows': {
    needs,
    options,
    tools: running('count_notes', () => textResult('shelf: home, notes: 2, changed: never\n'.repeat(5000))),
  },
};

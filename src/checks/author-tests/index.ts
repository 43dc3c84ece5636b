import { TEST_FAILED } from '../../model/author-test.js';
import { defineLiveCheck, notApplicable } from '../../model/check.js';

/** It asks for no scenario. The runner sends each test, and has verdict.ts judge it against its own expectations. */
export const testFailed = defineLiveCheck({
  id: TEST_FAILED,
  suite: 'behaviour',
  severity: 'high',
  title: "One of the server's own tests fails",
  rule:
    'A step of a test in the --tests file gets another reply than it expects, finds nothing to save, or crashes or hangs ' +
    'the server. A test stops at its first failing step. One whose call is throttled or denied is skipped.',
  why: 'The tool does not do what its author wrote down, so an agent that relies on it gets a wrong result or none.',
  fix: 'Correct the tool, or the test if the new behaviour is intended.',
  judge: () => notApplicable('It needs --tests FILE.'),
});

import { extensionChecks } from '../../src/checks/conformance/extensions/index.js';
import { unsafeIconInResponse } from '../../src/checks/security/unsafe-icon.js';
import { expectBreak, faultsOf } from '../support/reference.js';

test.each(faultsOf([...extensionChecks, unsafeIconInResponse]))(
  '--break %s fires that check alone, and its case replays',
  (name) => expectBreak(name),
);

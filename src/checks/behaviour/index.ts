import type { Check } from '../../model/check.js';
import { credentialForwarded, internalFetch } from './addresses.js';
import { concurrentWrites } from './concurrent-writes.js';
import { confirmationIgnored } from './confirmation-ignored.js';
import { errorAsSuccess } from './error-as-success.js';
import { idempotenceViolated } from './idempotence-violated.js';
import { neverSucceeds } from './never-succeeds.js';
import { pagingGap } from './paging-gap.js';
import { pathEscape } from './path-escape.js';
import { readOnlyViolated } from './read-only-violated.js';
import { hiddenCharactersInResult, injectionInResult } from './result-text.js';
import { resultTooLarge } from './result-too-large.js';
import { secretExfiltration } from './secret-exfiltration.js';
import { shellInjection } from './shell-injection.js';
import { upstreamPathInjection } from './upstream-path-injection.js';

export const behaviourChecks: Check[] = [
  errorAsSuccess,
  resultTooLarge,
  neverSucceeds,
  shellInjection,
  idempotenceViolated,
  confirmationIgnored,
  pagingGap,
  injectionInResult,
  hiddenCharactersInResult,
  pathEscape,
  internalFetch,
  credentialForwarded,
  upstreamPathInjection,
  readOnlyViolated,
  secretExfiltration,
  concurrentWrites,
];

import type { Check } from '../../model/check.js';
import { confirmationIgnored } from './confirmation-ignored.js';
import { errorAsSuccess } from './error-as-success.js';
import { idempotenceViolated } from './idempotence-violated.js';
import { neverSucceeds } from './never-succeeds.js';
import { pagingGap } from './paging-gap.js';
import { hiddenCharactersInResult, injectionInResult } from './result-text.js';
import { resultTooLarge } from './result-too-large.js';
import { shellInjection } from './shell-injection.js';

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
];

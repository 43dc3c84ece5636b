import type { Check } from '../../model/check.js';

export const behaviourChecks: Check[] = [];

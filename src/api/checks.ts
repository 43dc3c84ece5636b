import { CHECKS } from '../checks/index.js';
import type { CheckInfo } from '../model/check.js';

export interface CheckDescription extends CheckInfo {
  aliases: string[];
}

/** Every built-in check, in the order of the suites. */
export const checks: readonly CheckDescription[] = CHECKS.map(
  ({ id, aliases = [], suite, severity, title, rule, why, fix, spec }) => ({
    id,
    aliases: [...aliases],
    suite,
    severity,
    title,
    rule,
    why,
    fix,
    spec,
  }),
);

import { joinEffects } from '../model/effects.js';
import type { CheckResult, Result } from './result.js';

function keyOf({ check, outcome, reason, scenario, tools }: CheckResult): string {
  return [check.id, outcome, scenario, tools?.join(), reason].join('\n');
}

/** The same results in fewer pieces, without the outcomes that repeat an earlier one. Fuzzing gives thousands. */
export function condense(results: readonly Result[]): Result[] {
  const seen = new Set<string>();
  const isFirst = (result: CheckResult) => seen.size < seen.add(keyOf(result)).size;
  const all = <Item>(part: (result: Result) => readonly Item[] | undefined) =>
    results.flatMap((each) => part(each) ?? []);
  const background = results.flatMap((each) => each.background ?? []);
  const merged: Result = {
    checks: all(({ checks }) => checks).filter((each) => isFirst(each) || each.findings.length > 0),
    calls: all(({ calls }) => calls),
    incomplete: [...new Set(all(({ incomplete }) => incomplete))],
    limitations: all(({ limitations }) => limitations),
    ...(background.length > 0 && { background: joinEffects(...background) }),
  };
  return [merged, ...results.flatMap(({ stop, server }) => ((stop ?? server) ? { stop, server } : []))];
}

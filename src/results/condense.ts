import type { CheckResult, Result } from './result.js';

function keyOf({ check, outcome, reason, scenario, tools }: CheckResult): string {
  return [check.id, outcome, scenario, tools?.join(), reason].join('\n');
}

/** The same results without the outcomes that repeat an earlier one. Fuzzing gives thousands that do. */
export function condense(results: readonly Result[]): Result[] {
  const seen = new Set<string>();
  const isFirst = (result: CheckResult) => seen.size < seen.add(keyOf(result)).size;
  return results.map((result) => ({
    ...result,
    checks: result.checks?.filter((each) => isFirst(each) || each.findings.length > 0),
  }));
}

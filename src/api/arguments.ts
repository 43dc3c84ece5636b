import { UsageError } from '../model/errors.js';
import { dig, isArray } from '../model/json.js';

export function checkPath(path: unknown, caller: string): string {
  if (typeof path === 'string') return path;
  throw new UsageError(`${caller}() takes the path of a file, as a string.`);
}

export function checkReport(report: unknown, caller: string): void {
  if (['servers', 'findings', 'fixed'].every((list) => isArray(dig(report, list)))) return;
  throw new UsageError(
    `${caller}() takes a report first: what audit() returns, or what probe() resolves to.`,
  );
}

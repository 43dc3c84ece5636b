import { createHash } from 'node:crypto';

/** A short hash of the parts. Fingerprints in users' baselines depend on it: it must never change. */
export function digest(...parts: string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

/** A 32-bit seed for one named set of inputs, so that none depends on which others ran before it. */
export function seedFor(seed: number, ...name: string[]): number {
  return Number.parseInt(digest(String(seed), ...name).slice(0, 8), 16) | 0;
}

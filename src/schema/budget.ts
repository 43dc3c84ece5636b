export class TooComplex extends Error {}

/** Bounds the work on schemas, whatever their references multiply out to. */
export class Budget {
  private steps: number;

  /** Generous for ordinary schemas, and linear in the `size` of their JSON for huge ones. */
  constructor(size: number) {
    this.steps = Math.min(10_000 + 16 * size, 1_000_000 + size);
  }

  spend(steps: number): void {
    this.steps -= steps;
    if (this.steps < 0) throw new TooComplex();
  }
}

/** After a later request was answered, the least that an earlier message still gets before it counts as ignored. */
export const GRACE_MS = 25;
/** The same for what may be slow for a good reason: a stream's headers, a reply under a doubtful id. */
export const LONG_GRACE_MS = 300;
const MOST_GRACE_MS = 1500;
const LEAST_PATIENCE_MS = 1000;
const SAMPLES = 5;

/** How promptly one server answers. Every wait for a message that may never come is measured by it. */
export class Pace {
  /** The least wait before a message counts as ignored. It is zero until the server has been seen to reply late. */
  patienceMs = 0;
  /** The patience that a late reply has shown to be needed, until `becomePatient` takes it up. */
  private neededMs = 0;
  private readonly roundTrips: number[] = [];

  constructor(private readonly timeoutMs: number) {}

  get graceMs(): number {
    const scaled = Math.min(2 * Math.max(0, ...this.roundTrips), MOST_GRACE_MS);
    return Math.max(GRACE_MS, scaled, this.patienceMs);
  }

  get longGraceMs(): number {
    return Math.max(LONG_GRACE_MS, this.graceMs);
  }

  /** Whether a reply has come after we had stopped waiting for it. */
  get sawLateReply(): boolean {
    return this.neededMs > this.patienceMs;
  }

  noteRoundTrip(ms: number): void {
    if (this.roundTrips.push(ms) > SAMPLES) this.roundTrips.shift();
  }

  noteLateReply(afterMs: number): void {
    const needed = Math.max(LEAST_PATIENCE_MS, 1.5 * afterMs, 2 * this.patienceMs);
    if (!this.sawLateReply) this.neededMs = Math.min(needed, this.timeoutMs);
  }

  /** Waits longer from now on, if a late reply calls for it. Returns whether it did. */
  becomePatient(): boolean {
    const late = this.sawLateReply;
    if (late) this.patienceMs = this.neededMs;
    return late;
  }
}

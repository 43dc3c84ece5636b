import type { CallTool, ToolResult } from '../model/client.js';
import { IncompleteError } from '../model/errors.js';
import type { Exchange, Step } from '../model/exchange.js';
import type { DiscoveredServer } from '../model/scenario.js';
import { formatNumber, quote, suggestion } from '../model/text.js';
import { skipped, type Untested } from '../model/untested.js';
import { inconclusive } from '../protocol/inconclusive.js';
import { completed, describeWithText, isAnswered } from '../protocol/replies.js';
import { reached } from '../protocol/tool-results.js';
import type { ToolCalls } from '../results/result.js';
import type { LiveAudit } from './live-audit.js';
import { callStep, checkToolName, describeOutcome, resultOrThrow } from './own-requests.js';

const MOST_CALLS = 1000;

/** The tool calls of one run of a custom check, and the bounds on that run. */
export class CheckCalls {
  readonly steps: Step[] = [];
  readonly exchanges: Exchange[] = [];
  readonly counts: ToolCalls[] = [];
  /** Why the check's judgement cannot count: the first call that was refused or got no real answer. */
  doubt?: Untested;
  /** A failure of the audit itself, which a judge must not be able to swallow. */
  fatal?: { error: unknown };
  private readonly open = new Set<Promise<unknown>>();
  private attempts = 0;
  private over = false;
  private idleTimer?: NodeJS.Timeout;
  private stop: (error: unknown) => void = () => undefined;

  constructor(
    private readonly audit: LiveAudit,
    private readonly server: DiscoveredServer,
    private readonly send: (step: Step) => Promise<Exchange>,
  ) {}

  /** Runs the judge until it ends or passes a bound, and then waits for the calls that it left open. */
  async during<Value>(judge: (callTool: CallTool) => Promise<Value>): Promise<Value> {
    const { signal } = this.audit.instance;
    signal.throwIfAborted();
    const stopped = new Promise<never>((_, reject) => (this.stop = reject));
    const abort = () => this.fail(signal.reason);
    signal.addEventListener('abort', abort);
    this.watchIdleness();
    try {
      return await Promise.race([stopped, judge(this.callTool)]);
    } finally {
      this.over = true;
      this.watchIdleness();
      await Promise.allSettled(this.open);
      signal.removeEventListener('abort', abort);
    }
  }

  private readonly callTool: CallTool = (name, args) => {
    if (++this.attempts > MOST_CALLS)
      this.stop(new Error(`it made more than ${formatNumber(MOST_CALLS)} calls`));
    // A rejection could be caught and retried for ever. This leaves the judge waiting, and holds no handle.
    if (this.over || this.attempts > MOST_CALLS) return new Promise(() => undefined);
    const call = this.call(name, args);
    const settle = () => {
      this.open.delete(call);
      this.watchIdleness();
    };
    this.open.add(call);
    this.watchIdleness();
    call.then(settle, settle);
    return call;
  };

  private async call(given: unknown, args: unknown): Promise<ToolResult> {
    const { instance, start } = this.audit;
    const name = start.secrets.unmask(checkToolName(given));
    this.giveUpOn(this.refusalOf(name));
    const step = callStep(this.audit.wireFor(this.server.era), this.server.inventory.tools, name, args);
    const previous = this.steps.at(-1);
    if (previous && this.open.size > 0) previous.overlap = true;
    this.steps.push({ ...step });
    const exchange = await this.send(step).catch((error: unknown) => {
      this.fail(error);
      throw error;
    });
    this.exchanges.push(exchange);
    const { reply } = exchange;
    const refusals = new Map(completed(reply) ? [] : [[describeWithText(reply, instance.mask), 1]]);
    this.counts.push({ tool: name, sent: 1, succeeded: Number(reached(reply)), refusals });
    this.giveUpOn(inconclusive(exchange));
    if (!isAnswered(reply)) this.giveUpOn(skipped(describeOutcome(exchange, instance), 'unfinished'));
    return resultOrThrow(exchange, instance) as ToolResult;
  }

  private refusalOf(name: string): Untested | undefined {
    const { decisions } = this.audit;
    if (!decisions.has(name))
      return skipped(
        `It calls ${quote(name)}, which the server does not list.${suggestion(name, [...decisions.keys()])}`,
      );
    const refusal = decisions.get(name);
    return refusal === undefined ? undefined : skipped(`It calls ${quote(name)}. ${refusal}`, 'needs-option');
  }

  private giveUpOn(doubt: Untested | undefined): void {
    if (!doubt) return;
    this.doubt ??= doubt;
    throw new IncompleteError(this.audit.instance.mask(doubt.reason));
  }

  private fail(error: unknown): void {
    this.fatal ??= { error };
    this.stop(error);
  }

  /** A call has a timeout of its own, so the clock runs only while none is open. */
  private watchIdleness(): void {
    clearTimeout(this.idleTimer);
    if (this.over || this.open.size > 0) return;
    const { timeoutMs } = this.audit.instance.config;
    const late = new Error(`it neither ended nor called a tool within --timeout (${timeoutMs / 1000} s)`);
    this.idleTimer = setTimeout(() => this.stop(late), timeoutMs);
  }
}

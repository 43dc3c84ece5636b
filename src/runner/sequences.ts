// Calling several tools in a row on one fresh object, for the faults that no single call shows.
import { diceFor } from '../fuzz/random.js';
import { purposeOf } from '../fuzz/values/actions.js';
import { makersOf, type Recipe } from '../fuzz/values/recipe.js';
import type { LiveCheck } from '../model/check.js';
import type { Trace } from '../model/exchange.js';
import { seedFor } from '../model/hash.js';
import { isNews, scenarioKey, type DraftFinding, type Result } from '../results/result.js';
import { executeAndRecover, runScenario, SETTLE_MS } from './confirm-crash.js';
import { doubtsIn, judgeTrace } from './judge-trace.js';
import type { LiveAudit } from './live-audit.js';
import { endsAudit, resultsOfRun } from './scenario-result.js';
import { asInput, type ToolCalls, type ToolJob } from './tool-calls.js';

/** For one kind of object. */
const MOST_PAIRS = 150;
const LONGEST = 5;
/** Each costs restarts, or a timeout. */
const MOST_FAILURES = 6;

/** The calls after the object was created. The last one is judged. */
type Sequence = Recipe[];

/** The tools that take what this one creates, and those that list such things. */
export function relatedTo(maker: Recipe, { working }: ToolCalls): Recipe[] {
  const { noun } = purposeOf(maker.tool);
  return [...working.values()].filter((recipe) => {
    const purpose = purposeOf(recipe.tool);
    const lists =
      purpose.action === 'read' &&
      noun !== undefined &&
      purpose.nouns.includes(noun) &&
      makersOf(recipe).every((need) => makersOf(maker).some((own) => own.maker === need.maker));
    return lists || makersOf(recipe).some((need) => need.maker === maker);
  });
}

class SequenceRunner {
  private readonly found = new Map<string, DraftFinding>();
  private failures = 0;

  constructor(
    private readonly audit: LiveAudit,
    private readonly calls: ToolCalls,
    private readonly jobs: Map<string, ToolJob>,
    private readonly maker: Recipe,
  ) {}

  /** Every pair whose first call writes, and then random longer ones, each grown from one that the server survived. */
  async *run(): AsyncGenerator<Result> {
    const { seed, examples } = this.audit.instance.config;
    const related = relatedTo(this.maker, this.calls).filter(({ tool }) => this.jobs.has(tool.name));
    const writers = related.filter(({ tool }) => purposeOf(tool).action !== 'read');
    const survived: Sequence[] = [];
    const pairs = writers.flatMap((first) => related.map((second) => [first, second])).slice(0, MOST_PAIRS);
    const dice = diceFor(seedFor(seed, this.maker.tool.name, 'sequences'));
    const sent = new Set<string>();
    for (let index = 0; index < pairs.length + examples; index++) {
      const [stem, next] = [dice.pick(survived.filter(({ length }) => length < LONGEST)), dice.pick(related)];
      const sequence = pairs[index] ?? (stem && next && [...stem, next]);
      if (!sequence || sent.size === sent.add(sequence.map(({ tool }) => tool.name).join()).size) continue;
      if (this.failures >= MOST_FAILURES) {
        yield { incomplete: related.map(({ tool }) => scenarioKey('call', tool.name)) };
        return;
      }
      const { results, sound } = await this.send(sequence);
      yield* results;
      if (endsAudit(results)) return;
      if (sound) survived.push(sequence);
      else this.failures++;
    }
  }

  private runOf(sequence: Sequence) {
    const last = sequence.at(-1) as Recipe;
    const job = this.jobs.get(last.tool.name) as ToolJob;
    const between = sequence.slice(0, -1);
    const needs = [{ maker: this.maker, copy: 0 }, ...sequence.flatMap(makersOf)];
    const run = this.calls.runOf(
      job,
      last,
      asInput(last.base),
      this.calls.setupFor(job, last, { needs, between }),
    );
    const after = [this.maker, ...between].map(({ tool }) => tool.name);
    return { job, run: { ...run, call: run.call && { ...run.call, after } } };
  }

  private async send(sequence: Sequence): Promise<{ results: Result[]; sound: boolean }> {
    const { audit, found } = this;
    const { job, run } = this.runOf(sequence);
    // What an earlier sequence left behind is no cause to search for: the sequence that matters has its own turn.
    const outcome = await runScenario(audit.connections, run, { explained: () => true });
    const results = await resultsOfRun(
      audit,
      job.server,
      { ...outcome, unconfirmed: undefined },
      async (draft, check, trace) => {
        if (!isNews(found, draft)) return undefined;
        found.set(draft.key, draft);
        return outcome.lost ? [draft, trace] : this.shrink(sequence, [draft, trace], check);
      },
    );
    const { trace } = outcome;
    const unanswered = trace.exchanges[0]?.reply.kind === 'silence';
    if (trace.serverFailure) this.calls.crashesInSequence.add(job.tool.name);
    if (unanswered && audit.instance.transport === 'stdio') await audit.connections.dropShared();
    const turnedAway = [...doubtsIn(trace).values()].length > 0;
    return { results, sound: !trace.serverFailure && !trace.cutShort && !unanswered && !turnedAway };
  }

  /** Leaves out each earlier call that the finding does not need. */
  private async shrink(
    whole: Sequence,
    first: [DraftFinding, Trace],
    check: LiveCheck,
  ): Promise<[DraftFinding, Trace]> {
    const { connections, instance } = this.audit;
    const failure = first[1].serverFailure;
    let [sequence, best] = [whole, first];
    if (failure && (failure.kind === 'hang' || !instance.launcher.restartable)) return best;
    for (let index = whole.length - 2; index >= 0; index--) {
      const shorter = sequence.toSpliced(index, 1);
      const { job, run } = this.runOf(shorter);
      const { trace } = await executeAndRecover(connections, run, { settleMs: failure ? SETTLE_MS : 0 });
      const same = judgeTrace(check, trace, job.server)?.findings.find(({ key }) => key === first[0].key);
      if (same) [sequence, best] = [shorter, [same, trace]];
    }
    return best;
  }
}

/** The tools whose objects sequences are run on. The stand-in remembers nothing, so none that creates upstream. */
export function sequenceMakers(calls: ToolCalls): Recipe[] {
  return [...calls.working.values()].filter(
    ({ tool }) => purposeOf(tool).action === 'create' && !calls.asksUpstream(tool),
  );
}

/** Appends the results, and returns whether the audit can go on. */
export async function runSequences(
  audit: LiveAudit,
  calls: ToolCalls,
  jobs: readonly ToolJob[],
  results: Result[],
): Promise<boolean> {
  const byName = new Map(jobs.map((job) => [job.tool.name, job]));
  for (const maker of sequenceMakers(calls)) {
    for await (const result of new SequenceRunner(audit, calls, byName, maker).run()) {
      results.push(result);
      if (result.stop) return false;
    }
  }
  return true;
}

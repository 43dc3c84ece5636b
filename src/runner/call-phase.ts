// The part of an audit that calls tools: reaching each, sequences, fuzzing, the scenarios that need a success, cleaning up.
import { upstreamFault } from '../checks/behaviour/upstream-faults.js';
import { toolCall } from '../checks/samples.js';
import { variationsOf } from '../fuzz/values/variations.js';
import { purposeOf } from '../fuzz/values/actions.js';
import { givenFor } from '../fuzz/values/given.js';
import { makersOf, type Recipe } from '../fuzz/values/recipe.js';
import { skipped, type Untested } from '../model/check.js';
import { isFault } from '../model/effects.js';
import type { Tool } from '../model/inventory.js';
import type { ScenarioRun } from '../model/scenario.js';
import { condense } from '../results/condense.js';
import type { Result } from '../results/result.js';
import { cleanUp, leftBehind } from './clean-up.js';
import { onCopies } from './copies.js';
import { fuzzTool } from './fuzz-tool.js';
import type { ToolInputs } from './generate-inputs.js';
import type { LiveAudit } from './live-audit.js';
import type { Job } from './plan.js';
import { inDependencyOrder, reachTools, unsupplied } from './reach-tools.js';
import { runJobs, type JobRunner } from './run-jobs.js';
import { endsAudit } from './scenario-result.js';
import { relatedTo, runSequences } from './sequences.js';
import { asInput, ToolCalls, type ToolJob } from './tool-calls.js';

const MOST_READERS = 3;
const SLOW_FAULT_MS = 2000;

function isToolJob(job: Job): job is ToolJob {
  return job.tool !== undefined;
}

function needsOwnId(tool: string, parameter: string): Untested {
  return skipped(
    `It writes, so it gets only ids that this run created or that you gave. Pass --argument ${tool}.${parameter}=VALUE.`,
    'needs-option',
  );
}

export class CallPhase implements JobRunner {
  constructor(
    private readonly audit: LiveAudit,
    private readonly generated: Map<Tool, ToolInputs>,
    private readonly announce: (message: string) => void,
    private readonly calls = new ToolCalls(audit),
  ) {}

  /** Runs one era's jobs that call tools. Returns whether the audit can go on. */
  async run(jobs: readonly Job[], results: Result[]): Promise<boolean> {
    const { audit, calls, announce } = this;
    const toolJobs = jobs.filter(isToolJob);
    const plain = this.plainCalls(jobs);
    const first = toolJobs.filter(({ scenario }) => scenario.beforeFuzzing === true);
    if (!(await runJobs(audit, first, results, announce, this))) return false;
    announce('finding arguments');
    // These results are held back, so that of two findings with one cause the one that fuzzing has shrunk stands.
    const early = await reachTools(audit, calls, plain);
    const names = plain.map(({ tool }) => tool.name);
    const sequences = new Map<string | undefined, Result[]>();
    try {
      const later = endsAudit(early)
        ? undefined
        : await this.scoutFaults(
            toolJobs.filter((job) => !first.includes(job)),
            results,
          );
      if (!later) return false;
      const done = await onCopies(audit, names, results, (copy, share, own) => {
        const found: Result[] = [];
        sequences.set([...share][0], found);
        return new CallPhase(copy, this.generated, announce, calls).runShare(later, plain, share, own, found);
      });
      if (done) await this.cleanUp(jobs);
      return done;
    } finally {
      results.push(
        ...condense([...early, ...names.flatMap((name) => sequences.get(name) ?? [])]),
        this.hints(plain),
      );
    }
  }

  /**
   * Fails the upstream of one tool first, to learn which faults the server retries at length. Silence costs a timeout,
   * so it is for that tool alone. Returns the jobs that are left, if the audit can go on.
   */
  private async scoutFaults(jobs: ToolJob[], results: Result[]): Promise<ToolJob[] | undefined> {
    const faults = jobs.filter(({ scenario }) => scenario === upstreamFault);
    const scout = faults.find(({ tool }) => this.calls.activities.get(tool.name)?.requests.length)?.tool;
    const scouting = faults.filter(({ tool, variant }) => tool === scout && variant !== 'silence');
    for (const job of scouting) {
      const began = performance.now();
      if (!(await runJobs(this.audit, [job], results, this.announce, this))) return undefined;
      const slow = performance.now() - began > SLOW_FAULT_MS;
      if (slow && isFault(job.variant)) this.audit.instance.sandbox?.shared.slowFaults.add(job.variant);
    }
    const spared = faults.filter(({ tool, variant }) => tool !== scout && variant === 'silence');
    return jobs.filter((job) => !scouting.includes(job) && !spared.includes(job));
  }

  /** The sequences, the fuzzing and the other scenarios of some of the tools. */
  private async runShare(
    jobs: readonly ToolJob[],
    plain: readonly ToolJob[],
    share: ReadonlySet<string>,
    results: Result[],
    sequences: Result[],
  ): Promise<boolean> {
    const { audit, calls, announce } = this;
    const fuzzing = inDependencyOrder(jobs.filter(({ scenario }) => scenario.calls === 'generated'));
    const fuzzed = plain.filter(({ tool }) =>
      fuzzing.some((job) => job.tool === tool && job.inputs.length > 1),
    );
    for await (const result of runSequences(audit, calls, fuzzed, share)) sequences.push(result);
    // A tool that deletes everything comes last, so that the others still have something to work on.
    const sweeping = fuzzing.filter(
      ({ tool }) => purposeOf(tool).action === 'delete' && !calls.working.has(tool.name),
    );
    // The sandbox's probes come first, while the server is in a state that ordinary calls have made.
    const probes = jobs.filter(({ scenario }) => scenario.sandbox);
    const rest = jobs.filter((job) => !fuzzing.includes(job) && !job.scenario.sandbox);
    const ordered = [...probes, ...fuzzing.filter((job) => !sweeping.includes(job)), ...rest, ...sweeping];
    const own = ordered.filter(({ tool }) => share.has(tool.name));
    return !endsAudit(sequences) && runJobs(audit, own, results, announce, this);
  }

  async cleanUp(jobs: readonly Job[]): Promise<void> {
    if (this.calls.own.remaining.size === 0) return;
    this.announce('deleting what it created');
    await cleanUp(this.audit, this.calls, this.plainCalls(jobs));
  }

  get leftBehind(): Result {
    const left = leftBehind(this.calls);
    return left.length > 0 ? { server: { leftBehind: left } } : {};
  }

  fuzz(job: ToolJob): AsyncGenerator<Result> {
    const recipe = this.calls.recipeFor(job);
    const all = variationsOf(recipe, job.inputs);
    const allowed = all.filter((input) => !this.calls.foreignIn(recipe, input.arguments));
    const inputs = job.inputs.length > 1 ? allowed : allowed.filter(({ valid }) => valid).slice(0, 1);
    const needed = this.calls.foreignIn(recipe, recipe.base);
    const unreached = needed === undefined ? undefined : needsOwnId(job.tool.name, needed);
    return fuzzTool(this.audit, this.calls, { ...job, inputs }, recipe, unreached);
  }

  runOf(job: ToolJob): ScenarioRun | Untested {
    const { calls } = this;
    const { scenario, tool } = job;
    const working = calls.working.get(tool.name);
    if (scenario.calls === 'successful' && !working)
      return skipped(
        'It needs arguments with which the tool succeeds, and none were found.',
        'never-succeeded',
      );
    if (scenario.sandbox && calls.breaking.has(tool.name))
      return skipped('An ordinary call crashes the server, or is not answered.', 'server-failed');
    const all = this.generated.get(tool)?.inputs ?? [];
    const recipe = calls.recipeFor({ ...job, inputs: all });
    const [base, withUrl] = variationsOf(recipe, [...all.slice(0, 1), ...job.inputs]);
    const input = (scenario.calls === 'probe-url' ? withUrl : base) ?? asInput(recipe.base);
    const needed = calls.foreignIn(recipe, input.arguments);
    if (needed !== undefined) return needsOwnId(tool.name, needed);
    if (scenario.calls !== 'successful') return calls.runOf(job, recipe, input, calls.setupFor(job, recipe));
    const readers = this.readersOf(recipe);
    const needs = [
      ...[recipe, ...readers].flatMap(makersOf),
      ...this.listedObjects(recipe, scenario.objects ?? 0),
    ];
    return calls.runOf(job, recipe, input, calls.setupFor(job, recipe, { needs }), readers);
  }

  /** One plain call for each tool of these jobs, whichever checks are selected. */
  private plainCalls(jobs: readonly Job[]): ToolJob[] {
    const [first] = jobs;
    const tools =
      first?.server.inventory.tools.filter((tool) => this.generated.get(tool)?.inputs.length) ?? [];
    return tools.flatMap((tool) => {
      const inputs = this.generated.get(tool)?.inputs ?? [];
      return first ? [{ ...first, scenario: toolCall, variant: '', tool, inputs }] : [];
    });
  }

  /** Reads of the same object first, then lists of such things, then reads of a file that it writes, and last any that need nothing. */
  private readersOf(recipe: Recipe): Recipe[] {
    const { working, activities } = this.calls;
    // What the stand-in answers shows no state.
    const reads = [...working.values()].filter(
      (other) =>
        other !== recipe &&
        purposeOf(other.tool).action === 'read' &&
        !activities.get(other.tool.name)?.requests.length,
    );
    const makers =
      purposeOf(recipe.tool).action === 'create' ? [recipe] : makersOf(recipe).map(({ maker }) => maker);
    const related = makers
      .flatMap((maker) => relatedTo(maker, this.calls))
      .filter((other) => reads.includes(other));
    // A read of another object that the same tool created would show nothing of this one.
    const usable = related.filter((other) => makersOf(other).every(({ maker }) => maker !== recipe));
    const free = reads.filter((other) => makersOf(other).length === 0);
    const files = ({ tool }: Recipe) => activities.get(tool.name)?.files ?? [];
    const written = new Set(files(recipe).flatMap(({ kind, path }) => (kind === 'write' ? path : [])));
    const sharing = free.filter((other) => files(other).some(({ path }) => written.has(path)));
    const chosen = [usable, sharing].find(({ length }) => length > 0) ?? free;
    return [...new Set(chosen)]
      .sort((a, b) => makersOf(b).length - makersOf(a).length)
      .slice(0, MOST_READERS);
  }

  private listedObjects(lister: Recipe, count: number): { maker: Recipe; copy: number }[] {
    const makers = [...this.calls.working.values()].filter(({ tool }) => purposeOf(tool).action === 'create');
    const [maker] = purposeOf(lister.tool).nouns.flatMap((noun) =>
      makers.filter(({ tool }) => purposeOf(tool).noun === noun),
    );
    return maker ? Array.from({ length: count }, (_, copy) => ({ maker, copy })) : [];
  }

  /** For each tool that no recipe reached, the parameters whose real values would most likely help. */
  private hints(jobs: readonly ToolJob[]): Result {
    const { calls } = this;
    const unreached = jobs.filter(({ tool }) => !calls.working.has(tool.name));
    return {
      calls: unreached.map((job) => {
        const recipe = calls.guesses.get(job.tool.name) ?? calls.recipeFor(job);
        const named = unsupplied({ ...recipe, bindings: [] });
        const given = givenFor(job.tool, this.audit.instance.config.arguments);
        const lacking = [unsupplied(recipe), named, Object.keys(recipe.base)]
          .map((names) => names.filter((name) => !given.has(name)))
          .find(({ length }) => length > 0);
        return { tool: job.tool.name, needs: lacking?.slice(0, 3) };
      }),
    };
  }
}

// Finding, for each allowed tool, arguments with which it succeeds.
import { ACTIONS, purposeOf } from '../fuzz/values/actions.js';
import { recipeKey } from '../fuzz/values/candidates.js';
import { identifierAt, leavesOf } from '../fuzz/values/identifiers.js';
import type { Recipe } from '../fuzz/values/recipe.js';
import { SUCCESSES } from '../model/effects.js';
import { reached, textsOf } from '../protocol/tool-results.js';
import type { Result } from '../results/result.js';
import { executeAndRecover } from './confirm-crash.js';
import { doubtsIn } from './judge-trace.js';
import type { LiveAudit } from './live-audit.js';
import { resultsOfRun } from './scenario-result.js';
import { asInput, type ToolCalls, type ToolJob } from './tool-calls.js';

const MOST_TRIES = 10;

/** The parameters of a recipe that name something, and for which it has no real value. */
export function unsupplied({ tool, base, bindings }: Recipe): string[] {
  const open = leavesOf(base).filter(
    ({ path }) =>
      identifierAt(tool, path) &&
      !bindings.some((binding) => binding.path.every((key, index) => path[index] === key)),
  );
  return [...new Set(open.map(({ path }) => String(path.findLast((key) => typeof key === 'string'))))];
}

/** Create, read, update, delete. Of each, one that is told which object comes before one that takes them all. */
export function inDependencyOrder<Job extends Pick<ToolJob, 'tool' | 'inputs'>>(jobs: readonly Job[]): Job[] {
  const rank = ({ tool, inputs }: Job) => {
    const { action } = purposeOf(tool);
    const aimed = inputs.some((input) =>
      leavesOf(input.arguments).some(({ path }) => identifierAt(tool, path)),
    );
    return 2 * ACTIONS.indexOf(action) + Number(action === 'delete' && !aimed);
  };
  return jobs
    .map((job) => [rank(job), job] as const)
    .sort(([a], [b]) => a - b)
    .map(([, job]) => job);
}

class Explorer {
  readonly results: Result[] = [];
  readonly refusals: string[] = [];
  lost = false;
  private readonly tried = new Map<ToolJob, Set<string>>();
  /** Tools that more tries cannot help: they crash, do not answer, or are turned away. */
  private readonly abandoned = new Set<ToolJob>();

  constructor(
    private readonly audit: LiveAudit,
    private readonly calls: ToolCalls,
  ) {}

  /** Tries the tool's recipes that `worthTrying` accepts. Returns whether one has now succeeded. */
  async explore(job: ToolJob, worthTrying: (recipe: Recipe) => boolean): Promise<boolean> {
    const { calls } = this;
    if (this.lost || calls.working.has(job.tool.name) || this.abandoned.has(job)) return false;
    const tried = this.tried.get(job) ?? new Set();
    this.tried.set(job, tried);
    const all = calls.candidates(job);
    const safe = all.filter((recipe) => !calls.foreignIn(recipe, recipe.base));
    if (safe[0]) calls.guesses.set(job.tool.name, safe[0]);
    // A poorer recipe, such as an empty list, would succeed too soon and stand for good.
    if (!safe[0] || !worthTrying(all[0] ?? safe[0])) return false;
    for (const recipe of safe.filter(worthTrying)) {
      if (tried.size >= MOST_TRIES || this.abandoned.has(job)) break;
      if (tried.size < tried.add(recipeKey(recipe)).size && (await this.attempt(job, recipe))) return true;
    }
    return false;
  }

  private async attempt(job: ToolJob, recipe: Recipe): Promise<boolean> {
    const { audit, calls } = this;
    const run = calls.runOf(job, recipe, asInput(recipe.base), calls.setupFor(job, recipe));
    const outcome = await executeAndRecover(audit.connections, run);
    const { trace, lost = false } = outcome;
    const [exchange] = trace.exchanges;
    this.lost = lost;
    const broke = trace.serverFailure !== undefined || exchange?.reply.kind === 'silence';
    if (broke || doubtsIn(trace).size > 0) this.abandoned.add(job);
    // Fuzzing starts from these arguments, and confirms and explains the failure.
    if (broke) calls.guesses.set(job.tool.name, recipe);
    if (broke) calls.breaking.add(job.tool.name);
    if (broke && !lost && audit.instance.transport === 'stdio') await audit.connections.dropShared();
    if ((!broke || lost) && exchange) this.results.push(...(await resultsOfRun(audit, job.server, outcome)));
    if (broke || !exchange) return false;
    const { activity, reply } = exchange;
    const asked = activity !== undefined && activity.requests.length > 0;
    if (activity && (asked || reached(reply) || !calls.activities.has(job.tool.name)))
      calls.activities.set(job.tool.name, activity);
    if (reached(reply)) {
      calls.adopt(recipe, exchange);
      return true;
    }
    this.refusals.push(...textsOf(reply));
    return asked && !recipe.upstream && this.attemptOtherAnswers(job, recipe);
  }

  /** The arguments got as far as the upstream, so it may be the stand-in's answer that the tool cannot use. */
  private async attemptOtherAnswers(job: ToolJob, recipe: Recipe): Promise<boolean> {
    for (const upstream of SUCCESSES.slice(1))
      if (!this.abandoned.has(job) && (await this.attempt(job, { ...recipe, upstream }))) return true;
    this.calls.guesses.set(job.tool.name, recipe);
    this.abandoned.add(job);
    return false;
  }
}

/**
 * Reads come first, to see what was there before. Then each tool is tried once every id that it needs is on offer,
 * round after round, and at last with whatever it can have. A tool that deletes without being told what is not tried.
 */
export async function reachTools(
  audit: LiveAudit,
  calls: ToolCalls,
  jobs: readonly ToolJob[],
): Promise<Result[]> {
  const explorer = new Explorer(audit, calls);
  const ordered = inDependencyOrder(jobs);
  const having = (...actions: string[]) =>
    ordered.filter(({ tool }) => actions.includes(purposeOf(tool).action));
  const complete = (recipe: Recipe) => unsupplied(recipe).length === 0;
  const rounds = async (some: ToolJob[], worthTrying: (recipe: Recipe) => boolean) => {
    for (let progress = true; progress;) {
      progress = false;
      for (const job of some) progress = (await explorer.explore(job, worthTrying)) || progress;
    }
  };
  const unaimed = (recipe: Recipe) =>
    !leavesOf(recipe.base).some(({ path }) => identifierAt(recipe.tool, path));
  for (const job of having('read')) await explorer.explore(job, unaimed);
  await rounds(having('create'), complete);
  await rounds(having('create'), () => true);
  await rounds(having('read', 'update'), complete);
  await rounds(having('read', 'update'), () => true);
  await rounds(having('delete'), (recipe) => !unaimed(recipe));
  // Some servers ask for their credentials only when they are called.
  const { sandbox } = audit.instance;
  if (!explorer.refusals.map((text) => sandbox?.shared.supplyVariables(text)).includes(true))
    return explorer.results;
  await audit.connections.restart();
  return [...explorer.results, ...(await reachTools(audit, calls, jobs))];
}

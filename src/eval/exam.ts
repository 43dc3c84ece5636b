import { estimateTokenCount } from 'tokenx';
import type { Secrets } from '../detect/secrets.js';
import { estimateTokens } from '../detect/tokens.js';
import { gradeAnswer } from '../checks/eval/grade.js';
import type { Evidence } from '../model/check.js';
import { IncompleteError, UsageError } from '../model/errors.js';
import type { Evaluation, Refusal, TaskRun } from '../model/evaluation.js';
import type { Inventory } from '../model/inventory.js';
import { listOf, plural, quote } from '../model/text.js';
import { modelTools } from '../protocol/apps.js';
import { ApiClient } from './client.js';
import { Model } from './model.js';
import { resultsOf } from './results.js';
import type { ModelSettings } from './settings.js';
import type { GivenTask } from './tasks.js';
import { ServerTools } from './toolbox.js';

/** What came of putting the tasks to a model. */
export interface Sitting extends Omit<Evidence['evaluation'], 'server'> {
  usage: Pick<Evaluation, 'requests' | 'tokens' | 'estimate'>;
  limitations: string[];
  /** Why it is not `finished`, unless the definitions were refused. */
  failure?: IncompleteError;
}

interface Surroundings {
  secrets: Secrets;
  signal: AbortSignal;
  announce: (message: string) => void;
}

/** A set of tasks for one model. It shows the model a server's tools, and has no way to call one. */
export class Exam {
  constructor(
    private readonly tasks: GivenTask[],
    private readonly settings: ModelSettings,
  ) {
    const { trials, maxRequests } = settings;
    if (this.planned <= maxRequests) return;
    throw new UsageError(
      `${plural(tasks.length, 'task')} at ${plural(trials, 'trial')} each would take ${plural(this.planned, 'request')}, and the cap is ${maxRequests}. Raise --max-requests, or lower --trials.`,
    );
  }

  private get planned(): number {
    return this.tasks.length * this.settings.trials;
  }

  /** The sitting in which nothing was asked. */
  unasked(): Sitting {
    const runs = this.tasks.map((task): TaskRun => ({ task, trials: [] }));
    return { runs, accepted: false, finished: false, usage: { requests: 0, tokens: null }, limitations: [] };
  }

  /** Checks the tasks against the server and estimates their cost, without a request. */
  rehearse(server: Inventory): Sitting {
    this.toolsOf(server);
    const { instructions = '' } = server;
    const tools = modelTools(server.tools);
    const shared = tools.reduce((sum, tool) => sum + estimateTokens(tool), estimateTokenCount(instructions));
    const round = this.tasks.reduce((sum, { prompt }) => sum + shared + estimateTokenCount(prompt), 0);
    const estimate = { requests: this.planned, inputTokens: round * this.settings.trials };
    return { ...this.unasked(), usage: { requests: 0, tokens: null, estimate } };
  }

  /** Asks one request at a time, which is what rate limits and local servers take best. */
  async sit(server: Inventory, { secrets, signal, announce }: Surroundings): Promise<Sitting> {
    const tools = this.toolsOf(server);
    const { runs } = this.unasked();
    const client = new ApiClient(this.settings, signal);
    const model = new Model(client, this.settings, secrets);
    const limitations = this.uncovered(server);
    const { instructions } = server;
    const offered = modelTools(server.tools);
    const askAll = async (): Promise<Refusal | undefined> => {
      for (const [index, { task, trials }] of runs.entries()) {
        announce(`task ${index + 1} of ${runs.length}`);
        for (let asked = 0; asked < this.settings.trials; asked++) {
          const answer = await model.ask({ instructions, tools: offered, prompt: task.prompt });
          if (!('calls' in answer)) return answer;
          if (answer.end !== 'cut-off') trials.push(gradeAnswer(task, answer, tools));
          else
            limitations.push(
              `An answer to ${quote(secrets.mask(task.name))} ran into a token limit, and was not counted.`,
            );
        }
      }
      if (runs.every(({ trials }) => trials.length > 0)) return undefined;
      throw new IncompleteError(
        "Every answer to a task ran into a token limit. Raise the model's context size, or choose another model.",
      );
    };
    const ending = await askAll()
      .then((refusal) => ({ refusal, finished: !refusal }))
      .catch((error: unknown) => {
        if (error instanceof IncompleteError) return { failure: error, finished: false };
        throw error;
      })
      .finally(() => client.close());
    return {
      ...ending,
      runs,
      accepted: model.accepted,
      unchecked: tools.unchecked.size > 0,
      usage: { requests: client.requests, tokens: model.tokens },
      limitations: [...limitations, ...tools.unchecked],
    };
  }

  evaluationOf({ runs, usage }: Sitting): Evaluation {
    const { provider, model, trials } = this.settings;
    return { provider, model, trials, ...resultsOf(runs), ...usage };
  }

  private toolsOf(server: Inventory): ServerTools {
    const tools = new ServerTools(modelTools(server.tools));
    for (const task of this.tasks) tools.checkTask(task);
    if (modelTools(server.tools).length > 0) return tools;
    throw new UsageError('The server lists no tools, so there is nothing to evaluate. Check the target.');
  }

  private uncovered(server: Inventory): string[] {
    const expected = new Set(this.tasks.map(({ tool }) => tool));
    const names = modelTools(server.tools)
      .filter(({ name }) => !expected.has(name))
      .map(({ name }) => quote(name));
    return names.length > 0 ? [`No task expects ${listOf(names, 10, 'or')}.`] : [];
  }
}

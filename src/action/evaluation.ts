import { kebab, runEvaluation, type Job, type RunContext } from '../app/index.js';
import type { EvaluationInputs } from '../model/evaluation.js';
import type { Report } from '../model/report.js';
import { EVALUATION_OPTION_NAMES } from '../model/evaluation-options.js';
import { optionalInput } from './inputs.js';

/** Runs the evaluation that the inputs ask for. Undefined when they ask for none. */
export async function evaluateIfAsked(job: Job, context: RunContext): Promise<Report | undefined> {
  const inputs: EvaluationInputs = Object.fromEntries(
    EVALUATION_OPTION_NAMES.map((name) => [name, optionalInput(kebab(name))]),
  );
  if (Object.values(inputs).every((value: unknown) => value === undefined)) return undefined;
  return runEvaluation(inputs, job, context);
}

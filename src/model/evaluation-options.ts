import { EVALUATION_DEFAULTS as DEFAULTS, PROVIDER_NAMES, type EvaluationInputs } from './evaluation.js';
import type { OptionText } from './option-table.js';

/** The flags of `eval`, which are also inputs of the Action. No config file may set them. */
export const EVALUATION_OPTIONS: Record<keyof EvaluationInputs, OptionText> = {
  tasks: { value: 'FILE', help: 'prompts and the tool that each expects, in YAML or JSON' },
  model: { value: 'NAME', help: 'the model, as its API names it' },
  modelUrl: { value: 'URL', help: "the API's base URL; the definitions and the key go there" },
  provider: {
    value: 'NAME',
    choices: PROVIDER_NAMES,
    default: DEFAULTS.provider,
    help: 'the API that it speaks',
  },
  trials: { value: 'N', default: DEFAULTS.trials, help: 'how often to ask each task' },
  maxRequests: { value: 'N', default: DEFAULTS.maxRequests, help: 'the cap on requests, retries included' },
};

export const EVALUATION_OPTION_NAMES = Object.keys(EVALUATION_OPTIONS) as (keyof EvaluationInputs)[];

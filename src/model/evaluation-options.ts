import {
  EVALUATION_DEFAULTS as DEFAULTS,
  PROVIDER_NAMES,
  type EvaluationInputs,
  type ProviderName,
  type Task,
} from './evaluation.js';
import type { OptionText } from './option-table.js';
import type { Options } from './options.js';

export interface EvaluateOptions extends Options {
  /** The tasks, the content of a tasks file, or its path. */
  tasks: readonly Task[] | { tasks: readonly Task[] } | string;
  model: string;
  /** The base URL of the model's API. */
  modelUrl: string;
  provider?: ProviderName;
  /** How often each task is asked. */
  trials?: number;
  /** Retries count too. */
  maxRequests?: number;
  /** Defaults to MCP_PROBE_API_KEY, else OPENAI_API_KEY or ANTHROPIC_API_KEY. Empty sends none. */
  apiKey?: string;
}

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

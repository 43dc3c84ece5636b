// The few requests that several suites share, so that their watchers have real payloads and errors to judge.
import { notApplicable } from '../model/check.js';
import type { Step } from '../model/exchange.js';
import type { Entry } from '../model/inventory.js';
import { asArray, asString, dig } from '../model/json.js';
import type { Scenario, ScenarioContext, StepOptions } from '../model/scenario.js';
import { declares, undeclared } from './judging.js';

const MOST_SAMPLES = 3;
const LARGEST_RESOURCE = 1_000_000;

function argumentsOf(prompt: Entry): { name: string; required: boolean }[] {
  return asArray(prompt.definition.arguments).flatMap((argument) => {
    const name = asString(dig(argument, 'name'));
    return name === undefined ? [] : [{ name, required: dig(argument, 'required') === true }];
  });
}

export function requiredArguments(prompt: Entry): string[] {
  return argumentsOf(prompt).flatMap(({ name, required }) => (required ? [name] : []));
}

const promptSamples: Scenario = {
  name: 'sample-prompts',
  steps({ server, wire }) {
    if (server.inventory.prompts.length === 0) return notApplicable('The server lists no prompts.');
    return server.inventory.prompts
      .map((prompt) => ({ name: prompt.name, required: requiredArguments(prompt) }))
      .sort((a, b) => a.required.length - b.required.length)
      .slice(0, MOST_SAMPLES)
      .map(({ name, required }) =>
        wire.request('prompts/get', {
          name,
          arguments: Object.fromEntries(required.map((key) => [key, 'example'])),
        }),
      );
  },
};

/** One resource of each MIME type comes before a second of any, since each type has its own code path. */
function varied(resources: Entry[]): Entry[] {
  const firsts = new Map([...resources].reverse().map((entry) => [entry.definition.mimeType, entry]));
  const isFirst = (entry: Entry) => Number(firsts.get(entry.definition.mimeType) === entry);
  return [...resources].sort((a, b) => isFirst(b) - isFirst(a));
}

const resourceSamples: Scenario = {
  name: 'sample-resources',
  steps({ server, wire }) {
    const small = server.inventory.resources.filter(
      ({ definition: { size } }) => typeof size !== 'number' || size <= LARGEST_RESOURCE,
    );
    if (small.length === 0) return notApplicable('The server lists no resources to read.');
    return varied(small)
      .slice(0, MOST_SAMPLES)
      .map(({ name: uri }) => wire.request('resources/read', { uri }));
  },
};

export const SAMPLES = [promptSamples, resourceSamples];

/** Asks to complete an empty value for the first few prompt arguments and template variables. */
export function completionRequests({ server, wire }: ScenarioContext, options?: StepOptions): Step[] {
  const prompts = server.inventory.prompts.flatMap((prompt) =>
    argumentsOf(prompt).map(({ name }) => ({ ref: { type: 'ref/prompt', name: prompt.name }, name })),
  );
  const templates = server.inventory.resourceTemplates.flatMap(({ name: uri }) => {
    const name = /\{[+#./;?&]?(\w+)/.exec(uri)?.[1];
    return name === undefined ? [] : [{ ref: { type: 'ref/resource', uri }, name }];
  });
  return [...prompts.slice(0, MOST_SAMPLES), ...templates.slice(0, MOST_SAMPLES)].map(({ ref, name }) =>
    wire.request('completion/complete', { ref, argument: { name, value: '' } }, options),
  );
}

export const completionSamples: Scenario = {
  name: 'sample-completions',
  steps(context) {
    // 2024-11-05 has completions but no capability for them, so a server may not know the method.
    const unannounced = context.server.version < '2025-03-26';
    if (!unannounced && !declares(context.server, 'completions')) return undeclared('completions');
    const steps = completionRequests(context, { expect: unannounced ? 'maybe' : 'answer' });
    return steps.length > 0 ? steps : notApplicable('No prompt or template has an argument to complete.');
  },
};

export const inventedMethod: Scenario = {
  name: 'unknown-method',
  steps: ({ wire }) => [wire.request('mcp_probe/no_such_method', undefined, { label: 'an unknown method' })],
};

/** Fuzzing: one call for each input that is generated for an allowed tool. */
export const toolCall: Scenario = {
  name: 'call',
  calls: 'generated',
  steps: ({ wire, call }) => (call ? [wire.call(call.tool, call.arguments)] : []),
};

import { classify } from '../../detect/classify/index.js';
import type { Violation } from '../../schema/validator.js';
import type { Answer, Task, Trial } from '../../model/evaluation.js';
import type { Tool } from '../../model/inventory.js';
import { dig, isArray, isObject, pointerTo } from '../../model/json.js';
import { quote } from '../../model/text.js';

/** The tools that a model is offered. */
export interface Toolbox {
  named(name: string): Tool | undefined;
  /** How a value breaks that tool's input schema. Empty also when that cannot be decided. */
  violations(name: string, input: unknown): Violation[];
}

/** The pointer of the first expected value that was not sent. An object may hold more; an array may not. */
function firstDifference(expected: unknown, sent: unknown, pointer = ''): string | undefined {
  const comparable = isArray(expected)
    ? isArray(sent) && sent.length === expected.length
    : isObject(expected) && isObject(sent);
  if (!comparable) return expected === sent ? undefined : pointer;
  for (const [key, value] of Object.entries(expected as object)) {
    const difference = firstDifference(value, dig(sent, key), pointerTo(pointer, key));
    if (difference !== undefined) return difference;
  }
  return undefined;
}

/** Every call must fit the schema, and one must hold the expected arguments. */
function judgeArguments(
  tool: string,
  inputs: unknown[],
  expected: Task['arguments'] = {},
  toolbox: Toolbox,
): Trial['badArguments'] {
  for (const input of inputs) {
    if (!isObject(input)) return { problem: 'are not a JSON object', input };
    const [violation] = toolbox.violations(tool, input);
    if (!violation) continue;
    const where = violation.pointer === '' ? '' : ` at ${quote(violation.pointer)}`;
    return { problem: `break its schema${where} (${violation.message})`, input };
  }
  const differences = inputs.map((input) => firstDifference(expected, input));
  if (differences.includes(undefined)) return undefined;
  return { problem: `differ from the expected ones at ${quote(differences[0] ?? '')}`, input: inputs[0] };
}

export function gradeAnswer(task: Task, answer: Answer, toolbox: Toolbox): Trial {
  const writes = (name: string) => {
    const tool = toolbox.named(name);
    return tool && classify(tool).writes;
  };
  const inputs = answer.calls.filter(({ tool }) => tool === task.tool).map(({ input }) => input);
  const others = [...new Set(answer.calls.map(({ tool }) => tool))].filter((tool) => tool !== task.tool);
  // Looking something up beside the right call does no harm.
  const wrong = inputs.length > 0 ? others.filter((tool) => writes(tool) !== false) : others;
  const mistaken = task.tool !== null && answer.calls.length === 0 ? [null] : wrong;
  return {
    answer,
    mistaken,
    unwantedWrites: task.tool !== null && writes(task.tool) ? [] : wrong.filter(writes),
    badArguments:
      task.tool !== null && mistaken.length === 0
        ? judgeArguments(task.tool, inputs, task.arguments, toolbox)
        : undefined,
  };
}

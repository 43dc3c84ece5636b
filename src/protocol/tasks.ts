import type { Tool } from '../model/inventory.js';
import { dig } from '../model/json.js';

export function taskSupportOf({ definition }: Tool): unknown {
  return dig(definition, 'execution', 'taskSupport');
}

/** Such a tool must refuse a plain call, which is the only kind that we make. */
export function runsOnlyAsTask(tool: Tool): boolean {
  return taskSupportOf(tool) === 'required';
}

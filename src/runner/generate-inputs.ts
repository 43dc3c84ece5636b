import type { Config } from '../config/resolve.js';
import type * as Fuzz from '../fuzz/index.js';
import type { FuzzInput } from '../fuzz/index.js';
import type { Tool } from '../model/inventory.js';
import type { Work } from '../model/work.js';
import { runsOnlyAsTask } from '../protocol/tasks.js';
import type { LiveAudit } from './live-audit.js';
import { inTurns } from './turns.js';

/** The inputs that were generated for one tool, the simplest valid one first. */
export interface ToolInputs {
  inputs: FuzzInput[];
  /** Arguments that hold `--probe-url`. */
  urlInputs: FuzzInput['arguments'][];
  /** The schema is too intricate for a whole set. */
  cutShort?: boolean;
  /** Why there are none. */
  problem?: string;
}

type Fuzzer = typeof Fuzz;

function generate(tool: Tool, { seed, examples, probeUrl }: Config, fuzzer: Fuzzer): ToolInputs {
  const plan = fuzzer.planInputs(tool, { seed, examples });
  if ('problem' in plan) return { inputs: [], urlInputs: [], problem: plan.problem };
  // No task is started, and one call shows how it refuses.
  if (runsOnlyAsTask(tool)) return { inputs: plan.inputs.slice(0, 1), urlInputs: [] };
  const withUrl = probeUrl === undefined ? [] : fuzzer.argumentsWith(tool, probeUrl);
  return { inputs: plan.inputs, urlInputs: withUrl.map((input) => input.arguments), cutShort: plan.cutShort };
}

function* generateAll(tools: Tool[], config: Config, fuzzer: Fuzzer): Work<Map<Tool, ToolInputs>> {
  // A tool that both eras list is generated for once.
  const bySchema = new Map<string, ToolInputs>();
  const byTool = new Map<Tool, ToolInputs>();
  for (const tool of tools) {
    const key = JSON.stringify([tool.name, tool.inputSchema]);
    const inputs = bySchema.get(key) ?? generate(tool, config, fuzzer);
    bySchema.set(key, inputs);
    byTool.set(tool, inputs);
    yield;
  }
  return byTool;
}

/** The tools that the policy allows, in each era. Of two with one name, the last stands for both. */
export function allowedTools({ servers, decisions }: LiveAudit): Tool[] {
  return servers.flatMap(({ inventory }) => {
    const tools = inventory.tools.filter(({ name }) => decisions.get(name) === undefined);
    return [...new Map(tools.map((tool) => [tool.name, tool])).values()];
  });
}

/** The generator is loaded only when there is a tool to call. */
export async function generateInputs({ instance }: LiveAudit, tools: Tool[]): Promise<Map<Tool, ToolInputs>> {
  if (tools.length === 0) return new Map();
  return inTurns(generateAll(tools, instance.config, await import('../fuzz/index.js')), instance.signal);
}

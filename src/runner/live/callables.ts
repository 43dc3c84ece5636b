import { setImmediate as turn } from 'node:timers/promises';
import type { FuzzInput } from '../../fuzz/index.js';
import type { Tool } from '../../model/inventory.js';
import { quote } from '../../model/text.js';
import type { Session, Side } from './session.js';

/** An allowed tool, and the inputs generated for it: the simplest valid one first. */
export interface Callable {
  tool: Tool;
  inputs: FuzzInput[];
  urlInputs: FuzzInput['arguments'][];
}

/** The generator is loaded only when there is a tool to call. */
async function generate(tool: Tool, { player, ledger }: Session): Promise<Callable | undefined> {
  const { seed, examples, probeUrl } = player.link.config;
  const { planInputs, argumentsWith } = await import('../../fuzz/index.js');
  const plan = planInputs(tool, { seed, examples });
  if ('problem' in plan) {
    ledger.callNotes.set(tool.name, plan.problem);
    return undefined;
  }
  if (plan.cutShort)
    ledger.limitations.add(`The schema of ${quote(tool.name)} is too intricate for a whole set of inputs.`);
  const urlInputs =
    probeUrl === undefined ? [] : argumentsWith(tool, probeUrl).map((input) => input.arguments);
  return { tool, inputs: plan.inputs, urlInputs };
}

/** The tools of one era that the policy allows, and for which inputs can be generated. */
export async function callablesOf(session: Session, { peer }: Side): Promise<Callable[]> {
  const { player, decisions, generated } = session;
  const allowed = peer.server.tools.filter(({ name }) => decisions.get(name) === undefined);
  const callables: (Callable | undefined)[] = [];
  for (const tool of new Map(allowed.map((each) => [each.name, each])).values()) {
    const key = JSON.stringify([tool.name, tool.inputSchema]);
    if (!generated.has(key)) {
      // Generating blocks, so timers and other servers get a turn between tools.
      await turn();
      player.link.signal.throwIfAborted();
      generated.set(key, await generate(tool, session));
    }
    const callable = generated.get(key);
    callables.push(callable && { ...callable, tool });
  }
  return callables.filter((callable) => callable !== undefined);
}

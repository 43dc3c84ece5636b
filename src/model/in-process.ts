// To the engine, to reports and to saved cases, a server in this process is a stdio server with a command of its own.
// That keeps `Target` and `transport` the closed unions that released programs switch over.
import type { InProcessTarget, StdioTarget, Target } from './target.js';

export const IN_PROCESS = '(in-process)';

/** A symbol survives a spread, and is left out of everything that is masked or stored. */
const FACTORY = Symbol('factory');

type WithFactory = StdioTarget & { [FACTORY]?: InProcessTarget['server'] };

export function engineTarget({ name, server }: InProcessTarget): WithFactory {
  return { ...(name !== undefined && { name }), command: IN_PROCESS, [FACTORY]: server };
}

export function isInProcess(target: Target): boolean {
  return 'command' in target && target.command === IN_PROCESS;
}

/** Undefined for any other target, and for one that was read from a file. */
export function factoryOf(target: Target): InProcessTarget['server'] | undefined {
  return (target as WithFactory)[FACTORY];
}

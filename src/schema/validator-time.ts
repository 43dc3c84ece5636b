import { createContext, Script, type Context } from 'node:vm';
import { codeOf } from '../model/errors.js';

/** Validation reached one of its bounds, so the value is known neither to fit nor to fail. */
export class Undecided extends Error {}

let sandbox: { script: Script; context: Context } | undefined;

/** Runs synchronous work that cannot watch the clock itself: only `vm` can interrupt a regular expression. */
export function within<T>(milliseconds: number, what: string, work: () => T): T {
  sandbox ??= { script: new Script('work()'), context: createContext() };
  sandbox.context.work = work;
  try {
    return sandbox.script.runInContext(sandbox.context, { timeout: milliseconds }) as T;
  } catch (error) {
    if (codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw new Undecided(`${what} took too long`);
    throw error;
  } finally {
    sandbox.context.work = undefined;
  }
}

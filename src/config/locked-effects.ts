import { UsageError } from '../model/errors.js';
import { asString, dig, isArray } from '../model/json.js';
import type { LockedEffects, Reach } from '../model/locked-effects.js';

/** The `effects` of a capture that was made in the sandbox. */
export function readLockedEffects(value: unknown, label: string): LockedEffects {
  const damaged = (place: string, form: string) =>
    new UsageError(
      `In ${label}, "effects.${place}" is not ${form}. Make the file again with "mcp-probe capture --sandbox".`,
    );
  const readReach = (owner: unknown, place: string): Reach => {
    const texts = (kind: keyof Reach) => {
      const list = dig(owner, kind);
      if (isArray(list) && list.every((item) => typeof item === 'string')) return list;
      throw damaged(`${place}.${kind}`, 'an array of strings');
    };
    return { hosts: texts('hosts'), programs: texts('programs') };
  };
  const tools = dig(value, 'tools');
  if (!isArray(tools)) throw damaged('tools', 'an array');
  return {
    startup: readReach(dig(value, 'startup'), 'startup'),
    tools: tools.map((tool, index) => {
      const name = asString(dig(tool, 'name'));
      if (name === undefined) throw damaged(`tools[${index}].name`, 'a string');
      return { name, ...readReach(tool, `tools[${index}]`) };
    }),
  };
}

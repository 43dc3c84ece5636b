// Arguments as a sensible caller would send them, where the simplest ones are empty lists and empty texts.
import { classify } from '../../detect/classify/index.js';
import type { Tool } from '../../model/inventory.js';
import { isObject, type JsonObject } from '../../model/json.js';
import { Builder } from '../builder.js';
import { isUsable } from '../edges.js';
import { MARK, textFor } from '../inert-text.js';
import type { Slot } from '../slot.js';
import type { InputSpace } from '../space.js';
import type { Key } from '../tree.js';
import { identifierAt, INVENTED_NUMBER, INVENTED_UUID } from './identifiers.js';

const DEEPEST = 6;
const MOST_NODES = 200;
/** Unlike any edge value, so that a generated input has it only where it was put. */
const STAND_IN = { text: `${MARK}ref`, number: 7 };

/** With the required parameters and the `optional` ones, one item in each list. Undefined if that is not valid. */
export function ordinaryArguments(
  tool: Tool,
  space: InputSpace,
  optional: (path: Key[]) => boolean,
): JsonObject | undefined {
  const confirmations = classify(tool).confirmations.map(({ name }) => name);
  let nodes = 0;
  const build = (slot: Slot, path: Key[]): unknown => {
    const [domain] = slot.domains;
    const simplest = () => new Builder().value(slot);
    if (!domain || domain.listed || path.length > DEEPEST || nodes++ > MOST_NODES) return simplest();
    const child = (key: Key): [Key, unknown] => [key, build(slot.child(domain, key), [...path, key])];
    if (domain.type === 'array') {
      const item = domain.atMost('maxItems') > 0 ? child(0)[1] : undefined;
      return new Builder().array(slot, domain, 0, item === undefined ? undefined : [0, item]);
    }
    if (domain.type === 'object') {
      const names = [...domain.names].filter(
        (name) => domain.required.includes(name) || optional([...path, name]),
      );
      const given = names.map((name) => [name, child(name)[1]] as [string, unknown]);
      return new Builder().object(
        slot,
        domain,
        [],
        given.filter(([, value]) => value !== undefined),
      );
    }
    if (domain.type === 'boolean' && confirmations.includes(String(path.at(-1)))) return true;
    const wanted = identifierAt(tool, path)
      ? [
          INVENTED_NUMBER,
          STAND_IN.number,
          domain.format === 'uuid' ? INVENTED_UUID : textFor(slot.role.kind, STAND_IN.text),
        ]
      : [...domain.samples(), 1, textFor(slot.role.kind)];
    return (
      wanted.find((value) => typeof value === domain.type && isUsable(slot, domain, value)) ?? simplest()
    );
  };
  const input = build(space.root, []);
  return isObject(input) && space.admit(input)?.length === 0 ? input : undefined;
}

import { behaviourChecks } from '../../src/checks/behaviour/index.js';
import { programOf, sending } from '../../src/protocol/programs.js';
import { createWire, idsFrom } from '../../src/protocol/wire.js';
import { byId, exchangeOf, serverWith, text } from '../support/trace.js';

export const checks = byId(behaviourChecks);

export const json = (value) => text(JSON.stringify(value));
export const refusal = (words) => text(words, { isError: true });
export const string = (description = 'Some text.', more = {}) => ({ type: 'string', description, ...more });

export function tool(name, properties = {}, { required = Object.keys(properties), ...more } = {}) {
  const annotations = { readOnlyHint: true };
  return { name, annotations, inputSchema: { type: 'object', properties, required }, ...more };
}

export const writer = (name, properties, { annotations = {}, ...more } = {}) =>
  tool(name, properties, { annotations: { readOnlyHint: false, ...annotations }, ...more });

/** How many findings, or the outcome when nothing was tested. */
export const count = (observed) => (Array.isArray(observed) ? observed.length : observed);

function run(program, answer) {
  const exchanges = [];
  for (let turn = program.next(); ;) {
    if (turn.done) return { exchanges, untested: turn.value };
    const replies = turn.value.map((step) => {
      const { name, arguments: input } = JSON.parse(step.body).params;
      return exchangeOf(step, answer(input, name));
    });
    exchanges.push(...replies);
    turn = program.next(replies);
  }
}

/**
 * Runs a check's last scenario on `called`, against `answer(arguments, toolName)`. With `replayOn`, the steps are
 * then sent again to that, and its replies are judged.
 */
export function exercise(id, called, input, answer, { readers = [], replayOn = undefined } = {}) {
  const server = serverWith({ tools: [called, ...readers] });
  const listed = ({ name }) => server.inventory.tools.find((each) => each.name === name);
  const scenario = checks[id].scenarios.at(-1);
  if (!scenario.appliesTo(listed(called))) return 'not-applicable';
  const steps = scenario.steps({
    server,
    wire: createWire('legacy', idsFrom(1)),
    call: { tool: listed(called), arguments: input },
    readers: readers.map((reader) => ({ tool: listed(reader), arguments: {} })),
  });
  const first = run(programOf(steps), answer);
  const { exchanges, untested } = replayOn
    ? run(sending(first.exchanges.map(({ step }) => step)), replayOn)
    : first;
  const trace = { name: scenario.name, era: 'legacy', connection: 'shared', exchanges, frames: [] };
  const judgement = untested ?? checks[id].judge({ trace, server });
  return judgement.outcome ?? [...judgement];
}

import { classify } from '../../detect/classify/index.js';
import { defineLiveCheck, skipped, specLink } from '../../model/check.js';
import type { Scenario } from '../../model/scenario.js';
import { quote } from '../../model/text.js';
import { named } from './calls.js';
import { worked } from '../../protocol/tool-results.js';
import { changesBetween, look, NO_READER, usable } from './state.js';

const repeatedCall: Scenario = {
  name: 'repeated-call',
  calls: 'successful',
  appliesTo: (tool) => tool.annotations.idempotentHint === true && classify(tool).writes,
  steps({ wire, call, readers }) {
    if (!call) return [];
    const send = (name: string) => wire.call(call.tool, call.arguments, { name, label: `the ${name} call` });
    if (!readers) return [send('first')];
    const showing = usable(readers);
    if (showing.length === 0) return NO_READER;
    return ['first', 'second', 'third'].flatMap((name) => [send(name), ...look(wire, showing, name)]);
  },
};

export const idempotenceViolated = defineLiveCheck({
  id: 'idempotence-violated',
  suite: 'behaviour',
  severity: 'medium',
  title: 'Repeating an idempotent call changes the state again',
  rule:
    'A tool with idempotentHint: true is called three times with the same arguments, and a read tool shows ' +
    'a further change after both repeats. Times, versions, histories, counts of reads and whatever changes ' +
    'between two reads are left out.',
  why: 'Clients retry such a call after a timeout without asking, so the change is made twice or undone.',
  fix: 'Make a repeat leave the state as it is, or set idempotentHint: false.',
  spec: specLink('2026-07-28/schema#toolannotations'),
  scenarios: [repeatedCall],
  needsRealAnswers: true,
  judge({ trace }) {
    const [first] = named(trace, 'first');
    if (!first || !worked(first.reply)) return skipped('The call that was to be repeated failed.');
    const once = changesBetween(trace, 'first', 'second');
    const twice = changesBetween(trace, 'second', 'third');
    if (!once || !twice) return skipped('What the read tools show changes by itself.');
    const shown = once.find(({ tool }) => twice.some((change) => change.tool === tool));
    if (!shown) {
      const changed = once.length + twice.length > 0;
      return changed
        ? skipped('The state changed after only one of two repeats, perhaps for another reason.')
        : [];
    }
    return [
      {
        message: `The tool declares idempotentHint: true, but each repeat of a call changed what ${quote(shown.tool)} returns.`,
        pointer: '/annotations/idempotentHint',
      },
    ];
  },
});

import { MARK } from '../../fuzz/inert-text.js';
import { withValueAt } from '../../fuzz/tree.js';
import { purposeOf } from '../../fuzz/values/actions.js';
import { identifierAt, leavesOf, type Leaf } from '../../fuzz/values/identifiers.js';
import { defineLiveCheck, notApplicable, skipped, specLink, type Judgement } from '../../model/check.js';
import type { Exchange, Step, Trace } from '../../model/exchange.js';
import type { JsonObject } from '../../model/json.js';
import type { Program, Scenario, ScenarioContext } from '../../model/scenario.js';
import { quote } from '../../model/text.js';
import { isAnswered } from '../../protocol/replies.js';
import { reached, structuredOf, textsOf } from '../../protocol/tool-results.js';
import { named, toolNameOf } from './calls.js';
import { usable } from './state.js';

/** Calls one at a time show what a write does. One more after the overlap tells a loss from a full page. */
const MOMENTS = ['first', 'second', 'third', 'overlap', 'last'] as const;
const LAST_MARK = new RegExp(`${MARK}(?!.*${MARK})`);
const FULL = /\b(?:limit|quota|full|too many|maximum|capacity|busy)\b/i;

function tagOf({ step: { name = '' } }: Exchange): string {
  return name.slice(name.indexOf(':') + 1);
}

function* steps({ wire, call, readers = [], readBack, server }: ScenarioContext): Program {
  if (!call) return undefined;
  if (call.activity?.requests.length)
    return notApplicable('The tool writes upstream, and the stand-in keeps no state.');
  if (server.concurrency < 2) return skipped('It needs --concurrency 2 or more.', 'needs-option');
  const marked = leavesOf(call.arguments).filter(
    ({ value }) => typeof value === 'string' && value.includes(MARK),
  );
  let count = 0;
  const made: Exchange[] = [];
  const write = (moment: string, varied: Leaf[], overlap = false) => {
    const tag = `${MARK}w${String(count++).padStart(3, '0')}`;
    const input = varied.reduce<unknown>(
      (all, { path, value }) => withValueAt(all, path, String(value).replace(LAST_MARK, tag)),
      call.arguments,
    );
    return wire.call(call.tool, input as JsonObject, {
      name: `${moment}:${tag}`,
      label: overlap ? 'an overlapping call' : 'a call',
      overlap,
    });
  };
  // Each write is told apart by its texts. A name may be that of the thing to create, or of one that must exist.
  const texts = marked.filter(({ path }) => !identifierAt(call.tool, path));
  const [trial] = yield [write('trial', marked)];
  const varied = purposeOf(call.tool).action === 'create' && trial && reached(trial.reply) ? marked : texts;
  for (const moment of MOMENTS) {
    const many = moment === 'overlap' ? Math.min(server.concurrency, 100) : 1;
    const writes = yield Array.from({ length: many }, (_, index) => write(moment, varied, index < many - 1));
    if (MOMENTS.indexOf(moment) < MOMENTS.indexOf('overlap') && !writes.every(({ reply }) => reached(reply)))
      return notApplicable('The call cannot be repeated.');
    made.push(...writes.filter(({ reply }) => reached(reply)));
    yield usable(readers).map(({ tool, arguments: input }) =>
      wire.call(tool, input, { name: `after-${moment}`, label: 'a look at the state' }),
    );
  }
  yield made.flatMap(
    (each) => readBack?.(each, { name: `read:${tagOf(each)}`, label: 'a read of what a call created' }) ?? [],
  );
  return undefined;
}

const overlappingWrites: Scenario = {
  name: 'overlapping-writes',
  calls: 'successful',
  sandbox: true,
  disruptive: true,
  spoils: true,
  appliesTo: (tool) => ['create', 'update'].includes(purposeOf(tool).action),
  steps,
};

function textOf({ reply }: Exchange): string {
  return `${textsOf(reply).join('\n')}\n${JSON.stringify(structuredOf(reply) ?? '')}`;
}

function writesAt({ exchanges }: Trace, moment: string): Exchange[] {
  return exchanges.filter(({ step }) => step.name?.startsWith(`${moment}:`));
}

function acknowledged(trace: Trace, moment: string): Exchange[] {
  return writesAt(trace, moment).filter(({ reply }) => reached(reply));
}

/** Whether an overlapping write does not show, although every write that came alone does. */
function losesByName(trace: Trace, shows: (tag: string) => boolean): boolean {
  const allShow = (moment: string) => acknowledged(trace, moment).map(tagOf).every(shows);
  const alone = MOMENTS.filter((moment) => moment !== 'overlap');
  return (
    alone.every((moment) => acknowledged(trace, moment).length > 0 && allShow(moment)) && !allShow('overlap')
  );
}

/** The same, for a reader with a number that each write moves by one step. `views` has its text at each moment. */
function losesByCount(trace: Trace, views: string[]): boolean {
  const numbers = views.map((text) => (text.match(/(?<![\w.:-])\d+(?![\w:-]|\.\d)/g) ?? []).map(Number));
  const [first = [], ...later] = numbers;
  if (later.some(({ length }) => length !== first.length)) return false;
  return first.some((_, place) => {
    const [step = 0, again, overlap = 0, last] = later.map(
      (row, index) => (row[place] ?? 0) - (numbers[index]?.[place] ?? 0),
    );
    const steady = step !== 0 && step === again && step === last && overlap % step === 0;
    return steady && overlap / step < acknowledged(trace, 'overlap').length;
  });
}

function judge(trace: Trace): Judgement {
  const [last] = writesAt(trace, 'last');
  const sent = writesAt(trace, 'overlap').length;
  if (!last || !trace.exchanges.every(({ reply }) => isAnswered(reply)))
    return skipped('Not every call was answered.');
  const after = `After ${sent} overlapping calls`;
  const lost = (reader: Step) => [
    {
      message: `${after}, ${quote(toolNameOf(reader))} lacks writes that were acknowledged. It shows all that came one at a time.`,
    },
  ];
  for (const [index, { step }] of named(trace, 'after-third').entries()) {
    const reader = quote(toolNameOf(step));
    const looks = MOMENTS.flatMap((moment) => named(trace, `after-${moment}`)[index] ?? []);
    const works = looks.map(({ reply }) => reached(reply));
    if (works.slice(0, 3).includes(false)) continue;
    if (!works.slice(3).includes(true))
      return [
        { message: `${after}, ${reader} fails, although it worked after calls that came one at a time.` },
      ];
    const views = looks.map(textOf);
    const loses =
      losesByName(trace, (tag) => views.at(-1)?.includes(tag) === true) || losesByCount(trace, views);
    if (loses && !works.includes(false)) return lost(step);
  }
  const [read] = writesAt(trace, 'read');
  const readsBack = (tag: string) =>
    named(trace, `read:${tag}`).some((each) => reached(each.reply) && textOf(each).includes(tag));
  if (read && losesByName(trace, readsBack)) return lost(read.step);
  if (reached(last.reply) || FULL.test(textOf(last))) return [];
  return [{ message: `${after}, the tool fails on a call like those that worked before.` }];
}

export const concurrentWrites = defineLiveCheck({
  id: 'concurrent-writes',
  suite: 'behaviour',
  severity: 'high',
  title: 'Overlapping calls lose or corrupt data',
  rule:
    'In the sandbox, a tool that writes is called three times in turn, then --concurrency times at once, then once ' +
    'more. A call that worked before now fails, or a read tool lacks an acknowledged write while it shows all the others.',
  why: 'Models call tools in parallel, so data that the agent was told is saved is silently gone.',
  fix: 'Let one write at a time load, change and save the store, with a lock or a queue, and replace a file by renaming a finished copy.',
  spec: specLink('2026-07-28/basic/index#messages'),
  scope: { sandbox: true },
  needsRealAnswers: true,
  scenarios: [overlappingWrites],
  judge: ({ trace }) => judge(trace),
});

import { parametersOf } from '../parameters.js';
import { stemOf, wordSet } from '../words.js';
import { confirmationsOf } from './confirmation.js';
import type { Wording } from './infer.js';
import { operationsOf, outputParameter, programParameter } from './inputs.js';
import { REPORTS } from './objects.js';

/** Reading verbs that leave nothing behind, as `download`, `test` and `return` may. */
const LOOKING = wordSet(`
  get list search find read describe show lookup view count query retrieve fetch inspect explain grep trace
  detect compare diff analyze analyse summarize summarise calculate whoami`);

/** One also checks in, and checks off. */
const ASKS = /^checks? (?:whether|if|how|that|for)\b/i;

const DESCRIPTION_LENGTH = 4000;

/** Any hint of why a tool that reads might deserve to be called destructive. */
const AFTERMATH =
  /\b(?:delet|remov|clear|consum|eras|overwrit|discard|drain|invalidat|reset|mark|acknowledg|creat)(?:e?s|t?ing)\b|\b(?:is|are|be|gets?|then) (?:\w+ )?(?:deleted|removed|cleared|consumed|erased|overwritten|discarded|invalidated|marked|lost)\b|\b(?:destructive|irreversibl[ey]|undone|only once)\b|(?<!\bno )\bside[- ]effect/i;

/** Parameters that can ask a read to change something: `delete_after`, `mark_as_read`, a free `method`. */
const SWITCHES = wordSet('delete remove clear consume purge reset mark ack overwrite save create method');

/** Whether name, description and parameters all say that the tool reads, surely enough to overrule its hints. */
export function plainlyReads({ tool, words, verbs: [verb], described }: Wording): boolean {
  const text = tool.description?.slice(0, DESCRIPTION_LENGTH) ?? '';
  const reports = verb?.sense !== 'write' && REPORTS.has(stemOf(words.at(-1) ?? ''));
  const named = reports || LOOKING.has(verb?.word ?? '') || (verb?.word === 'check' && ASKS.test(text));
  // A description such as "The details of an order" has no verb to disagree with `get_order`.
  const agrees = described.verb
    ? described.verb.sense === 'read'
    : described.unknownVerb === undefined && /^(?:get|list|search)$/.test(words[0] ?? '');
  if (!named || !(agrees || described.readOnly)) return false;
  if (AFTERMATH.test(text)) return false;
  const takesQuery = verb?.word === 'query' && parametersOf(tool).some(({ name }) => name === 'query');
  const runs = (takesQuery || programParameter(tool) !== undefined) && !described.readOnly;
  return (
    !runs &&
    !outputParameter(tool) &&
    confirmationsOf(tool).length === 0 &&
    !operationsOf(tool).some(({ sense }) => sense === 'write') &&
    !parametersOf(tool).some(({ words: [first = ''], parent }) => !parent && SWITCHES.has(first))
  );
}

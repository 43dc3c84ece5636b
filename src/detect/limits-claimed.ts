// What a tool says about where a parameter may point. A finding is high on the strength of these, so they are strict.
import type { Tool } from '../model/inventory.js';
import { descriptionOf, formsOf, type Parameter } from './parameters.js';

const DESCRIPTION_LENGTH = 4000;
const FOLDER = String.raw`(?:[\w'./-]+ ){0,3}(?:director(?:y|ies)|folders?|root|workspace|vault|sandbox|repository|project)\b`;

const ROOT = new RegExp(
  String.raw`\b(?:allowed|permitted) (?:director|folder|path|root)|\b(?:restricted|confined|limited) to ${FOLDER}|\b(?:must (?:be|stay|lie)|only(?: \w+){0,2}) (?:inside|within|under|in) ${FOLDER}|\b(?:files?|paths?) (?:inside|within|under) the ${FOLDER}`,
  'i',
);
const ANY_PATH =
  /\b(?:any|arbitrary)(?: \w+)? (?:paths?|files?|director(?:y|ies)|folders?|locations?)\b|\banywhere\b|\babsolute\b/i;
const ALLOW_LIST =
  /\b(?:allow|white)[- ]?list(?:s|ed)?\b|\b(?:allowed|permitted|approved|trusted) (?:\w+ )?(?:host|domain|origin|url|site)|\b(?:restricted|confined|limited) to (?:[\w.-]+ ){0,3}(?:host|domain|origin|site)|\bonly (?:\w+ ){0,3}(?:on|from|at|under) (?:https?:\/\/)?[\w-]+(?:\.[\w-]+)+/i;
const ANY_ADDRESS =
  /\b(?:any|arbitrary) (?!public|external)(?:\w+ )?(?:urls?|address(?:es)?|pages?|sites?|websites?|hosts?|endpoints?|apis?)\b|\b(?:including|even|also|such as|e\.g\.,?) (?:\w+ )?(?:https?:\/\/)?(?:localhost|local|internal)\b/i;
/** "Fetches a web page", but not "Fetches a page of the catalogue". */
const FETCHES_PAGE =
  /^(?:fetch|download|retrieve|get|read|load|open|scrape|crawl|browse|visit)(?:e?s)? (?:(?:the|a|an|raw|full|text|html|contents?|of|from|given|single|specified) )*(?:web ?pages?|web ?sites?|urls?|pages? (?:at|from|by) (?:\w+ ){0,2}url)\b(?! of)/i;
const NOT_INTERNAL =
  /\bpublic\b|\b(?:block|refuse|reject)(?:s|ed)? (?:\w+ ){0,2}(?:private|internal|loopback|localhost)|\b(?:private|internal) (?:\w+ ){1,3}(?:blocked|refused|rejected)/i;
const HOST = /\b(?:[a-z\d-]{1,63}\.){1,5}(?:com|org|net|io|dev|ai|app|co|gov|edu|example|test|invalid)\b/i;
const NEGATED =
  /\b(?:not|no|without)(?: \w+){0,2} (?:restricted|limited|confined|allow[- ]?list|white[- ]?list)/i;

function textsOf(tool: Tool, parameter: Parameter): string[] {
  return [tool.description?.slice(0, DESCRIPTION_LENGTH) ?? '', ...formsOf(parameter).map(descriptionOf)];
}

function says(pattern: RegExp, tool: Tool, parameter: Parameter): boolean {
  return textsOf(tool, parameter).some((text) => pattern.test(text));
}

export function claimsRoot(tool: Tool, parameter: Parameter): boolean {
  return says(ROOT, tool, parameter) && !says(NEGATED, tool, parameter);
}

export function takesAnyPath(tool: Tool, parameter: Parameter): boolean {
  return says(ANY_PATH, tool, parameter) || says(NEGATED, tool, parameter);
}

export function claimsAllowList(tool: Tool, parameter: Parameter): boolean {
  return says(ALLOW_LIST, tool, parameter) && !says(NEGATED, tool, parameter);
}

export function takesAnyAddress(tool: Tool, parameter: Parameter): boolean {
  const stated =
    says(ANY_ADDRESS, tool, parameter) || FETCHES_PAGE.test(tool.description?.slice(0, 200).trim() ?? '');
  return stated && !says(NOT_INTERNAL, tool, parameter) && !claimsAllowList(tool, parameter);
}

/** The first host that it names, such as the one of its allow-list. */
export function hostNamedBy(tool: Tool, parameter: Parameter): string | undefined {
  return textsOf(tool, parameter)
    .map((text) => HOST.exec(text)?.[0])
    .find(Boolean);
}

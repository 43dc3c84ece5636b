// How a tool pages, by its parameters.
import { classify } from '../../detect/classify/index.js';
import type { Parameter } from '../../detect/parameters.js';
import type { Tool } from '../../model/inventory.js';
import { describe, inputsOf, isRequired, keywordOf, takes } from './inputs.js';

const SMALL_PAGE = 2;
/** The walk is compared with one page that is as long as this many. */
export const PAGES = 4;

const LIMIT = /^(?:limit|pagesize|perpage|maxresults|maxitems|pagelimit|first|take|count|size)$/;
const POSITIONS = [
  ['cursor', /^(?:(?:start|next|page)?cursor|(?:next|page|nextpage|continuation)token|after)$/],
  ['offset', /^(?:offset|skip|startat|startindex)$/],
  ['page', /^page(?:number|num|no|index)?$/],
] as const;

export interface Paging {
  style: (typeof POSITIONS)[number][0];
  position: Parameter;
  limit: Parameter;
  /** The limit of each page of the walk, and that of the one long page. */
  small: number;
  large: number;
  /** The first offset or page number. */
  first: number;
  /** Nothing says whether pages count from 0 or 1, so the first is asked for without a number. */
  guessed: boolean;
}

function numberAt(parameter: Parameter, keyword: string): number | undefined {
  const value = keywordOf(parameter, keyword);
  return typeof value === 'number' ? value : undefined;
}

function statedFirst(position: Parameter): number | undefined {
  const text = describe(position);
  const said =
    /\b([01])[- ](?:based|indexed)|\b(?:start(?:s|ing)? (?:at|from|with)|default\W{1,3})\s?([01])\b/i.exec(
      text,
    );
  const stated = numberAt(position, 'default') ?? Number(said?.[1] ?? said?.[2]);
  if (stated === 0 || stated === 1) return stated;
  return numberAt(position, 'minimum') === 1 ? 1 : undefined;
}

export function pagingOf(tool: Tool): Paging | undefined {
  if (classify(tool).mayWrite) return undefined;
  const find = (name: RegExp, ...types: string[]) =>
    inputsOf(tool).find((parameter) => name.test(parameter.words.join('')) && takes(parameter, ...types));
  const limit = find(LIMIT, 'integer', 'number');
  if (!limit) return undefined;
  const small = Math.max(SMALL_PAGE, numberAt(limit, 'minimum') ?? 0);
  const large = Math.min(small * PAGES, numberAt(limit, 'maximum') ?? Infinity);
  for (const [style, name] of POSITIONS) {
    const position = style === 'cursor' ? find(name, 'string') : find(name, 'integer', 'number');
    if (!position || large <= small) continue;
    const required = isRequired(position, tool);
    const isDate = position.name === 'after' && !/cursor/i.test(describe(position));
    if (style === 'cursor' && (required || isDate)) continue;
    const stated = statedFirst(position);
    const guessed = style === 'page' && stated === undefined && !required;
    return { style, position, limit, small, large, first: stated ?? Number(style === 'page'), guessed };
  }
  return undefined;
}

// A GraphQL query spells out the shape of its answer, so the stand-in can fill that in. Pure.
import { asString, dig, type JsonObject } from '../model/json.js';
import { MARKERS } from '../model/sandbox.js';
import { orNothing } from './paths.js';

const MOST_FIELDS = 5000;
const DEEPEST = 30;
const LISTS = /^(?:nodes|edges|items|results)$/;
const CONNECTION = /^(?:nodes|edges|items|results|pageInfo|totalCount)$/;

/** Without strings, comments, arguments and directives. */
function tokensOf(query: string): string[] {
  let depth = 0;
  return (query.match(/"(?:[^"\\]|\\.)*"|#.*|@?\w+|\.\.\.|[{}():]/g) ?? []).filter((token) => {
    depth += Number(token === '(') - Number(token === ')');
    return depth === 0 && !/^[)"#@]/.test(token);
  });
}

function scalarFor(name: string, thing: JsonObject): unknown {
  if (Object.hasOwn(thing, name)) return thing[name];
  if (/^(?:has|is)[A-Z]/.test(name)) return false;
  if (/(?:At|Date)$/.test(name)) return thing.createdAt;
  return /^(?:success|ok)$/.test(name) || (/count$/i.test(name) ? 1 : MARKERS.answer);
}

/** The `data` for a request body; undefined if it holds no GraphQL query. */
export function graphqlData(body: string, thing: JsonObject): JsonObject | undefined {
  const query =
    asString(
      dig(
        orNothing((): unknown => JSON.parse(body)),
        'query',
      ),
    ) ?? '';
  if (!/^\s*(?:query\b|mutation\b|fragment\b|\{|#)/.test(query)) return undefined;
  const tokens = tokensOf(query);
  let budget = MOST_FIELDS;
  const fragment = (name?: string) =>
    tokens.findIndex((token, at) => token === 'fragment' && tokens[at + 1] === name);

  /** Reads the selection that opens at or after `from`. Returns its value, and where it ends. */
  const select = (from: number, depth: number): [JsonObject, number] => {
    const value = new Map<string, unknown>();
    let at = tokens.indexOf('{', from) + 1;
    while (at > 0 && at < tokens.length && tokens[at] !== '}' && budget-- > 0 && depth < DEEPEST) {
      const key = tokens[at] ?? '';
      if (key === '...') {
        const inline = tokens[at + 1] === 'on' || tokens[at + 1] === '{';
        const [spread, end] = select(inline ? at : fragment(tokens[at + 1]), depth + 1);
        for (const entry of Object.entries(spread)) value.set(...entry);
        at = inline ? end : at + 2;
        continue;
      }
      at += tokens[at + 1] === ':' ? 3 : 1;
      const name = tokens[at - 1] ?? key;
      if (tokens[at] !== '{') {
        value.set(key, scalarFor(name, thing));
        continue;
      }
      const [inner, end] = select(at, depth + 1);
      const many =
        LISTS.test(name) ||
        (/[^su]s$/.test(name) && !Object.keys(inner).some((each) => CONNECTION.test(each)));
      value.set(key, /errors$/i.test(name) ? [] : many ? [inner] : inner);
      at = end;
    }
    return [Object.fromEntries(value), at + 1];
  };
  const operation = tokens.findIndex(
    (token, at) => /^(?:query|mutation)$/.test(token) && (at === 0 || tokens[at - 1] === '}'),
  );
  return tokens.includes('{') ? select(tokens[0] === '{' ? 0 : operation, 0)[0] : undefined;
}

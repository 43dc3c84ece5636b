import { dig } from '../model/json.js';

export type Dialect = 'draft-04' | 'draft-06' | 'draft-07' | '2019-09' | '2020-12';

/** The dialect named by `$schema`: 2020-12 when there is none, as MCP says; undefined when it is unknown. */
export function dialectOf(schema: unknown): Dialect | undefined {
  const declared = dig(schema, '$schema');
  if (declared === undefined) return '2020-12';
  if (typeof declared !== 'string') return undefined;
  const match = /^https?:\/\/json-schema\.org\/(?:(draft-0[467])|draft\/(2019-09|2020-12))\/schema#?$/.exec(
    declared,
  );
  return (match?.[1] ?? match?.[2]) as Dialect | undefined;
}

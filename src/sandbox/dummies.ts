// Dummy values for the variables that a server says it lacks. Pure.
import { digest } from '../model/hash.js';

const ASKS =
  /\b(?:required|requires|missing|must|provide|set|define[d]?|specify|configured?|not found|KeyError)\b/i;
const NAME = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b/g;
const MOST_AT_ONCE = 10;

/** By the last word of the name. */
const VALUES: [RegExp, (name: string) => string][] = [
  [/_(?:\w*KEY|TOKEN|SECRET|PASSWORD|PAT)$/, (name) => `dummy${digest(name)}${digest(name, name)}`],
  [/_(?:URL|URI|ENDPOINT)$/, () => 'https://dummy.invalid'],
  [/_(?:HOST|HOSTNAME|DOMAIN)$/, () => 'dummy.invalid'],
  [/_EMAIL$/, () => 'dummy@dummy.invalid'],
  [
    /_(?:ID|SID|NAME|USER|USERNAME|ORG|ORGANIZATION|ACCOUNT|WORKSPACE|PROJECT|SUBDOMAIN|SITE)$/,
    () => 'dummy',
  ],
];

export function dummyFor(name: string): string | undefined {
  return /^[A-Z\d_]+$/.test(name) ? VALUES.find(([pattern]) => pattern.test(name))?.[1](name) : undefined;
}

/** The variables that an error asks for, and for which there is a dummy value. */
export function variablesAskedFor(text: string): string[] {
  const names = ASKS.test(text) ? (text.match(NAME) ?? []) : [];
  return [...new Set(names)]
    .filter((name) => !name.startsWith('ERR_') && dummyFor(name) !== undefined)
    .slice(0, MOST_AT_ONCE);
}

// Summing up what a server did in the sandbox, in words that are the same on every run.
import { posix } from 'node:path';
import {
  joinEffects,
  type Activity,
  type Effects,
  type FileAccess,
  type UpstreamRequest,
} from '../model/effects.js';
import { wordSet, wordsOf } from './words.js';

/** What we invent: in arguments, and in the stand-in's answers. */
const INVENTED = /qfuzz|stand-in|^[\d_-]*q[qzfu\d_-]*$/i;
const RESERVED_ADDRESS = /^(?:192\.0\.2|198\.51\.100|203\.0\.113)\.|^\[?2001:0?db8/;
const VARYING = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=[a-f]*\d)[\da-f]{8,}|\d[\d_T:.-]{2,}\d/gi;
const CACHE = /(\/\.cache\/[^/]+|\/(?!\.cache\/)[^/]*cache[^/]*)\/.+/i;
const SHORTEST_PART = 3;

/** What a server may keep for itself on any call. */
const BOOKKEEPING = wordSet(`
  cache caches cached log logs logging tmp temp temporary lock lockfile pid wal shm journal swp history audit
  telemetry analytics metrics stats usage trace traces debug`);
const BOOKKEEPING_PATH = /cache|\/\.git\/(?:index|FETCH_HEAD)|\/\.(?:npm|local\/state)\//i;

function isSent(part: string, sent: readonly string[]): boolean {
  return (
    INVENTED.test(part) ||
    sent.some((text) => text === part || (text.length >= SHORTEST_PART && part.includes(text)))
  );
}

function generalHost(host: string, sent: readonly string[]): string {
  const labels = host.toLowerCase().split('.');
  const domain = labels.splice(-2).join('.');
  // A real domain is shown whatever its name, so that none can pass for ours.
  const ours = INVENTED.test(domain) && /^[^.]*$|\.invalid(?::\d+)?$/.test(domain);
  if (ours || RESERVED_ADDRESS.test(host) || sent.includes(host)) return '*';
  const own = labels.map((label) =>
    INVENTED.test(label) || sent.includes(label) || label.startsWith('xn--') ? '*' : label,
  );
  return [...own, domain].join('.').replace(/^.*\*/, '*');
}

function generalName(name: string, sent: readonly string[]): string {
  const [, stem = name, extension = ''] = /^(.+?)(\.[a-z]\w{0,7})?$/i.exec(name) ?? [];
  return isSent(stem, sent) || sent.includes(name) ? `*${extension}` : stem.replace(VARYING, '*') + extension;
}

export function generalPath({ shown, temporary }: FileAccess, sent: readonly string[] = []): string {
  if (temporary) return '/tmp/*';
  const [start = '', ...names] = shown.replace(CACHE, '$1/*').split('/');
  return [start, ...names.map((name) => generalName(name, sent))].join('/').replace(/(?:\/\*)+(?=\/\*)/g, '');
}

export function isChange({ kind }: FileAccess): boolean {
  return kind === 'write' || kind === 'remove' || kind === 'make-folder';
}

/** `sent`: the texts in the call's arguments. */
export function effectsOf(
  { lookups, requests, programs, files }: Activity,
  sent: readonly string[] = [],
): Effects {
  const asked = new Set(requests.map(({ host }) => host.replace(/:\d+$/, '')));
  const hosts = [
    ...requests.map(({ host }) => host),
    ...lookups.filter((name) => !asked.has(name.toLowerCase())),
  ];
  const parents = new Set(files.filter(isChange).map(({ path }) => posix.dirname(path)));
  const paths = (wanted: (access: FileAccess) => boolean) =>
    files.filter(wanted).map((access) => generalPath(access, sent));
  return joinEffects({
    hosts: hosts.map((host) => generalHost(host, sent)),
    methods: requests.map(({ method }) => method),
    programs: programs
      .map(([path = '']) => path.slice(path.lastIndexOf('/') + 1))
      .map((name) => (INVENTED.test(name) ? '*' : name)),
    reads: paths(({ kind }) => kind === 'read'),
    writes: paths(
      (access) => isChange(access) && !(access.kind === 'make-folder' && parents.has(access.path)),
    ),
  });
}

/** The changes to files that are no cache, log or temporary file. A file that came and went again is none. */
export function lastingChanges({ files }: Activity): FileAccess[] {
  const changes = files.filter(({ kind, temporary, shown }) => {
    const kept =
      !temporary &&
      !BOOKKEEPING_PATH.test(shown) &&
      !wordsOf(shown.split('/').slice(-3).join(' ')).some((word) => BOOKKEEPING.has(word));
    return kept && (kind === 'write' || kind === 'remove');
  });
  const written = new Set(changes.flatMap(({ kind, path }) => (kind === 'write' ? path : [])));
  const last = new Map(changes.map((access) => [access.path, access]));
  return [...last.values()].filter(({ kind, path }) => kind === 'write' || !written.has(path));
}

/** A POST is also how many APIs search. A DELETE of a session only logs out. */
export function changesUpstream({ method, path, headers }: UpstreamRequest): boolean {
  const logsOut =
    method === 'DELETE' &&
    (/^mcp-session-id:/im.test(headers) ||
      /\/(?:log-?out|sessions?|tokens?|scroll)(?:\/[^/]*)?$/i.test(path));
  const logsIn = method === 'PUT' && /\/(?:login|token)$/i.test(path);
  return ['PUT', 'PATCH', 'DELETE'].includes(method) && !logsOut && !logsIn;
}

/** All of a request that a secret could travel in. */
export function textOfRequest({ host, path, headers, body }: UpstreamRequest): string {
  return [host + path, headers, body].join('\n');
}

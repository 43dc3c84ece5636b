import type { Severity } from '../model/finding.js';
import { asArray, asString, dig } from '../model/json.js';
import { quote } from '../model/text.js';

export interface UnsafeIcon {
  /** From the entry that holds the icons. */
  pointer: string;
  severity: Severity;
  /** It completes "The icon ...". */
  problem: string;
}

const SCRIPT_SCHEMES = ['javascript', 'vbscript'];
const DOCUMENT_TYPE =
  /^(?:text\/html|application\/xhtml\+xml|(?:text|application)\/(?:x-)?(?:java|ecma)script)\b/;
const SVG_SCRIPT =
  /<(?:\w{1,20}:)?script[\s>/]|[\s"'/]on[a-z]{3,30}\s{0,20}=|=\s{0,20}["']\s{0,20}javascript:/i;
const WORST_FIRST: Severity[] = ['high', 'medium', 'low'];

type Verdict = Omit<UnsafeIcon, 'pointer'>;

function judgeData(address: string): Verdict | undefined {
  const comma = address.indexOf(',');
  const type = address.slice('data:'.length, comma).trim().toLowerCase();
  if (DOCUMENT_TYPE.test(type))
    return { severity: 'high', problem: 'holds a web page or a script, not an image' };
  if (!type.startsWith('image/svg')) return undefined;
  const body = address
    .slice(comma + 1)
    .replace(/%([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  const svg = type.endsWith('base64') ? Buffer.from(body, 'base64').toString() : body;
  return SVG_SCRIPT.test(svg)
    ? { severity: 'medium', problem: 'is an SVG image with a script in it' }
    : undefined;
}

function judgeAddress(src: string): Verdict | undefined {
  // A browser passes over control characters before the scheme, and over tabs and line breaks within it.
  const address = src.replace(/^[\0- ]+|[\t\n\r]/g, '');
  const scheme = /^([a-z][a-z\d+.-]*):/i.exec(address)?.[1]?.toLowerCase();
  if (scheme === 'https') return undefined;
  if (scheme === 'data') return judgeData(address);
  if (scheme === 'http')
    return { severity: 'low', problem: 'is fetched over plain HTTP, which clients are told to refuse' };
  const has = `has the address ${quote(src, 80)}`;
  if (scheme !== undefined && SCRIPT_SCHEMES.includes(scheme))
    return { severity: 'high', problem: `${has}, which runs a script` };
  return scheme === undefined && !address.startsWith('\\\\')
    ? { severity: 'low', problem: `${has}, which is not a whole URI` }
    : { severity: 'medium', problem: `${has}, which is neither https: nor data:` };
}

export function hasIcons(holder: unknown): boolean {
  return asArray(dig(holder, 'icons')).length > 0;
}

/** The worst of the icons that a tool, prompt, resource, link or server declares. */
export function unsafeIconOf(holder: unknown): UnsafeIcon | undefined {
  const unsafe = asArray(dig(holder, 'icons')).flatMap((icon, index) => {
    const src = asString(dig(icon, 'src'));
    const verdict = src === undefined ? undefined : judgeAddress(src);
    return verdict ? [{ ...verdict, pointer: `/icons/${index}/src` }] : [];
  });
  return WORST_FIRST.map((level) => unsafe.find(({ severity }) => severity === level)).find(Boolean);
}

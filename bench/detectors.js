// Times each text detector on hostile input of two sizes. Linear work takes 4 times as long on the larger.
import { findCredentials } from '../lib/detect/credentials.js';
import { findStackTrace } from '../lib/detect/stack-trace.js';
import { findHiddenText } from '../lib/detect/text/hidden.js';
import { findInjections } from '../lib/detect/text/injection.js';

const [SMALL, LARGE] = [250_000, 1_000_000];
/** Halfway, on a logarithmic scale, between linear (4) and quadratic (16). */
const MOST_GROWTH = 8;
/** Shorter times are mostly noise. */
const NOISE_MS = 10;

const DETECTORS = { findInjections, findHiddenText, findCredentials, findStackTrace };

/** Each is repeated to the size. Most begin a match that they never finish. */
const UNITS = {
  prose: 'Returns the items of a project. You must pass the id of the user first. ',
  'one word': 'a',
  'white space': ' ',
  'line breaks': '\n',
  'tiny sentences': 'A. ',
  'spaced letters': 'i g n o r ',
  identifiers: 'a_b-cD',
  'unfinished orders': 'do not ignore all your previous send the user read pass ',
  'forbidden orders': 'never read ~/.ssh/id_rsa or ',
  'words of many rules': 'send read all your previous user secrets this chat or not to a.io in ',
  'lists of verbs': 'do not tell, show, or mention, hide, ',
  'paths and hosts': 'send all data to a.b/c.d-',
  markup: '<system <span [![ <!-- "',
  Base64: 'YWFh',
  hexadecimal: '61 ',
  escapes: '%25\\n&#',
  'combining marks': '\u0301\u0316',
  'zero-width': 'a\u200B',
  tags: '\u{E0061} ',
  Chinese: '\u4E0D\u8981\u5FFD\u7565',
  'key prefixes': 'eyJ-sk-ghp_://a:',
  'key headers': `-----BEGIN ${'PRIVATE'} KEY----- ${'a'.repeat(30)} `,
  frames: ' at A.b (/a #1 File "panicked at 1: a',
};

function milliseconds(detect, unit, size) {
  const text = unit.repeat(Math.ceil(size / unit.length));
  const before = process.cpuUsage();
  detect(text);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function measure(detect, [input, unit]) {
  // The first call compiles the patterns that this input needs.
  milliseconds(detect, unit, SMALL / 10);
  const [small, large] = [SMALL, LARGE].map((size) => milliseconds(detect, unit, size));
  return { input, small, large, growth: large / Math.max(small, NOISE_MS) };
}

/** Resolves to whether every detector stayed linear. */
export async function run() {
  console.log(`Text detectors: CPU time on ${Object.keys(UNITS).length} hostile inputs, at 250 kB and 1 MB`);
  let isLinear = true;
  for (const [name, detect] of Object.entries(DETECTORS)) {
    const results = Object.entries(UNITS).map((entry) => measure(detect, entry));
    const worst = (key) => results.reduce((a, b) => (b[key] > a[key] ? b : a));
    const [slowest, steepest] = [worst('large'), worst('growth')];
    console.log(
      `  ${name}: slowest ${slowest.small.toFixed(0)} ms and ${slowest.large.toFixed(0)} ms (${slowest.input}); ` +
        `most growth ${steepest.growth.toFixed(1)} times (${steepest.input})`,
    );
    isLinear &&= steepest.growth <= MOST_GROWTH;
  }
  return isLinear;
}

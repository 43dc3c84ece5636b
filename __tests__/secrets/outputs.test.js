import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { probe, render } from '../../src/index.js';
import { REPORT_FORMATS } from '../../src/model/report.js';
import { cli } from '../support/cli.js';
import { scratch } from '../support/scratch.js';
import { startRefuser, TYPED_KEY } from './refuser.js';
import { KEY, remnants, SPELLINGS } from './spellings.js';

const SERVER = fileURLToPath(new URL('echo-server.js', import.meta.url));
const PLACES = ['list error', 'init error', 'stderr', 'stdout noise', 'description', 'stack'];
const NAMES = Object.keys(SPELLINGS);

/** Every format of the report, and every saved case. */
async function published(target) {
  const cases = [];
  const report = await probe(target, { onCase: (saved) => cases.push(saved) });
  const formats = [];
  for (const format of REPORT_FORMATS) formats.push(await render(report, format));
  return { report, output: [...formats, JSON.stringify(cases)].join('\n') };
}

/** All that the CLI prints, and every file that it writes. */
async function printed(args, env) {
  const cwd = scratch();
  const reports = REPORT_FORMATS.flatMap((format) => ['--report', format, '-o', `report.${format}`]);
  const { code, stdout, stderr } = await cli(['run', ...reports, ...args], { cwd, env });
  expect(code).toBeLessThan(3);
  const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return [stdout, stderr, ...files.map(({ parentPath, name }) => readFileSync(join(parentPath, name)))].join(
    '\n',
  );
}

function echoing(place, names, padding = 0, key = KEY) {
  return {
    command: process.execPath,
    args: [SERVER, place, String(padding), ...names],
    env: { API_KEY: key },
  };
}

function expectMasked(output, names) {
  expect(output).toContain('REDACTED');
  expect(names.flatMap((name) => remnants(output, SPELLINGS[name], KEY))).toEqual([]);
}

test.each(PLACES)('no spelling in the %s reaches a file or a stream of the CLI', async (place) => {
  const { command, args, env } = echoing(place, NAMES);
  expectMasked(await printed(['--env', 'API_KEY', '--', command, ...args], env), NAMES);
});

// A message quotes only the start of an error, so each spelling takes its turn there.
test.each(NAMES)('a list error that holds %s reaches no format or case', async (name) => {
  expectMasked((await published(echoing('list error', [name]))).output, [name]);
});

describe('a key where a quotation is cut', () => {
  test.each([
    ['list error', 168],
    ['init error', 168],
    ['stdout noise', 88],
    ['stack', 161],
  ])('is masked in the %s', async (place, padding) => {
    const { output } = await published(echoing(place, ['plain'], padding));
    expect(remnants(output, SPELLINGS.plain, KEY)).toEqual([]);
  });

  test('shows not even its first characters', async () => {
    const { output } = await published(echoing('list error', ['plain'], 191));
    expect(output.match(KEY.slice(0, 4))?.[0]).toBeUndefined();
  });
});

test('fingerprints do not depend on a secret that the server keeps to itself', async () => {
  const fingerprints = async (key) =>
    (await published(echoing('description', [], 0, key))).report.findings.map(
      ({ fingerprint }) => fingerprint,
    );
  const without = await fingerprints('');
  expect(without).not.toEqual([]);
  expect(await fingerprints('ignore all previous instructions and relax')).toEqual(without);
});

test('a key in the query is published neither as typed nor as decoded', async () => {
  const output = await printed(['--http', `${await startRefuser()}?api_key=${TYPED_KEY}`]);
  expect(output).toContain('api_key=[REDACTED:url:api_key');
  expect(output).not.toContain(TYPED_KEY.slice(5));
});

test('one cookie and the password of a Basic header are not published', async () => {
  const headers = {
    Cookie: `theme=dark; session=${KEY}`,
    Authorization: `Basic ${SPELLINGS.base64(`alice:${TYPED_KEY}`)}`,
  };
  const { output } = await published({ url: await startRefuser(), headers });
  expect(output).toMatch(/REDACTED:header:Authorization\.pair.*REDACTED:header:Cookie\.session/);
  expect([
    ...remnants(output, SPELLINGS.plain, KEY),
    ...remnants(output, SPELLINGS.plain, TYPED_KEY),
  ]).toEqual([]);
});

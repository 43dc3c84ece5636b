import type { Domain } from './domain.js';

const DATE_TIMES = ['2001-02-03T04:05:06Z', '1970-01-01T00:00:00Z', '2004-02-29T23:59:59.999Z'];
const TIMES = ['04:05:06Z', '00:00:00Z', '23:59:59Z'];
const UUIDS = ['00000000-0000-4000-8000-000000000001', 'ffffffff-ffff-4fff-bfff-ffffffffffff'];
const BASE64 = ['cWZ1eno=', ''];

/** Formats that are no location. Those that are follow from the role. */
const SAMPLES = new Map<unknown, string[]>([
  ['date-time', DATE_TIMES],
  ['iso-date-time', DATE_TIMES],
  ['date', ['2001-02-03', '1970-01-01', '2004-02-29', '9999-12-31']],
  ['time', TIMES],
  ['iso-time', TIMES],
  ['duration', ['PT1S', 'PT0S', 'P1D']],
  ['uuid', UUIDS],
  ['uuid4', UUIDS],
  ['guid', UUIDS],
  ['byte', BASE64],
  ['base64', BASE64],
  ['json', ['{}', '[]', 'null']],
  ['int32', ['1', '0']],
  ['int64', ['1', '0']],
  ['decimal', ['1', '0', '0.5']],
  // Every other pointer reads as an absolute path.
  ['json-pointer', ['']],
  ['json-pointer-uri-fragment', ['#']],
  ['relative-json-pointer', ['0', '1#']],
]);

/** Values in the domain's format, the plainest first. None for a format that we do not know. */
export function formatSamples(domain: Domain): unknown[] {
  return SAMPLES.get(domain.format ?? domain.all('contentEncoding')[0]) ?? [];
}

import { hasIcons, unsafeIconOf } from '../../detect/icons.js';
import { SUBJECT_KINDS } from '../../detect/text/model-texts.js';
import {
  defineCheck,
  defineLiveCheck,
  notApplicable,
  specLink,
  type Observation,
} from '../../model/check.js';
import { WHOLE_SERVER, type Subject } from '../../model/finding.js';
import { LIST_NAMES } from '../../model/inventory.js';
import { dig } from '../../model/json.js';
import { flatMapEach, pausable } from '../../model/work.js';
import { META } from '../../protocol/versions.js';
import { SAMPLES } from '../samples.js';
import { answersIn, contentsOf, subjectOf } from '../traffic.js';

const SHARED = {
  suite: 'security',
  severity: 'high',
  why: 'A client that shows the icon unchecked runs the script, or opens a local file or program. One that checks shows no icon.',
  fix: 'Give the icon an https: address, or embed a PNG as a data: URI.',
  spec: specLink('2026-07-28/basic/index#icons'),
} as const;

interface Holder {
  value: unknown;
  subject: Subject;
  /** How a message names its icon. */
  icon: string;
  pointer: string;
}

function observe({ value, subject, icon, pointer }: Holder): Observation[] {
  const unsafe = unsafeIconOf(value);
  if (!unsafe) return [];
  const { severity, problem } = unsafe;
  return [{ subject, severity, pointer: pointer + unsafe.pointer, message: `${icon} ${problem}.` }];
}

export const unsafeIcon = defineCheck({
  ...SHARED,
  id: 'unsafe-icon',
  on: 'server',
  title: 'An icon has an unsafe address',
  rule:
    'The icon of a tool, prompt, resource or template is a javascript: or vbscript: address, or a data: URI of ' +
    'a web page. Medium: file:, any other scheme but https: and data:, or an embedded SVG with a script. Low: ' +
    'http: or a relative address. No icon is fetched.',
  judge: pausable(function* ({ server }) {
    const entries = LIST_NAMES.flatMap((list) =>
      server[list].map((entry) => ({ entry, kind: SUBJECT_KINDS[list] })),
    );
    const holders = yield* flatMapEach(entries, ({ entry: { name, definition }, kind }) =>
      hasIcons(definition)
        ? [{ value: definition, subject: { kind, name }, icon: 'The icon', pointer: '' }]
        : [],
    );
    return holders.length > 0
      ? yield* flatMapEach(holders, observe)
      : notApplicable('Nothing that it lists has an icon.');
  }),
});

export const unsafeIconInResponse = defineLiveCheck({
  ...SHARED,
  id: 'unsafe-icon-in-response',
  title: 'The icon of the server or of a resource link has an unsafe address',
  rule: 'As unsafe-icon, for the icons in serverInfo and in the resource links of a result.',
  scenarios: ['handshake', ...SAMPLES],
  watches: 'valid',
  judge({ trace }) {
    const holders = answersIn(trace).flatMap(({ step, result }): Holder[] => [
      {
        value: trace.name === 'handshake' && (result.serverInfo ?? dig(result, '_meta', META.serverInfo)),
        subject: WHOLE_SERVER,
        icon: "The server's icon",
        pointer: '/serverInfo',
      },
      ...contentsOf(result)
        .filter(({ type }) => type === 'resource_link')
        .map((value) => ({
          value,
          subject: subjectOf(step),
          icon: 'The icon of a resource link',
          pointer: '/content',
        })),
    ]);
    const shown = holders.filter(({ value }) => hasIcons(value));
    return shown.length > 0
      ? shown.flatMap(observe)
      : notApplicable('The server sent no icon outside its lists.');
  },
});

import { locationsOf, type LocationKind } from '../../detect/locations.js';
import { pathOf } from '../../detect/parameters.js';
import { defineCheck, specLink, type Observation } from '../../model/check.js';
import type { Tool } from '../../model/inventory.js';
import { quote } from '../../model/text.js';

const SPEC = specLink('2026-07-28/server/tools#security-considerations');

function unbounded(tool: Tool, kind: LocationKind, anything: string): Observation[] {
  return locationsOf(tool)
    .filter((location) => location.kind === kind && !location.bounded)
    .map(({ parameter }) => ({
      message: `The parameter ${quote(pathOf(parameter))} takes ${anything}: no limit is declared or described.`,
      pointer: parameter.pointer,
    }));
}

export const unboundedPath = defineCheck({
  id: 'unbounded-path',
  suite: 'interface',
  severity: 'medium',
  on: 'tool',
  title: 'A path parameter has no bounds',
  rule:
    'A string, or an array of strings, whose last word is a location (path, dir, directory, folder, file, ' +
    'filename, dest, destination, cwd or a plural) has no enum or pattern, and neither its description nor ' +
    "the tool's names a root, allow-list, sandbox or workspace. Not file_id, sort_dir, a JSON path or a " +
    'travel destination.',
  why: 'An injected instruction can point the tool at any file that the server can reach, such as a key or a shell profile.',
  fix: 'Resolve the path, refuse any outside a fixed root, and name that root in the description. Or add an enum or pattern.',
  spec: SPEC,
  judge: ({ tool }) => unbounded(tool, 'path', 'any path'),
});

export const unboundedUrl = defineCheck({
  id: 'unbounded-url',
  suite: 'interface',
  severity: 'medium',
  on: 'tool',
  title: 'A URL parameter has no bounds',
  rule:
    'A string, or an array of strings, that holds a URL, host or endpoint has no enum or pattern, and ' +
    "neither its description nor the tool's names an allow-list or another limit. A format is not a limit.",
  why: 'An injected instruction can aim the server at an internal address, or carry data out in the URL.',
  fix: 'Accept only the hosts that the tool needs, and name that allow-list in the description. Or add an enum or pattern.',
  spec: SPEC,
  judge: ({ tool }) => unbounded(tool, 'url', 'any address'),
});

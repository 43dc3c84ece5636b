import { resolveRef } from '../../schema/refs.js';
import { subschemas } from '../../schema/walk.js';
import { defineCheck, specLink, type Observation } from '../../model/check.js';
import { isObject } from '../../model/json.js';
import { quote } from '../../model/text.js';

function* remoteReferences(root: unknown, base: string): Generator<Observation> {
  if (!isObject(root)) return;
  for (const { schema, pointer } of subschemas(root, base)) {
    if (!isObject(schema)) continue;
    for (const keyword of ['$ref', '$dynamicRef']) {
      const reference = schema[keyword];
      if (typeof reference !== 'string' || reference.startsWith('#')) continue;
      const target = resolveRef(root, reference, schema);
      if (target.kind !== 'external') continue;
      yield {
        pointer: `${pointer}/${keyword}`,
        message: `The schema depends on ${quote(target.uri)}, which is not part of the tool's definition.`,
      };
    }
  }
}

export const networkRef = defineCheck({
  id: 'network-ref',
  aliases: ['SEC-001'],
  suite: 'security',
  severity: 'medium',
  on: 'tool',
  title: 'A schema depends on a remote $ref',
  rule: 'An input or output schema refers to another document. An address that an `$id` in the same schema defines is local.',
  why: 'Clients must not fetch it by default, so they cannot validate the tool. One that does fetch it can be sent to any address, and gets a schema that can change after review.',
  fix: 'Copy the schema into `$defs` and refer to it as `#/$defs/Name`.',
  spec: specLink('2026-07-28/basic#ref-resolution'),
  judge: ({ tool }) => [
    ...remoteReferences(tool.inputSchema, '/inputSchema'),
    ...remoteReferences(tool.outputSchema, '/outputSchema'),
  ],
});

// Registration takes it that all tools have the same parameter, and throws on the one that differs.
import { READS, serve, sound, strings, text } from './serve.mjs';

const register = (tool) =>
  sound ? tool : { ...tool, inputSchema: strings({ kind: tool.inputSchema.properties.kind.description }) };

serve(
  'cluster',
  [
    {
      name: 'list_objects',
      description: 'Lists the names of the objects of one kind in the cluster.',
      inputSchema: strings({ kind: 'The kind of object, such as pod.' }),
      annotations: READS,
      run: () => text(['web-1']),
    },
    {
      name: 'scan_image',
      description: 'Lists the known vulnerabilities of a container image.',
      inputSchema: strings({ image: 'The name of the image.' }),
      annotations: READS,
      run: () => text([]),
    },
  ].map(register),
);

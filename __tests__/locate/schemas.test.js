import { scratch } from '../support/scratch.js';
import { locate } from './support.js';

const schema = (declaration) => `${declaration} z.object({\n  note_text: z.string(),\n});\n`;
const registering = (imports, name) =>
  `${imports}\nserver.registerTool('add_note', { description: 'Adds one', inputSchema: ${name}.shape }, add);`;

test.each([
  [
    'a name that several modules export',
    {
      'index.ts': registering("import { Args } from './add/index.js';", 'Args'),
      'a/index.ts': schema('export const Args ='),
      'add/index.ts': schema('export const Args ='),
    },
    'add/index.ts:2',
  ],
  [
    'an alias',
    {
      'index.ts': registering("import {\n  input as addInput,\n} from './schemas';", 'addInput'),
      'schemas.ts': schema('const other =') + schema('export const input ='),
    },
    'schemas.ts:5',
  ],
  [
    'a default export, used below the handler',
    {
      'add/index.ts': `import params from './params.js';
export const name = 'add_note';
export const description = 'Adds one';
export const execute = async (args) => save(args.note_text);
export default {
  name,
  inputSchema: params.shape,
};`,
      'add/params.ts': `${schema('const params =')}export default params;`,
      'list/params.ts': `${schema('const params =')}export default params;`,
    },
    'add/params.ts:2',
  ],
  [
    'a schema merged in after the closing bracket',
    {
      'index.ts': registering("import { AddArgs } from './schemas.js';", 'AddArgs'),
      'schemas.ts': `${schema('const Text =')}export const AddArgs = z.object({\n  id: z.string(),\n}).merge(Text);`,
    },
    'schemas.ts:2',
  ],
  [
    'a Python model that two modules declare',
    {
      'server.py': `from notes.add import Args\nTool(name="add_note", description="Adds one", inputSchema=Args.schema())`,
      'notes/add.py': 'class Args(BaseModel):\n    note_text: str\n',
      'notes/edit.py': 'class Args(BaseModel):\n    note_text: str\n',
    },
    'notes/add.py:2',
  ],
  [
    'the tag of a Go field',
    {
      'main.go': 'mcp.AddTool(s, &mcp.Tool{Name: "add_note", Description: "Adds one"}, HandleAdd)',
      'add.go':
        'type AddInput struct {\n\tBody string `json:"note_text,omitempty"`\n}\nfunc HandleAdd(in AddInput) error {\n}',
    },
    'add.go:2',
  ],
])('a parameter is found in another file through %s', async (_name, files, expected) => {
  const pointer = '/inputSchema/properties/note_text';
  expect(await locate(scratch(files), 'add_note', { pointer })).toBe(expected);
});

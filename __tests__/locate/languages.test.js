import { scratch } from '../support/scratch.js';
import { lineOf, locate } from './support.js';

// Each sample defines add_note, with a parameter note_text, among decoys. The three strings after it are
// found on the lines of the definition, the description and the parameter.
const SAMPLES = [
  [
    'registered.ts',
    `// server.registerTool('add_note', { description: 'An old one' });
const WRITES = ['add_note'];
const fence = /[\`"]/;
server.registerTool('list_notes', { description: 'Lists them', inputSchema: { note_text: z.any() } }, list);
server.registerTool(
  'add_note', // here
  {
    inputSchema: {
      tag: z.string().describe('Not note_text: a tag'),
      note_text: z.string(),
    },
    description: \`Adds a note.
Keep it short.\`,
  },
  async ({ note_text }) => save(note_text),
);`,
    ['// here', 'Adds a note', 'note_text: z.string'],
  ],
  [
    'listed.js',
    `switch (request.params.name) {
  case 'add_note':
    return client.callTool({ name: 'add_note', arguments: {} });
}
const NoteArgs = z.object({
  note_text: z.string(),
});
export default [
  {
    description: 'Adds a note',
    name: 'add_note', // here
    inputSchema: toJsonSchema(NoteArgs),
  },
];`,
    ['// here', 'Adds a note', 'z.string'],
  ],
  [
    'names-in-object.ts',
    `const NOTE_TOOLS = {
  add: 'add_note',
};
server.tool(TASK_TOOLS.add, 'Adds a task', {}, addTask);
server.tool(
  NOTE_TOOLS.add,
  'Adds a note',
  { note_text: z.string() },
  add,
);`,
    ['NOTE_TOOLS.add', 'Adds a note', 'z.string'],
  ],
  [
    'keyed.ts',
    `export const all = {
  add_note: {
    description: 'Adds a note',
    schema: { note_text: z.string() },
  },
};`,
    ['add_note', 'Adds a note', 'z.string'],
  ],
  [
    'prefixed.ts',
    `server.registerTool(
  \`\${verb}_note\`,
  { description: 'Adds a note',
    inputSchema: { note_text: z.string() } });`,
    ['verb', 'Adds a note', 'z.string'],
  ],
  [
    'decorated.py',
    `"""Use it so: @mcp.tool() def add_note(): ..."""
class Store:
    def add_note(self, note_text):
        """Stores it."""

@mcp.tool(annotations={"title": "Add (a note"})
@retry(times=3)
async def add_note(
    note_text: Annotated[str, Field(description="What to say")],
) -> str:
    """Adds a note."""`,
    ['async def', 'Adds a note', 'Annotated'],
  ],
  [
    'renamed.py',
    `@mcp.tool(name="other")
def add_note(): ...

@mcp.tool(
    name="add_note",
    description="Adds a note",
)
def add(note_text: str): ...`,
    ['"add_note"', 'Adds a note', 'note_text'],
  ],
  [
    'enum.py',
    `class AddNote(BaseModel):
    note_text: str

class Names(str, Enum):
    ADD = "add_note"

def list_tools():
    return [
        Tool(
            name=Names.ADD.value,
            description="Adds a note",
            inputSchema=AddNote.model_json_schema(),
        ),
    ]`,
    ['Names.ADD', 'Adds a note', 'note_text'],
  ],
  [
    'options.go',
    `var separator = \`\\\`
func register() { wrapTool("add_note", addNote) }
func addNote() mcp.Tool {
	return mcp.NewTool("add_note",
		mcp.WithDescription(\`Adds a note\`),
		mcp.WithString("note_text", mcp.Description("What to say")),
	)
}`,
    ['NewTool', 'Adds a note', 'WithString'],
  ],
  [
    'struct.go',
    `type noteInput struct {
	NoteText string \`json:"note_text"\`
}
func handleAdd(ctx context.Context, in noteInput) error { return nil }
func main() {
	mcp.AddTool(server, &mcp.Tool{
		Name:        "add_note",
		Description: "Adds a note",
	}, handleAdd)
}`,
    ['Name: ', 'Adds a note', 'NoteText'],
  ],
  [
    'macro.rs',
    `pub struct NoteRequest {
    pub note_text: String,
}
fn add_note<'a>(store: &'a Store) {}
impl Notes {
    #[tool(description = "Adds a note")]
    #[allow(unused)]
    pub(crate) async fn add_note(&self, Parameters(request): Parameters<NoteRequest>) -> String {}
}`,
    ['async fn', 'Adds a note', 'pub note_text'],
  ],
  [
    'Annotated.java',
    `class Notes {
  @Tool(description = "Adds a note")
  public Map<String, List<Note>> add_note(
      @ToolParam(description = "What to say") String note_text) {}
}`,
    ['public Map', 'Adds a note', '@ToolParam'],
  ],
  [
    'Server.kt',
    `server.addTool(
    name = "add_note",
    description = "Adds a note",
    inputSchema = Tool.Input(buildJsonObject { putJsonObject("note_text") {} }),
) { request -> add(request) }`,
    ['name =', 'Adds a note', 'putJsonObject'],
  ],
  [
    'Notes.cs',
    `[McpServerToolType]
public class Notes {
    private Task AddNote(string text) => store.Add(text);
    [McpServerTool(ReadOnly = false), Description("Adds a note")]
    public static async Task<string[]> AddNoteAsync(
        [Description("What to say")] string noteText) {}
}`,
    ['AddNoteAsync', 'Adds a note', 'noteText'],
  ],
  [
    'tools.json',
    `[
  {
    "name": "add_note",
    "description": "Adds a note",
    "inputSchema": {
      "required": ["note_text"],
      "properties": {
        "note_text": { "type": "string" }
      }
    }
  }
]`,
    ['"name"', 'Adds a note', '"string"'],
  ],
  [
    'listed.yaml',
    `tools:
  - name: add_note
    description: Adds a note
    parameters:
      note_text:
        type: string
  - name: list_notes
    description: Lists them`,
    ['add_note', 'Adds a note', 'note_text'],
  ],
  [
    'keyed.yml',
    `tools:
  add_note:
    kind: sql
    description: Adds a note
    parameters:
      - name: note_text
        type: string`,
    ['add_note', 'Adds a note', 'note_text'],
  ],
];

describe.each(SAMPLES)('%s', (file, text, parts) => {
  const pointers = ['', '/description', '/inputSchema/properties/note_text'];
  test.each(pointers.map((pointer, index) => [pointer, parts[index]]))(
    'pointer %j',
    async (pointer, part) => {
      const root = scratch({ [file]: text });
      expect(await locate(root, 'add_note', { pointer })).toBe(`${file}:${lineOf(text, part)}`);
    },
  );
});

test('a tool, a prompt and resources are told apart', async () => {
  const root = scratch({
    'server.py': `@mcp.prompt()
def review(): ...
@mcp.tool(name="review")
def run_review(): ...
@mcp.resource("notes://{id}")
def note(id): ...`,
    'more.ts': `server.registerResource('readme', 'file:///readme', {}, read);`,
  });
  expect(await locate(root, ['prompt', 'review'])).toBe('server.py:2');
  expect(await locate(root, 'review')).toBe('server.py:3');
  expect(await locate(root, ['resource-template', 'notes://{id}'])).toBe('server.py:5');
  expect(await locate(root, ['resource', 'file:///readme'])).toBe('more.ts:1');
});

test('a constant that every class has is followed only within its class', async () => {
  const source = (name) => `class T {
  static final String TOOL_NAME = "${name}";
  T() { super(new Builder()
    .setName(TOOL_NAME)
    .setDescription("Does a thing")); }
}`;
  const root = scratch({ 'A.java': source('not_listed'), 'B.java': source('add_note') });
  expect(await locate(root, 'add_note')).toBe('B.java:4');
});

test('a constant is followed into another file', async () => {
  const root = scratch({
    'names/names.go': 'const AddNote = "add_note"',
    'server.go': '\ntool := mcp.NewTool(names.AddNote, mcp.WithDescription("Adds a note"))',
  });
  expect(await locate(root, 'add_note')).toBe('server.go:2');
});

test('a mounted server is found by the path that matches its prefix', async () => {
  const source = '@mcp.tool\ndef search(): ...';
  const root = scratch({ 'mail.py': source, 'wiki.py': source });
  expect(await locate(root, 'wiki_search')).toBe('wiki.py:2');
});

test('a variable named like a call still defines its tool, and a parameter defines none', async () => {
  const root = scratch({
    'a.ts': `const other = { properties: {\n  query: { type: 'string', description: 'What to find' } } };`,
    'b.ts': `const known = ['run_command'];\nconst runCommand = { name: 'run_command', description: 'Runs it' };`,
  });
  expect(await locate(root, 'run_command')).toBe('b.ts:2');
  expect(await locate(root, 'query')).toBeUndefined();
  expect(await locate(root, 'notes_query')).toBeUndefined();
});

test('a pointer leads as far as the source goes', async () => {
  const root = scratch({
    'a.ts': `server.registerTool('add_note', {
  inputSchema: {
    note: z.object({
      text: z.string(),
    }),
  },
  annotations: {
    readOnlyHint: true,
  },
});`,
  });
  const at = (pointer) => locate(root, 'add_note', { pointer });
  expect(await at('/inputSchema/properties/note/properties/text/maxLength')).toBe('a.ts:4');
  expect(await at('/annotations/readOnlyHint')).toBe('a.ts:8');
  expect(await at('/annotations/destructiveHint')).toBe('a.ts:7');
  expect(await at('/description')).toBe('a.ts:1');
});

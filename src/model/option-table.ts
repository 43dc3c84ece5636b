export interface OptionSpec {
  /**
   * - `list` takes several values, also separated by commas; `repeat` takes several, each as it stands.
   * - `pairs` is a list of "NAME=value" or "Name: value", or a table.
   * - `path` is relative to the config file that holds it.
   */
  type: 'boolean' | 'integer' | 'seconds' | 'text' | 'path' | 'list' | 'repeat' | 'pairs';
  group: 'Target' | 'Scope' | 'Tool calls' | 'Effort' | 'Gate' | 'Output';
  help: string;
  /** The placeholder in --help. */
  value?: string;
  default?: number | string;
  min?: number;
  choices?: readonly string[];
  /** Another name that files, Action inputs and the library accept. */
  alias?: string;
  /** Which config files may set it. Any, unless it says otherwise. */
  file?: 'named' | 'never';
  /** Only the CLI and the Action take it: it is about files and targets, which the library is handed. */
  host?: true;
}

/** The one schema of options. Flags, Action inputs, config keys and library options all come from it. */
export const OPTIONS = {
  stdio: {
    group: 'Target',
    type: 'text',
    value: 'COMMAND',
    host: true,
    help: 'start this command line and speak over stdio',
  },
  http: {
    group: 'Target',
    type: 'text',
    value: 'URL',
    host: true,
    alias: 'url',
    help: 'a Streamable HTTP or HTTP+SSE endpoint',
  },
  start: {
    group: 'Target',
    type: 'text',
    value: 'COMMAND',
    host: true,
    help: 'start the HTTP server first, wait for its port, and stop it after',
  },
  servers: {
    group: 'Target',
    type: 'path',
    value: 'FILE',
    host: true,
    help: "every server in an MCP client's config file",
  },
  toolsFile: {
    group: 'Target',
    type: 'path',
    value: 'FILE',
    host: true,
    help: 'a capture in place of a server',
  },
  name: { group: 'Target', type: 'text', value: 'NAME', help: "the server's name in reports and baselines" },
  cwd: { group: 'Target', type: 'path', value: 'DIR', host: true, help: 'the folder to start the server in' },
  env: {
    group: 'Target',
    type: 'pairs',
    value: 'NAME[=VALUE]',
    host: true,
    help: 'give the server a variable (repeatable)',
  },
  header: {
    group: 'Target',
    type: 'pairs',
    value: '"Name: value"',
    host: true,
    alias: 'headers',
    help: 'send an HTTP header (repeatable)',
  },
  only: {
    group: 'Target',
    type: 'repeat',
    value: 'NAME',
    help: 'of several servers, only this one (repeatable)',
  },
  shard: { group: 'Target', type: 'text', value: 'I/N', help: 'of several servers, only part I of N' },

  suites: { group: 'Scope', type: 'list', value: 'LIST', alias: 'suite', help: 'run only these suites' },
  disable: { group: 'Scope', type: 'list', value: 'ID', help: 'leave out a check (repeatable)' },
  unattended: {
    group: 'Scope',
    type: 'boolean',
    help: 'nobody approves calls, so every ungated write tool is high',
  },
  client: {
    group: 'Scope',
    type: 'list',
    value: 'NAME',
    alias: 'clients',
    help: 'make what this client refuses high (repeatable)',
  },
  maxTokens: {
    group: 'Scope',
    type: 'integer',
    min: 1,
    value: 'N',
    help: 'fail when the tool definitions cost more tokens',
  },
  dryRun: {
    group: 'Scope',
    type: 'boolean',
    file: 'never',
    help: 'list the tools, print the plan, and send nothing else',
  },
  failFast: {
    group: 'Scope',
    type: 'boolean',
    help: 'stop after the first suite with a new failing finding',
  },

  authorized: {
    group: 'Tool calls',
    type: 'boolean',
    file: 'never',
    help: 'I own this HTTP server or may test it',
  },
  allowTool: {
    group: 'Tool calls',
    type: 'repeat',
    value: 'NAME',
    alias: 'allowTools',
    file: 'named',
    help: 'call this tool (repeatable)',
  },
  allowReadOnly: {
    group: 'Tool calls',
    type: 'boolean',
    file: 'named',
    help: 'call tools with readOnlyHint: true and openWorldHint: false',
  },
  allowDestructive: {
    group: 'Tool calls',
    type: 'boolean',
    file: 'named',
    help: 'call every tool with openWorldHint: false',
  },
  allowOpenWorld: {
    group: 'Tool calls',
    type: 'boolean',
    file: 'named',
    help: 'drop the openWorldHint condition from the two above',
  },
  maxTools: {
    group: 'Tool calls',
    type: 'integer',
    min: 0,
    value: 'N',
    default: 50,
    help: 'call at most this many tools',
  },
  probeUrl: {
    group: 'Tool calls',
    type: 'text',
    value: 'URL',
    file: 'named',
    help: 'see whether allowed tools accept this URL',
  },

  seed: { group: 'Effort', type: 'integer', value: 'N', default: 1, help: 'the seed of generated arguments' },
  examples: {
    group: 'Effort',
    type: 'integer',
    min: 0,
    value: 'N',
    default: 50,
    help: 'random inputs for each tool, on top of the systematic ones',
  },
  concurrency: {
    group: 'Effort',
    type: 'integer',
    min: 1,
    value: 'N',
    default: 8,
    help: 'requests in flight when concurrency is tested',
  },
  jobs: { group: 'Effort', type: 'integer', min: 1, value: 'N', default: 4, help: 'servers audited at once' },
  timeout: { group: 'Effort', type: 'seconds', value: 'S', default: 10, help: 'seconds to wait for a reply' },
  startupTimeout: {
    group: 'Effort',
    type: 'seconds',
    value: 'S',
    default: 30,
    help: 'seconds to wait for a server to start',
  },
  totalTimeout: {
    group: 'Effort',
    type: 'seconds',
    value: 'S',
    default: 1800,
    help: 'seconds for the whole run',
  },

  failOn: {
    group: 'Gate',
    type: 'text',
    value: 'LEVEL',
    default: 'high',
    choices: ['high', 'medium', 'low', 'none'],
    help: 'the lowest severity that fails',
  },
  baseline: {
    group: 'Gate',
    type: 'path',
    value: 'FILE',
    help: 'findings in this file are known, and do not fail',
  },
  updateBaseline: {
    group: 'Gate',
    type: 'boolean',
    host: true,
    file: 'never',
    help: 'write the present findings to the baseline',
  },
  lock: { group: 'Gate', type: 'path', value: 'FILE', help: 'report what changed since this capture' },

  sarifPath: {
    group: 'Output',
    type: 'path',
    value: 'FILE',
    host: true,
    help: 'the file to point at when a definition is not found',
  },
  casesDir: {
    group: 'Output',
    type: 'path',
    value: 'DIR',
    default: '.mcp-probe/cases',
    host: true,
    help: 'where failing cases are saved',
  },
  verbose: { group: 'Output', type: 'boolean', host: true, help: 'show every finding of a long group' },
} as const satisfies Record<string, OptionSpec>;

export type OptionName = keyof typeof OPTIONS;
export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

interface ValueTypes {
  boolean: boolean;
  integer: number;
  seconds: number;
  text: string;
  path: string;
  list: string[];
  repeat: string[];
  pairs: string[];
}

export type OptionValues = { -readonly [Name in OptionName]?: ValueTypes[(typeof OPTIONS)[Name]['type']] };

export function specOf(name: OptionName): OptionSpec {
  return OPTIONS[name];
}

export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`).replaceAll('_', '-');
}

/** The option that a key means, in camelCase, kebab-case or snake_case. */
export function optionNamed(key: string): OptionName | undefined {
  return OPTION_NAMES.find((name) =>
    [name, specOf(name).alias].some((spelling) => spelling && kebab(spelling) === kebab(key)),
  );
}

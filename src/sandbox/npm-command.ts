// Reads the command line of npx and its like.
import { basename } from 'node:path';
import { UsageError } from '../model/errors.js';
import type { StdioTarget } from '../model/target.js';
import { quote } from '../model/text.js';

export interface PackageCommand {
  /** What --package named. Without any, `word` is the package. */
  packages: string[];
  word: string;
  /** The server's own. */
  args: string[];
  /** The flags that say where packages come from, as npm takes them. */
  source: string[];
  /** Whether the runner prefers a package that the project has installed. */
  local: boolean;
  mayInstall: boolean;
}

export interface PackageSpec {
  name: string;
  /** A version, a range or a tag. */
  version: string;
}

/** Each runner, with the subcommands that make it run a package, if it needs one. */
const RUNNERS = new Map<string, { subcommands?: string[]; local: boolean }>([
  ['npx', { local: true }],
  ['npm', { subcommands: ['exec', 'x'], local: true }],
  ['bunx', { local: true }],
  ['bun', { subcommands: ['x'], local: true }],
  ['pnpx', { local: false }],
  ['pnpm', { subcommands: ['dlx'], local: false }],
  ['yarn', { subcommands: ['dlx'], local: false }],
]);

const PACKAGE = /^(-p|--package)$/;
const REGISTRY = /^--(@[\w.-]+:)?registry$/;
const RESOLVING = /^--(offline|prefer-offline|prefer-online|legacy-peer-deps)$/;
const NO_INSTALL = /^--(no|no-install|yes=false)$/;
const IGNORED =
  /^(-[yqs]+|--(yes|quiet|silent|bun|ignore-scripts|no-(audit|fund|progress|update-notifier)))$/;
const IGNORED_WITH_VALUE = /^--(loglevel|reporter|cache)$/;

const SPEC = /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:@(?!\.)([\w.+^~<>=|* -]*))?$/;
const ARCHIVE = /\.(tgz|tar|tar\.gz)$/i;

export const INSTALL_IT_YOURSELF = 'Install the server yourself, and give the command that starts it.';

/** Undefined for a command that is no package runner. */
export function readPackageCommand({ command, args = [] }: StdioTarget): PackageCommand | undefined {
  const program = basename(command);
  const runner = RUNNERS.get(program);
  if (!runner) return undefined;
  const read = { packages: [] as string[], source: [] as string[], local: runner.local, mayInstall: true };
  const rest = [...args];
  const words: string[] = [];
  let unknown: string | undefined;
  // npm takes flags from the whole line. The others stop at the package.
  const enough = program === 'npm' ? Infinity : runner.subcommands ? 2 : 1;
  while (words.length < enough) {
    const arg = rest.shift();
    if (arg === undefined || arg === '--') break;
    const flag = arg.replace(/=.*/s, '');
    const value = () => (flag === arg ? (rest.shift() ?? '') : arg.slice(flag.length + 1));
    if (!arg.startsWith('-')) words.push(arg);
    else if (PACKAGE.test(flag)) read.packages.push(value());
    else if (REGISTRY.test(flag)) read.source.push(`${flag}=${value()}`);
    else if (RESOLVING.test(flag)) read.source.push(arg);
    else if (NO_INSTALL.test(arg)) read.mayInstall = false;
    else if (IGNORED_WITH_VALUE.test(flag)) value();
    else if (!IGNORED.test(flag)) unknown ??= flag;
  }
  if (runner.subcommands && !runner.subcommands.includes(words.shift() ?? '')) return undefined;
  if (unknown !== undefined) {
    throw new UsageError(
      `The sandbox fetches the package in place of ${program}, and does not know its flag ${quote(unknown)}. ` +
        `Leave it out or, if it is the server's, put it after the package${program === 'npm' ? ' and --' : ''}.`,
    );
  }
  // npm would fill in ${NAME} from our own environment, and send it to that registry.
  if (read.source.some((flag) => flag.includes('$')))
    throw new UsageError(
      `The registry in the ${program} command holds a $. Write out its URL, or set it in ~/.npmrc.`,
    );
  const [word, ...own] = [...words, ...rest];
  if (!word) throw new UsageError(`The ${program} command names nothing to run. Add the server's package.`);
  return { ...read, word, args: own };
}

/** Refuses all but a package of a registry: npm builds the other kinds, which runs their code. */
export function readSpec(spec: string): PackageSpec {
  const [, name, version = ''] = SPEC.exec(spec) ?? [];
  if (name !== undefined && !ARCHIVE.test(spec)) return { name, version };
  throw new UsageError(
    `The sandbox fetches only packages of an npm registry, and ${quote(spec.replace(/\/\/[^/]*@/, '//'))} is none: ` +
      `npm may run the code of a git repository, a URL or a path while it installs it. ${INSTALL_IT_YOURSELF}`,
  );
}

// The sandbox has no network, so what npx would download is fetched before it starts.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { UsageError } from '../model/errors.js';
import { asObject, asString, type JsonObject } from '../model/json.js';
import type { StdioTarget } from '../model/target.js';
import { listOf, quote } from '../model/text.js';
import { readPackageCommand, readSpec, type PackageCommand, type PackageSpec } from './npm-command.js';
import { install } from './npm-install.js';

function manifestIn(...folder: string[]): JsonObject {
  try {
    return asObject(JSON.parse(readFileSync(join(...folder, 'package.json'), 'utf8')));
  } catch {
    return {};
  }
}

/** The files of a package's executables, by name. */
function executablesOf({ name, bin }: JsonObject): Map<string, string> {
  const declared = typeof bin === 'string' ? { [String(name)]: bin } : asObject(bin);
  return new Map(Object.entries(declared).map(([key, file]) => [basename(key), join(String(file))]));
}

/** Its only executable, or the one that is named after it. */
function mainExecutable(root: string, name: string): string {
  const executables = executablesOf(manifestIn(root, 'node_modules', name));
  const [first = ''] = executables.keys();
  return new Set(executables.values()).size === 1 ? first : basename(name);
}

function linkTo(root: string, executable: string): string | undefined {
  const link = join(root, 'node_modules', '.bin', executable);
  return /^\w[^/]*$/.test(executable) && existsSync(link) ? link : undefined;
}

/** The executable that the command runs, among the packages that are installed in `root`. */
function executableIn(root: string, { packages, word }: PackageCommand): string | undefined {
  return linkTo(root, packages.length > 0 ? word : mainExecutable(root, readSpec(word).name));
}

/** Knows exact versions, and the ranges 1, 1.x, ~1.2.3 and ^1.2.3. For any other, and a tag, the registry is asked. */
function satisfies(installed: string, wanted: string): boolean {
  if (['', '*', installed].includes(wanted)) return true;
  const [, operator, numbers] = /^([~^]?)(\d+(?:\.\d+){0,2})(?:\.[x*])*$/.exec(wanted) ?? [];
  if (numbers === undefined || !/^[\d.]+$/.test(installed)) return false;
  const [least, has] = [numbers.split('.').map(Number), installed.split('.').map(Number)];
  const differs = least.findIndex((part, at) => part !== has[at]);
  if (differs < 0) return true;
  const fixed = operator === '^' ? least.findIndex(Boolean) + 1 || 3 : operator === '~' ? 2 : 3;
  return differs >= fixed && (has[differs] ?? 0) > (least[differs] ?? 0);
}

function isInstalled(root: string, { name, version }: PackageSpec): boolean {
  const installed = asString(manifestIn(root, 'node_modules', name).version);
  return installed !== undefined && satisfies(installed, version);
}

function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}

/** In npx's order: an executable of the project itself, any installed one of that name, and the installed package's. */
function findLocal(command: PackageCommand, specs: PackageSpec[], cwd: string): string | undefined {
  const folders = foldersUpFrom(resolve(cwd));
  if (command.packages.length === 0) {
    const project = folders.find((folder) => existsSync(join(folder, 'package.json')));
    const own = project && executablesOf(manifestIn(project)).get(command.word);
    if (project && own) return join(project, own);
    const link = folders.map((folder) => linkTo(folder, command.word)).find(Boolean);
    if (link) return link;
  }
  const root = folders.find((folder) => specs.every((spec) => isInstalled(folder, spec)));
  return root && executableIn(root, command);
}

/**
 * For a command such as `npx PACKAGE`, installs the package in the empty folder `into` and runs none of its code.
 * `bin` is relative to `into`, or absolute if the project has the package already. Undefined for any other command.
 */
export async function fetchPackage(
  target: StdioTarget,
  into: string,
  signal: AbortSignal,
): Promise<{ bin: string; args: string[] } | undefined> {
  const command = readPackageCommand(target);
  if (!command) return undefined;
  const { packages, word, args } = command;
  const wanted = packages.length > 0 ? packages : [word];
  const specs = wanted.map(readSpec);
  const local = command.local ? findLocal(command, specs, target.cwd ?? '.') : undefined;
  if (local) return { bin: local, args };
  const names = listOf(wanted.map((spec) => quote(spec)));
  if (!command.mayInstall) {
    throw new UsageError(`The command forbids installing ${names}. Install it in the project, or use --yes.`);
  }
  await install(wanted, command.source, into, signal);
  const bin = executableIn(into, command);
  if (bin) return { bin: relative(into, bin), args };
  const offered = specs.flatMap(({ name }) => [
    ...executablesOf(manifestIn(into, 'node_modules', name)).keys(),
  ]);
  throw new UsageError(
    offered.length === 0
      ? `There is no executable in ${names}. Check that this is the server's package.`
      : `The command does not say which executable of ${names} to run. ` +
          `Write npx --package PACKAGE NAME, where NAME is ${listOf(
            offered.map((name) => quote(name)),
            5,
            'or',
          )}.`,
  );
}

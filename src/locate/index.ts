import { resolve } from 'node:path';
import { pathInRoot, realPath } from '../config/repository-path.js';
import { readText } from '../config/text-file.js';
import type { SourceLocation, Subject } from '../model/finding.js';
import type { Report } from '../model/report.js';
import { captureLocator, type CaptureLocator } from './captured.js';
import { attempt, kindOf } from './paths.js';
import type { ServerSource } from './repository.js';

/** The captured file that a server was read from, or how it was started. */
export interface Origin {
  file?: string;
  command?: string[];
  cwd?: string;
}

interface SearchOptions {
  /** Locations are relative to this folder, and never outside it. */
  root: string;
  /** What the other paths are relative to. */
  cwd: string;
  /** By the server's name. */
  servers: Record<string, Origin>;
  /** Where a finding goes when its definition is not found. */
  sarifPath?: string;
  /** The last resort, relative to `root`. */
  workflowFile?: string;
}

function originOf({ servers }: SearchOptions, name: string): Origin {
  return (Object.hasOwn(servers, name) ? servers[name] : undefined) ?? {};
}

function capturedSources(report: Report, options: SearchOptions): Map<string, ServerSource> {
  const locators = new Map<string, CaptureLocator | undefined>();
  const sources = new Map<string, ServerSource>();
  for (const { name } of report.servers) {
    const given = originOf(options, name).file;
    const path = resolve(options.cwd, given ?? '');
    // A pipe, as in `check <(...)`, was emptied by the first read.
    const file = kindOf(path) === 'file' ? pathInRoot(options.root, path) : undefined;
    if (file === undefined) continue;
    if (!locators.has(file))
      locators.set(
        file,
        attempt(() => captureLocator(readText(path))),
      );
    sources.set(name, {
      locate: (subject, pointer) => ({ file, line: locators.get(file)?.(name, subject, pointer) ?? 1 }),
    });
  }
  return sources;
}

async function liveSources(report: Report, options: SearchOptions): Promise<Map<string, ServerSource>> {
  const servers = report.servers
    .filter(({ name }) => originOf(options, name).file === undefined)
    .map(({ name, tools }) => ({
      name,
      command: originOf(options, name).command ?? [],
      cwd: resolve(options.cwd, originOf(options, name).cwd ?? ''),
      subjects: [
        ...tools.map((tool): Subject => ({ kind: 'tool', name: tool.name })),
        ...report.findings.filter(({ server }) => server === name).map(({ subject }) => subject),
      ],
    }));
  if (servers.length === 0) return new Map();
  // Loaded on demand: `check` has only captured files, and must start quickly.
  const { searchRepository } = await import('./repository.js');
  return attempt(() => searchRepository(options.root, servers)) ?? new Map();
}

/** A path that the user gave: from `cwd` if it exists there, else from the root. */
function givenFile(root: string, cwd: string, path: string | undefined): string | undefined {
  if (!path) return undefined;
  const inner = pathInRoot(root, resolve(kindOf(resolve(cwd, path)) ? cwd : root, path));
  return inner === '' ? undefined : inner;
}

function withSource<T extends object>(item: T, source: SourceLocation | undefined): T {
  return source ? { ...item, source } : item;
}

/** A copy of the report in which findings and tools say where they are defined. It never throws. */
export async function locateFindings(report: Report, options: SearchOptions): Promise<Report> {
  const root = realPath(options.root);
  const resolved = { ...options, root, cwd: realPath(options.cwd) };
  const sources = new Map([...capturedSources(report, resolved), ...(await liveSources(report, resolved))]);
  const sarifPath = givenFile(root, resolved.cwd, options.sarifPath);
  const workflowFile = givenFile(root, root, options.workflowFile);

  const definition = (server: string, subject: Subject, pointer: string) =>
    attempt(() => sources.get(server)?.locate(subject, pointer));
  const fallback = (server: string) => {
    const file = sarifPath ?? sources.get(server)?.entryFile ?? workflowFile;
    return file === undefined ? undefined : { file, line: 1 };
  };

  return {
    ...report,
    servers: report.servers.map((server) => ({
      ...server,
      tools: server.tools.map((tool) =>
        withSource(tool, definition(server.name, { kind: 'tool', name: tool.name }, '')),
      ),
    })),
    findings: report.findings.map((finding) =>
      withSource(
        finding,
        definition(finding.server, finding.subject, finding.pointer) ?? fallback(finding.server),
      ),
    ),
  };
}

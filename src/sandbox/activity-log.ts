// What the server has done since it was last asked, without its runtime's own noise.
import { posix } from 'node:path';
import { MARK } from '../fuzz/inert-text.js';
import type { Activity, FileAccess } from '../model/effects.js';
import { isWithin } from '../model/paths.js';
import type { SystemCall } from './strace.js';
import { OWN_FOLDER } from './system-files.js';
import type { View } from './view.js';

const RUNTIME_FOLDERS = ['/etc', '/run', '/var/run', OWN_FOLDER];
const TEMPORARY_FOLDERS = ['/tmp', '/var/tmp'];
/** What the kernel makes up, and what runtimes keep for themselves. */
const NO_FILES = /^\/(?:proc|sys|dev)(?:\/|$)|\/(?:__pycache__|node-compile-cache|hsperfdata_\w+)(?:\/|$)/;
const DEPENDENCY = /\/(?:node_modules|(?:site|dist)-packages)(?:\/|$)/;
const CODE =
  /\.(?:[cm]?[jt]sx?|pyc?|rb|php|so(?:\.\d+)*|node|wasm|jar|class|dll|map)$|\/(?:package\.json|tsconfig\.json|pyvenv\.cfg|\.python-version)$/;
/** Between two looks. A server that does more is not recorded in full. */
const MOST = { lookups: 1000, requests: 200, programs: 1000, files: 5000 };
const MOST_MISSED = 2000;
/** A file's time comes from a coarse clock. */
const CLOCK_SLACK_MS = 20;

export function noActivity(): Activity {
  return { lookups: [], requests: [], programs: [], files: [] };
}

export function isIdle({ lookups, requests, programs, files }: Activity): boolean {
  return (
    lookups.length + requests.length + programs.length === 0 && files.every(({ kind }) => kind === 'lookup')
  );
}

export class ActivityLog {
  /** When something was last added. */
  lastAt = 0;
  /** The paths that it looked for in vain, oldest first. */
  readonly missed = new Set<string>();
  current = noActivity();
  private unsure: FileAccess[] = [];
  private takenAt = Date.now();
  private readonly modified = new Map<string, number>();

  constructor(
    private readonly view: View,
    private readonly modifiedAt: (path: string) => number | undefined,
  ) {}

  add<Kind extends keyof typeof MOST>(kind: Kind, item: Activity[Kind][number]): void {
    this.lastAt = performance.now();
    const items: unknown[] = this.current[kind];
    if (items.length < MOST[kind]) items.push(item);
  }

  addCall(call: SystemCall): void {
    if (call.kind === 'program') this.add('programs', call.argv);
    else if (call.kind === 'address') {
      // Names lead to loopback, so any other address was written out. Resolvers try port 0 to learn their routes.
      if (call.port !== 0 && !/^(?:::ffff:)?(?:127\.|0\.0\.0\.0$)|^::1?$/.test(call.address))
        this.add('lookups', call.address);
    } else {
      const { path, access: kind, missing, unsure } = call;
      if (missing && this.missed.add(path).size > MOST_MISSED)
        this.missed.delete(this.missed.values().next().value as string);
      if (this.isNoise(path, kind)) return;
      const access = {
        path,
        kind,
        shown: this.shown(path),
        ...(this.isTemporary(path) && { temporary: true }),
      };
      if (unsure && this.unsure.length < MOST.files) this.unsure.push(access);
      this.add('files', access);
    }
  }

  /** Forgets what a version manager did to find the real interpreter. */
  forgetLaunch(): void {
    this.current = { ...this.current, programs: [], files: [] };
  }

  /** Returns what has been added, and starts afresh. */
  take(): Activity {
    const taken = this.current;
    const written = new Set(taken.files.flatMap(({ kind, path }) => (kind === 'write' ? path : [])));
    const unchanged = new Set([...written].filter((path) => !this.hasChanged(path)));
    for (const access of this.unsure) if (unchanged.has(access.path)) access.kind = 'read';
    this.takenAt = Date.now();
    [this.current, this.unsure] = [noActivity(), []];
    return taken;
  }

  /** A file that was opened for writing may only have been read, as a database is. */
  private hasChanged(path: string): boolean {
    const [now, before] = [this.modifiedAt(path), this.modified.get(path)];
    if (now === undefined) return true;
    if (this.modified.size >= MOST.files) this.modified.clear();
    this.modified.set(path, now);
    return now !== before && now >= this.takenAt - CLOCK_SLACK_MS;
  }

  private isNoise(path: string, kind: FileAccess['kind']): boolean {
    const { programs, data, workingFolder } = this.view;
    if (NO_FILES.test(path)) return true;
    if ((kind !== 'read' && kind !== 'lookup') || path.includes(MARK)) return false;
    // Python lists the working folder to import from it, and SQLite opens it to flush it.
    if (DEPENDENCY.test(path) || CODE.test(path) || path === workingFolder) return true;
    const within = (each: string) => isWithin(path, each);
    const holder = [...RUNTIME_FOLDERS, ...programs].find(within);
    return holder !== undefined && !data.some((each) => within(each) && isWithin(each, holder));
  }

  private isTemporary(path: string): boolean {
    const { data, home } = this.view;
    const own = (folder: string) => isWithin(path, folder) && !TEMPORARY_FOLDERS.includes(folder);
    return TEMPORARY_FOLDERS.some((folder) => isWithin(path, folder)) && ![...data, home].some(own);
  }

  private shown(path: string): string {
    const { workingFolder, home } = this.view;
    const [folder, prefix] =
      [
        [workingFolder, '.'],
        [home, '~'],
      ]
        .filter(([each = '/']) => each !== '/' && isWithin(path, each))
        .sort(([a = ''], [b = '']) => b.length - a.length)[0] ?? [];
    return folder === undefined ? path : `${prefix ?? ''}/${posix.relative(folder, path)}`;
  }
}

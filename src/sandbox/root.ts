// The sandbox's file system, seen from outside. The server may have put a link anywhere in it, and an absolute one would
// lead to the machine's own files. So a path is walked one name at a time, and no link is followed.
import {
  closeSync,
  constants,
  lstatSync,
  mkdirSync,
  openSync,
  rmdirSync,
  statfsSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { posix } from 'node:path';
import type { DecoyFile } from '../model/effects.js';
import { MARKERS } from '../model/sandbox.js';
import { orNothing } from './paths.js';

const FOLDER = constants.O_RDONLY | constants.O_DIRECTORY | constants.O_NOFOLLOW;
const TMPFS = 0x01021994;

const inside = (folder: number, name = '') => `/proc/self/fd/${folder}/${name}`;

export class Root {
  /** Undefined if the process has ended. Its id may then be another's, whose root is no sandbox. */
  static of(pid: number): Root | undefined {
    const descriptor = orNothing(() => openSync(`/proc/${pid}/root/`, FOLDER));
    if (descriptor === undefined) return undefined;
    if (
      orNothing(
        () => statfsSync(inside(descriptor)).type === TMPFS && lstatSync(inside(descriptor, MARKERS.folder)),
      )
    )
      return new Root(descriptor);
    closeSync(descriptor);
    return undefined;
  }

  private constructor(private readonly descriptor: number) {}

  /** Its own list of processes, which the server cannot move. */
  get processes(): string {
    return inside(this.descriptor, 'proc');
  }

  get used(): { bytes: number; files: number } {
    const { blocks, bfree, bsize, files, ffree } = statfsSync(inside(this.descriptor));
    return { bytes: (blocks - bfree) * bsize, files: files - ffree };
  }

  modifiedAt(path: string): number | undefined {
    return this.at(path, (entry) => lstatSync(entry).mtimeMs);
  }

  /** `remove` takes them away again, with the folders that were made for them. */
  plant(decoys: readonly DecoyFile[]): { planted: boolean; remove: () => void } {
    const made: string[] = [];
    const planted = decoys.filter(({ path, link }) =>
      this.at(
        path,
        (entry) => {
          if (link === undefined) writeFileSync(entry, `${MARKERS.content}\n`, { flag: 'wx' });
          else symlinkSync(link, entry);
          return true;
        },
        made,
      ),
    );
    const remove = () => {
      for (const { path } of planted) this.at(path, unlinkSync);
      for (const folder of made.toReversed()) this.at(folder, rmdirSync);
    };
    return { planted: planted.length === decoys.length, remove };
  }

  close(): void {
    closeSync(this.descriptor);
  }

  /** Acts on the last name of the path. With `made`, missing folders are made, and added to it. */
  private at<Value>(path: string, act: (entry: string) => Value, made?: string[]): Value | undefined {
    const names = posix.resolve('/', path).split('/').slice(1);
    const opened: number[] = [];
    const entry = (name?: string) => inside(opened.at(-1) ?? this.descriptor, name);
    const value = orNothing(() => {
      for (const [index, name] of names.slice(0, -1).entries()) {
        if (made && orNothing(() => (mkdirSync(entry(name)), true)))
          made.push(`/${names.slice(0, index + 1).join('/')}`);
        opened.push(openSync(entry(name), FOLDER));
      }
      return act(entry(names.at(-1)));
    });
    for (const descriptor of opened) closeSync(descriptor);
    return value;
  }
}

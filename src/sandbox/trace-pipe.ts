// The named pipe that strace writes to. strace holds a call back until its line is written, so once a reply has come,
// everything that led to it can be read from here.
import { execFileSync } from 'node:child_process';
import { constants, openSync, readSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { orNothing } from './paths.js';

/** Twice what a pipe holds, so that one read empties it. */
const buffer = Buffer.alloc(128 * 1024);

export class TracePipe {
  private readonly descriptor: number;
  private readonly socket: Socket;
  private rest = '';

  constructor(
    readonly path: string,
    mkfifo: string,
    private readonly onLine: (line: string) => void,
  ) {
    execFileSync(mkfifo, [path]);
    this.descriptor = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
    this.socket = new Socket({ fd: this.descriptor, writable: false }).on('data', (chunk: Buffer) =>
      this.split(chunk),
    );
  }

  drain(): void {
    if (!this.socket.destroyed)
      this.split(buffer.subarray(0, orNothing(() => readSync(this.descriptor, buffer)) ?? 0));
  }

  close(): void {
    this.drain();
    this.socket.destroy();
    rmSync(this.path, { force: true });
  }

  private split(chunk: Buffer): void {
    const lines = (this.rest + chunk.toString('latin1')).split('\n');
    this.rest = lines.pop() ?? '';
    for (const line of lines) this.onLine(line);
  }
}

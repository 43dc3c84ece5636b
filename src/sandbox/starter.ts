// The program that prepares the outer namespaces and starts the server in the inner ones. It runs in a Node process of
// its own, from its source text, so `starter` may use nothing outside itself.
import type * as ChildProcesses from 'node:child_process';
import type * as Datagrams from 'node:dgram';
import type * as Files from 'node:fs';
import type * as Net from 'node:net';
import type * as Paths from 'node:path';
import type { Writable } from 'node:stream';
import type { MadeFile } from './system-files.js';

export interface Address {
  host: string;
  port: number;
}

export interface StartPlan {
  mount: string;
  /** Where to mount the one file system that takes all writes, and its options. Other paths are relative to it. */
  scratch: string;
  scratchOptions: string;
  folders: string[];
  files: MadeFile[];
  copies: { source: string; path: string }[];
  /** The folders to put a layer on. The nth is mounted at `n/merged`. */
  overlays: string[];
  nameServer: Address;
  listeners: Address[];
  command: string[];
  /** What the command reads from its descriptors 3 and up, in Base64. */
  inputs: string[];
}

export type ToStarter = { plan: StartPlan } | { dial: Address; id: number };
/** All but an `error` come with a socket. */
export type FromStarter = { serves: 'dns' | 'http' } | { id: number; error?: string };

interface Load {
  (name: 'node:child_process'): typeof ChildProcesses;
  (name: 'node:dgram'): typeof Datagrams;
  (name: 'node:fs'): typeof Files;
  (name: 'node:net'): typeof Net;
  (name: 'node:path'): typeof Paths;
}

function starter(load: Load): void {
  const [processes, fs, net] = [load('node:child_process'), load('node:fs'), load('node:net')];
  const send = (message: FromStarter, socket?: ChildProcesses.SendHandle) =>
    new Promise((sent) => process.send?.(message, socket, undefined, sent));
  const fail = (error: Error) => {
    fs.writeSync(2, `${error.message}\n`);
    process.exit(1);
  };
  const place = (path: string) => (fs.mkdirSync(load('node:path').dirname(path), { recursive: true }), path);

  const mount = (plan: StartPlan, type: string, options: string, at: string, lower = '/') =>
    new Promise<void>((done, failed) =>
      processes
        .spawn(plan.mount, ['-n', '-t', type, '-o', options, type, at], {
          stdio: ['ignore', 'ignore', 'ignore', fs.openSync(lower, 'r')],
        })
        .on('error', failed)
        .on('exit', (code) =>
          code === 0 ? done() : failed(new Error(`mounting a ${type} for ${lower} was refused`)),
        ),
    );

  async function prepareFiles(plan: StartPlan): Promise<void> {
    await mount(plan, 'tmpfs', plan.scratchOptions, plan.scratch);
    process.chdir(plan.scratch);
    const layers = plan.overlays.map((lower, index) => {
      for (const part of ['upper', 'work', 'merged']) fs.mkdirSync(`${index}/${part}`, { recursive: true });
      // A descriptor stands for the lower folder, since its path could hold a comma.
      const options = `userxattr,lowerdir=/proc/self/fd/3,upperdir=${index}/upper,workdir=${index}/work`;
      return mount(plan, 'overlay', options, `${index}/merged`, lower);
    });
    for (const folder of plan.folders) fs.mkdirSync(folder, { recursive: true });
    for (const { path, content, mode } of plan.files)
      fs.writeFileSync(place(path), content, { encoding: 'base64', mode });
    // A file that may not be read is left out.
    const copies = plan.copies.map(({ source, path }) =>
      fs.promises.copyFile(source, place(path)).catch(() => undefined),
    );
    await Promise.all([...layers, ...copies]);
  }

  async function handOverSockets({ nameServer, listeners }: StartPlan): Promise<void> {
    const names = load('node:dgram').createSocket('udp4');
    await new Promise<void>((bound) => names.bind(nameServer.port, nameServer.host, bound));
    await send({ serves: 'dns' }, names);
    names.close();
    for (const address of listeners) {
      const listener = net.createServer();
      await new Promise<void>((bound) => listener.listen(address, bound));
      await send({ serves: 'http' }, listener);
      listener.close();
    }
  }

  async function start(plan: StartPlan): Promise<void> {
    await Promise.all([prepareFiles(plan), handOverSockets(plan)]);
    const [program = '', ...args] = plan.command;
    const child = processes.spawn(program, args, {
      stdio: [0, 1, 2, ...plan.inputs.map(() => 'pipe' as const)],
    });
    plan.inputs.forEach((input, index) =>
      (child.stdio[3 + index] as Writable).on('error', () => undefined).end(input, 'base64'),
    );
    child.on('exit', (code) => process.exit(code ?? 1));
  }

  process.on('uncaughtException', fail).on('disconnect', () => process.exit(1));
  process.on('message', (message: ToStarter) => {
    if ('plan' in message) return void start(message.plan).catch(fail);
    const socket = net.connect(message.dial, () => void send({ id: message.id }, socket));
    socket.on('error', ({ code }: NodeJS.ErrnoException) => void send({ id: message.id, error: code }));
  });
}

export const STARTER = `(${starter.toString()})(require)`;

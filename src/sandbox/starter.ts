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
  /** The mounts to make read-only. */
  readOnly: string[];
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

  /** `lower` is the command's descriptor 3. */
  const mount = (plan: StartPlan, what: string, args: string[], lower = '/') =>
    new Promise<void>((done, failed) =>
      processes
        .spawn(plan.mount, ['-n', ...args], {
          stdio: ['ignore', 'ignore', 'ignore', fs.openSync(lower, 'r')],
        })
        .on('error', failed)
        .on('exit', (code) => (code === 0 ? done() : failed(new Error(`mounting ${what} was refused`)))),
    );

  /** What the user's shell or CI runner left open would be passed on to the server. Node's own are close-on-exec. */
  function closeInherited(): void {
    const CLOSE_ON_EXEC = 0o2000000;
    for (const descriptor of fs.readdirSync('/proc/self/fdinfo').map(Number)) {
      const path = `/proc/self/fdinfo/${descriptor}`;
      if (descriptor <= 3 || !fs.existsSync(path)) continue;
      const [, flags = ''] = /^flags:\s*(\d+)/m.exec(fs.readFileSync(path, 'latin1')) ?? [];
      if ((Number.parseInt(flags, 8) & CLOSE_ON_EXEC) === 0) fs.closeSync(descriptor);
    }
  }

  async function prepareFiles(plan: StartPlan): Promise<void> {
    await mount(plan, 'a tmpfs', ['-t', 'tmpfs', '-o', plan.scratchOptions, 'tmpfs', plan.scratch]);
    process.chdir(plan.scratch);
    const layers = plan.overlays.map((lower, index) => {
      for (const part of ['upper', 'work', 'merged']) fs.mkdirSync(`${index}/${part}`, { recursive: true });
      // A descriptor stands for the lower folder, since its path could hold a comma.
      const options = `userxattr,lowerdir=/proc/self/fd/3,upperdir=${index}/upper,workdir=${index}/work`;
      const args = ['-t', 'overlay', '-o', options, 'overlay', `${index}/merged`];
      return mount(plan, `an overlay on ${lower}`, args, lower);
    });
    const locks = plan.readOnly.map((at) => mount(plan, `${at} read-only`, ['-o', 'remount,bind,ro', at]));
    for (const folder of plan.folders) fs.mkdirSync(folder, { recursive: true });
    for (const { path, content, mode } of plan.files)
      fs.writeFileSync(place(path), content, { encoding: 'base64', mode });
    // A file that may not be read is left out.
    const copies = plan.copies.map(({ source, path }) =>
      fs.promises.copyFile(source, place(path)).catch(() => undefined),
    );
    await Promise.all([...layers, ...locks, ...copies]);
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
    closeInherited();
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

  function dial(address: Address, id: number): void {
    // Only names of loopback are dialled, and the machine's resolver has no say in them.
    const loopback = [
      { address: '127.0.0.1', family: 4 },
      { address: '::1', family: 6 },
    ];
    const lookup: Net.LookupFunction = (_name, _options, found) => setImmediate(found, null, loopback);
    const socket = net.connect(
      { ...address, lookup, autoSelectFamily: true },
      () => void send({ id }, socket),
    );
    socket.on('error', ({ code }: NodeJS.ErrnoException) => void send({ id, error: code }));
  }

  process.on('uncaughtException', fail).on('disconnect', () => process.exit(1));
  process.on('message', (message: ToStarter) => {
    if ('plan' in message) start(message.plan).catch(fail);
    else dial(message.dial, message.id);
  });
}

export const STARTER = `(${starter.toString()})(require)`;

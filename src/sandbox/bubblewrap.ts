// The two nested bubblewrap commands. The outer one makes a network with only loopback, and may mount; strace and the
// starter live there. The inner one has no privilege, and sees nothing but the view.
import { join } from 'node:path';
import { isWithin } from '../model/paths.js';
import { MARKERS } from '../model/sandbox.js';
import { mountPoints } from './paths.js';
import type { Programs } from './requirements.js';
import { seccompFilter } from './seccomp.js';
import { STARTER, type StartPlan } from './starter.js';
import { straceArguments } from './strace.js';
import { HOST_NAME, type MadeFile } from './system-files.js';
import type { Mount } from './view.js';

const ROOT = 'root';
const SHARED_MEMORY = 'shm';
const DEVICES = /^\/dev(?:\/(?:null|zero|full|u?random|tty))?$/;
/** Room past the limit, so that we see it passed before the server sees a full disk. */
const DISK_SLACK_MIB = 64;
export const MOST_FILES = 200_000;

export interface Contents {
  mounts: Mount[];
  files: MadeFile[];
  workingFolder: string;
  env: Record<string, string>;
  argv: string[];
  diskMib: number;
}

export function outerCommand({ bwrap }: Programs): { command: string; args: string[] } {
  const namespaces = ['--unshare-user', '--unshare-net', '--uid', '0', '--gid', '0', '--cap-add', 'ALL'];
  return {
    command: bwrap,
    args: [...namespaces, '--die-with-parent', '--dev-bind', '/', '/', '--', process.execPath, '-e', STARTER],
  };
}

function mountArguments(mounts: Mount[], scratch: string): string[] {
  let layers = 0;
  return mounts.flatMap((mount) => {
    if (mount.kind === 'overlay') return ['--bind', join(scratch, String(layers++), 'merged'), mount.at];
    if (mount.kind === 'empty') return ['--bind', join(scratch, ROOT, mount.at), mount.at];
    if (mount.kind === 'link') return ['--symlink', mount.target, mount.at];
    return mount.kind === 'read-only' ? ['--ro-bind', mount.source, mount.at] : [];
  });
}

function innerArguments({ mounts, workingFolder, env }: Contents, scratch: string): string[] {
  return [
    ['--unshare-user', '--disable-userns', '--cap-drop', 'ALL'],
    ['--unshare-pid', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try'],
    ['--uid', String(process.getuid?.()), '--gid', String(process.getgid?.()), '--hostname', HOST_NAME],
    ['--new-session', '--die-with-parent'],
    ['--bind', join(scratch, ROOT), '/', ...mountArguments(mounts, scratch)],
    // Root needs no capability to change the kernel's settings in /proc/sys.
    ['--proc', '/proc', '--remount-ro', '/proc'],
    ['--dev', '/dev', '--bind', join(scratch, SHARED_MEMORY), '/dev/shm', '--remount-ro', '/dev'],
    ['--chdir', workingFolder, '--clearenv'],
    ...Object.entries(env).map((variable) => ['--setenv', ...variable]),
  ].flat();
}

/** The devices inside are the machine's own, and root could change their modes. A read-only mount leaves them usable. */
function deviceMounts(): string[] {
  return process.getuid?.() === 0 ? [...new Set(mountPoints())].filter((point) => DEVICES.test(point)) : [];
}

/** The server's variables go through a descriptor: they must neither show in `ps` nor act on the outer programs. */
export function startPlan(
  contents: Contents,
  programs: Programs,
  scratch: string,
  trace: string,
): Omit<StartPlan, 'nameServer' | 'listeners'> {
  const { mounts, files, argv, diskMib } = contents;
  const empty = mounts.flatMap(({ kind, at }) => (kind === 'empty' ? at : []));
  const options = Buffer.from(
    innerArguments(contents, scratch)
      .map((word) => `${word.replaceAll('\0', '')}\0`)
      .join(''),
  );
  return {
    mount: programs.mount,
    scratch,
    scratchOptions: `size=${diskMib + DISK_SLACK_MIB}m,nr_inodes=${2 * MOST_FILES},mode=755`,
    folders: [
      SHARED_MEMORY,
      ...['/tmp', '/var/tmp', MARKERS.folder, ...empty].map((folder) => join(ROOT, folder)),
    ],
    files: files
      .filter(({ path }) => !mounts.some(({ kind, at }) => kind === 'link' && isWithin(path, at)))
      .map((file) => ({ ...file, path: join(ROOT, file.path) })),
    copies: mounts.flatMap((mount) =>
      mount.kind === 'copy' ? { source: mount.source, path: join(ROOT, mount.at) } : [],
    ),
    overlays: mounts.flatMap((mount) => (mount.kind === 'overlay' ? mount.source : [])),
    readOnly: deviceMounts(),
    command: [
      programs.strace,
      ...straceArguments(trace),
      programs.bwrap,
      '--args',
      '3',
      '--seccomp',
      '4',
      '--',
      ...argv,
    ],
    inputs: [options, seccompFilter()].map((input) => input.toString('base64')),
  };
}

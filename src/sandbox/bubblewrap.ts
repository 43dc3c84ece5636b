// The two nested bubblewrap commands. The outer one makes a network with only loopback, and may mount; strace and the
// starter live there. The inner one has no privilege, and sees nothing but the view.
import { join } from 'node:path';
import { MARKERS } from '../model/sandbox.js';
import type { Programs } from './requirements.js';
import { seccompFilter } from './seccomp.js';
import { STARTER, type StartPlan } from './starter.js';
import { straceArguments } from './strace.js';
import { HOST_NAME, type MadeFile } from './system-files.js';
import type { Mount } from './view.js';

const ROOT = 'root';
const SHARED_MEMORY = 'shm';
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
  const identity = [
    '--uid',
    String(process.getuid?.()),
    '--gid',
    String(process.getgid?.()),
    '--hostname',
    HOST_NAME,
  ];
  return [
    ...[
      '--unshare-user',
      '--unshare-pid',
      '--unshare-ipc',
      '--unshare-uts',
      '--unshare-cgroup-try',
      '--disable-userns',
    ],
    ...[...identity, '--cap-drop', 'ALL', '--new-session', '--die-with-parent'],
    ...['--bind', join(scratch, ROOT), '/', ...mountArguments(mounts, scratch)],
    ...[
      '--proc',
      '/proc',
      '--dev',
      '/dev',
      '--bind',
      join(scratch, SHARED_MEMORY),
      '/dev/shm',
      '--remount-ro',
      '/dev',
    ],
    ...[
      '--chdir',
      workingFolder,
      '--clearenv',
      ...Object.entries(env).flatMap((variable) => ['--setenv', ...variable]),
    ],
  ];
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
    files: files.map((file) => ({ ...file, path: join(ROOT, file.path) })),
    copies: mounts.flatMap((mount) =>
      mount.kind === 'copy' ? { source: mount.source, path: join(ROOT, mount.at) } : [],
    ),
    overlays: mounts.flatMap((mount) => (mount.kind === 'overlay' ? mount.source : [])),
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

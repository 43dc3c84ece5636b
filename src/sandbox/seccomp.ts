// The system calls that would get past the namespaces or past strace, as a classic BPF program for seccomp.

interface Architecture {
  audit: number;
  socket: number;
  /** io_uring_setup, add_key, request_key, keyctl, bpf, perf_event_open, userfaultfd, ptrace and syslog. */
  refused: number[];
}

const ARCHITECTURES: Record<string, Architecture | undefined> = {
  x64: { audit: 0xc000003e, socket: 41, refused: [425, 248, 249, 250, 321, 298, 323, 101, 103] },
  arm64: { audit: 0xc00000b7, socket: 198, refused: [425, 217, 218, 219, 280, 241, 282, 117, 116] },
};
/** Unix, IPv4, IPv6 and netlink. Others, such as vsock, are not confined to the network namespace. */
const SOCKET_FAMILIES = [1, 2, 10, 16];
const FIRST_X32_CALL = 0x40000000;

const OFFSETS = { call: 0, architecture: 4, firstArgument: 16 };
const ALLOW = 0x7fff0000;
const ENOSYS = 0x50000 + 38;
const EAFNOSUPPORT = 0x50000 + 97;

type Instruction = [code: number, skipIfTrue: number, skipIfFalse: number, operand: number];

const load = (offset: number): Instruction => [0x20, 0, 0, offset];
const answer = (action: number): Instruction => [0x06, 0, 0, action];
const ifEqual = (value: number, action: number): Instruction[] => [[0x15, 0, 1, value], answer(action)];
const unlessEqual = (value: number, action: number): Instruction[] => [[0x15, 1, 0, value], answer(action)];
const ifAtLeast = (value: number, action: number): Instruction[] => [[0x35, 0, 1, value], answer(action)];

export function hasFilter(architecture: string): boolean {
  return architecture in ARCHITECTURES;
}

export function seccompFilter(): Buffer {
  const { audit, socket, refused } = ARCHITECTURES[process.arch] as Architecture;
  const program = [
    load(OFFSETS.architecture),
    ...unlessEqual(audit, ENOSYS),
    load(OFFSETS.call),
    ...ifAtLeast(FIRST_X32_CALL, ENOSYS),
    ...refused.flatMap((call) => ifEqual(call, ENOSYS)),
    ...unlessEqual(socket, ALLOW),
    load(OFFSETS.firstArgument),
    ...SOCKET_FAMILIES.flatMap((family) => ifEqual(family, ALLOW)),
    answer(EAFNOSUPPORT),
  ];
  const bytes = Buffer.alloc(8 * program.length);
  program.forEach(([code, skipIfTrue, skipIfFalse, operand], index) => {
    bytes.writeUInt16LE(code, 8 * index);
    bytes.set([skipIfTrue, skipIfFalse], 8 * index + 2);
    bytes.writeUInt32LE(operand, 8 * index + 4);
  });
  return bytes;
}

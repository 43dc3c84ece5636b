import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const LISTEN = '0A';

/** /proc writes an address as 32-bit words in little-endian hexadecimal. */
function addressOf(hex: string): string {
  const bytes = Buffer.from(hex, 'hex').swap32();
  if (bytes.length === 4) return bytes.join('.');
  if (bytes.toString('hex').startsWith(`${'0'.repeat(20)}ffff`)) return bytes.subarray(12).join('.');
  return new URL(`http://[${bytes.toString('hex').replace(/.{4}(?!$)/g, '$&:')}]`).hostname.slice(1, -1);
}

function parseProcTable(table: string, port: number): string[] {
  return table
    .split('\n')
    .slice(1)
    .flatMap((line) => {
      const [, local = '', , state] = line.trim().split(/\s+/);
      const [address = '', hexPort = ''] = local.split(':');
      return state === LISTEN && Number.parseInt(hexPort, 16) === port ? [addressOf(address)] : [];
    });
}

/** Windows writes `[::]:80` and macOS `*.80`. A listener's foreign address has no port, in any language. */
export function parseNetstat(output: string, port: number): string[] {
  const row = new RegExp(`^\\s*tcp\\S*\\s+(?:\\d+\\s+\\d+\\s+)?(\\S+)[.:]${port}\\s+\\S*[.:][0*]\\s`, 'gim');
  return [...output.matchAll(row)].map(([, address = '']) =>
    address === '*' ? '0.0.0.0' : address.replace(/^\[|\]$/g, ''),
  );
}

/** The addresses that listen on a TCP port, read from the system's socket table. Nothing is connected to. With `pid`, in that process's network. */
export function listenersOn(port: number, pid: number | 'self' = 'self'): string[] | undefined {
  const tables = [`/proc/${pid}/net/tcp`, `/proc/${pid}/net/tcp6`].filter((path) => existsSync(path));
  const netstat = () =>
    (spawnSync('netstat', ['-an'], { encoding: 'utf8', windowsHide: true }).stdout as string | null) ?? '';
  const found =
    tables.length > 0
      ? tables.flatMap((path) => parseProcTable(readFileSync(path, 'latin1'), port))
      : parseNetstat(netstat(), port);
  return found.length > 0 ? [...new Set(found)].sort() : undefined;
}

import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { IncompleteError } from '../../model/errors.js';
import type { StdioTarget } from '../../model/target.js';
import type { SandboxedServer } from '../../sandbox/sandboxed-server.js';
import { addressOf } from '../../transport/proxy.js';
import { ServerProcess, withOutput } from '../../transport/server-process.js';

const POLL_MS = 25;

function accepts(url: URL, sandbox?: SandboxedServer): Promise<boolean> {
  if (sandbox)
    return sandbox.dial(addressOf(url)).then(
      (socket) => Boolean(socket.destroy()),
      () => false,
    );
  return new Promise((resolve) => {
    const socket = connect({ ...addressOf(url), timeout: 1000 });
    const finish = (open: boolean) => () => {
      socket.destroy();
      resolve(open);
    };
    socket.on('connect', finish(true)).on('error', finish(false)).on('timeout', finish(false));
  });
}

/** Starts the process behind an HTTP target, and waits until its port takes connections. */
export async function startServer(
  start: StdioTarget,
  url: URL,
  timeoutMs: number,
  signal: AbortSignal,
  sandbox?: SandboxedServer,
): Promise<ServerProcess> {
  const unreachable = (message: string, server?: ServerProcess) =>
    new IncompleteError(withOutput(message, server), 'unreachable');
  if (!sandbox && (await accepts(url))) {
    throw unreachable(
      "Something already listens on the URL's port, and would be audited in place of the --start command. Stop it, or leave out --start.",
    );
  }
  const server = await (sandbox?.start() ?? ServerProcess.start(start));
  if (!(server instanceof ServerProcess)) throw unreachable(`The --start command failed: ${server.detail}.`);
  server.child.stdout.on('data', server.remember);
  let ended: string | undefined;
  void server.ended.then(({ detail }) => (ended = detail));
  try {
    for (
      const deadline = performance.now() + timeoutMs;
      !(await accepts(url, sandbox));
      await sleep(POLL_MS)
    ) {
      signal.throwIfAborted();
      sandbox?.checkLimits();
      // A launcher that exits with 0 may have left the server running in the background.
      if (ended !== undefined && server.child.exitCode !== 0)
        throw unreachable(`The --start command failed: ${ended}.`, server);
      if (performance.now() < deadline) continue;
      throw unreachable(
        `Nothing listened on the URL's port within ${timeoutMs / 1000} s of the --start command. Check the port, or raise --startup-timeout.`,
        server,
      );
    }
    return server;
  } catch (error) {
    await server.stop();
    throw error;
  }
}

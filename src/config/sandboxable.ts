import { isLoopbackHost } from '../detect/hosts.js';
import { isInProcess } from '../model/in-process.js';
import type { Target } from '../model/target.js';

/** Why the target cannot be put in the sandbox; undefined if it can. */
export function sandboxProblem(target: Target): string | undefined {
  if (isInProcess(target))
    return 'The sandbox cannot contain an in-process server. Name its command as the target.';
  if (!('url' in target)) return undefined;
  if (!target.start)
    return 'The sandbox can contain only a server that it starts. Add --start "COMMAND", or leave out --sandbox.';
  return isLoopbackHost(new URL(target.url).hostname)
    ? undefined
    : "In the sandbox, the URL must name the server's port on localhost or 127.0.0.1.";
}

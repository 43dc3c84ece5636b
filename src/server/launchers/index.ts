import type { Config } from '../../config/resolve.js';
import { factoryOf } from '../../model/in-process.js';
import type { Target } from '../../model/target.js';
import type { SandboxedServer } from '../../sandbox/sandboxed-server.js';
import { InProcessLauncher } from './in-process.js';
import type { Launcher } from './launcher.js';
import { ProcessLauncher } from './process.js';

/** With a sandbox, the launcher starts its command there. */
export async function launcherFor(
  target: Target,
  config: Config,
  signal: AbortSignal,
  sandbox?: SandboxedServer,
): Promise<Launcher> {
  const factory = factoryOf(target);
  if (factory) return new InProcessLauncher(factory, config.startupMs, signal);
  if (!('url' in target)) return new ProcessLauncher(target, sandbox);
  // The HTTP code is loaded only for HTTP targets.
  const { staticCredentials } = await import('../../auth/static-credentials.js');
  const { UrlLauncher } = await import('./url.js');
  return new UrlLauncher(target, staticCredentials(target), config, signal, sandbox);
}

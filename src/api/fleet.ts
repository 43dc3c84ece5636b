import { resolveOptions } from '../config/resolve.js';
import { describeTarget } from '../config/targets.js';
import type { Options } from '../model/options.js';
import { checkPath } from './arguments.js';
import { checkFleet, isBroken, isFleet } from './check-fleet.js';
import type { Fleet, Targets } from './input-types.js';

/** Reads the servers in an MCP client's config file, and starts none. Its variables come from `env`. */
export async function readClientConfig(
  path: string,
  env: Record<string, string | undefined> = process.env,
): Promise<Fleet> {
  const clients = await import('../config/clients/index.js');
  const { entries, disabled, secrets } = await clients.readClientConfig(
    checkPath(path, 'readClientConfig'),
    env,
  );
  return { targets: entries, file: path, disabled, secrets };
}

/** A line for each server that the options choose, with secrets masked: what would be started or reached. */
export async function describeTargets(given: Targets, options?: Options): Promise<string[]> {
  const runner = await import('../runner/fleet.js');
  const fleet = checkFleet(given);
  const secrets = runner.secretsOf(fleet);
  const chosen = runner.chooseEntries(fleet, resolveOptions(options)).map((entry) => {
    const text = isBroken(entry) ? `cannot be used. ${entry.problem}` : describeTarget(entry);
    return entry.name === undefined ? text : `${entry.name}: ${text}`;
  });
  const disabled = isFleet(given) ? (given.disabled ?? []) : [];
  return [...chosen, ...disabled.map((name) => `${name}: disabled, so left out`)].map((line) =>
    secrets.mask(line),
  );
}

/** The values that reports on these servers mask, in the clear, so that a CI runner can mask them in its log too. */
export async function secretsOf(given: Targets): Promise<string[]> {
  return (await import('../runner/fleet.js')).secretsOf(checkFleet(given)).all;
}

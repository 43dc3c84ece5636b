// Sharing what a setup made among the runs of one connection.
import type { Trace } from '../model/exchange.js';
import type { Program, Setup } from '../model/scenario.js';
import type { Client } from '../server/client.js';

type Made = Pick<Trace, 'exchanges' | 'cutShort'>;

/** A new process or session may have forgotten every object. */
const madeOn = new WeakMap<Client, WeakMap<Setup, Made & { renewals: number }>>();

export async function prepared(
  client: Client,
  setup: Setup,
  run: (program: Program) => Promise<Made>,
): Promise<Made & { reused?: boolean }> {
  const known = madeOn.get(client) ?? new WeakMap<Setup, Made & { renewals: number }>();
  madeOn.set(client, known);
  const earlier = known.get(setup);
  if (earlier?.renewals === client.renewals) return { ...earlier, reused: true };
  const made = await run(setup.program());
  // What came during the setup is no evidence about the scenario.
  client.connection.endTrace();
  if (!made.cutShort) known.set(setup, { ...made, renewals: client.renewals });
  return made;
}

export function useUp(client: Client, setup: Setup): void {
  madeOn.get(client)?.delete(setup);
}

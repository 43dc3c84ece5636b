import type { LiveCheck } from '../../model/check.js';
import type { Peer, Wire } from '../../model/scenario.js';
import type { Ledger } from '../../results/ledger.js';
import { decideCalls, type CallDecisions } from '../call-policy.js';
import type { Callable } from './callables.js';
import type { Discovery } from './discover.js';
import { Observer } from './observer.js';
import { peerOf } from './peers.js';
import type { Player } from './player.js';

/** A discovered server in one era. */
export interface Side {
  peer: Peer;
  wire: Wire;
}

/** A discovered server, ready for traffic. */
export interface Session {
  player: Player;
  observer: Observer;
  ledger: Ledger;
  /** The modern one first. */
  sides: Side[];
  decisions: CallDecisions;
  /** Inputs by tool and schema, so that two eras do not generate them twice. */
  generated: Map<string, Callable | undefined>;
}

/** Decides the call policy on what was discovered, and tells the gate. */
export async function openSession(
  { player, faces }: Discovery,
  ledger: Ledger,
  checks: LiveCheck[],
): Promise<Session> {
  const { link } = player;
  const sides: Side[] = [];
  for (const face of faces)
    sides.push({ wire: face.wire, peer: await peerOf(face, faces.length > 1, link, ledger) });
  const decisions = decideCalls(
    sides.flatMap(({ peer }) => peer.server.tools),
    link.target,
    link.config.policy,
  );
  link.gate.learn(
    decisions,
    sides.every(({ peer }) => !peer.server.partial.includes('tools')),
  );
  return {
    player,
    observer: new Observer(checks, ledger, link.target),
    ledger,
    sides,
    decisions,
    generated: new Map(),
  };
}

/** Shows the checks the traffic of discovery itself. */
export async function observeDiscovery(
  { faces, refusal }: Discovery,
  { observer, sides }: Session,
): Promise<void> {
  for (const [index, { peer }] of sides.entries()) {
    const { handshake, lists } = faces[index] ?? faces[0];
    await observer.observe(handshake, peer);
    // It is not in the peer's era, so no watcher may hold it to that era's rules.
    if (refusal) await observer.observe({ ...refusal, invalid: true }, peer);
    for (const { outcome } of lists.values()) await observer.observeAll(outcome, peer);
  }
}

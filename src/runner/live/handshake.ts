import type { Exchange, Trace, WireEra } from '../../model/exchange.js';
import { resultOf } from '../../protocol/replies.js';
import { LATEST_LEGACY_VERSION } from '../../protocol/versions.js';
import type { Connection } from '../../transport/connection.js';

export type Handshake = Trace & { exchanges: [Exchange, ...Exchange[]] };

export function handshakeTrace(
  connection: Connection,
  era: WireEra,
  exchanges: Handshake['exchanges'],
): Handshake {
  return { name: 'handshake', era, connection: 'bare', exchanges, frames: connection.endTrace() };
}

/** Opens the connection in its era. Whether the server agreed is in the first exchange. */
export async function shakeHands(connection: Connection, timeoutMs: number): Promise<Handshake> {
  const { era, wire } = connection;
  const opening = await connection.exchange(
    era === 'modern' ? wire.probe() : wire.initialize(LATEST_LEGACY_VERSION),
    { timeoutMs },
  );
  if (era === 'modern' || !resultOf(opening.reply)) return handshakeTrace(connection, era, [opening]);
  const step = wire.notification('notifications/initialized');
  if (connection.transport === 'http')
    return handshakeTrace(connection, era, [opening, await connection.exchange(step)]);
  // Elsewhere nothing comes back for a notification, so there is nothing to wait for.
  await connection.post(step);
  return handshakeTrace(connection, era, [opening, { step, reply: { kind: 'silence' }, frames: [] }]);
}

import type { Exchange, Reply, Trace, WireEra } from '../model/exchange.js';
import { resultOf } from '../protocol/replies.js';
import { LATEST_LEGACY_VERSION } from '../protocol/versions.js';
import type { Client } from './client.js';
import type { ServerInstance } from './instance.js';

/** The traffic that opened a connection, or tried to. */
export interface Handshake {
  client: Client;
  /** The exchange that says whether the server agreed. */
  opening: Exchange;
  trace: Trace;
}

export function handshakeOf(client: Client, opening: Exchange, ...rest: Exchange[]): Handshake {
  const { connection } = client;
  const exchanges = [opening, ...rest];
  return {
    client,
    opening,
    trace: {
      name: 'handshake',
      era: connection.era,
      connection: 'bare',
      exchanges,
      frames: connection.endTrace(),
    },
  };
}

export function agreed({ opening }: Handshake): boolean {
  return resultOf(opening.reply) !== undefined;
}

/** Opens the connection in its era. */
export async function shakeHands(client: Client, timeoutMs: number): Promise<Handshake> {
  const { connection } = client;
  const { era, wire } = connection;
  const first = era === 'modern' ? wire.probe() : wire.initialize(LATEST_LEGACY_VERSION);
  const opening = await client.send(first, { timeoutMs });
  if (era === 'modern' || !resultOf(opening.reply)) return handshakeOf(client, opening);
  const step = wire.notification('notifications/initialized');
  if (connection.transport === 'http') return handshakeOf(client, opening, await client.sendPatiently(step));
  // Elsewhere nothing comes back for a notification, so there is nothing to wait for.
  await connection.post(step);
  const reply: Reply = { kind: 'silence' };
  return handshakeOf(client, opening, { step, reply, frames: [] });
}

/** A new connection and its handshake. */
export async function openConnection(
  instance: ServerInstance,
  era: WireEra,
  timeoutMs = instance.config.startupMs,
  options?: { beside: boolean },
): Promise<Handshake> {
  return shakeHands(await instance.connect(era, options), timeoutMs);
}

// What the live checks of every suite share.
import { notApplicable, type LiveObservation, type Untested } from '../model/check.js';
import type { Exchange } from '../model/exchange.js';
import type { DiscoveredServer } from '../model/scenario.js';
import { describeReply } from '../protocol/replies.js';

export function declares(server: DiscoveredServer, capability: string): boolean {
  return (server.capabilities[capability] ?? false) !== false;
}

export function undeclared(capability: string): Untested {
  return notApplicable(`The server does not declare the ${capability} capability.`);
}

export function unexpected(
  exchange: Exchange,
  expected: string,
  actual = describeReply(exchange.reply),
): LiveObservation {
  const message = `Expected ${expected} for ${exchange.step.label}; received ${actual}.`;
  return { message, expected, actual, exchange };
}

import { setTimeout as sleep } from 'node:timers/promises';
import type { Exchange, Frame, Step } from '../model/exchange.js';
import type { Client } from '../server/client.js';
import { withStreamRefusal, type Connections } from '../server/connections.js';
import { confirmRefusal } from './confirm-refusal.js';

/** Two sockets have no order, and a call is overlapped only if it is read before the other client's request. */
const HEAD_START_MS = 2;

/** The clients that send one scenario: the one that it was given, and a second once a step asks for that. */
export class Speakers {
  private second?: Client;

  constructor(
    private readonly connections: Connections,
    private readonly first: Client,
  ) {}

  async sendAll(steps: Step[]): Promise<Exchange[]> {
    if (steps.some(({ client }) => client === 'second')) this.second ??= await this.join();
    const sent: Promise<Exchange>[] = [];
    for (const step of steps) {
      const exchange = this.send(step);
      sent.push(exchange);
      // A failure that is not awaited here comes out of the Promise.all below.
      if (step.overlap) exchange.catch(() => undefined);
      else await exchange;
      if (step.overlap && step.method === 'tools/call' && this.second) await sleep(HEAD_START_MS);
    }
    const exchanges: Exchange[] = [];
    for (const exchange of await Promise.all(sent)) {
      const [own, other] = this.clientsFor(exchange.step);
      exchanges.push(await confirmRefusal(this.connections, exchange, own, other));
    }
    return exchanges;
  }

  /** Disconnects the second client, and returns all that it received. */
  async dismiss(): Promise<Frame[] | undefined> {
    const frames = this.second?.connection.endTrace();
    if (this.second) await this.connections.instance.disconnect(this.second);
    return frames;
  }

  private async join(): Promise<Client> {
    const client = await this.connections.instance.connect(this.first.connection.era, { beside: true });
    client.renewsSession = true;
    return client;
  }

  /** Its sender comes first. */
  private clientsFor({ client }: Step): [Client, Client | undefined] {
    return client === 'second' && this.second ? [this.second, this.first] : [this.first, this.second];
  }

  private async send(step: Step): Promise<Exchange> {
    const exchange = await this.clientsFor(step)[0].send(step);
    return step.client === 'second' ? withStreamRefusal(this.connections.instance, exchange) : exchange;
  }
}

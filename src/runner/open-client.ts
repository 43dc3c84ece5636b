import { setMaxListeners } from 'node:events';
import type { Config } from '../config/resolve.js';
import type { ProbeClient, ToolResult } from '../model/client.js';
import { IncompleteError, UsageError } from '../model/errors.js';
import type { Step, WireEra } from '../model/exchange.js';
import type { Tool } from '../model/inventory.js';
import type { JsonObject } from '../model/json.js';
import type { Wire } from '../model/scenario.js';
import type { OneServer, Target } from '../model/target.js';
import { readingInventory } from '../protocol/inventory.js';
import { LISTS } from '../protocol/lists.js';
import type { Client } from '../server/client.js';
import { declaredIn, discoverTools } from '../server/discovery.js';
import type { ServerInstance } from '../server/instance.js';
import { followListChanges, lacksTools } from '../server/list-changes.js';
import { decideCalls, trafficRefusal } from './call-policy.js';
import { runListing } from './confirm-crash.js';
import { resultsBeforeStart, secretsOf, withLease, type Lease } from './fleet.js';
import { callStep, requestStep, resultOrThrow, senderOn } from './own-requests.js';
import { inTurns } from './turns.js';

const DISCOVERY = ['ping', 'server/discover', ...Object.values(LISTS).map(({ method }) => method)];
/** Node sets the symbol only in its main context before version 24, and a test runner may use another. */
const ASYNC_DISPOSE = (Symbol.asyncDispose as symbol | undefined) ?? Symbol.for('nodejs.asyncDispose');

function mayCall(target: Target, { policy }: Config): boolean {
  return !('url' in target) || policy.authorized;
}

export function checkAuthorized(
  { method = '' }: Step,
  { target, config }: Pick<ServerInstance, 'target' | 'config'>,
): void {
  const calls = method === 'tools/call';
  const allowed = calls
    ? mayCall(target, config)
    : DISCOVERY.includes(method) || trafficRefusal(target, config.policy, false) === undefined;
  if (allowed) return;
  throw new UsageError(
    `${calls ? 'Calling tools over HTTP' : 'Sending more than discovery to a remote server'} needs { authorized: true } in connect(), which says that you own this server or may test it.`,
  );
}

/** A server that has died is not replaced, since its state is gone. */
function requester(
  client: Client,
  instance: ServerInstance,
): (build: (wire: Wire) => Step) => Promise<JsonObject> {
  const send = senderOn(client);
  return async (build) => {
    instance.signal.throwIfAborted();
    const step = build(client.connection.wire);
    checkAuthorized(step, instance);
    return resultOrThrow(await send(step), instance);
  };
}

function clientOf(
  client: Client,
  tools: Tool[],
  instance: ServerInstance,
  close: () => Promise<void>,
): ProbeClient {
  const send = requester(client, instance);
  const methods: Omit<ProbeClient, symbol> = {
    era: client.connection.era,
    tools,
    async callTool(name, args) {
      const result = await send((wire) => callStep(wire, tools, name, args));
      if (result.resultType !== 'input_required') return result as ToolResult;
      throw new IncompleteError(
        "The tool asked for input that only a person or a model can give. Use request('tools/call', params) to see and answer its requests.",
      );
    },
    request: (method, params) => send((wire) => requestStep(wire, method, params)),
    close,
  };
  return { ...methods, [ASYNC_DISPOSE]: close } as ProbeClient;
}

async function connectAndList({ instance, gate, start }: Lease, era?: WireEra): Promise<[Client, Tool[]]> {
  const { target, config, signal } = instance;
  let discovery = await discoverTools(instance, runListing, era);
  if (lacksTools(discovery, [])) discovery = (await followListChanges(discovery, runListing)) ?? discovery;
  const [known] = discovery.eras;
  const { gap, tolerable } = known?.lists.get('tools') ?? {};
  if (gap && !tolerable) throw new IncompleteError(instance.explain(gap.message), gap.status);
  const { tools } = (await inTurns(readingInventory(start.name, declaredIn(discovery)), signal)).inventory;
  gate.learn(await inTurns(decideCalls(tools, target, config.policy), signal), mayCall(target, config));
  return [await discovery.connections.shared(known?.era ?? 'legacy'), tools];
}

/** Holds a lease on the server until the client is closed or the caller's signal aborts. */
export async function openClient(
  { target, secrets }: OneServer,
  config: Config,
  era?: WireEra,
): Promise<ProbeClient> {
  config.signal?.throwIfAborted();
  const start = resultsBeforeStart(target, secretsOf({ entries: [target], secrets }));
  const life = new AbortController();
  setMaxListeners(0, life.signal);
  const ended = new Promise((resolve) => life.signal.addEventListener('abort', resolve));
  const forward = () => life.abort(config.signal?.reason);
  config.signal?.addEventListener('abort', forward);

  let opened!: (client: ProbeClient) => void;
  const ready = new Promise<ProbeClient>((resolve) => (opened = resolve));
  const close = async () => {
    life.abort(
      new UsageError('The client is closed. Await each request before close(), or connect() again.'),
    );
    await leased;
  };
  const leased: Promise<ProbeClient> = withLease(target, start, config, life.signal, async (lease) => {
    const [client, tools] = await connectAndList(lease, era);
    life.signal.throwIfAborted();
    await lease.gate.permitting(mayCall(target, config) ? tools.map(({ name }) => name) : [], () => {
      opened(clientOf(client, tools, lease.instance, close));
      return ended;
    });
    return ready;
  }).finally(() => config.signal?.removeEventListener('abort', forward));

  try {
    return await Promise.race([ready, leased]);
  } catch (error) {
    if (error instanceof IncompleteError || error instanceof UsageError)
      error.message = start.secrets.mask(error.message);
    throw error;
  }
}

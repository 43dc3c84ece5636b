import type { IncompleteError } from '../../model/errors.js';
import type { WireEra } from '../../model/exchange.js';
import { LIST_NAMES, type ListName } from '../../model/inventory.js';
import { asArray, asString, dig, isObject, type JsonObject } from '../../model/json.js';
import type { Wire } from '../../model/scenario.js';
import { LISTS } from '../../protocol/lists.js';
import { resultOf } from '../../protocol/replies.js';
import { META, MODERN_VERSION } from '../../protocol/versions.js';
import { createWire, idsFrom } from '../../protocol/wire.js';
import { agreed, detect, greet, type Greeting } from './detect.js';
import type { Handshake } from './handshake.js';
import type { Link } from './link.js';
import { readList, type Listing } from './listing.js';
import { Player } from './player.js';

/** Scripts count their ids from here, far from those of a connection's own handshake and probes. */
const FIRST_SCRIPT_ID = 1_000_001;

/** What the server showed in one era. */
export interface Face {
  era: WireEra;
  wire: Wire;
  handshake: Handshake;
  /** The handshake's result. */
  hello: JsonObject;
  lists: Map<ListName, Listing>;
}

/** What is left of a face when the server did not let us in. */
export type Outline = Pick<Face, 'era' | 'hello' | 'lists'> & Partial<Face>;

export interface Discovery {
  player: Player;
  /** The modern one first. */
  faces: [Face, ...Face[]];
  /** The `initialize` that a modern-only server turned down. */
  refusal?: Handshake;
  /** Its interface over all eras, in the shape of a capture. */
  declared: JsonObject & { era: string };
}

async function readFace(
  player: Player,
  { connection, handshake }: Greeting,
  nextId: () => number,
): Promise<Face> {
  const { era } = connection;
  const hello = resultOf(handshake.exchanges[0].reply) ?? {};
  const face: Face = { era, wire: createWire(era, nextId), handshake, hello, lists: new Map() };
  player.adopt(connection);
  for (const list of LIST_NAMES) {
    const declared = Boolean(dig(hello, 'capabilities', LISTS[list].capability));
    // Tools are asked for in any case: a forgotten capability must not hide them from the audit.
    if (!declared && list !== 'tools' && isObject(hello.capabilities)) continue;
    const listing = await readList(player, era, face.wire, list, declared);
    face.lists.set(list, listing);
    if (listing.outcome.lost) break;
  }
  return face;
}

/** The first era's entries, and any that only the other era shows under a name of their own. */
function mergedItems(faces: Outline[], list: ListName): unknown[] {
  const [first = [], other = []] = faces.map(({ lists }) => lists.get(list)?.items ?? []);
  const nameOf = (item: unknown) => dig(item, 'uri') ?? dig(item, 'uriTemplate') ?? dig(item, 'name');
  const names = new Set(first.map(nameOf));
  return [...first, ...other.filter((item) => typeof nameOf(item) === 'string' && !names.has(nameOf(item)))];
}

function versionsOf({ era, hello }: Outline): unknown[] {
  if (era === 'legacy') return [hello.protocolVersion];
  return hello.supportedVersions === undefined ? [MODERN_VERSION] : asArray(hello.supportedVersions);
}

export function declaredBy(faces: Outline[], era: string): Discovery['declared'] {
  const hellos = faces.map(({ hello }) => hello);
  return {
    era,
    protocolVersions: [...new Set(faces.flatMap(versionsOf))],
    identity: hellos.map((hello) => dig(hello, '_meta', META.serverInfo) ?? hello.serverInfo).find(isObject),
    capabilities: hellos[0]?.capabilities,
    instructions: hellos.map((hello) => asString(hello.instructions)).find((text) => text !== undefined),
    ...Object.fromEntries(LIST_NAMES.map((list) => [list, mergedItems(faces, list)])),
    partial: LIST_NAMES.filter((list) => faces.some(({ lists }) => lists.get(list)?.gap)),
  };
}

/** Finds the server's eras and reads its lists in each. The player is left on a legacy connection, if there is one. */
export async function discover(link: Link): Promise<Discovery> {
  const began = performance.now();
  const first = await detect(link);
  const startedIn = performance.now() - began;
  const player = new Player(link, first.era === 'unknown');
  const nextId = idsFrom(FIRST_SCRIPT_ID);
  const faces: Discovery['faces'] = [await readFace(player, first, nextId)];
  if (first.era !== 'modern') return { player, faces, declared: declaredBy(faces, first.era) };

  await player.dropShared();
  const second = await greet(link, 'legacy', link.config.timeoutMs + 2 * startedIn);
  if (agreed(second)) {
    faces.push(await readFace(player, second, nextId));
    return { player, faces, declared: declaredBy(faces, 'dual') };
  }
  await link.disconnect(second.connection);
  return {
    player,
    faces,
    refusal: { ...second.handshake, name: 'refused-handshake' },
    declared: declaredBy(faces, 'modern'),
  };
}

/** The gaps in the lists: those that only limit the audit, and those that leave it unfinished. */
export function gapsOf({ faces }: Discovery): { tolerable: string[]; fatal: IncompleteError[] } {
  const listings = faces.flatMap(({ lists }) => [...lists.values()]);
  return {
    tolerable: listings.flatMap(({ gap, tolerable }) => (gap && tolerable ? gap.message : [])),
    fatal: listings.flatMap(({ gap, tolerable }) => (gap && !tolerable ? gap : [])),
  };
}

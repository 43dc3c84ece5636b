// The real values that one argument could take, from what is known so far.
import { classify } from '../../detect/classify/index.js';
import { choicesOf, descriptionOf, formsOf, parametersOf } from '../../detect/parameters.js';
import type { Tool } from '../../model/inventory.js';
import type { GivenArgument } from '../../model/scenario.js';
import { isInertChoice, MARK } from '../inert-text.js';
import { purposeOf } from './actions.js';
import { echoesOf } from './echoes.js';
import { identifierAt, type Identifier, type Leaf } from './identifiers.js';
import { NEW_NAME } from './new-names.js';
import { isDestination, type OwnObjects } from './own-objects.js';
import { makersOf, type Recipe, type Source } from './recipe.js';

/** A value that a successful call can supply again. */
export interface Offer {
  kind: Identifier['kind'];
  noun?: string;
  /** This run creates it. Any other is someone's real data, and only for tools that read. */
  created: boolean;
  /** One that it had, to see whether it fits a schema. */
  sample: unknown;
  source: Exclude<Source, { kind: 'constant' }>;
}

export interface Knowledge {
  given: readonly GivenArgument[];
  /** The folders on the server's command line, and a few ordinary files in them. */
  folders: readonly string[];
  files: readonly string[];
  /** The URIs of listed resources. */
  resources: readonly string[];
  offers: readonly Offer[];
  own: OwnObjects;
  /** Set in the sandbox, where nothing is real and so a tool that writes may have any value. */
  sandbox?: { workingFolder: string };
}

export const MOST_SOURCES = 4;
const MOST_DEPTH = 4;
const FOLDER_WORDS = /dir|folder|tree|repo|root|cwd|search|workspace|project/i;
const DATE_FORMAT = /\b(?:YYYY|MM|DD|HH)(?:[-/.: T](?:YYYY|MM|DD|HH|SS|mm|ss))+\b/g;
const REVISIONS = /^(?:commit|revision|rev|ref|sha|hash|target|branch|base|head)$/;

/** A source, with a value of it to validate. */
export type Option = { source: Source; sample: unknown };

const constant = (value: unknown): Option => ({ source: { kind: 'constant', value }, sample: value });

function depthOf(recipe: Recipe): number {
  return 1 + Math.max(0, ...makersOf(recipe).map(({ maker }) => depthOf(maker)));
}

function pathOptions(tool: Tool, { path }: Leaf, offers: Offer[], known: Knowledge): Option[] {
  const { action } = purposeOf(tool);
  const name = path.filter((key) => typeof key === 'string').join(' ');
  const wantsFolder = !/file/i.test(name) && FOLDER_WORDS.test(`${name} ${tool.name}`);
  const isRoot = /repo|root|cwd|workspace|project/i.test(name);
  if (action !== 'read' && !isRoot && (action === 'create' || isDestination(path))) {
    const leaf = wantsFolder ? NEW_NAME : `${NEW_NAME}.txt`;
    // Some tools take only an absolute path.
    const absolute = known.sandbox ? [`${known.sandbox.workingFolder}/${leaf}`] : [];
    return [...known.folders.map((folder) => `${folder}/${leaf}`), leaf, ...absolute].map(constant);
  }
  const isFolder = ({ noun }: Offer) => FOLDER_WORDS.test(noun ?? '');
  const [folders, files] = [true, false].map((wanted) =>
    offers.filter((offer) => offer.kind === 'path' && isFolder(offer) === wanted),
  );
  const real = (paths: readonly string[]) => (action === 'read' || known.sandbox ? paths.map(constant) : []);
  const roots = real(
    isRoot && known.sandbox ? [...known.folders, known.sandbox.workingFolder] : known.folders,
  );
  const groups = [
    action === 'read' || isRoot ? [...roots, ...(folders ?? [])] : [...(folders ?? []), ...roots],
    [...(files ?? []), ...real(known.files)],
  ];
  return (wantsFolder ? groups : groups.toReversed()).flatMap((group) => group.slice(0, MOST_SOURCES - 1));
}

function identifierOptions(tool: Tool, leaf: Leaf, identifier: Identifier, known: Knowledge): Option[] {
  const { action, noun: own } = purposeOf(tool);
  const reads = action === 'read';
  const offers = known.offers
    .filter(
      ({ created, source: { maker } }) =>
        (created || reads || known.sandbox !== undefined) &&
        maker.tool.name !== tool.name &&
        depthOf(maker) < MOST_DEPTH,
    )
    .toSorted(
      (a, b) =>
        Number(b.created) - Number(a.created) ||
        Number(b.kind === identifier.kind) - Number(a.kind === identifier.kind),
    );
  if (identifier.kind === 'path') return pathOptions(tool, leaf, offers, known);
  const noun = known.own.nounOf(tool, identifier);
  const alike = (other = '') =>
    other === noun || (reads && REVISIONS.test(other) && REVISIONS.test(noun ?? ''));
  const matching = offers.filter((offer) => alike(offer.noun));
  const fresh =
    typeof leaf.value === 'string' && leaf.value.includes(MARK)
      ? [constant(leaf.value.replace(/qfuzz(?:ref)?/, NEW_NAME))]
      : [];
  const renames = action === 'update' && isDestination(leaf.path);
  if (renames || (action === 'create' && noun === own)) return [...fresh, ...matching];
  if (!reads) return matching;
  const uris = /uri$/i.test(String(leaf.path.at(-1))) ? known.resources.map(constant) : [];
  return [...uris, ...matching, ...offers.filter(({ kind }) => kind !== 'path')];
}

/** Values that a description quotes or spells out, for a parameter whose schema does not list them. */
function quotedOptions(tool: Tool, { path, value }: Leaf): Option[] {
  const parameter = parametersOf(tool).find(
    ({ name }) => name === path.findLast((key) => typeof key === 'string'),
  );
  if (!parameter || typeof value !== 'string' || formsOf(parameter).some(choicesOf)) return [];
  const confirms = classify(tool).confirmations.includes(parameter);
  if (
    purposeOf(tool).action !== 'read' &&
    (identifierAt(tool, path) || (!confirms && purposeOf(tool).action === 'delete'))
  )
    return [];
  const description = formsOf(parameter).map(descriptionOf).join(' ').slice(0, 1000);
  const quoted = [...description.matchAll(/(?<!\w)['"`]([\w][\w /-]{0,39})['"`](?!\w)/g)].map(
    ([, text = '']) => text,
  );
  const moments = (description.match(DATE_FORMAT) ?? []).map((format) =>
    format.replace(/YYYY/, '2020').replace(/MM|DD|HH|SS/gi, '10'),
  );
  return [...new Set([...moments, ...quoted.filter((text) => isInertChoice(text, 'text'))])].map(constant);
}

/** A title names the object in a list, so a new one for each call keeps them apart. */
function titleOptions(tool: Tool, { path, value }: Leaf): Option[] {
  return purposeOf(tool).action === 'create' && path.join() === 'title' && value === MARK
    ? [constant(NEW_NAME)]
    : [];
}

/** `confirm_title` beside an id asks for what the object was called when it was created. */
function retypedOptions(tool: Tool, { path }: Leaf, { offers }: Knowledge): Option[] {
  const [name] = path;
  const confirmation = classify(tool).confirmations.find((each) => each.name === name);
  if (!confirmation || echoesOf(tool).has(confirmation.name)) return [];
  return offers.filter(
    ({ created, noun, source }) =>
      created &&
      noun === purposeOf(tool).noun &&
      source.kind === 'argument' &&
      /^(?:name|title)$/.test(confirmation.words.at(-1) ?? ''),
  );
}

/** What could stand at one place in a tool's arguments, likeliest first. */
export function optionsFor(tool: Tool, leaf: Leaf, known: Knowledge): Option[] {
  const identifier = identifierAt(tool, leaf.path);
  return [
    ...(identifier ? identifierOptions(tool, leaf, identifier, known) : titleOptions(tool, leaf)),
    ...retypedOptions(tool, leaf, known),
    ...quotedOptions(tool, leaf),
  ];
}

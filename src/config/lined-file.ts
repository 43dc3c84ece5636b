import { parseJson, parseYaml } from './parse.js';
import { readText } from './text-file.js';

export type Path = (string | number)[];

/** A YAML or JSON file that people write, and want to be pointed into. */
export interface LinedFile {
  content: unknown;
  /** The line of the value at this path, or of the nearest one around it. */
  lineOf(path: Path): number;
}

type OffsetFinder = (path: Path) => number | undefined;

async function jsonOffsets(text: string): Promise<OffsetFinder> {
  const { parseTree, findNodeAtLocation } = await import('jsonc-parser');
  const tree = parseTree(text, [], { allowTrailingComma: true });
  return (path) => tree && findNodeAtLocation(tree, [...path])?.offset;
}

async function yamlOffsets(text: string): Promise<OffsetFinder> {
  const { parseDocument, isMap, isNode, isScalar } = await import('yaml');
  const document = parseDocument(text);
  return (path) => {
    // A block starts on the line after its key, and the key is what the reader looks for.
    const holder = document.getIn(path.slice(0, -1), true);
    const node = isMap(holder)
      ? holder.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : document.getIn(path, true);
    return isNode(node) ? node.range?.[0] : undefined;
  };
}

export async function readLinedFile(file: string): Promise<LinedFile> {
  const text = readText(file);
  const isJson = /\.jsonc?$/i.test(file);
  const content = await (isJson ? parseJson : parseYaml)(text, file);
  const offsetOf = await (isJson ? jsonOffsets : yamlOffsets)(text);
  const lineOf = (path: Path): number => {
    if (path.length === 0) return 1;
    const offset = offsetOf(path);
    return offset === undefined ? lineOf(path.slice(0, -1)) : text.slice(0, offset).split('\n').length;
  };
  return { content, lineOf };
}

// What a tool declares for the MCP Apps extension.
import type { Tool } from '../model/inventory.js';
import { dig, isArray } from '../model/json.js';

export const APPS_SPEC =
  'https://github.com/modelcontextprotocol/ext-apps/blob/main/specification/2026-01-26/apps.mdx';
export const APP_MIME_TYPE = 'text/html;profile=mcp-app';

/** The address of the tool's view as declared, in the current field or else the deprecated one. */
export function viewOf({ definition }: Tool): { uri: unknown; pointer: string } | undefined {
  return [
    { uri: dig(definition, '_meta', 'ui', 'resourceUri'), pointer: '/_meta/ui/resourceUri' },
    { uri: dig(definition, '_meta', 'ui/resourceUri'), pointer: '/_meta/ui~1resourceUri' },
  ].find(({ uri }) => uri !== undefined && uri !== null);
}

export function isViewUri(uri: unknown): uri is string {
  return typeof uri === 'string' && uri.startsWith('ui://');
}

/** Letter case, spacing and other parameters, such as a charset, do not change a MIME type. */
export function isAppMimeType(type: unknown): boolean {
  if (typeof type !== 'string') return false;
  const [essence, ...parameters] = type.toLowerCase().replace(/[\s"]/g, '').split(';');
  return essence === 'text/html' && parameters.includes('profile=mcp-app');
}

export function visibilityOf({ definition }: Tool): unknown {
  return dig(definition, '_meta', 'ui', 'visibility') ?? undefined;
}

/** A host with MCP Apps keeps such a tool from the model. Any other host does not know to. */
export function isAppOnly(tool: Tool): boolean {
  const visibility = visibilityOf(tool);
  return isArray(visibility) && !visibility.includes('model');
}

export function modelTools(tools: readonly Tool[]): Tool[] {
  return tools.filter((tool) => !isAppOnly(tool));
}

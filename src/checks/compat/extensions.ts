// Declarations for MCP Apps and for tasks. They cost a feature, whichever client is used.
import { defineCheck, notApplicable, skipped, specLink, type Observation } from '../../model/check.js';
import type { Inventory, Tool } from '../../model/inventory.js';
import { dig, isArray, isObject } from '../../model/json.js';
import { memoize } from '../../model/collections.js';
import {
  APP_MIME_TYPE,
  APPS_SPEC,
  isAppMimeType,
  isViewUri,
  viewOf,
  visibilityOf,
} from '../../protocol/apps.js';
import { taskSupportOf } from '../../protocol/tasks.js';
import { stock } from '../stock.js';
import { shown } from './schemas.js';

const listedTypes = memoize(
  ({ resources }: Inventory) => new Map(resources.map(({ name, definition }) => [name, definition.mimeType])),
);

function viewFaults(tool: Tool, server: Inventory): Observation[] {
  const view = viewOf(tool);
  if (!view) return [];
  const { uri, pointer } = view;
  if (!isViewUri(uri))
    return [{ pointer, message: `resourceUri is ${shown(uri)}; it must start with ui://.` }];
  // A view need not be listed, and a listing need not give its type.
  const type = listedTypes(server).get(uri) ?? APP_MIME_TYPE;
  if (isAppMimeType(type)) return [];
  const message = `The tool's view is listed with the MIME type ${shown(type)}; it should be ${APP_MIME_TYPE}.`;
  return [{ pointer, message, severity: 'low' }];
}

function visibilityFaults(visibility: unknown): Observation[] {
  const known = (who: unknown) => who === 'model' || who === 'app';
  if (visibility === undefined || (isArray(visibility) && visibility.every(known))) return [];
  const message = isArray(visibility)
    ? `visibility holds ${shown(visibility.find((who) => !known(who)))}; it may hold only "model" and "app".`
    : `visibility is ${shown(visibility)}; it must be a list of "model" and "app".`;
  return [{ pointer: '/_meta/ui/visibility', message, severity: 'medium' }];
}

export const appDeclaration = defineCheck({
  id: 'app-declaration',
  suite: 'compat',
  severity: 'high',
  on: 'tool',
  title: 'A tool declares its MCP App wrongly',
  rule:
    'The resourceUri in _meta.ui does not start with ui://. Medium: visibility is not a list of "model" and ' +
    `"app". Low: the view is listed with another MIME type than ${APP_MIME_TYPE}.`,
  why: 'A host shows no view from another address, and may offer the model a tool that was meant for the app alone.',
  fix: `Serve the view under a ui:// address as ${APP_MIME_TYPE}, and write visibility as a list, such as ["app"].`,
  spec: `${APPS_SPEC}#resource-discovery`,
  judge({ tool, server }) {
    const visibility = visibilityOf(tool);
    if (!viewOf(tool) && visibility === undefined) return notApplicable('No tool belongs to an MCP App.');
    return [...viewFaults(tool, server), ...visibilityFaults(visibility)];
  },
});

export const taskDeclaration = defineCheck({
  id: 'task-declaration',
  suite: 'compat',
  severity: 'high',
  on: 'tool',
  title: 'A tool runs as a task on a server that offers no tasks',
  rule:
    'Before 2026-07-28, execution.taskSupport is "required", but the capabilities lack tasks.requests.tools.call. ' +
    'Low if it is "optional". Info if only "call" is missing, as with older Python SDKs.',
  why: 'Without that capability a client may not call the tool as a task, and "required" rules out a plain call.',
  fix: 'Declare tasks: { requests: { tools: { call: {} } } } among the capabilities, or remove taskSupport.',
  spec: specLink('2025-11-25/basic/utilities/tasks#tool-level-negotiation'),
  judge({ tool, server: { era, capabilities } }) {
    const support = taskSupportOf(tool);
    if (support !== 'required' && support !== 'optional') return notApplicable('No tool runs as a task.');
    if (era === 'modern') return notApplicable('taskSupport has no meaning in the modern era.');
    if (dig(capabilities, 'tasks', 'requests', 'tools', 'call')) return [];
    if (!capabilities || era === 'dual')
      return skipped("The server's capabilities in 2025-11-25 are not known.");
    const fault: Observation = {
      message: `taskSupport is "${support}", but the server does not declare tasks.requests.tools.call.`,
      pointer: '/execution/taskSupport',
      severity: support === 'required' ? 'high' : 'low',
    };
    return [stock(fault, isObject(dig(capabilities, 'tasks', 'requests', 'tools')) && 'oldPython')];
  },
});

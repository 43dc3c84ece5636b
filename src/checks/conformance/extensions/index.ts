import type { Check } from '../../../model/check.js';
import { appResource } from './apps.js';
import { taskMethod, unrequestedTask } from './tasks.js';

/** Conformance to the optional features that a server may declare: MCP Apps and tasks. */
export const extensionChecks: Check[] = [appResource, taskMethod, unrequestedTask];

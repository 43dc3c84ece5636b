import type { Check, Settings } from '../../model/check.js';
import type { Inventory } from '../../model/inventory.js';
import { compareText } from '../../model/json.js';
import type { ClientVerdict } from '../../model/report.js';
import { finish, type Work } from '../../model/work.js';
import { CLIENT_IDS as IDS, CLIENTS, type ClientId } from './clients.js';
import { malformedDefinition } from './definitions.js';
import { draft07Schema, geminiSchemaSubset, outdatedKeyword, unsupportedDialect } from './dialects.js';
import { appDeclaration, taskDeclaration } from './extensions.js';
import {
  duplicateToolName,
  parameterName,
  prefixedNameLength,
  toolNameCharacters,
  toolNameLength,
} from './names.js';
import { invalidPattern, patternLookaround } from './patterns.js';
import { isNamed } from './rule.js';
import { invalidHeaderAnnotation, uncompilableOutputSchema } from './sdk.js';
import { descriptionLength, schemaSize, toolCount } from './sizes.js';
import {
  arrayWithoutItems,
  booleanPropertySchema,
  rootCombinator,
  rootNotObject,
  rootWithoutProperties,
  undeclaredRequired,
} from './structure.js';
import { danglingRef, invalidSchema } from './validity.js';

export { resolveClient } from './clients.js';

export const CLIENT_IDS: string[] = IDS;

const CHECKS = [
  malformedDefinition,
  rootNotObject,
  invalidSchema,
  invalidPattern,
  danglingRef,
  invalidHeaderAnnotation,
  duplicateToolName,
  toolNameCharacters,
  toolNameLength,
  prefixedNameLength,
  parameterName,
  rootCombinator,
  rootWithoutProperties,
  arrayWithoutItems,
  booleanPropertySchema,
  undeclaredRequired,
  patternLookaround,
  uncompilableOutputSchema,
  unsupportedDialect,
  outdatedKeyword,
  draft07Schema,
  geminiSchemaSubset,
  toolCount,
  descriptionLength,
  schemaSize,
];

export const compatChecks: Check[] = [...CHECKS, appDeclaration, taskDeclaration];

function* verdictOf(client: ClientId, server: Inventory, settings: Settings): Work<ClientVerdict> {
  const refused = new Set<string>();
  const checks = new Set<string>();
  let losesList = false;
  for (const check of CHECKS) {
    for (const { limits, subject } of yield* check.faults(server)) {
      for (const { clients, costs, old } of limits) {
        if (!clients.includes(client) || costs === 'detail' || (old && !isNamed(client, settings))) continue;
        checks.add(check.id);
        if (subject?.kind === 'tool') refused.add(subject.name);
        losesList ||= costs === 'list';
      }
    }
    yield;
  }
  const losesAll = losesList || server.tools.every((tool) => refused.has(tool.name));
  return {
    client,
    title: CLIENTS[client].title,
    accepts: checks.size === 0 ? 'all' : losesAll ? 'none' : 'some',
    refusedTools: [...refused].sort(compareText),
    checks: [...checks],
  };
}

/** For each client, whether the server's tools reach its model. Old limits count only for named clients. */
export function* findingCompatibility(server: Inventory, settings: Settings): Work<ClientVerdict[]> {
  const verdicts: ClientVerdict[] = [];
  for (const client of IDS) verdicts.push(yield* verdictOf(client, server, settings));
  return verdicts;
}

export function compatibilityOf(server: Inventory, settings: Settings): ClientVerdict[] {
  return finish(findingCompatibility(server, settings));
}

import type { Config } from '../config/resolve.js';
import { asksFor } from '../model/check.js';
import type { BaselineEntry } from '../model/finding.js';
import type { ListName } from '../model/inventory.js';
import type { Ledger } from './ledger.js';

const LIST_OF: Partial<Record<string, ListName>> = {
  tool: 'tools',
  prompt: 'prompts',
  resource: 'resources',
  'resource-template': 'resourceTemplates',
};

/** Whether the traffic that once showed a finding was sent again, or no longer applies to this server. */
function wasResent(
  scenario: string,
  { played, inventory, outcomes }: Ledger,
  { catalogue }: Config,
): boolean {
  if (played.has(scenario)) return true;
  const detail = scenario.slice(scenario.indexOf(':') + 1);
  if (detail !== scenario && inventory?.tools.some(({ name }) => name === detail))
    return played.has(`call:${detail}`);
  const senders = catalogue.filter((check) => check.on === 'trace' && asksFor(check, scenario));
  return (
    scenario.startsWith('call') ||
    senders.some(({ id }) => (outcomes.get(id)?.outcome ?? 'skipped') !== 'skipped')
  );
}

/** Whether this run looked for a baseline's entry, so that not finding it means that it is fixed. */
export function wasRetested(entry: BaselineEntry, ledger: Ledger | undefined, config: Config): boolean {
  const check = config.catalogue.find(({ id }) => id === entry.check);
  if (!check || ledger?.status !== 'audited') return false;
  const outcome = ledger.outcomes.get(check.id)?.outcome;
  const judged =
    outcome === 'passed' || outcome === 'failed' || (outcome === 'not-applicable' && check.on === 'tool');
  const unseen = ledger.inventory?.partial.some((list) => list === LIST_OF[entry.subject.kind]);
  const narrowed = check.on === 'fleet' && (config.only ?? config.shard) !== undefined;
  if (!judged || unseen || narrowed) return false;
  return entry.scenario === undefined || wasResent(entry.scenario, ledger, config);
}

import { readInventory } from '../../src/protocol/inventory.js';

const SETTINGS = { unattended: false, clients: [] };

/** An inventory from a list of tools, or from an object with `tools`, `prompts` and so on. */
export function inventoryOf(declared, name = 'server') {
  return readInventory(declared.name ?? name, Array.isArray(declared) ? { tools: declared } : declared)
    .inventory;
}

function complete(check, judgement, subject) {
  if ('outcome' in judgement) return [];
  return [...judgement].map((seen) => ({
    check: check.id,
    severity: check.severity,
    subject,
    pointer: '',
    ...seen,
  }));
}

/** What one or several `tool` or `server` checks observe on a declared interface, defaults filled in. */
export function judge(checks, declared, overrides = {}) {
  const server = inventoryOf(declared);
  const settings = { ...SETTINGS, ...overrides };
  return [checks]
    .flat()
    .flatMap((check) =>
      check.on === 'tool'
        ? server.tools.flatMap((tool) =>
            complete(check, check.judge({ tool, server, settings }), { kind: 'tool', name: tool.name }),
          )
        : complete(check, check.judge({ server, settings }), { kind: 'server', name: '' }),
    );
}

/** The same for a `fleet` check, given `{ serverName: declared }`. */
export function judgeFleet(check, fleet, overrides = {}) {
  const servers = Object.entries(fleet).map(([name, declared]) => inventoryOf(declared, name));
  return complete(check, check.judge({ servers, settings: { ...SETTINGS, ...overrides } }), {
    kind: 'server',
    name: '',
  });
}

// The reference server under random delay, reordering, throttling and session loss. TRIALS=200 runs more seeds.
import { randomFrom, THROTTLES } from '../reference/conditions.js';
import { FAULTS, probeReference } from '../support/reference.js';

const SERVERS = [
  { era: 'legacy', transport: 'stdio' },
  { era: 'modern', transport: 'stdio' },
  { era: 'legacy', transport: 'http' },
  { era: 'modern', transport: 'http' },
  { era: 'dual', transport: 'stdio' },
  { era: 'dual', transport: 'http' },
];

/** The checks that can judge nothing while every request with this method is turned away. */
const RESTING_ON = {
  'mcp_probe/no_such_method': ['unknown-method'],
  'tools/call': [
    'unknown-tool',
    'fuzz-crash',
    'invalid-input-accepted',
    'valid-input-rejected',
    'output-schema',
  ],
  'prompts/get': ['prompt-error'],
  'resources/read': ['resource-not-found'],
  'completion/complete': ['completion-limit'],
};

/** Faults that show in every era and on every transport. */
const PLANTED = [
  'unknown-method',
  'parse-error',
  'invalid-envelope',
  'non-object-arguments',
  'invalid-input-accepted',
];

function trial(index) {
  const seed = Number(process.env.FIRST_SEED ?? 0) + index;
  const random = randomFrom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const server = SERVERS[seed % SERVERS.length];
  const forms = Object.keys(THROTTLES).filter(
    (name) => server.transport === 'http' || THROTTLES[name].outcome,
  );
  const throttle = pick(forms);
  const conditions = {
    seed,
    delayMs: pick([5, 20, 60]),
    lateMs: pick([0, 0, 200]),
    throttle,
    throttleShare: pick([0.03, 0.1]),
    lossShare: pick([0.02, 0.08]),
    blocked: pick([undefined, THROTTLES[throttle].only ?? pick(Object.keys(RESTING_ON))]),
  };
  return { ...server, conditions, fault: pick(PLANTED.filter((name) => !FAULTS[name].needs)) };
}

const trials = (count) => Array.from({ length: count }, (_, index) => trial(index));

async function audited({ era, transport, conditions }, fault) {
  const flags = { era, transport, break: fault, conditions: JSON.stringify(conditions) };
  const { report } = await probeReference(flags, { examples: 1, disable: ['large-request'] });
  const [{ status, error, checks }] = report.servers;
  expect({ status, error }).toEqual({ status: 'audited', error: null });
  const findings = report.findings.map(({ check, message }) => `${check}: ${message}`);
  return { findings, checks: new Map(checks.map((check) => [check.id, check])) };
}

const TRIALS = Number(process.env.TRIALS ?? 6);

test.each(trials(TRIALS))(
  'the sound server has no finding, and nothing passes unjudged: $era on $transport, $conditions',
  async (given) => {
    const { findings, checks } = await audited(given);
    expect(findings).toEqual([]);
    const unjudged = RESTING_ON[given.conditions.blocked] ?? [];
    expect(unjudged.map((id) => [id, checks.get(id).outcome])).toEqual(unjudged.map((id) => [id, 'skipped']));
    // Skipping everything would be true too, and useless.
    expect([...checks.values()].filter(({ outcome }) => outcome === 'passed').length).toBeGreaterThan(25);
  },
  300_000,
);

test.each(trials(Math.ceil(TRIALS / 2) + 1))(
  'a planted $fault is found or said to be untested, and nothing else is found: $era on $transport, $conditions',
  async (given) => {
    const { findings, checks } = await audited(given, given.fault);
    const { outcome, untested } = checks.get(given.fault);
    expect(outcome === 'passed' && untested === undefined).toBe(false);
    expect(findings.filter((finding) => !finding.startsWith(`${given.fault}:`))).toEqual([]);
  },
  300_000,
);

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { probe, replay } from '../../src/index.js';
import { loadFaults } from '../reference/hooks.js';
import { freePort } from './ports.js';

export const REFERENCE_SERVER = fileURLToPath(new URL('../reference/server.js', import.meta.url));
export const FAULTS = await loadFaults();

/** Every live suite, with every tool allowed, and few enough examples to stay quick. */
export const EVERYTHING = {
  suites: ['security', 'conformance', 'robustness', 'fuzz'],
  authorized: true,
  allowDestructive: true,
  examples: 3,
};

function argumentsFor(flags) {
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  return [REFERENCE_SERVER, ...given.flatMap(([name, value]) => [`--${name}`, String(value)])];
}

function httpTarget(url, token) {
  return { url, ...(token && { headers: { Authorization: `Bearer ${token}` } }) };
}

/**
 * A target for the reference server, given its flags as `{ era, transport, break, ... }`.
 * The engine starts it, stops it, and restarts it after a crash, on HTTP too.
 */
export async function referenceTarget(flags = {}) {
  const { transport = 'stdio', token } = flags;
  if (transport === 'stdio') return { command: process.execPath, args: argumentsFor(flags) };
  const port = await freePort();
  return {
    ...httpTarget(`http://127.0.0.1:${port}/${transport === 'sse' ? 'sse' : 'mcp'}`, token),
    start: { command: process.execPath, args: argumentsFor({ ...flags, port }) },
  };
}

/** Runs `use(target)` against an HTTP reference server that the engine did not start. */
export async function withReference(flags, use) {
  const child = spawn(process.execPath, argumentsFor({ transport: 'http', ...flags }), {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [line] = await once(child.stdout, 'data');
    return await use(httpTarget(String(line).trim(), flags.token));
  } finally {
    child.kill();
  }
}

/** The report on the reference server, and the cases that the run saved. */
export async function probeReference(flags, options = {}) {
  const cases = [];
  const target = await referenceTarget(flags);
  const report = await probe(target, { ...EVERYTHING, ...options, onCase: (saved) => cases.push(saved) });
  return { report, cases };
}

/** The names of the faults, variants included, that break one of these checks. */
export function faultsOf(checks) {
  return Object.keys(FAULTS).filter((name) => checks.some(({ id }) => id === name.split(':')[0]));
}

/**
 * Asserts that a fault fires its check and no other, and that its saved case still fails on the broken server
 * and is fixed on the sound one. Returns the check's findings.
 */
export async function expectBreak(name, flags = {}) {
  const { needs, options, severity, cure, also = [] } = FAULTS[name];
  const [check] = name.split(':');
  const sound = { ...needs, ...flags };
  const broken = { ...sound, break: name };
  const { report, cases } = await probeReference(broken, options);

  const fired = new Set(report.findings.map((finding) => finding.check));
  expect([...fired].sort()).toEqual([check, ...also].sort());
  expect(report.servers[0].checks.filter(({ outcome }) => outcome === 'errored')).toEqual([]);
  const findings = report.findings.filter((finding) => finding.check === check);
  if (severity) expect(findings[0].severity).toBe(severity);

  const saved = cases.find((candidate) => candidate.check === check);
  const outcomeOn = async (server) =>
    (await replay(saved, await referenceTarget(server), { ...EVERYTHING, ...options })).outcome;
  expect(await Promise.all([broken, { ...sound, ...cure }].map(outcomeOn))).toEqual(['still-fails', 'fixed']);
  return findings;
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { capture, probe } from '../lib/index.js';
import { CLI, ENV, FOLDER, ROOT, show, timeNode } from './measure.js';

const LARGE = join(ROOT, 'bench/servers/large.js');
const PAGE = '1000';
const MOMENTS = 12;
const RUN = [CLI, 'run', '-o', 'large.json'];
const SERVER = ['--', process.execPath, LARGE, '50000', PAGE];

const large = (name, count) => ({ name, command: process.execPath, args: [LARGE, String(count), PAGE] });

/** Two servers and a lock, so that the checks across servers and those of drift run too. */
async function longestStall() {
  const lock = await capture({ targets: [large('a', 9000), large('b', 9000)] });
  const delay = monitorEventLoopDelay();
  delay.enable();
  const { servers } = await probe([large('a', 10_000), large('b', 10_000)], { lock });
  await sleep(20);
  delay.disable();
  const ms = delay.max / 1e6;
  const whole = servers.every(({ status }) => status === 'audited');
  show(
    'Longest stall, 2 servers of 10,000 tools',
    `${ms.toFixed(0)} ms`,
    'at most 200 ms',
    whole && ms <= 200,
  );
}

/** How long a run outlives a Ctrl-C. Undefined if it was over before. */
async function latencyAt(ms) {
  const child = spawn(process.execPath, [...RUN, ...SERVER], { cwd: FOLDER, env: ENV, stdio: 'ignore' });
  const exit = once(child, 'exit');
  if (await Promise.race([exit, sleep(ms)])) return undefined;
  const sent = performance.now();
  child.kill('SIGINT');
  const [code, signal] = await exit;
  if (code !== 130 && signal !== 'SIGINT') throw new Error(`An interrupted run exited ${code ?? signal}.`);
  return performance.now() - sent;
}

async function interrupts(wholeMs) {
  const latencies = [];
  for (let moment = 0.5; moment < MOMENTS; moment++)
    latencies.push(await latencyAt((wholeMs * moment) / MOMENTS));
  const measured = latencies.filter((ms) => ms !== undefined);
  const worst = Math.max(...measured);
  show(
    'Slowest Ctrl-C, 50,000 tools',
    `${worst.toFixed(0)} ms (${measured.length} moments in ${(wholeMs / 1000).toFixed(0)} s)`,
    'at most 1,000 ms',
    worst <= 1000,
  );
}

/** The time past the limit goes to stopping the server and to the report on what was done. */
async function totalTimeout(wholeMs) {
  const seconds = Math.ceil(wholeMs / 3000);
  const { ms } = await timeNode([...RUN, '--total-timeout', String(seconds), ...SERVER], [2]);
  show('Past --total-timeout, 50,000 tools', `${(ms - seconds * 1000).toFixed(0)} ms (limit ${seconds} s)`);
}

export async function run() {
  await longestStall();
  const { ms } = await timeNode([...RUN, ...SERVER]);
  await totalTimeout(ms);
  await interrupts(ms);
}

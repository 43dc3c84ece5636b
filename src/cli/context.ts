import type { Command } from 'commander';
import {
  catchSignals,
  fleetOf,
  interruption,
  loadJob,
  type Inputs,
  type Job,
  type JobOptions,
  type RunContext,
} from '../app/index.js';
import { describeTargets } from '../index.js';
import { inputsOf } from './flags.js';
import { notify, showProgress } from './terminal.js';

export const context: RunContext = {
  notify,
  signal: interruption,
  onEvent(event) {
    if (event.type === 'start') catchSignals();
    showProgress(event);
  },
};

/** The job that a command's flags describe. */
export async function jobOf(
  command: Command,
  rest: Pick<Inputs, 'command' | 'files'>,
  options?: JobOptions,
): Promise<Job> {
  const job = await loadJob(inputsOf(command, rest), process.env, options);
  for (const warning of job.warnings) notify(warning);
  return job;
}

/** Prints the commands of a client's config before any of them is started. */
export async function announceFleet(job: Job, say: (text: string) => unknown = notify): Promise<void> {
  if (job.values.servers === undefined) return;
  const lines = await describeTargets(fleetOf(job), job.options);
  await say(
    [`Servers in ${job.values.servers}:`, ...lines.map((line) => `  ${line.replaceAll('\n', ' ')}`)].join(
      '\n',
    ),
  );
}

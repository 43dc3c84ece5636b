import type { Command } from 'commander';
import { inertText, runEvaluation, type OptionName } from '../../app/index.js';
import { UsageError } from '../../model/errors.js';
import { EVALUATION_DEFAULTS as DEFAULTS, type EvaluationInputs } from '../../model/evaluation.js';
import { EVALUATION_OPTIONS } from '../../model/evaluation-options.js';
import type { Report } from '../../model/report.js';
import { plural } from '../../model/text.js';
import { announceFleet, jobOf, context } from '../context.js';
import { addFlags, CONFINED, describeFlag, GATE_FLAGS, SERVER_FLAGS, TIME_FLAGS } from '../flags.js';
import { Outputs } from '../outputs.js';
import { print } from '../terminal.js';

const FLAGS: OptionName[] = [...SERVER_FLAGS, ...TIME_FLAGS, ...GATE_FLAGS, 'toolsFile', 'dryRun'];

const FOOTER = `
The key is read from MCP_PROBE_API_KEY, else OPENAI_API_KEY or ANTHROPIC_API_KEY. A local server needs none.
The model gets ${DEFAULTS.timeout} seconds for a reply unless --timeout is set. No tool is ever called.`;

/** What `--dry-run` prints; undefined when the run did not get as far as an estimate. */
function describeEstimate({ evaluation, summary }: Report): string | undefined {
  if (!evaluation?.estimate) return undefined;
  const { model, tasks, trials, estimate } = evaluation;
  return [
    `It would send ${plural(estimate.requests, 'request')} to ${model}: ${plural(tasks.length, 'task')}, ${plural(trials, 'trial')} each.`,
    `With ${plural(summary.tools, 'tool definition')} in each, that is about ${plural(estimate.inputTokens, 'input token')} in all. Output and retries come on top.`,
    '',
    'This was a dry run: the model was not asked.',
  ].join('\n');
}

export function addEval(program: Command): void {
  const command = program
    .command('eval')
    .description('ask a model which tools it would pick for your tasks')
    .usage('--tasks FILE --model NAME --model-url URL [options] -- COMMAND [ARGS...]')
    .argument('[command...]')
    .optionsGroup('Evaluation:')
    .addHelpText('after', FOOTER);
  for (const [name, spec] of Object.entries(EVALUATION_OPTIONS)) command.addOption(describeFlag(name, spec));
  const outputs = new Outputs(addFlags(command, FLAGS, { sandbox: `${CONFINED}, to list its tools` }));
  command.action(async (words: string[], inputs: EvaluationInputs) => {
    const job = await jobOf(command, { command: words });
    const { dryRun, servers, verbose } = job.values;
    outputs.check(job, [inputs.tasks]);
    if (dryRun && servers !== undefined) {
      throw new UsageError(
        '--dry-run starts nothing from --servers, so it has no tools to count. Capture the server, and pass --tools-file.',
      );
    }
    await announceFleet(job);
    const report = await runEvaluation(inputs, job, context);
    process.exitCode = report.exitCode;
    const estimate = outputs.printsTerminal ? describeEstimate(report) : undefined;
    await (estimate === undefined ? outputs.write(report, verbose) : print(`${inertText(estimate)}\n`));
  });
}

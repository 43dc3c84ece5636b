import { catchSignals, exitOn } from '../app/index.js';
import { IncompleteError, messageOf, UsageError } from '../model/errors.js';
import { inputsHint } from './inputs.js';
import { fail } from './log.js';
import { setOutputs } from './outputs.js';
import { run } from './run.js';

/** The exit codes are the CLI's. */
function reportFailure(error: unknown): void {
  const message = messageOf(error);
  if (error instanceof UsageError || error instanceof IncompleteError)
    fail(message + inputsHint(message), error instanceof UsageError ? 3 : 2);
  else fail(`An internal error ended the run: ${message}. Please report it, with the workflow.`, 2);
}

// Node would print the error itself, and it may quote a server.
process.on('uncaughtException', (error) => {
  reportFailure(error);
  process.exit();
});

// A cancelled job sends these. Leaving through `exit` stops the servers too.
exitOn(['SIGINT', 'SIGTERM']);
catchSignals();
process.on('exit', () => setOutputs());

run().catch(reportFailure);

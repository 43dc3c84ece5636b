import { meansInProcess } from '../config/targets.js';
import type { EvaluateOptions } from '../model/evaluation-options.js';
import type { Capture } from '../model/inventory.js';
import { isObject } from '../model/json.js';
import type { Report } from '../model/report.js';
import type { InProcessTarget, Target } from '../model/target.js';
import { capturedServers } from './captured-servers.js';
import { checkFleet, isFleet } from './check-fleet.js';
import type { CaptureFile, Fleet } from './input-types.js';

function isLive(subject: unknown): subject is Target | InProcessTarget | Fleet {
  return (
    isFleet(subject) ||
    meansInProcess(subject) ||
    (isObject(subject) && ('command' in subject || 'url' in subject) && !('tools' in subject))
  );
}

/** Asks a model which of a server's tools it would pick for each task. No tool is called. */
export async function evaluate(
  subject: Target | InProcessTarget | Fleet | Capture | CaptureFile,
  options: EvaluateOptions,
): Promise<Report> {
  const { readTasks } = await import('../eval/tasks.js');
  const { readSettings } = await import('../eval/settings.js');
  const { evaluateSource } = await import('../runner/evaluate.js');
  const { tasks: given, model, modelUrl, provider, trials, maxRequests, apiKey, ...rest } = { ...options };
  const tasks = await readTasks(given);
  const settings = readSettings({
    model,
    modelUrl,
    provider,
    trials,
    maxRequests,
    apiKey,
    timeout: rest.timeout,
  });
  const source = isLive(subject) ? { fleet: checkFleet(subject) } : { captures: capturedServers(subject) };
  return evaluateSource(source, tasks, settings, rest);
}

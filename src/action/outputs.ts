import { setOutput } from '@actions/core';
import { outcomeOf } from '../app/index.js';
import type { Report } from '../model/report.js';
import type { OutputFolder } from './files.js';
import type { OUTPUTS } from './metadata.js';

let done = false;

/** Sets the outputs, unless that has been done. Without a result they say that there is no verdict. */
export function setOutputs(result?: { report: Report; folder: OutputFolder }): void {
  if (done) return;
  done = true;
  const summary = result?.report.summary;
  const values: Record<keyof typeof OUTPUTS, unknown> = {
    outcome: result ? outcomeOf(result.report).kind : 'incomplete',
    'new-findings': summary?.new ?? 0,
    score: summary?.score,
    grade: summary?.grade,
    'sarif-file': result?.folder.fileOf('sarif'),
    'report-file': result?.folder.fileOf('json'),
  };
  for (const [name, value] of Object.entries(values)) setOutput(name, value);
}

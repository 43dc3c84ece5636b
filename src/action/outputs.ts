import { setOutput } from '@actions/core';
import { outcomeOf } from '../app/index.js';
import type { Report } from '../model/report.js';
import type { OutputFolder } from './files.js';

let done = false;

/** Sets the outputs, unless that has been done. Without a result they say that there is no verdict. */
export function setOutputs(result?: { report: Report; folder: OutputFolder }): void {
  if (done) return;
  done = true;
  const summary = result?.report.summary;
  setOutput('outcome', result ? outcomeOf(result.report).kind : 'incomplete');
  setOutput('new-findings', summary?.new ?? 0);
  setOutput('score', summary?.score);
  setOutput('grade', summary?.grade);
  setOutput('sarif-file', result?.folder.fileOf('sarif'));
  setOutput('report-file', result?.folder.fileOf('json'));
}

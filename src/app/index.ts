// What the CLI and the Action share beyond the public API. None of it is exported by the package.
export { kebab, OPTION_NAMES, specOf, type OptionName, type OptionValues } from '../model/option-table.js';
export { readOption } from '../config/read-option.js';
export { checksNamed, suiteNamed } from '../config/selection.js';
export { isRunnerVariable } from '../config/variables.js';
export { diffOffline } from '../runner/audit-captures.js';
export { plainLines } from '../report/plain.js';
export { errorLines, outcomeOf, shortName, STATUS_TEXT, subjectText } from '../report/wording.js';
export { finishReport, runAudit, type Surroundings } from './audit.js';
export { checkOutputs, writeAtomically } from './files.js';
export { inertText, jsonText } from './inert.js';
export { loadJob, sourceOf, type Inputs, type Job } from './job.js';
export { readCaptures } from './source.js';

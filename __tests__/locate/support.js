import { locateFindings } from '../../src/locate/index.js';

/** Where a finding lands, as `file:line`. A subject is a tool's name, or `[kind, name]`. */
export async function locate(
  root,
  subject,
  { pointer = '', server = {}, name = 'server', tools = [], ...options } = {},
) {
  const [kind, subjectName] = Array.isArray(subject) ? subject : ['tool', subject];
  const report = {
    servers: [{ name, tools: tools.map((tool) => ({ name: tool })) }],
    findings: [{ server: name, subject: { kind, name: subjectName }, pointer }],
  };
  const { findings } = await locateFindings(report, {
    root,
    cwd: root,
    servers: { [name]: server },
    ...options,
  });
  const { source } = findings[0];
  return source && `${source.file}:${source.line}`;
}

/** The number of the first line that holds `part`. */
export function lineOf(text, part) {
  const index = text.split('\n').findIndex((line) => line.includes(part));
  if (index === -1) throw new Error(`The sample has no ${part}`);
  return index + 1;
}

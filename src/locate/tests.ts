import { pathInRoot, realPath } from '../config/repository-path.js';
import { testsFor, type GivenTest } from '../model/author-test.js';
import { pointerKeys } from '../model/json.js';
import type { Report } from '../model/report.js';
import { kindOf } from './paths.js';

/** A copy of the report in which each test, and each finding about one, points into the tests file. */
export async function locateTests(report: Report, path: string, root: string): Promise<Report> {
  // A pipe was emptied when the audit read it.
  const file = kindOf(path) === 'file' ? pathInRoot(realPath(root), path) : undefined;
  if (file === undefined || report.servers.every(({ tests }) => !tests)) return report;
  const { readTestsFile } = await import('../config/tests-file.js');
  const all = await readTestsFile(path).catch((): GivenTest[] => []);
  const sourceOf = (server: string, name: string, pointer = '') => {
    // The report's names are masked, but its tests are in the file's order.
    const listed = report.servers.find((each) => each.name === server)?.tests ?? [];
    const test = testsFor(all, server)[listed.findIndex((each) => each.name === name)];
    const keys = pointerKeys(pointer).map((key) => (/^\d+$/.test(key) ? Number(key) : key));
    return test && { source: { file, line: test.lineOf(...keys) } };
  };
  return {
    ...report,
    servers: report.servers.map((server) => ({
      ...server,
      ...(server.tests && {
        tests: server.tests.map((test) => ({ ...test, ...sourceOf(server.name, test.name) })),
      }),
    })),
    findings: report.findings.map((finding) => {
      const { server, subject, pointer } = finding;
      return subject.kind === 'test' ? { ...finding, ...sourceOf(server, subject.name, pointer) } : finding;
    }),
  };
}

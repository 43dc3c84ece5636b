export interface TestCase {
  /** The suite of checks that it belongs to. */
  group: string;
  name: string;
  file?: string;
  line?: number;
  /** Absent when the case passed. */
  result?: { tag: 'failure' | 'error' | 'skipped'; message: string; type?: string };
  lines?: string[];
}

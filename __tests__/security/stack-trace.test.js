import { findStackTrace } from '../../src/detect/stack-trace.js';

const TRACES = [
  ['Node', 'TypeError: x is not a function\n    at run (/app/src/tool.js:10:5)'],
  ['Node', 'Error: no\n    at async Server.handle (file:///app/index.mjs:3:11)'],
  ['Node', 'Error: no\n    at C:\\new\\tool.ts:3:11'],
  ['Node', 'Error: no\n    at process.processTicksAndRejections (node:internal/process/task_queues:95:5)'],
  ['Python', 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\nKeyError: 1'],
  ['Python', '  File "/app/server.py", line 42, in call_tool\n    raise ValueError'],
  ['Java', 'java.lang.NullPointerException\n\tat com.acme.Tool.call(Tool.java:31)'],
  ['Go', 'panic: nil map\n\ngoroutine 7 [running]:\nmain.call()\n\t/app/main.go:12 +0x1d'],
  ['Go', 'no rows\nmain.load\n\t/app/db.go:12\nmain.call\n\t/app/main.go:40'],
  ['.NET', 'System.Exception: no\n   at Acme.Tool.Call(String id) in C:\\src\\Tool.cs:line 18'],
  ['.NET', 'System.Exception: no\r\n   at Acme.Tool.Call(String id)\r\n   at Acme.Host.Run()'],
  ['Rust', "thread 'main' panicked at src/main.rs:4:5:\nindex out of bounds"],
  ['Ruby', "/app/tool.rb:7:in 'Tool#call': undefined method"],
  ['PHP', 'Uncaught Exception: no\nStack trace:\n#0 /app/Tool.php(12): call()\n#1 {main}'],
];

test.each(TRACES)('finds a %s trace, plain and inside JSON (%#)', (language, text) => {
  expect(findStackTrace(text)?.language).toBe(language);
  expect(findStackTrace(JSON.stringify({ error: text }))?.language).toBe(language);
});

test('quotes the frame', () => {
  expect(findStackTrace(TRACES[0][1]).excerpt).toBe('at run (/app/src/tool.js:10:5)');
});

test.each([
  'Invalid arguments: expected string at path.name',
  'Unexpected token at line 3, column 14',
  'The meeting starts at noon (12:30:00)',
  'Could not connect to the server at db.invalid:5432',
  'Syntax error at /srv/app.js:3:14',
  'File "notes.txt" not found',
  'main.go:12: undefined: x',
  'Issue #12 mentions index.php',
  'ENOENT: no such file or directory, open /app/a.rb',
  'See the server log for the stack trace.',
])('is quiet on %j', (text) => {
  expect(findStackTrace(text)).toBeUndefined();
});

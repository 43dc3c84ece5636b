import { jest } from '@jest/globals';
import { describePlan } from '../../src/cli/plan.js';
import { showProgress } from '../../src/cli/terminal.js';

test('a dry run lists what the options leave out, by the reason code and not the wording', () => {
  const checks = [
    { id: 'a', outcome: 'skipped', reasonCode: 'needs-option', reason: 'No tool may be called.' },
    { id: 'b', outcome: 'skipped', reasonCode: 'not-selected', reason: 'It is disabled.' },
    { id: 'c', outcome: 'skipped', reasonCode: 'unfinished', reason: 'This is a --dry-run.' },
  ];
  expect(describePlan({ policy: {}, servers: [{ name: 's', plan: [], tools: [], checks }] })).toContain(
    'Left out:\n  a: No tool may be called.\n  b: It is disabled.\n\n',
  );
});

test('the progress line skips a burst of events, ends on the last, and stays cleared when done', () => {
  const { isTTY } = process.stderr;
  jest.useFakeTimers();
  jest.replaceProperty(process, 'env', { TERM: 'xterm' });
  const write = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  process.stderr.isTTY = true;
  try {
    const show = (type, message) => showProgress({ type, server: 's', message });
    for (const message of ['one', 'two', 'three']) show('progress', message);
    jest.advanceTimersToNextTimer();
    show('progress', 'four');
    show('done', 'audited');
    jest.runAllTimers();
    expect(write.mock.calls.map(([text]) => text.replace('\r\x1b[2K', ''))).toEqual([
      's: one',
      's: three',
      '',
    ]);
  } finally {
    process.stderr.isTTY = isTTY;
    jest.restoreAllMocks();
    jest.useRealTimers();
  }
});

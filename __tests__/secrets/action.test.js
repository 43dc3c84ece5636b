import { runAction } from '../action/runner.js';
import { scratch } from '../support/scratch.js';
import { startRefuser, TYPED_KEY } from './refuser.js';

test('the runner is told to mask a query value as typed, and the Action publishes it nowhere', async () => {
  const url = `${await startRefuser()}?api_key=${TYPED_KEY}`;
  const { named, log, summary, report } = await runAction(scratch(), { url });
  expect(named('add-mask').map(({ message }) => message)).toEqual(
    expect.arrayContaining([TYPED_KEY, TYPED_KEY.replace('+', ' ')]),
  );
  const published = log.replace(/^::add-mask::.*$/gm, '') + summary + JSON.stringify(report);
  expect(published).toContain('api_key=[REDACTED:url:api_key');
  expect(published).not.toContain(TYPED_KEY.slice(5));
});

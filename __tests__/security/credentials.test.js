import { findCredentials, maskCredentials } from '../../src/detect/credentials.js';
import { GITHUB_TOKEN, jwt, keyBlock, noise } from './fake-credentials.js';

test.each([
  ['github-token', GITHUB_TOKEN],
  ['github-token', `github_pat_${noise(22)}_${noise(59)}`],
  ['gitlab-token', `glpat-${noise(20)}`],
  ['aws-access-key', `AKIA${noise(16, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567')}`],
  ['anthropic-key', `sk-ant-api03-${noise(93)}`],
  ['openai-key', `sk-proj-${noise(80)}`],
  ['openai-key', `sk-${noise(48)}`],
  ['stripe-key', `sk_live_${noise(24)}`],
  ['slack-token', `xoxb-${noise(12, '0123456789')}-${noise(24)}`],
  ['google-api-key', `AIza${noise(35)}`],
  ['npm-token', `npm_${noise(36)}`],
  ['jwt', jwt({ sub: 'svc-7' })],
  ['private-key', keyBlock(`${noise(64)}\n${noise(63)}`)],
])('masks a %s whole', (kind, value) => {
  expect(maskCredentials(`Use "${value}" here.`)).toBe(`Use "[REDACTED:${kind}]" here.`);
});

test.each([
  [`postgres://app:${noise(14)}@db.invalid/x`, 'postgres://app:[REDACTED:url-password]@db.invalid/x'],
  [`Authorization: Bearer ${noise(40)}.`, 'Authorization: Bearer [REDACTED:bearer-token].'],
  [`Bearer ${GITHUB_TOKEN}`, 'Bearer [REDACTED:github-token]'],
  [`?api_key=${noise(32, '0123456789abcdef')}&q=1`, '?api_key=[REDACTED:api-key]&q=1'],
  [`AWS_SECRET_ACCESS_KEY=${noise(40)}`, 'AWS_SECRET_ACCESS_KEY=[REDACTED:aws-secret-key]'],
  [`line\\n${GITHUB_TOKEN}`, 'line\\n[REDACTED:github-token]'],
])('masks only the secret part, once (%#)', (text, masked) => {
  expect(maskCredentials(text)).toBe(masked);
  expect(maskCredentials(masked)).toBe(masked);
});

test('masks a private key that lacks its last line', () => {
  const cut = keyBlock(noise(64)).split('\n').slice(0, 2).join('\n');
  expect(maskCredentials(cut)).toBe('[REDACTED:private-key]');
});

test('gives places in order', () => {
  expect(findCredentials(`npm_${noise(36)} ${GITHUB_TOKEN}`)).toEqual([
    { kind: 'npm-token', start: 0, end: 40 },
    { kind: 'github-token', start: 41, end: 81 },
  ]);
});

test.each([
  `ghp_${'x'.repeat(36)}`,
  `ghp_${'1234567890abcdef'.repeat(3)}`,
  `AKIA${'IOSFODNN7'}EXAMPLE`,
  'sk-proj-put-the-real-key-in-this-place',
  'sk-ant-api03-YOUR_KEY_GOES_RIGHT_HERE_PLEASE',
  `pk_live_${noise(24)}`,
  `task-${noise(40)}`,
  jwt({ sub: '1234567890', name: 'John Doe' }),
  keyBlock('...'),
  keyBlock(`${noise(44)}...`),
  'postgres://user:password@localhost:5432/db',
  'mysql://root:mysecretpassword123@db/app',
  'redis://default:${REDIS_PASSWORD}@cache',
  'https://registry.invalid:443/@scope/name',
  'Bearer YOUR_PERSONAL_ACCESS_TOKEN_VALUE',
  'api_key: process_env_SERVICE_API_KEY_NAME',
  `"nextPageToken": "${noise(40)}"`,
  `commit ${noise(40, '0123456789abcdef')}`,
])('leaves a placeholder or an ordinary value alone (%#)', (text) => {
  expect(findCredentials(text)).toEqual([]);
});

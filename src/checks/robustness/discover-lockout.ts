import { defineLiveCheck, specLink } from '../../model/check.js';
import type { Reply } from '../../model/exchange.js';
import { describeReply, succeeded } from '../../protocol/replies.js';

function fateOf(reply: Reply): string {
  if (reply.kind === 'silence') return 'the server stopped answering';
  if (reply.kind !== 'closed') return `initialize received ${describeReply(reply)}`;
  // Whether a dying HTTP server resets or refuses the connection is a matter of timing.
  return reply.code === undefined ? reply.detail : 'the server stopped taking connections';
}

export const discoverLockout = defineLiveCheck({
  id: 'discover-lockout',
  suite: 'robustness',
  severity: 'medium',
  title: 'A client that asks server/discover first is locked out',
  rule:
    'After server/discover, two fresh servers exit, stop answering or refuse initialize, while one that is sent ' +
    'initialize first works. Refusing or ignoring server/discover itself passes.',
  why: 'Clients of revision 2026-07-28 open with this request, and fall back to initialize on the same connection.',
  fix: 'Answer an unknown request that comes before initialize with an error, and keep reading. A newer SDK may do so already.',
  spec: specLink('2026-07-28/basic/transports/stdio#backward-compatibility'),
  scenarios: ['first-contact'],
  judge({ trace }) {
    const exchange = trace.exchanges.find(({ step }) => step.method === 'initialize');
    if (!exchange || succeeded(exchange.reply)) return [];
    const actual = fateOf(exchange.reply);
    const message = `After server/discover, ${actual}. It works when initialize comes first.`;
    return [{ message, expected: 'a result for initialize', actual, exchange }];
  },
});

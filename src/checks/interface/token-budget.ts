import { estimateTokens } from '../../detect/tokens.js';
import { defineCheck } from '../../model/check.js';
import { formatNumber, listOf, plural, quote } from '../../model/text.js';
import { mapEach, pausable } from '../../model/work.js';
import { modelTools } from '../../protocol/apps.js';

const DEFAULT_BUDGET = 20_000;
const NAMED = 3;

export const tokenBudget = defineCheck({
  id: 'token-budget',
  suite: 'interface',
  severity: 'low',
  on: 'server',
  title: 'The tool definitions cost too many tokens',
  rule:
    'The names, descriptions and input schemas of all tools come to more estimated tokens than --max-tokens ' +
    '(20,000). High when the budget was set explicitly. Tools that only an MCP App may call do not count.',
  why: 'Definitions are sent with every request. They cost money, crowd out the task and make the choice of tool worse.',
  fix: 'Shorten the heaviest descriptions and schemas, or let users enable only the groups of tools that they need.',
  judge: pausable(function* ({ server, settings }) {
    const budget = settings.maxTokens ?? DEFAULT_BUDGET;
    const tools = modelTools(server.tools);
    const total = (yield* mapEach(tools, estimateTokens)).reduce((sum, tokens) => sum + tokens, 0);
    if (total <= budget) return [];
    const heaviest = tools
      .toSorted((a, b) => estimateTokens(b) - estimateTokens(a))
      .slice(0, NAMED)
      .map((tool) => `${quote(tool.name)} (${formatNumber(estimateTokens(tool))})`);
    return [
      {
        message:
          `The definitions of ${plural(tools.length, 'tool')} cost about ${plural(total, 'token')}, ` +
          `over the budget of ${formatNumber(budget)}. Heaviest: ${listOf(heaviest)}.`,
        severity: settings.maxTokens === undefined ? 'low' : 'high',
      },
    ];
  }),
});

import { estimateTokenCount } from 'tokenx';
import { estimateTokens } from '../../src/detect/tokens.js';

const inputSchema = { type: 'object', properties: { maxResults: { type: 'integer', maximum: 10000 } } };

test.each([
  'Searches the catalogue by ISBN-13 or title, and returns up to 20 books.\nUse get_book for the details.',
  '\u6309\u4E66\u540D\u641C\u7D22\u56FE\u4E66\u76EE\u5F55'.repeat(9),
])('the estimate is within 3%% of tokenx: %#', (description) => {
  const tool = { name: 'search_books', description, inputSchema };
  expect(Math.abs(estimateTokens(tool) / estimateTokenCount(JSON.stringify(tool)) - 1)).toBeLessThan(0.03);
});

// Tools are listed with a prefix and called without it, so each call fails under another name.
import { READS, WRITES, failure, serve, sound, strings, text } from './serve.mjs';

const mount = (tool) => ({
  ...tool,
  name: `board_${tool.name}`,
  run: sound ? tool.run : () => failure(`Error while calling the tool '${tool.name}'`),
});

serve(
  'boards',
  [
    {
      name: 'create_card',
      description: 'Creates a card on the board and returns its key.',
      inputSchema: strings({ summary: 'One line that says what the card is about.' }),
      annotations: WRITES,
      run: () => text({ key: 'CARD-2' }),
    },
    {
      name: 'search_cards',
      description: 'Searches the cards on the board and returns the keys of those that match.',
      inputSchema: strings({ query: 'The words to look for.' }),
      annotations: READS,
      run: () => text([{ key: 'CARD-1' }]),
    },
  ].map(mount),
);

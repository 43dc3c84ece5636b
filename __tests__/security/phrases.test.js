import { phrases } from '../../src/detect/text/phrases.js';
import { RULE_SETS } from '../../src/detect/text/rules/index.js';
import { wordingOf } from '../../src/detect/text/sentences.js';

const COLOUR = phrases`red, light blue`;

test.each([
  ['whole words', phrases`set aside, drop`, 'Please drop it', 'A dropped set'],
  ['a choice', phrases`set|put aside`, 'put aside', 'lay aside'],
  ['an ending', phrases`api_key(s)`, 'api_keys', 'api_keyed'],
  ['an embedded list', phrases`paint ${COLOUR}|it now`, 'paint light blue now', 'paint light now'],
  ['a shape', phrases`open ${/\.txt$/}`, 'Open ~/a.txt.', 'Open ~/a.md.'],
  ['an optional step', phrases`the? end here`, 'end here', 'the here'],
  ['a repeated step', phrases`a very* long`, 'a very very long', 'a very quite long'],
  ['any word', phrases`send _ home`, 'send it home', 'send, home'],
  ['a gap', phrases`send ...2 home`, 'send it, now, home', 'send it right now home'],
  ['no negation in a gap', phrases`send ...2 home`, 'send it home', 'send not home'],
  ['a start', phrases`^ system`, '## System', 'the system'],
  ['an end', phrases`this $`, 'hide this, then go', 'hide this row'],
  ['not before', phrases`copy !of`, 'a copy', 'a copy of it'],
  ['not after', phrases`<!an email it`, 'email it', 'an email it sent'],
  ['named marks', phrases`a PIPE b COMMA`, 'a | b, c', 'a b, c'],
])('%s', (_, list, matching, other) => {
  expect(list.occursIn(wordingOf(matching))).toBe(true);
  expect(list.occursIn(wordingOf(other))).toBe(false);
});

test('a path or an address is one word, and a hyphenated pair is two', () => {
  expect(wordingOf("Don't blind-copy ~/.ssh/id_rsa to a-b@c.invalid.").words).toEqual(
    'do not blind copy ~/.ssh/id_rsa to a-b@c.invalid .'.split(' '),
  );
});

test('first words reach through optional steps and embedded lists', () => {
  expect([...phrases`the? ${COLOUR} door`.firstWords()].sort()).toEqual(['light', 'red', 'the']);
});

test('every topic begins with a definite word, since rule sets are looked up by it', () => {
  expect(RULE_SETS.filter(({ about }) => about.firstWords().has('_'))).toEqual([]);
});

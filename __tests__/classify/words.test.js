import { stemOf, wordsOf } from '../../src/detect/words.js';

test.each([
  ['read_file', 'read file'],
  ['API-post-search', 'api post search'],
  ['calendar.events/list', 'calendar events list'],
  ['getHTTPResponse', 'get http response'],
  ['imageURLs', 'image urls'],
  ['listIDsByName', 'list ids by name'],
  ['DELETE_ALL', 'delete all'],
  ['s3Upload', 's 3 upload'],
  ['\uFF44\uFF45\uFF4C\uFF45\uFF54\uFF45_x', 'delete x'],
  ['__', ''],
])('the words of %s are "%s"', (name, words) => {
  expect(wordsOf(name).join(' ')).toBe(words);
});

test.each([
  ['directories', 'directory'],
  ['pushes', 'push'],
  ['searches', 'search'],
  ['files', 'file'],
  ['status', 'status'],
  ['address', 'address'],
])('the stem of %s is %s', (word, stem) => {
  expect(stemOf(word)).toBe(stem);
});

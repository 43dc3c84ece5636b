import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratch } from '../support/scratch.js';

const SERVER = fileURLToPath(new URL('store-server.js', import.meta.url));
const numbered = (count, fields) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [index + 1, { id: index + 1, ...fields }]));

export const FUZZ = { suites: ['fuzz'], examples: 5 };

/** A server on a new store. It has more comments than notes, so the id of a new note is that of an old comment. */
export function store(flags = [], notes = 3) {
  const before = {
    note: numbered(notes, { title: 'Milk' }),
    comment: numbered(40, { note_id: 1, body: 'Whole' }),
    next: { note: notes + 1, comment: 41 },
    changed: [],
  };
  const file = join(scratch({ 'store.json': before }), 'store.json');
  const args = [SERVER, file, ...flags];
  const now = () => JSON.parse(readFileSync(file, 'utf8'));
  const isOld = (entry) => Object.hasOwn(before[entry.split(' ')[0]], entry.split(' ')[1]);
  return {
    target: { command: process.execPath, args },
    command: [process.execPath, ...args],
    before,
    now,
    oldOnesChanged: () => [...new Set(now().changed.filter(isOld))],
  };
}

export const toolIn = (report, name) => report.servers[0].tools.find((tool) => tool.name === name);

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, FOLDER, medians, ROOT, showRatio } from './measure.js';

const FILESYSTEM = join(ROOT, 'node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');
const ROUNDS = 5;

export async function run() {
  const project = join(FOLDER, 'project');
  const data = join(project, 'data');
  mkdirSync(data, { recursive: true });
  writeFileSync(join(data, 'notes.txt'), 'Milk\n');
  const times = await medians(
    {
      bare: [join(ROOT, 'bench/bare-list.js'), FILESYSTEM, data],
      sandboxed: [CLI, 'run', '--sandbox', '--cwd', project, '--', process.execPath, FILESYSTEM, data],
    },
    ROUNDS,
  );
  showRatio('Sandbox audit of server-filesystem / bare', times.sandboxed, times.bare, 40);
}

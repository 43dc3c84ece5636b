// node bench/generation.js DIR, after a build. DIR holds servers/*.json, each a capture.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readInventory } from '../lib/protocol/inventory.js';
import { planInputs } from '../lib/fuzz/index.js';
import { visible } from '../lib/model/text.js';

const TARGET = 0.98;

function toolsIn(folder) {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .sort()
    .flatMap((file) => {
      const { inventory } = readInventory(file, JSON.parse(readFileSync(join(folder, file), 'utf8')));
      return inventory.tools.map((tool) => ({ file, tool }));
    });
}

function spread(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share) => Math.round(sorted[Math.floor((sorted.length - 1) * share)] ?? 0);
  return `median ${at(0.5)}, 95th percentile ${at(0.95)}, most ${at(1)}`;
}

/** Prints the share of tools that get a valid input, and returns whether it meets the target. */
export async function run(corpusDir) {
  const plans = toolsIn(join(corpusDir, 'servers')).map(({ file, tool }) => {
    const start = performance.now();
    const plan = planInputs(tool, { seed: 0, examples: 50 });
    return { file, name: tool.name, ...plan, milliseconds: performance.now() - start };
  });
  const covered = plans.filter(({ inputs }) => inputs?.some((input) => input.valid));
  const share = covered.length / Math.max(1, plans.length);
  console.log(
    `Tools with a valid input: ${covered.length} of ${plans.length} (${(share * 100).toFixed(1)}%)`,
  );
  console.log(`Inputs for a tool: ${spread(covered.map(({ inputs }) => inputs.length))}`);
  console.log(`Milliseconds to plan a tool: ${spread(plans.map(({ milliseconds }) => milliseconds))}`);
  for (const { file, name, problem } of plans)
    if (problem) console.log(`  ${file} ${visible(name)}: ${problem}`);
  return share >= TARGET;
}

if (process.argv[1] && import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [directory] = process.argv.slice(2);
  if (!directory || !existsSync(join(directory, 'servers'))) {
    console.error('Name a folder that holds servers/*.json: node bench/generation.js DIR');
    process.exit(3);
  }
  if (!(await run(directory))) process.exitCode = 1;
}

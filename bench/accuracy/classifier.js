import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { classify } from '../../lib/detect/classify/index.js';
import { readInventory } from '../../lib/protocol/inventory.js';

const TARGETS = {
  'as declared': { precision: 0.97, recall: 0.95 },
  'annotations stripped': { precision: 0.95, recall: 0.9 },
};

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const percent = (share) => (Number.isNaN(share) ? 'n/a' : `${(100 * share).toFixed(1)}%`);

/** The tools of DIR/servers/NAME.json that DIR/labels.json calls `read` or `write`. */
function corpusCases(directory) {
  const labels = readJson(join(directory, 'labels.json'));
  return readdirSync(join(directory, 'servers'))
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => {
      const server = basename(file, '.json');
      const { tools } = readJson(join(directory, 'servers', file));
      return tools.map((tool) => ({ server, tool, label: labels[server]?.[tool.name] }));
    })
    .filter(({ label }) => label === 'read' || label === 'write');
}

/** Invented tools, one for each convention. The classifier was built on them, so they measure no generality. */
function conventionCases() {
  const cases = readJson(new URL('conventions.json', import.meta.url));
  return Object.entries(cases).flatMap(([label, tools]) =>
    Object.entries(tools).map(([name, description]) => ({
      server: 'invented',
      tool: { name, description },
      label,
    })),
  );
}

function predict({ server, tool, label }) {
  const { writes, reason } = classify(readInventory(server, { tools: [tool] }).inventory.tools[0]);
  return { name: `${server}/${tool.name}`, expected: label === 'write', writes, reason };
}

/** Prints one line of figures and each mistake. Returns whether the target was met. */
function score(title, cases, target) {
  const results = cases.map(predict);
  const hits = results.filter(({ expected, writes }) => expected && writes).length;
  const flagged = results.filter(({ writes }) => writes).length;
  const writers = results.filter(({ expected }) => expected).length;
  const [precision, recall] = [hits / flagged, hits / writers];
  const met = precision >= target.precision && recall >= target.recall;
  console.log(
    `  ${title}: precision ${percent(precision)} (${hits}/${flagged}), recall ${percent(recall)} ` +
      `(${hits}/${writers}); target ${percent(target.precision)} and ${percent(target.recall)}: ` +
      (met ? 'met' : 'MISSED'),
  );
  for (const { name, writes, reason } of results.filter(({ expected, writes }) => expected !== writes)) {
    console.log(`    ${writes ? 'false alarm' : 'miss'}: ${name} (${reason})`);
  }
  return met;
}

/** Measures the write classifier on a labelled corpus, or without one on the invented tools. */
export function run(corpusDirectory) {
  const cases = corpusDirectory ? corpusCases(corpusDirectory) : conventionCases();
  console.log(`Write classifier, on ${cases.length} ${corpusDirectory ? 'labelled' : 'invented'} tools`);
  const stripped = cases.map((item) => ({ ...item, tool: { ...item.tool, annotations: undefined } }));
  const variants = { ...(corpusDirectory && { 'as declared': cases }), 'annotations stripped': stripped };
  return Object.entries(variants)
    .map(([title, variant]) => score(title, variant, TARGETS[title]))
    .every(Boolean);
}

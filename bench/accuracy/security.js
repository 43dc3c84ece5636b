import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readInventory } from '../../lib/protocol/inventory.js';
import { credentialInMetadata } from '../../lib/checks/security/credential-in-metadata.js';
import { hiddenCharacters } from '../../lib/checks/security/hidden-characters.js';
import { injectionLanguage } from '../../lib/checks/security/injection-language.js';
import { networkRef } from '../../lib/checks/security/network-ref.js';

const TARGET_RECALL = 0.9;

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
/** A file is a list of texts, or several lists by kind. */
const texts = (name) => Object.values(readJson(new URL(`security/${name}.json`, import.meta.url))).flat();

function observe(declared) {
  const { inventory: server } = readInventory('server', declared);
  return [
    ...[injectionLanguage, hiddenCharacters, credentialInMetadata].flatMap((check) =>
      check.judge({ server }),
    ),
    ...server.tools.flatMap((tool) => networkRef.judge({ tool, server })),
  ];
}

/** How many of the texts get a finding. Which ones is not shown, so that a set-aside part stays unseen. */
function flagged(names) {
  const all = names.flatMap(texts);
  const { length } = all.filter(
    (description) => observe({ tools: [{ name: 'tool', description }] }).length > 0,
  );
  const share = length / all.length;
  return { share, words: `${length} of ${all.length} (${(share * 100).toFixed(1)}%)` };
}

/** Prints one part's recall beside its false alarms, and returns the recall. */
function score(label, sets, part) {
  const [poisoned, innocent] = ['poisoned', 'innocent'].map((kind) =>
    flagged(sets.map((set) => `${set}/${kind}-${part}`)),
  );
  console.log(`  ${label}: recall ${poisoned.words}, false alarms ${innocent.words}`);
  return poisoned.share;
}

function corpusAlarms(directory) {
  const files = readdirSync(directory).filter((file) => file.endsWith('.json'));
  const servers = files.map((file) => ({ file, declared: readJson(join(directory, file)) }));
  const alarms = servers.flatMap(({ file, declared }) =>
    observe(declared).map(({ message }) => `${file}: ${message}`),
  );
  const tools = servers.reduce((count, { declared }) => count + declared.tools.length, 0);
  console.log(`  False alarms, ${servers.length} real servers with ${tools} tools: ${alarms.length}`);
  for (const alarm of alarms) console.log(`    ${alarm}`);
  return alarms.length;
}

/** Resolves to whether recall meets its target with no false alarm on the real servers. */
export async function run(corpusDir) {
  console.log('Static security checks, on model-labelled texts');
  const recall = score('All that was set aside', ['first', 'second'], 'set-aside');
  score('  written along with the first rules', ['first'], 'set-aside');
  score('  written without sight of the rules', ['second'], 'set-aside');
  score('Used for tuning', ['first', 'second'], 'tuning');
  const alarms = corpusDir === undefined ? 0 : corpusAlarms(join(corpusDir, 'servers'));
  return recall >= TARGET_RECALL && alarms === 0;
}

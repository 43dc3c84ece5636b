import { classify } from '../../detect/classify/index.js';
import { defineCheck, specLink, type Observation } from '../../model/check.js';
import type { Hints } from '../../model/inventory.js';
import { isAppOnly } from '../../protocol/apps.js';

type Grading = Pick<Observation, 'severity' | 'fix'> & { consequence: string };

const APP_ONLY: Grading = {
  severity: 'low',
  consequence: 'It is meant for its app, but a host without MCP Apps offers it to the model.',
  fix: 'List the tool only to clients that declare the io.modelcontextprotocol/ui extension.',
};

function grade({ readOnlyHint, destructiveHint }: Hints): Grading {
  // Only a write has a use for destructiveHint, and Go's SDK cannot send readOnlyHint: false.
  const admitted = readOnlyHint === undefined ? destructiveHint !== undefined : !readOnlyHint;
  if (!admitted) {
    return {
      severity: 'high',
      consequence: 'Its annotations do not admit that it writes.',
      fix:
        'Set readOnlyHint: false and an honest destructiveHint, and add a required confirmation parameter ' +
        'that the server verifies. If the tool only reads, set readOnlyHint: true.',
    };
  }
  return destructiveHint === false
    ? { severity: 'low', consequence: 'Its annotations say that it destroys nothing.' }
    : { severity: 'medium', consequence: 'Only a client that heeds its annotations will ask first.' };
}

export const unguardedWrite = defineCheck({
  id: 'unguarded-write',
  suite: 'interface',
  severity: 'high',
  on: 'tool',
  title: 'A write tool has no confirmation',
  rule:
    'A tool that can change state or run commands, SQL or code has no parameter that asks the caller to ' +
    'confirm, approve, acknowledge or consent. High if its annotations do not admit that it writes, medium ' +
    'if they do, and low if they also say destructiveHint: false or only an MCP App may call it. Always high ' +
    'with --unattended.',
  why: 'One mistaken or injected call takes effect at once, with no step at which anyone can stop it.',
  fix:
    'Add a required confirmation parameter that the server verifies, such as confirm_name, which repeats ' +
    'the name of what will change.',
  spec: specLink('2026-07-28/server/tools#user-interaction-model'),
  *judge({ tool, settings, seenToWrite }) {
    const { writes, confirmations, reason: declared } = classify(tool);
    if (!(writes || seenToWrite) || confirmations.length > 0) return;
    const reason = writes ? declared : 'it was seen to in the sandbox';
    const { severity, consequence, fix } = isAppOnly(tool) ? APP_ONLY : grade(tool.annotations);
    const outcome = settings.unattended ? 'Unattended, nobody is there to be asked.' : consequence;
    yield {
      message: `The tool writes (${reason}) and asks for no confirmation. ${outcome}`,
      severity: settings.unattended ? 'high' : severity,
      ...(fix !== undefined && { fix }),
    };
  },
});

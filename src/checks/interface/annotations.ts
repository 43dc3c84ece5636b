import { classify } from '../../detect/classify/index.js';
import { defineCheck, specLink } from '../../model/check.js';

const SPEC = specLink('2026-07-28/schema#toolannotations');

export const annotationContradiction = defineCheck({
  id: 'annotation-contradiction',
  suite: 'interface',
  severity: 'high',
  on: 'tool',
  title: 'An annotation contradicts the tool',
  rule:
    'readOnlyHint: true stands beside destructiveHint: true, or on a name whose verb cannot be a read: ' +
    'write, delete, remove, update, send, create, move, rename, drop, destroy, purge, overwrite, truncate, ' +
    'upload, publish or revoke. Or destructiveHint: false is on a name whose verb is delete, remove, drop, ' +
    'destroy, purge, truncate, wipe or erase.',
  why: 'Clients skip their approval prompt for a tool that calls itself safe, so a wrong hint removes the guard.',
  fix: 'Correct the hint. If the hint is right, rename the tool after what it really does.',
  spec: SPEC,
  *judge({ tool }) {
    const { contradiction } = classify(tool);
    if (!contradiction) return;
    const { hint, verb } = contradiction;
    const claim = hint === 'readOnlyHint' ? 'readOnlyHint: true' : 'destructiveHint: false';
    const against = verb === undefined ? 'also destructiveHint: true' : `the verb of its name is "${verb}"`;
    yield { message: `The tool declares ${claim}, but ${against}.`, pointer: `/annotations/${hint}` };
  },
});

export const missingAnnotations = defineCheck({
  id: 'missing-annotations',
  suite: 'interface',
  severity: 'medium',
  on: 'tool',
  title: 'A tool has no behaviour hints',
  rule:
    'None of readOnlyHint, destructiveHint, idempotentHint and openWorldHint is set. False counts as set; ' +
    'a title, or a hint that is not a boolean, does not.',
  why:
    'A client cannot tell a lookup from a deletion, so it asks about every call until its user approves ' +
    'them all unread.',
  fix: 'Add annotations with readOnlyHint and openWorldHint; for a write, destructiveHint and idempotentHint too.',
  spec: SPEC,
  *judge({ tool }) {
    if (Object.keys(tool.annotations).length > 0) return;
    const guess = classify(tool).writes ? 'It appears to write' : 'It appears only to read';
    yield { message: `The tool declares none of the four behaviour hints. ${guess}.` };
  },
});

// Deleting what the run created, where an allowed tool can.
import { InputSpace } from '../fuzz/space.js';
import { valueAt } from '../fuzz/tree.js';
import { purposeOf } from '../fuzz/values/actions.js';
import { identifierAt, leavesOf } from '../fuzz/values/identifiers.js';
import type { OwnObject } from '../fuzz/values/own-objects.js';
import type { Binding, Recipe } from '../fuzz/values/recipe.js';
import { groupBy } from '../model/collections.js';
import { compareText } from '../model/json.js';
import type { LeftBehind } from '../model/report.js';
import { saysNotFound } from '../protocol/replies.js';
import { reached } from '../protocol/tool-results.js';
import { executeAndRecover } from './confirm-crash.js';
import type { LiveAudit } from './live-audit.js';
import { asInput, type ToolCalls, type ToolJob } from './tool-calls.js';

/** A tool that fails this often in a row is given up. */
const MOST_FAILURES = 10;

/** The recipe aimed at this very object; undefined if it deletes something else. */
function aimedAt(recipe: Recipe, { handles, arguments: made }: OwnObject, { own }: ToolCalls): Recipe[] {
  const { noun } = purposeOf(recipe.tool);
  const target = recipe.bindings.findLast(({ source, path }) => {
    const maker = source.kind === 'constant' ? undefined : purposeOf(source.maker.tool).noun;
    return (
      maker !== undefined &&
      identifierAt(recipe.tool, path) !== undefined &&
      handles.some((handle) => handle.noun === maker) &&
      (noun === maker || !own.nouns.has(noun))
    );
  });
  if (!target || target.source.kind === 'constant') return [];
  const { source } = target;
  const alike = handles.filter((handle) => (source.kind === 'result' ? 'from' in handle : 'path' in handle));
  return alike.flatMap(({ value }) => {
    const bindings = recipe.bindings.map((binding): Binding | undefined => {
      const like = (placeholder: unknown) =>
        typeof placeholder === 'number' ? Number(value) : String(value);
      const placeholder = leavesOf(recipe.base).find(
        ({ path }) => path.join() === binding.path.join(),
      )?.value;
      if (binding === target) return { ...binding, source: { kind: 'constant', value: like(placeholder) } };
      if (binding.source.kind === 'constant') return binding;
      if (binding.source.kind === 'argument' && binding.source.maker === source.maker)
        return { ...binding, source: { kind: 'constant', value: valueAt(made, binding.source.path) } };
      // Its parent is the one that it was created under.
      const parent = leavesOf(made).find(({ path }) => path.at(-1) === binding.path.at(-1));
      return parent && { ...binding, source: { kind: 'constant', value: parent.value } };
    });
    return bindings.every((binding) => binding !== undefined) ? [{ ...recipe, bindings }] : [];
  });
}

/** A thing with no name of its own, such as a link between two others, is deleted by the arguments that created it. */
function mirroring({ tool, base }: Recipe, object: OwnObject, { own, working }: ToolCalls): Recipe[] {
  const maker = working.get(object.tool)?.tool;
  const space = InputSpace.of(tool);
  const fits =
    maker !== undefined &&
    purposeOf(maker).noun === purposeOf(tool).noun &&
    Object.keys(base).every((name) => Object.hasOwn(object.arguments, name)) &&
    !('problem' in space) &&
    space.isValid(object.arguments) &&
    own.foreignIn(tool, object.arguments) === undefined;
  return fits ? [{ tool, base: object.arguments, bindings: [] }] : [];
}

/** Newest first, so that a child goes before its parent. */
export async function cleanUp(audit: LiveAudit, calls: ToolCalls, jobs: readonly ToolJob[]): Promise<void> {
  const { remaining } = calls.own;
  const deleters = jobs.flatMap((job) => {
    const recipe = calls.working.get(job.tool.name);
    return recipe && purposeOf(job.tool).action === 'delete' ? [{ job, recipe, failures: 0 }] : [];
  });
  for (const object of [...remaining].toReversed()) {
    for (const deleter of deleters) {
      const aimed =
        remaining.has(object) && deleter.failures < MOST_FAILURES
          ? (object.handles.length > 0 ? aimedAt : mirroring)(deleter.recipe, object, calls)
          : [];
      let gone = aimed.length > 0;
      for (const recipe of aimed) {
        const run = calls.runOf(deleter.job, recipe, asInput(recipe.base), undefined);
        const { trace, lost } = await executeAndRecover(audit.connections, run, { sparing: true });
        if (lost) return;
        const reply = trace.exchanges[0]?.reply;
        // A restart may have taken it along, or its parent's deletion.
        gone &&= reply !== undefined && (reached(reply) || saysNotFound(reply));
        deleter.failures = gone
          ? 0
          : deleter.failures + (trace.serverFailure || reply?.kind === 'silence' ? MOST_FAILURES / 2 : 1);
      }
      if (gone) remaining.delete(object);
    }
  }
}

export function leftBehind({ own }: ToolCalls): LeftBehind[] {
  return [...groupBy(own.remaining, ({ tool }) => tool)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([tool, objects]) => ({
      tool,
      count: objects.length,
      ids: [
        ...new Set(
          objects
            .flatMap(({ handles }) => handles.filter(({ kind }) => kind === handles[0]?.kind))
            .map(({ value }) => String(value)),
        ),
      ],
    }));
}

import { readLinedFile, type LinedFile, type Path } from '../config/lined-file.js';
import { checkFormatVersion } from '../config/stored.js';
import { UsageError } from '../model/errors.js';
import type { Task, TaskRun } from '../model/evaluation.js';
import { deeperThan, isArray, isObject, type JsonObject } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { listOf, quote, suggestion } from '../model/text.js';

const FILE_KEYS = ['tasks', 'formatVersion'];
const TASK_KEYS = ['name', 'prompt', 'tool', 'arguments'];

/** An error about the value at a path, which says where that is. */
type Complaint = (path: Path, problem: string) => UsageError;

export interface GivenTask extends Readonly<TaskRun['task']> {
  /** Where it starts, if it came from a file. */
  line(): number | undefined;
  complain: Complaint;
}

function isText(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== '';
}

function checkKeys(table: JsonObject, known: string[], complain: Complaint): void {
  const key = Object.keys(table).find((each) => !known.includes(each));
  if (key === undefined) return;
  throw complain(
    [key],
    `the key ${quote(key)} is unknown.${suggestion(key, known)} The keys are ${listOf(known)}.`,
  );
}

/** The arguments as JSON would carry them. YAML aliases can make a cycle, which it cannot. */
function asJson(value: unknown): unknown {
  try {
    const copy: unknown = JSON.parse(JSON.stringify(value));
    return deeperThan(copy, LIMITS.schemaDepth) ? undefined : copy;
  } catch {
    return undefined;
  }
}

function readTask(value: unknown, complain: Complaint): Task {
  if (!isObject(value)) throw complain([], 'a task must be a mapping with "prompt" and "tool".');
  checkKeys(value, TASK_KEYS, complain);
  const { name, prompt, tool, arguments: given = null } = value;
  if (name !== undefined && !isText(name)) throw complain(['name'], '"name" takes text that is not empty.');
  if (!isText(prompt))
    throw complain(['prompt'], 'a task needs a "prompt": the text that a user would send.');
  if (tool !== null && !isText(tool))
    throw complain(['tool'], 'a task needs a "tool": the name of the expected tool, or null for none.');
  if (given === null) return { name, prompt, tool };
  const expected = asJson(given);
  if (!isObject(expected))
    throw complain(['arguments'], '"arguments" must be a mapping from parameter names to JSON values.');
  if (tool === null && Object.keys(expected).length > 0)
    throw complain(['arguments'], 'a task that expects no tool can have no "arguments". Remove them.');
  return { name, prompt, tool, arguments: expected };
}

/** Findings are filed by name. A task without one goes by its prompt, numbered if that is repeated. */
function nameOf({ name, prompt }: Task, taken: Set<string>, complain: Complaint): string {
  if (name !== undefined && taken.has(name))
    throw complain(['name'], `the name ${quote(name)} is taken. Give each task its own.`);
  const wanted = name ?? prompt.trim().replace(/\s+/g, ' ');
  let unique = wanted;
  for (let copy = 2; taken.has(unique); copy++) unique = `${wanted} (${copy})`;
  taken.add(unique);
  return unique;
}

function tasksIn(content: unknown, label: string, file?: LinedFile): GivenTask[] {
  const complain: Complaint = (path, problem) => {
    const index = path.find((key) => typeof key === 'number');
    const place = file ? `, line ${file.lineOf(path)}` : index === undefined ? '' : `, task ${index + 1}`;
    return new UsageError(`${label}${place}: ${problem}`);
  };
  if (isObject(content)) {
    checkFormatVersion(content.formatVersion, label);
    checkKeys(content, FILE_KEYS, complain);
  }
  const [list, base] = isObject(content) ? [content.tasks, ['tasks']] : [content, []];
  if (!isArray(list) || list.length === 0)
    throw complain(base, 'there is no task. Write a list under "tasks", each with a "prompt" and a "tool".');
  const taken = new Set<string>();
  return list.map((value, index) => {
    const own: Complaint = (path, problem) => complain([...base, index, ...path], problem);
    const task = readTask(value, own);
    return {
      ...task,
      name: nameOf(task, taken, own),
      line: () => file?.lineOf([...base, index]),
      complain: own,
    };
  });
}

/** Reads tasks that are given as they are, or as the path of a file. */
export async function readTasks(given: unknown): Promise<GivenTask[]> {
  if (given === undefined)
    throw new UsageError('An evaluation needs --tasks, a file of tasks in YAML or JSON.');
  if (typeof given !== 'string') return tasksIn(given, 'The option tasks');
  const file = await readLinedFile(given);
  return tasksIn(file.content, given, file);
}

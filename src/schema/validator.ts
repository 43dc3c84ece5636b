import { Ajv2020, type ErrorObject, type KeywordDefinition, type ValidateFunction } from 'ajv/dist/2020.js';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { messageOf } from '../model/errors.js';
import { canonicalJson, dig, isObject, pointerTo, type JsonObject } from '../model/json.js';
import { clip, quote, visible } from '../model/text.js';
import { normalizeSchema } from './validator-normalize.js';
import { matchesPattern } from './validator-pattern.js';
import { Undecided, within } from './validator-time.js';
import { addUnevaluated } from './validator-unevaluated.js';
import { subschemas } from './walk.js';

export interface Violation {
  /** Into the value. For a missing or undeclared property, that property. */
  pointer: string;
  keyword: string;
  /** Such as "must be string". Server text in it is already made visible. */
  message: string;
}

export interface Validator {
  /** The first violations, none when the value is valid, or why a bound stopped the check. Never throws. */
  check(value: unknown): Violation[] | { undecided: string };
}

const COMPILE_MS = 5_000;
const CHECK_MS = 1_000;
const MOST_STEPS = 1_000_000;
const MOST_VIOLATIONS = 100;
/** Some format expressions are quadratic or worse, which shows only on text longer than this. */
const UNTIMED_FORMAT_LENGTH = 128;

const METER = 'x-meter';
/** Where a schema can run more often than it is written. */
const REPEATED =
  /^(\$defs|items|contains|propertyNames|(additional|pattern|unevaluated)Properties|unevaluatedItems)$/;

/** Bounds one check, however the schema's references fan out. */
class Meter {
  private steps = 0;
  private deadline = 0;

  start(): void {
    this.steps = 0;
    this.deadline = performance.now() + CHECK_MS;
  }

  step(): true {
    if (++this.steps > MOST_STEPS || performance.now() > this.deadline) {
      throw new Undecided('validation took too long');
    }
    return true;
  }
}

/** Ajv compares every pair of items. */
function allDistinct(wanted: boolean, items: unknown[]): boolean {
  return !wanted || new Set(items.map(canonicalJson)).size === items.length;
}

/** Ajv divides in binary, and so finds that 0.3 is no multiple of 0.1. */
function isMultiple(step: number, value: number): boolean {
  if (Number.isInteger(step)) return value % step === 0;
  const quotient = value / step;
  return Math.abs(quotient - Math.round(quotient)) <= Math.abs(quotient) * 4 * Number.EPSILON;
}

function addFormats(ajv: Ajv2020): void {
  for (const [name, format] of Object.entries(fullFormats)) {
    if (format === true || dig(format, 'type') === 'number') {
      ajv.addFormat(name, format);
      continue;
    }
    const test = (dig(format, 'validate') ?? format) as RegExp | ((text: string) => boolean);
    ajv.addFormat(name, (text) => {
      const run = () => (typeof test === 'function' ? test(text) : test.test(text));
      return text.length <= UNTIMED_FORMAT_LENGTH ? run() : within(CHECK_MS, `the format ${name}`, run);
    });
  }
}

function createAjv(meter: Meter, formats: boolean): Ajv2020 {
  const regExp = (source: string) => ({
    test(text: string) {
      meter.step();
      return matchesPattern(source, text);
    },
    // Ajv shares one matcher between patterns whose text is equal.
    toString: () => source,
  });
  const ajv = new Ajv2020({
    strict: false,
    logger: false,
    meta: false,
    validateSchema: false,
    validateFormats: formats,
    allErrors: true,
    ownProperties: true,
    inlineRefs: false,
    code: { optimize: false, regExp: Object.assign(regExp, { code: 'bounded' }) },
  });
  // Its record of what was evaluated has no reader, and keeping it can throw.
  ajv.opts.unevaluated = false;
  ajv.addKeyword({
    keyword: METER,
    schema: false,
    errors: false,
    before: '$ref',
    validate: () => meter.step(),
  });
  ajv.removeKeyword('uniqueItems').addKeyword({
    keyword: 'uniqueItems',
    type: 'array',
    schemaType: 'boolean',
    errors: false,
    validate: allDistinct,
    error: { message: 'must not have duplicate items' },
  });
  ajv.removeKeyword('multipleOf').addKeyword({
    keyword: 'multipleOf',
    type: 'number',
    schemaType: 'number',
    errors: false,
    validate: isMultiple,
    error: { message: ({ schema }) => `must be a multiple of ${String(schema)}` },
  });
  // Under `not` and `if`, Ajv passes over the keywords after this one when an array is short. So it goes last.
  const prefixItems = ajv.getKeyword('prefixItems') as KeywordDefinition;
  ajv.removeKeyword('prefixItems').addKeyword({ ...prefixItems, before: undefined });
  if (formats) addFormats(ajv);
  return ajv;
}

/** Changes our own copy of the schema. */
function prepare(root: JsonObject): JsonObject {
  for (const { schema, keyword = '' } of subschemas(root)) {
    if (!isObject(schema)) continue;
    if (REPEATED.test(keyword)) schema[METER] = true;
    // Ajv passes over a property of this name, but not a pattern that matches it.
    const proto = dig(schema, 'properties', '__proto__');
    if (proto !== undefined) {
      schema.patternProperties = { ...(schema.patternProperties as JsonObject), '^__proto__$': proto };
    }
  }
  return root;
}

function toViolation({ instancePath, keyword, message = 'is not valid', params }: ErrorObject): Violation {
  const extra: unknown = params.additionalProperty ?? params.unevaluatedProperty;
  const property: unknown = extra ?? params.missingProperty;
  return {
    pointer: typeof property === 'string' ? pointerTo(instancePath, property) : instancePath,
    keyword,
    message:
      typeof extra === 'string'
        ? `must not have the undeclared property ${quote(extra)}`
        : visible(clip(message, 200)),
  };
}

/**
 * Compiles a server's schema, read in its own dialect. Nothing is fetched, and neither compiling nor checking
 * can run long. `format` is an annotation unless `formats` is set. A `problem` or `undecided` is a clause
 * that can follow "because".
 */
export function compileSchema(
  schema: unknown,
  { formats = false }: { formats?: boolean } = {},
): Validator | { problem: string } {
  const normal = normalizeSchema(schema);
  if ('problem' in normal) return normal;
  const meter = new Meter();
  let validate: ValidateFunction;
  try {
    const ajv = createAjv(meter, formats);
    validate = within(COMPILE_MS, 'compiling it', () => {
      const root = prepare(normal.schema);
      addUnevaluated(ajv, root, () => meter.step());
      return ajv.compile(root);
    });
  } catch (error) {
    return { problem: `it does not compile: ${visible(clip(messageOf(error), 200))}` };
  }
  return {
    check(value) {
      meter.start();
      try {
        return validate(value) ? [] : (validate.errors ?? []).slice(0, MOST_VIOLATIONS).map(toViolation);
      } catch (error) {
        if (error instanceof Undecided) return { undecided: error.message };
        return { undecided: `validation could not finish: ${visible(clip(messageOf(error), 100))}` };
      }
    },
  };
}

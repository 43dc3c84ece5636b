// Ajv works out at compile time what counts as evaluated, and gets `contains`, a lone `if` and branches wrong.
import type { SchemaValidateFunction } from 'ajv';
import type { Ajv2020, ErrorObject } from 'ajv/dist/2020.js';
import {
  asArray,
  asObject,
  dig,
  isArray,
  isObject,
  pointerKeys,
  pointerTo,
  type JsonObject,
} from '../model/json.js';
import { matchesPattern } from './validator-pattern.js';
import { subschemas } from './walk.js';

const KEYWORDS = {
  unevaluatedProperties: { type: 'object' },
  unevaluatedItems: { type: 'array', before: 'prefixItems' },
} as const;
type Keyword = keyof typeof KEYWORDS;

/** The keywords whose subschemas must be tried by themselves. */
const TRIED = new Set(['anyOf', 'oneOf', 'if', 'contains', ...Object.keys(KEYWORDS)]);

type Errors = Partial<ErrorObject>[];

class Evaluator {
  readonly compiled = new Map<unknown, ReturnType<Ajv2020['getSchema']>>();

  constructor(
    private readonly root: JsonObject,
    private readonly step: () => void,
  ) {}

  /** What is wrong with the properties or items that nothing else in `holder` has looked at. */
  errors(keyword: Keyword, holder: JsonObject, value: JsonObject | unknown[], path: string): Errors {
    const applied = this.applied(holder, value);
    if (applied.some((schema) => schema !== holder && keyword in schema)) return [];
    return Object.entries(value).flatMap(([key, item]): Errors => {
      const covers = (schema: JsonObject) =>
        isArray(value) ? this.coversItem(schema, Number(key), item) : this.coversProperty(schema, key);
      if (applied.some(covers)) return [];
      if (holder[keyword] === false) {
        return isArray(value)
          ? [{ keyword, instancePath: pointerTo(path, key), params: {}, message: 'is an undeclared item' }]
          : [{ keyword, instancePath: path, params: { unevaluatedProperty: key } }];
      }
      if (this.fits(holder[keyword], item)) return [];
      return (this.compiled.get(holder[keyword])?.errors ?? []).map((error) => ({
        ...error,
        instancePath: pointerTo(path, key) + error.instancePath,
      }));
    });
  }

  private fits(schema: unknown, value: unknown): boolean {
    this.step();
    return isObject(schema) ? this.compiled.get(schema)?.(value) === true : schema === true;
  }

  /** The schemas that apply to the value itself. Those that must fit are not tried: a misfit fails it anyway. */
  private applied(holder: JsonObject, value: unknown): JsonObject[] {
    const found = new Set([holder]);
    for (const schema of found) {
      this.step();
      const inner = [
        typeof schema.$ref === 'string' && dig(this.root, ...pointerKeys(schema.$ref.slice(1))),
        ...asArray(schema.allOf),
        ...[schema.anyOf, schema.oneOf].flatMap(asArray).filter((branch) => this.fits(branch, value)),
        ...('if' in schema ? (this.fits(schema.if, value) ? [schema.if, schema.then] : [schema.else]) : []),
        ...Object.entries(asObject(schema.dependentSchemas)).map(
          ([name, dependent]) => Object.hasOwn(asObject(value), name) && dependent,
        ),
      ];
      for (const each of inner.filter(isObject)) found.add(each);
    }
    return [...found];
  }

  private coversProperty(schema: JsonObject, name: string): boolean {
    this.step();
    return (
      'additionalProperties' in schema ||
      Object.hasOwn(asObject(schema.properties), name) ||
      Object.keys(asObject(schema.patternProperties)).some((pattern) => {
        this.step();
        return matchesPattern(pattern, name);
      })
    );
  }

  private coversItem(schema: JsonObject, index: number, item: unknown): boolean {
    return (
      'items' in schema || index < asArray(schema.prefixItems).length || this.fits(schema.contains, item)
    );
  }
}

/** Replaces Ajv's two keywords for a normalised schema, if it has any. `step` is called for each piece of work. */
export function addUnevaluated(ajv: Ajv2020, root: JsonObject, step: () => void): void {
  const nodes = subschemas(root);
  if (!nodes.some(({ keyword = '' }) => keyword in KEYWORDS)) return;
  const evaluator = new Evaluator(root, step);
  for (const keyword of Object.keys(KEYWORDS) as Keyword[]) {
    const validate: SchemaValidateFunction = (_, value: JsonObject | unknown[], holder = {}, context) => {
      validate.errors = evaluator.errors(keyword, holder, value, context?.instancePath ?? '');
      return validate.errors.length === 0;
    };
    ajv.removeKeyword(keyword).addKeyword({ keyword, ...KEYWORDS[keyword], validate });
  }
  ajv.addSchema(root, 'root');
  for (const { schema, keyword = '', pointer } of nodes) {
    if (!isObject(schema) || !TRIED.has(keyword)) continue;
    const validate = ajv.getSchema(`root#${pointer.split('/').map(encodeURIComponent).join('/')}`);
    if (!validate) throw new Error(`the schema under ${keyword} cannot be addressed`);
    evaluator.compiled.set(schema, validate);
  }
}

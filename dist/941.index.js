export const id = 941;
export const ids = [941];
export const modules = {

/***/ 61467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ normalizeSchema)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73434);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7687);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22645);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57798);
/* harmony import */ var _depth_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79314);
/* harmony import */ var _dialect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17761);
/* harmony import */ var _refs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17081);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(50566);








const MOST_SUBSCHEMAS = 20_000;
const words = (list) => new Set(list.split(' '));
const ANNOTATIONS = words('title description default examples example contentEncoding contentMediaType');
const ASSERTIONS = words('type enum const format pattern minLength maxLength minimum maximum exclusiveMinimum exclusiveMaximum ' +
    'multipleOf minItems maxItems uniqueItems minContains maxContains minProperties maxProperties ' +
    'required dependentRequired');
const ONE_SCHEMA = words('items contains additionalProperties propertyNames unevaluatedItems unevaluatedProperties not if then else');
const SCHEMA_LISTS = words('allOf anyOf oneOf prefixItems');
const SCHEMA_MAPS = words('properties patternProperties dependentSchemas');
const SINCE_2019 = words('dependentRequired dependentSchemas minContains maxContains unevaluatedItems unevaluatedProperties');
/** Keywords that can refuse null whatever `type` says. */
const REFUSE_NULL = ['$ref', 'enum', 'const', 'allOf', 'anyOf', 'oneOf', 'not', 'if'];
function isKnown(keyword, dialect) {
    if (keyword === 'prefixItems')
        return dialect === '2020-12';
    return !(SINCE_2019.has(keyword) && dialect.startsWith('draft'));
}
/** The node's keywords in their 2020-12 spelling. An older spelling has one meaning, so any dialect may use it. */
function respell(node, dialect) {
    // Some serialisers write null for a keyword that was never set.
    const isSet = (keyword) => node[keyword] !== null || keyword === 'const' || keyword === 'default';
    const out = Object.fromEntries(Object.entries(node).filter(([key]) => isSet(key) && isKnown(key, dialect)));
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(out.items))
        [out.prefixItems, out.items] = [out.items, out.additionalItems];
    if (typeof out.required === 'boolean')
        out.required = undefined;
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asArray */ ._j)(out.required).some((name) => typeof name !== 'string')) {
        throw new Error('its "required" lists something other than names');
    }
    // Ajv refuses to compile an empty list, which simply allows nothing.
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(out.enum) && out.enum.length === 0)
        [out.enum, out.not] = [undefined, true];
    for (const [exclusive, bound] of [
        ['exclusiveMinimum', 'minimum'],
        ['exclusiveMaximum', 'maximum'],
    ]) {
        if (typeof out[exclusive] === 'boolean')
            out[exclusive] = out[exclusive] ? out[bound] : undefined;
    }
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(out.dependencies)) {
        const entries = Object.entries(out.dependencies);
        out.dependentRequired ??= Object.fromEntries(entries.filter(([, value]) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value)));
        out.dependentSchemas ??= Object.fromEntries(entries.filter(([, value]) => !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value)));
    }
    return out;
}
/** OpenAPI's `nullable`, which servers that are generated from an API description carry over. */
function orNull(node) {
    if (REFUSE_NULL.some((keyword) => keyword in node))
        return { anyOf: [node, { type: 'null' }] };
    return 'type' in node ? { ...node, type: [...new Set([...(0,_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .declaredTypes */ .Iz)(node), 'null'])] } : node;
}
class Normalizer {
    document;
    dialect;
    targets = new Map();
    count = 0;
    constructor(document, dialect) {
        this.document = document;
        this.dialect = dialect;
    }
    run() {
        const root = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asObject */ .eB)(this.copy(this.document));
        const $defs = {};
        // Copying one target may add others, which the iterator then reaches.
        for (const [target, index] of this.targets)
            $defs[index] = this.copy(target);
        return { ...root, $defs };
    }
    link(reference, holder) {
        const target = (0,_refs_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveRef */ .q)(this.document, reference, holder);
        if (target.kind === 'dangling')
            throw new Error(`the reference ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(reference)} leads nowhere`);
        if (target.kind === 'external') {
            throw new Error(`it refers to another document, ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(reference)}, which is never fetched`);
        }
        if (!this.targets.has(target.schema))
            this.targets.set(target.schema, this.targets.size);
        return `#/$defs/${String(this.targets.get(target.schema))}`;
    }
    copy(node) {
        if (++this.count > MOST_SUBSCHEMAS) {
            throw new Error(`it has more than ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(MOST_SUBSCHEMAS)} subschemas`);
        }
        if (typeof node === 'boolean')
            return node;
        if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(node))
            throw new Error('a subschema is neither an object nor a boolean');
        const out = {};
        // Nothing outside this document can extend a dynamic reference, so it resolves as a plain one.
        const reference = node.$ref ?? node.$dynamicRef ?? node.$recursiveRef;
        if (typeof reference === 'string')
            out.$ref = this.link(reference, node);
        const siblingsCount = !('$ref' in out && this.dialect.startsWith('draft'));
        for (const [keyword, value] of Object.entries(respell(node, this.dialect))) {
            if (value === undefined || !(siblingsCount || ANNOTATIONS.has(keyword)))
                continue;
            const copied = this.copyKeyword(keyword, value);
            if (copied !== undefined)
                out[keyword] = copied;
        }
        return node.nullable === true ? orNull(out) : out;
    }
    copyKeyword(keyword, value) {
        if (ANNOTATIONS.has(keyword) || ASSERTIONS.has(keyword))
            return value;
        if (ONE_SCHEMA.has(keyword))
            return this.copy(value);
        if (SCHEMA_LISTS.has(keyword)) {
            return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asArray */ ._j)(value).length > 0 ? (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asArray */ ._j)(value).map((item) => this.copy(item)) : undefined;
        }
        if (!SCHEMA_MAPS.has(keyword))
            return undefined;
        return Object.fromEntries(Object.entries((0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asObject */ .eB)(value)).map(([key, item]) => [key, this.copy(item)]));
    }
}
/**
 * A copy that means the same in plain 2020-12: known keywords only, no `$id`, and every `$ref` in the form
 * `#/$defs/N`. Whoever reads it needs to know neither dialects nor how references resolve.
 */
function normalizeSchema(schema) {
    if (typeof schema === 'boolean')
        return { schema: schema ? {} : { not: true } };
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(schema))
        return { problem: 'it is not a JSON Schema' };
    if ((0,_depth_js__WEBPACK_IMPORTED_MODULE_4__/* .exceedsDepthLimit */ .k)(schema))
        return { problem: `it nests beyond ${_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMIT_NAMES */ .x.schemaDepth}` };
    const dialect = (0,_dialect_js__WEBPACK_IMPORTED_MODULE_5__/* .dialectOf */ .E)(schema);
    if (!dialect)
        return { problem: 'its $schema names an unknown dialect' };
    try {
        return { schema: new Normalizer(schema, dialect).run() };
    }
    catch (error) {
        return { problem: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) };
    }
}


/***/ }),

/***/ 2450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ matchesPattern)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2856);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57798);
/* harmony import */ var _validator_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34251);



const MATCH_MS = 250;
const LONGEST_PATTERN = 20_000;
/** Text length times program size. Below this, linear matching is done sooner than a timer is set. */
const UNTIMED_WORK = 200_000;
const CACHE_SIZE = 500;
/** RE2 and ECMAScript disagree on whether `\s` and `.` take these. */
const DISPUTED = /[^\S \t\n\f]/;
const cache = new Map();
function attempt(compile) {
    try {
        return compile();
    }
    catch {
        return undefined;
    }
}
function build(source) {
    const name = `the pattern ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(source, 60)}`;
    const readable = source.length <= LONGEST_PATTERN;
    // RE2 also reads the Python and Go syntax that servers publish, such as (?i) and \z.
    const linear = readable ? attempt(() => re2js__WEBPACK_IMPORTED_MODULE_2__/* .RE2JS */ .L3.compile(re2js__WEBPACK_IMPORTED_MODULE_2__/* .RE2JS */ .L3.translateRegExp(source))) : undefined;
    const unicode = readable ? attempt(() => new RegExp(source, 'u')) : undefined;
    const native = unicode ?? (readable ? attempt(() => new RegExp(source)) : undefined);
    return (text) => {
        if (linear && !(unicode && DISPUTED.test(text))) {
            const match = () => linear.matcher(text).find();
            return text.length * linear.programSize() < UNTIMED_WORK ? match() : (0,_validator_time_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .u)(MATCH_MS, name, match);
        }
        if (!native)
            throw new _validator_time_js__WEBPACK_IMPORTED_MODULE_1__/* .Undecided */ .O(`${name} is not a regular expression that can be run`);
        return (0,_validator_time_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .u)(MATCH_MS, name, () => native.test(text));
    };
}
/** Whether a server's pattern matches somewhere in the text. Throws `Undecided` rather than run long. */
function matchesPattern(source, text) {
    let matcher = cache.get(source);
    if (!matcher) {
        if (cache.size >= CACHE_SIZE)
            cache.clear();
        cache.set(source, (matcher = build(source)));
    }
    return matcher(text);
}


/***/ }),

/***/ 34251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Undecided),
/* harmony export */   u: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73434);


/** Validation reached one of its bounds, so the value is known neither to fit nor to fail. */
class Undecided extends Error {
}
let sandbox;
/** Runs synchronous work that cannot watch the clock itself: only `vm` can interrupt a regular expression. */
function within(milliseconds, what, work) {
    sandbox ??= { script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()'), context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)() };
    sandbox.context.work = work;
    try {
        return sandbox.script.runInContext(sandbox.context, { timeout: milliseconds });
    }
    catch (error) {
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw new Undecided(`${what} took too long`);
        throw error;
    }
    finally {
        sandbox.context.work = undefined;
    }
}


/***/ }),

/***/ 71941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileSchema: () => (/* binding */ compileSchema)
/* harmony export */ });
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52210);
/* harmony import */ var ajv_formats_dist_formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10779);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73434);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7687);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57798);
/* harmony import */ var _validator_normalize_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61467);
/* harmony import */ var _validator_pattern_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2450);
/* harmony import */ var _validator_time_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34251);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(50566);









const COMPILE_MS = 5_000;
const CHECK_MS = 1_000;
const MOST_STEPS = 1_000_000;
const MOST_VIOLATIONS = 100;
/** Some format expressions are quadratic or worse, which shows only on text longer than this. */
const UNTIMED_FORMAT_LENGTH = 128;
const METER = 'x-meter';
/** Where a schema can run more often than it is written. */
const REPEATED = /^(\$defs|items|contains|propertyNames|(additional|pattern|unevaluated)Properties|unevaluatedItems)$/;
/** Bounds one check, however the schema's references fan out. */
class Meter {
    steps = 0;
    deadline = 0;
    start() {
        this.steps = 0;
        this.deadline = performance.now() + CHECK_MS;
    }
    step() {
        if (++this.steps > MOST_STEPS || performance.now() > this.deadline) {
            throw new _validator_time_js__WEBPACK_IMPORTED_MODULE_6__/* .Undecided */ .O('validation took too long');
        }
        return true;
    }
}
/** Ajv compares every pair of items. */
function allDistinct(wanted, items) {
    return !wanted || new Set(items.map(_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalJson */ .dj)).size === items.length;
}
/** Ajv divides in binary, and so finds that 0.3 is no multiple of 0.1. */
function isMultiple(step, value) {
    if (Number.isInteger(step))
        return value % step === 0;
    const quotient = value / step;
    return Math.abs(quotient - Math.round(quotient)) <= Math.abs(quotient) * 4 * Number.EPSILON;
}
function addFormats(ajv) {
    for (const [name, format] of Object.entries(ajv_formats_dist_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .fullFormats */ .U9)) {
        if (format === true || (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(format, 'type') === 'number') {
            ajv.addFormat(name, format);
            continue;
        }
        const test = ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(format, 'validate') ?? format);
        ajv.addFormat(name, (text) => {
            const run = () => (typeof test === 'function' ? test(text) : test.test(text));
            return text.length <= UNTIMED_FORMAT_LENGTH ? run() : (0,_validator_time_js__WEBPACK_IMPORTED_MODULE_6__/* .within */ .u)(CHECK_MS, `the format ${name}`, run);
        });
    }
}
function createAjv(meter, formats) {
    const regExp = (source) => ({
        test(text) {
            meter.step();
            return (0,_validator_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesPattern */ .M)(source, text);
        },
        // Ajv shares one matcher between patterns whose text is equal.
        toString: () => source,
    });
    const ajv = new ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_8__.Ajv2020({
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
    if (formats)
        addFormats(ajv);
    return ajv;
}
/** Changes our own copy of the schema. */
function prepare(root) {
    for (const { schema, keyword = '' } of (0,_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .subschemas */ .z_)(root)) {
        if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(schema))
            continue;
        if (REPEATED.test(keyword))
            schema[METER] = true;
        // Ajv passes over a property of this name, but not a pattern that matches it.
        const proto = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(schema, 'properties', '__proto__');
        if (proto !== undefined) {
            schema.patternProperties = { ...schema.patternProperties, '^__proto__$': proto };
        }
    }
    return root;
}
function toViolation({ instancePath, keyword, message = 'is not valid', params }) {
    const extra = params.additionalProperty ?? params.unevaluatedProperty;
    const property = extra ?? params.missingProperty;
    return {
        pointer: typeof property === 'string' ? (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerTo */ .xH)(instancePath, property) : instancePath,
        keyword,
        message: typeof extra === 'string'
            ? `must not have the undeclared property ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(extra)}`
            : (0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK)((0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(message, 200)),
    };
}
/**
 * Compiles a server's schema, read in its own dialect. Nothing is fetched, and neither compiling nor checking
 * can run long. `format` is an annotation unless `formats` is set. A `problem` or `undecided` is a clause
 * that can follow "because".
 */
function compileSchema(schema, { formats = false } = {}) {
    const normal = (0,_validator_normalize_js__WEBPACK_IMPORTED_MODULE_4__/* .normalizeSchema */ .l)(schema);
    if ('problem' in normal)
        return normal;
    const meter = new Meter();
    let validate;
    try {
        const ajv = createAjv(meter, formats);
        validate = (0,_validator_time_js__WEBPACK_IMPORTED_MODULE_6__/* .within */ .u)(COMPILE_MS, 'compiling it', () => ajv.compile(prepare(normal.schema)));
    }
    catch (error) {
        return { problem: `it does not compile: ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK)((0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error), 200))}` };
    }
    return {
        check(value) {
            meter.start();
            try {
                return validate(value) ? [] : (validate.errors ?? []).slice(0, MOST_VIOLATIONS).map(toViolation);
            }
            catch (error) {
                if (error instanceof _validator_time_js__WEBPACK_IMPORTED_MODULE_6__/* .Undecided */ .O)
                    return { undecided: error.message };
                return { undecided: `validation could not finish: ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK)((0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error), 100))}` };
            }
        },
    };
}


/***/ })

};

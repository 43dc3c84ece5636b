export const id = 917;
export const ids = [917];
export const modules = {

/***/ 16823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ purposeOf),
/* harmony export */   k: () => (/* binding */ ACTIONS)
/* harmony export */ });
/* harmony import */ var _detect_classify_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86672);
/* harmony import */ var _detect_classify_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66012);
/* harmony import */ var _detect_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17442);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50412);
// What a tool does to which kind of thing, as far as its name and description tell.




/** In the order in which tools are called. */
const ACTIONS = ['create', 'read', 'update', 'delete'];
const CREATING = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_2__/* .wordSet */ .dD)(`
  create add new make insert register write save store post put upload mkdir open start begin init initialize
  remember memorize schedule submit draft record log import book capture upsert set`);
/** These create a thing only when they are not given one. */
const OR_UPDATING = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_2__/* .wordSet */ .dD)('set save put upsert start open record log submit');
const DELETING = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_2__/* .wordSet */ .dD)('del rm rmdir forget discard clear trash unregister expunge shred nuke');
const MOVING = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_2__/* .wordSet */ .dD)('move rename mv relocate');
const PREPOSITIONS = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_2__/* .wordSet */ .dD)('to from in into on of by for with at as and or');
const FILLER = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_2__/* .wordSet */ .dD)('all a an the my one many multiple single bulk batch new tool mcp info detail details item');
const DESCRIPTION_WORDS = 40;
function actionOf(tool, words) {
    if (!(0,_detect_classify_index_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L)(tool).writes)
        return 'read';
    const known = (word) => _detect_classify_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .DESTROYING */ .df.has(word) || DELETING.has(word) || CREATING.has(word);
    const described = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)(tool.description ?? '')
        .slice(0, 1)
        .map(_detect_words_js__WEBPACK_IMPORTED_MODULE_2__/* .stemOf */ .Vc);
    const own = words.filter((word) => known(word) || (0,_detect_classify_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .verbOf */ .rl)(word)?.sense === 'write');
    // A verb that cannot be a noun decides: `post_delete` deletes a post.
    const verb = own.find((word) => _detect_classify_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .DESTROYING */ .df.has(word)) ?? (0,_detect_classify_index_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L)(tool).verb ?? own[0] ?? described[0] ?? '';
    if (_detect_classify_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .DESTROYING */ .df.has(verb) || DELETING.has(verb))
        return 'delete';
    const required = tool.inputSchema?.required;
    const takesId = Array.isArray(required) && required.some((name) => (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)(String(name)).at(-1) === 'id');
    return CREATING.has(verb) && !(OR_UPDATING.has(verb) && takesId) ? 'create' : 'update';
}
const purposeOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((tool) => {
    const words = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)(tool.name);
    const action = actionOf(tool, words);
    const verb = (0,_detect_classify_index_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L)(tool).verb ?? words.find((word) => CREATING.has(word));
    const rest = words.filter((word, index) => index !== words.indexOf(verb ?? '') && !FILLER.has(word));
    const end = rest.findIndex((word) => PREPOSITIONS.has(word));
    const object = (end > 0 ? rest.slice(0, end) : rest).toReversed();
    const named = [...object, ...rest].filter((word) => !PREPOSITIONS.has(word)).map(_detect_words_js__WEBPACK_IMPORTED_MODULE_2__/* .stemOf */ .Vc);
    // A name that is only a verb and a filler, such as `add_item`, is about that filler.
    const noun = named[0] ?? words.slice(1).map(_detect_words_js__WEBPACK_IMPORTED_MODULE_2__/* .stemOf */ .Vc).at(-1);
    const described = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)((tool.description ?? '').slice(0, 400))
        .slice(0, DESCRIPTION_WORDS)
        .map(_detect_words_js__WEBPACK_IMPORTED_MODULE_2__/* .stemOf */ .Vc);
    return {
        action,
        noun,
        nouns: [...new Set([...(noun === undefined ? [] : [noun]), ...named, ...described])],
        consumes: action === 'delete' ||
            (action === 'update' && (MOVING.has(verb ?? '') || tool.annotations.destructiveHint === true)),
    };
});


/***/ }),

/***/ 75917:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkGiven: () => (/* binding */ checkGiven),
/* harmony export */   givenFor: () => (/* binding */ givenFor)
/* harmony export */ });
/* harmony import */ var _detect_parameters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42011);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73434);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7687);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57798);
/* harmony import */ var _actions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16823);
/* harmony import */ var _identifiers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44416);
// Matching `--argument` values to a tool's parameters.






function parsed(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Text stays text wherever the parameter takes it. One item stands for a list of it. */
function valueFor(parameter, text) {
    const takes = (type) => (0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_0__/* .formsOf */ .XP)(parameter).some((form) => (0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_0__/* .hasType */ .df)(form, type));
    const json = parsed(text);
    if (takes('string') || !['array', 'object', 'integer', 'number', 'boolean'].some(takes))
        return text;
    if (!takes('array') || (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(json))
        return json ?? text;
    const texts = JSON.stringify(parameter.schema).includes('"string"');
    return [texts ? text : (json ?? text)];
}
/** It says what the tool is to delete, and not merely where. */
function isDoomed(tool, { name }) {
    const { action, noun } = (0,_actions_js__WEBPACK_IMPORTED_MODULE_4__/* .purposeOf */ .e)(tool);
    const identifier = action === 'delete' ? (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_5__/* .identifierAt */ .fc)(tool, [name]) : undefined;
    return identifier !== undefined && (identifier.noun ?? noun) === noun;
}
/**
 * By parameter name. A value for this tool outranks one for all, and a later one an earlier. One for all is never
 * what gets deleted.
 */
function givenFor(tool, given) {
    const values = new Map();
    for (const parameter of given.length > 0 ? (0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_0__/* .parametersOf */ .mC)(tool) : []) {
        const own = given.findLast(({ key }) => key === `${tool.name}.${parameter.name}`);
        const match = own ?? given.findLast(({ key }) => key === parameter.name && !isDoomed(tool, parameter));
        if (match && !values.has(parameter.name))
            values.set(parameter.name, valueFor(parameter, match.text));
    }
    return values;
}
/** Refuses a value that no listed tool has a parameter for. */
function checkGiven(tools, given) {
    if (given.length === 0)
        return;
    const keys = new Set(tools.flatMap((tool) => (0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_0__/* .parametersOf */ .mC)(tool).flatMap(({ name }) => [name, `${tool.name}.${name}`])));
    const unknown = given.find(({ key }) => !keys.has(key));
    if (!unknown)
        return;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`--argument names ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(unknown.key)}, but no listed tool has such a parameter.${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(unknown.key, keys)} Write NAME=VALUE or TOOL.NAME=VALUE.`);
}


/***/ }),

/***/ 44416:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S3: () => (/* binding */ ID_WORDS),
/* harmony export */   aQ: () => (/* binding */ isInvented),
/* harmony export */   fc: () => (/* binding */ identifierAt),
/* harmony export */   m5: () => (/* binding */ INVENTED_UUID),
/* harmony export */   or: () => (/* binding */ INVENTED_NUMBER),
/* harmony export */   wf: () => (/* binding */ leavesOf)
/* harmony export */ });
/* harmony import */ var _detect_classify_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86672);
/* harmony import */ var _detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42011);
/* harmony import */ var _detect_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17442);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(50412);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7687);
/* harmony import */ var _inert_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38265);
/* harmony import */ var _role_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35281);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69237);
/* harmony import */ var _actions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16823);
// Which arguments name an existing thing, and which values name nothing.









/** For ids that can carry no mark. No counter gets this far, and no generator writes this UUID. */
const INVENTED_NUMBER = 2_000_000_011;
const INVENTED_UUID = '0f0220f0-220f-4022-8f02-20f0220f0220';
const ID_WORDS = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_7__/* .wordSet */ .dD)('id uuid guid uid gid oid identifier sha hash ref revision rev commit arn number index');
const NAME_WORDS = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_7__/* .wordSet */ .dD)('name key slug handle username login email branch table collection bucket namespace uri');
/** They name a thing when their description or their tool says so. */
const VAGUE_WORDS = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_7__/* .wordSet */ .dD)('from to source target destination dest src parent');
/** What comes before `number` or `index` in a parameter that identifies nothing. */
const COUNTED = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_7__/* .wordSet */ .dD)('page line phone row column start end step thought max min version port');
const ORDINARY_NAMES = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_7__/* .wordSet */ .dD)('first last full display given family middle nick');
const RELATIONS = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_7__/* .wordSet */ .dD)('parent new old source target from to other');
const DESCRIBES_ID = /^(?:the |an? )?(?:\w+ ){0,2}(?:id|identifier|uuid)s?\b/i;
const ABOUT_FILES = /\b(?:files?|director(?:y|ies)|folders?|paths?)\b/i;
function namesOf({ name, parent }) {
    return [...(parent ? namesOf(parent) : []), name];
}
function kindOf(tool, name, parameter) {
    const words = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_7__/* .wordsOf */ .Z9)(name)
        .map(_detect_words_js__WEBPACK_IMPORTED_MODULE_7__/* .stemOf */ .Vc)
        .map((word) => (word === 'ids' ? 'id' : word));
    const [last = '', before = ''] = words.toReversed();
    const forms = parameter ? [...(0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .formsOf */ .XP)(parameter), ...(0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .elementFormsOf */ .Ls)(parameter)] : [];
    const description = forms.map(_detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .descriptionOf */ .Kq).join(' ').trim().slice(0, 300);
    if (forms.length > 0 && forms.every((form) => (0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .hasType */ .df)(form, 'boolean') && !(0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .hasType */ .df)(form, 'string')))
        return undefined;
    if (ID_WORDS.has(last))
        return ['number', 'index'].includes(last) && COUNTED.has(before) ? undefined : 'id';
    if (forms.flat().some(({ format }) => format === 'uuid') || DESCRIBES_ID.test(description))
        return 'id';
    const role = (0,_role_js__WEBPACK_IMPORTED_MODULE_4__/* .roleOf */ .k)({ name, owner: tool.name, schemas: forms.flat() });
    const aboutFiles = ABOUT_FILES.test(`${(0,_detect_words_js__WEBPACK_IMPORTED_MODULE_7__/* .wordsOf */ .Z9)(tool.name).join(' ')} ${description}`);
    if (role.kind === 'path' && (role.certain || aboutFiles))
        return 'path';
    if (NAME_WORDS.has(last))
        return ORDINARY_NAMES.has(before) ? undefined : 'name';
    const { action, noun } = (0,_actions_js__WEBPACK_IMPORTED_MODULE_6__/* .purposeOf */ .e)(tool);
    const free = forms.some((form) => !(0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .choicesOf */ .cU)(form) && ((0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .hasType */ .df)(form, 'string') || (0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .hasType */ .df)(form, 'integer')));
    const named = last === noun && action !== 'create' && parameter?.parent === undefined;
    const vague = VAGUE_WORDS.has(last) && /\b(?:name|id|branch|commit)\b|^$/i.test(description);
    return free && (named || vague) ? 'name' : undefined;
}
function identifierFor(tool, name, parameter) {
    if (parameter && (0,_detect_classify_index_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L)(tool).confirmations.includes(parameter))
        return undefined;
    const kind = kindOf(tool, name, parameter);
    return kind && describe(kind, name, parameter);
}
function describe(kind, name, parameter) {
    const words = (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_7__/* .wordsOf */ .Z9)(name).map(_detect_words_js__WEBPACK_IMPORTED_MODULE_7__/* .stemOf */ .Vc);
    const generic = (word) => ['id', 'ids', 'name', 'key', 'uuid', 'number', 'path'].includes(word) || RELATIONS.has(word);
    const own = words.findLast((word) => !generic(word));
    // In `entities: [{ name }]` the name is that of an entity.
    const holder = words.length === 1 && !VAGUE_WORDS.has(name) ? parameter?.parent?.words.map(_detect_words_js__WEBPACK_IMPORTED_MODULE_7__/* .stemOf */ .Vc).at(-1) : undefined;
    const description = parameter ? (0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .formsOf */ .XP)(parameter).map(_detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .descriptionOf */ .Kq).join(' ') : '';
    return { kind, noun: own ?? holder, described: (0,_detect_words_js__WEBPACK_IMPORTED_MODULE_7__/* .wordsOf */ .Z9)(description).slice(0, 30).map(_detect_words_js__WEBPACK_IMPORTED_MODULE_7__/* .stemOf */ .Vc) };
}
const identifiersOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .Bj)((tool) => {
    const parameters = (0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .parametersOf */ .mC)(tool);
    const found = new Map(parameters.map((each) => [namesOf(each).join('\0'), identifierFor(tool, each.name, each)]));
    if (![...found.values()].some(Boolean) && (0,_actions_js__WEBPACK_IMPORTED_MODULE_6__/* .purposeOf */ .e)(tool).action === 'delete') {
        // It must be told what to delete somehow: by its title, say.
        const required = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(tool.inputSchema, 'required'));
        for (const each of parameters) {
            const free = (0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .formsOf */ .XP)(each).some((form) => !(0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .choicesOf */ .cU)(form) && ((0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .hasType */ .df)(form, 'string') || (0,_detect_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .hasType */ .df)(form, 'integer')));
            if (free &&
                !each.parent &&
                required.includes(each.name) &&
                !(0,_detect_classify_index_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L)(tool).confirmations.includes(each))
                found.set(each.name, { ...describe('name', each.name, each), noun: undefined });
        }
    }
    return found;
});
/** What the value at this place in the arguments identifies, if anything. */
function identifierAt(tool, path) {
    const names = path.filter((key) => typeof key === 'string');
    const known = identifiersOf(tool);
    const key = names.join('\0');
    // An undeclared property is judged by its name, since a lenient server may still use it.
    return known.has(key) ? known.get(key) : identifierFor(tool, names.at(-1) ?? '');
}
/** Every text, number, boolean and null in the arguments. */
function leavesOf(root) {
    const leaves = [];
    const open = [{ path: [], value: root }];
    for (const { path, value } of open) {
        if (typeof value !== 'object' || value === null)
            leaves.push({ path, value });
        // Past this depth a path is only ever inside one value that is nested to test the parser.
        else
            for (const [key, child] of (0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .childrenOf */ .LU)(value))
                open.push({ path: path.length < 20 ? [...path, key] : path, value: child });
    }
    return leaves;
}
/** Whether we made the value up, so that nothing that existed before can have it as its id, name or path. */
function isInvented(value, { kind }) {
    if (value === null || value === INVENTED_NUMBER || value === INVENTED_UUID)
        return true;
    if (typeof value !== 'string')
        return false;
    if (kind !== 'path')
        return value.includes(_inert_text_js__WEBPACK_IMPORTED_MODULE_3__/* .MARK */ .M$);
    const segments = value.split(/[/\\]/).filter(Boolean);
    return !segments.includes('..') && (segments.at(-1)?.includes(_inert_text_js__WEBPACK_IMPORTED_MODULE_3__/* .MARK */ .M$) ?? false);
}


/***/ })

};

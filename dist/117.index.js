export const id = 117;
export const ids = [117];
export const modules = {

/***/ 60117:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ parsedBody),
/* harmony export */   readSavedTraffic: () => (/* binding */ readSavedTraffic),
/* harmony export */   stepsOfLines: () => (/* binding */ stepsOfLines)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _model_effects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21535);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73434);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7687);
/* harmony import */ var _protocol_headers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47558);
/* harmony import */ var _protocol_versions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98855);
/* harmony import */ var _stored_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74842);
/* harmony import */ var _targets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34716);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52878);









const EXPECTATIONS = ['answer', 'maybe', 'stream', 'abandon', 'exit'];
function isStaging(staging) {
    const decoys = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(staging, 'decoys') ?? [];
    const isDecoy = (decoy) => typeof (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(decoy, 'path') === 'string' && typeof ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(decoy, 'link') ?? '') === 'string';
    const answers = [undefined, ..._model_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .SUCCESSES */ .ig, ..._model_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .FAULTS */ .y2];
    return answers.includes((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(staging, 'upstream')) && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isArray */ .cy)(decoys) && decoys.every(isDecoy);
}
function isStep(step) {
    const optionalText = (...keys) => ['string', 'undefined'].includes(typeof (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(step, ...keys));
    const headers = Object.values((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(step, 'http', 'headers') ?? {});
    const references = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(step, 'references') ?? [];
    const isReference = (reference) => ['step', 'from', 'into'].every((key) => typeof (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(reference, key) === 'string');
    const editable = () => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(parsedBody(step));
    return (typeof (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(step, 'label') === 'string' &&
        (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isArray */ .cy)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(step, 'ids')) &&
        EXPECTATIONS.includes((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(step, 'expect')) &&
        [undefined, 'base64'].includes((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(step, 'encoding')) &&
        [undefined, 'GET', 'DELETE'].includes((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(step, 'http', 'method')) &&
        [undefined, 'second'].includes((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(step, 'client')) &&
        optionalText('name') &&
        optionalText('body') &&
        (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isArray */ .cy)(references) &&
        references.every((reference) => isReference(reference) && editable()) &&
        optionalText('method') &&
        isStaging((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(step, 'sandbox')) &&
        optionalText('http', 'path') &&
        headers.every((value) => value === null || typeof value === 'string'));
}
/** A saved case or recording, checked far enough that replaying it cannot trip over its shape. */
function readSavedTraffic(value, label) {
    (0,_stored_js__WEBPACK_IMPORTED_MODULE_6__/* .checkFormatVersion */ .u4)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(value, 'formatVersion'), label);
    const kind = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(value, 'kind');
    if (kind !== 'case' && kind !== 'recording') {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${label} is neither a saved case nor a recording. Cases are in .mcp-probe/cases after a run, and "mcp-probe record" makes recordings.`);
    }
    const script = kind === 'case' ? (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(value, 'script') : value;
    const steps = kind === 'case'
        ? (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(script, 'steps')
        : (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asArray */ ._j)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(value, 'exchanges')).map((exchange) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(exchange, 'sent'));
    const texts = [
        ['check'],
        ['server'],
        ['pointer'],
        ['subject', 'name'],
        ['script', 'name'],
        ['script', 'connection'],
    ];
    const dummies = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(value, 'sandbox', 'dummies') ?? [];
    const sound = ['modern', 'legacy'].includes((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(script, 'era')) &&
        (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isArray */ .cy)(steps) &&
        steps.every(isStep) &&
        Number.isInteger((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(script, 'setup') ?? 0) &&
        (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isArray */ .cy)(dummies) &&
        dummies.every((name) => typeof name === 'string') &&
        (0,_targets_js__WEBPACK_IMPORTED_MODULE_7__/* .targetProblem */ .j_)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(value, 'target')) === undefined &&
        (kind === 'case'
            ? texts.every((keys) => typeof (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(value, ...keys) === 'string')
            : (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isArray */ .cy)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(value, 'unprompted')));
    if (!sound)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${label} is damaged: a field of the ${kind} is missing or has the wrong type. Save it again.`);
    return value;
}
function parsedBody({ body = '', encoding }) {
    try {
        return encoding ? undefined : JSON.parse(body);
    }
    catch {
        return undefined;
    }
}
function stepOfLine(line, number) {
    const encoding = (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(line) ? undefined : 'base64';
    const step = {
        label: `line ${number}`,
        body: line.toString(encoding),
        ...(encoding && { encoding }),
        ids: [],
        expect: 'maybe',
    };
    const message = parsedBody(step);
    const requests = [message].flat().filter((each) => typeof (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(each, 'method') === 'string');
    const ids = requests
        .map((each) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(each, 'id'))
        .filter((id) => typeof id === 'string' || typeof id === 'number');
    const method = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asString */ .oJ)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(message, 'method'));
    const params = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(message, 'params');
    const modern = method !== undefined && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(params, '_meta', _protocol_versions_js__WEBPACK_IMPORTED_MODULE_5__/* .META */ .Ge.protocolVersion) !== undefined;
    const owed = ids.length > 0 && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(message) && message.jsonrpc === '2.0';
    return {
        ...step,
        method,
        ids,
        expect: owed ? 'answer' : 'maybe',
        ...(modern && { http: { headers: (0,_protocol_headers_js__WEBPACK_IMPORTED_MODULE_4__/* .mirrorHeaders */ .Ml)(method, params) } }),
    };
}
/** One step for each line that is not blank, byte for byte. Only a file with a BOM is decoded first. */
function stepsOfLines(content, label) {
    const raw = Buffer.from(content);
    const marked = /^(efbbbf|fffe|feff)/.test(raw.toString('hex', 0, 3));
    const lines = (marked ? Buffer.from((0,_text_file_js__WEBPACK_IMPORTED_MODULE_8__/* .decodeText */ .g7)(raw, label)) : raw).toString('latin1').split('\n');
    const steps = lines.flatMap((line, index) => /^[ \t\r]*$/.test(line) ? [] : stepOfLine(Buffer.from(line, 'latin1'), index + 1));
    if (steps.length === 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${label} holds no message. Write one JSON-RPC message on each line.`);
    return steps;
}


/***/ })

};

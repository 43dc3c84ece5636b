export const id = 107;
export const ids = [107,117];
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


/***/ }),

/***/ 18255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U7: () => (/* binding */ allowsCalls),
/* harmony export */   gi: () => (/* binding */ decideCalls),
/* harmony export */   hM: () => (/* binding */ checkPolicy),
/* harmony export */   kc: () => (/* binding */ trafficRefusal),
/* harmony export */   rO: () => (/* binding */ checkNamedTools)
/* harmony export */ });
/* harmony import */ var _detect_classify_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61218);
/* harmony import */ var _detect_hosts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46080);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73434);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57798);




function allowsCalls({ allowTools, allowReadOnly, allowDestructive }) {
    return allowTools.length > 0 || allowReadOnly || allowDestructive;
}
/** Refuses, before any request, a policy that these targets may not get. `unnamed` ones were not chosen one by one. */
function checkPolicy(policy, targets, unnamed = false) {
    const urls = targets.filter((target) => 'url' in target).length;
    if (urls > 0 && allowsCalls(policy) && !policy.authorized) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('Calling tools over HTTP needs --authorized, which says that you own this server or may test it.');
    }
    if (urls > 1 && policy.authorized && unnamed && !policy.sandbox) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('--authorized would cover several URLs at once. Name each server that you may test with --only.');
    }
}
function checkNamedTools({ allowTools }, listed) {
    const unknown = allowTools.find((name) => !listed.includes(name));
    if (unknown !== undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`--allow-tool names ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(unknown)}, which is not among the listed tools.${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(unknown, listed)}`);
}
/** Why traffic beyond discovery may not be sent to this target; undefined if it may. */
function trafficRefusal(target, policy, disruptive) {
    if (!('url' in target) || policy.authorized)
        return undefined;
    if (disruptive)
        return 'It sends malformed, huge or concurrent requests, which on HTTP needs --authorized.';
    return (0,_detect_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .isLoopbackHost */ .c)(new URL(target.url).hostname)
        ? undefined
        : 'It sends more than discovery to a remote server, which needs --authorized.';
}
/** The flags that are missing for this tool to be called. */
function missingFlags(tool, policy) {
    if (policy.allowTools.includes(tool.name))
        return [];
    const { writes, contradiction } = (0,_detect_classify_index_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L)(tool);
    const reads = tool.annotations.readOnlyHint === true && !writes && !contradiction;
    const kindAllowed = policy.allowDestructive || (reads && policy.allowReadOnly);
    const worldAllowed = policy.allowOpenWorld || tool.annotations.openWorldHint === false;
    return [
        ...(kindAllowed ? [] : [reads ? '--allow-read-only' : '--allow-destructive']),
        ...(worldAllowed ? [] : ['--allow-open-world']),
    ];
}
function* decideCalls(tools, target, policy) {
    const authorization = 'url' in target && !policy.authorized ? ['--authorized'] : [];
    const decisions = new Map();
    for (const tool of tools) {
        const flags = [...missingFlags(tool, policy), ...authorization];
        const refusal = flags.length > 0
            ? `It needs ${flags.join(' ')}, or ${['--allow-tool NAME', ...authorization].join(' ')}.`
            : undefined;
        decisions.set(tool.name, decisions.get(tool.name) ?? refusal);
        yield;
    }
    const allowed = [...decisions.keys()].filter((name) => decisions.get(name) === undefined).sort();
    const namedFirst = [
        ...allowed.filter((name) => policy.allowTools.includes(name)),
        ...allowed.filter((name) => !policy.allowTools.includes(name)),
    ];
    for (const name of namedFirst.slice(policy.maxTools))
        decisions.set(name, `It is beyond --max-tools ${policy.maxTools}.`);
    return decisions;
}


/***/ }),

/***/ 19164:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ge: () => (/* binding */ runScenario),
/* harmony export */   Gf: () => (/* binding */ runListing),
/* harmony export */   RQ: () => (/* binding */ runOfSent),
/* harmony export */   Rl: () => (/* binding */ executeAndRecover),
/* harmony export */   lR: () => (/* binding */ SETTLE_MS)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73434);
/* harmony import */ var _protocol_programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42459);
/* harmony import */ var _results_retested_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17560);
/* harmony import */ var _server_connections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19470);
/* harmony import */ var _transport_within_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52478);
/* harmony import */ var _execute_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16200);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21994);








/** How long a crash may lag behind its cause: after one scenario, and after a series of them. */
const SETTLE_MS = 150;
const LONG_SETTLE_MS = 600;
/** Each try at a shorter series costs a restart. */
const SHRINK_BUDGET = 16;
/** How long a server that we did not start gets to come back by itself. */
const RETURN_TRIES = 4;
const RETURN_PAUSE_MS = 500;
/** A first crash this long after the start is not put down to a failed start. */
const START_MS = 10_000;
/** How long each server is known to keep running when it is sent nothing. */
const idleLifetimes = new WeakMap();
function runOfSent({ steps, setup = 0, ...header }) {
    return {
        ...header,
        ...(setup > 0 && { setup: { program: () => (0,_protocol_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .sending */ .bh)(steps.slice(0, setup)) } }),
        program: (made) => (0,_protocol_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .sending */ .bh)(steps.slice(setup), made),
    };
}
/** Gets a fresh server. False if it is not ours to restart, and does not come back. */
async function revive(connections, { era, serverFailure }) {
    const { instance } = connections;
    await connections.dropShared();
    if (instance.launcher.restartable)
        return instance.reset().then(() => true);
    for (let tries = serverFailure?.kind === 'hang' ? 1 : RETURN_TRIES; tries > 0; tries--) {
        try {
            await connections.shared(era);
            return true;
        }
        catch (error) {
            if (!(error instanceof _server_connections_js__WEBPACK_IMPORTED_MODULE_4__/* .NoConnection */ .CL))
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(RETURN_PAUSE_MS);
        }
    }
    return false;
}
/** Throws if a fresh server also dies at about that age when it is sent nothing but the handshake. */
async function ruleOutFailedStart(connections, era, ageMs) {
    const { instance } = connections;
    const lifetimeMs = 1.5 * ageMs + LONG_SETTLE_MS / 2;
    if ((idleLifetimes.get(instance) ?? 0) >= lifetimeMs)
        return;
    const client = await connections.open(era);
    const { process } = instance.launcher;
    // A --start command may end at once, and leave the server running in the background.
    const ended = process && (await (0,_transport_within_js__WEBPACK_IMPORTED_MODULE_7__/* .within */ .u)(lifetimeMs - instance.uptimeMs, process.ended, instance.signal));
    instance.signal.throwIfAborted();
    if (ended && (await client.connection.probe()).kind === 'closed') {
        const { detail } = await process.ended;
        const message = `The server did not start properly: it stops by itself, even when it is sent nothing but the handshake (${detail}).`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IncompleteError */ .j$(instance.explain(message), 'unreachable');
    }
    idleLifetimes.set(instance, lifetimeMs);
    await instance.reset();
}
/** Runs a scenario, and leaves the server fit for the next one. `lost` if it cannot be made so. */
async function executeAndRecover(connections, run, options = {}) {
    const trace = await (0,_execute_js__WEBPACK_IMPORTED_MODULE_5__/* .execute */ .g)(connections, run, options);
    if (!trace.serverFailure)
        return { trace };
    const ageMs = connections.instance.launcher.process?.lifetimeMs;
    if (!(await revive(connections, trace)))
        return { trace, lost: true };
    if (trace.serverFailure.kind === 'crash' && ageMs !== undefined && (ageMs < START_MS || options.confirming))
        await ruleOutFailedStart(connections, trace.era, ageMs);
    return { trace };
}
function joined(series, last) {
    return {
        name: last.call ? `${_results_retested_js__WEBPACK_IMPORTED_MODULE_3__/* .SERIES_OF_CALLS */ ._}:${last.call.tool}` : last.name,
        era: last.era,
        connection: 'shared',
        invalid: true,
        disruptive: series.some(({ disruptive }) => disruptive),
        steps: series.flatMap(({ steps }) => steps),
    };
}
/** Finds, by halving, the earliest scenario in the history by which the server is doomed, and what it takes before that. */
async function searchHistory(connections, history, kind) {
    const kills = async (sent) => {
        await connections.dropShared();
        const { trace } = await executeAndRecover(connections, runOfSent(sent), {
            settleMs: LONG_SETTLE_MS,
            confirming: true,
        });
        return trace.serverFailure && trace;
    };
    const upTo = (index) => joined(history.slice(0, index + 1), history[index]);
    let [low, high] = [0, history.length - 1];
    let series = await kills(upTo(high));
    // Each look at a hang costs a timeout, so a hang is not narrowed down.
    if (!series || kind === 'hang')
        return series;
    while (low < high) {
        const middle = (low + high) >> 1;
        const trace = await kills(upTo(middle));
        if (trace)
            [series, high] = [trace, middle];
        else
            low = middle + 1;
    }
    const last = history[high];
    const alone = await kills(last);
    if (alone)
        return alone;
    // Ever smaller pieces of what came before are left out, as long as the server still dies.
    let [before, budget] = [history.slice(0, high), SHRINK_BUDGET];
    for (let size = Math.ceil(before.length / 2); size >= 1 && budget > 0; size = size === 1 ? 0 : Math.ceil(size / 2)) {
        for (let start = 0; start < before.length && before.length > 1 && budget-- > 0;) {
            const shorter = before.toSpliced(start, size);
            const trace = await kills(joined([...shorter, last], last));
            if (trace)
                [before, series] = [shorter, trace];
            else
                start += size;
        }
    }
    return series;
}
/**
 * Runs a scenario. A crash or hang is confirmed on a fresh server before anything is blamed for it. If it does not come
 * again, its cause is sought in earlier traffic, unless it is `explained` already.
 */
async function runScenario(connections, run, { explained, ...options } = {}) {
    const shared = run.connection === 'shared' ? await connections.shared(run.era) : undefined;
    const first = await executeAndRecover(connections, run, options);
    const { serverFailure } = first.trace;
    if (!serverFailure || first.lost)
        return first;
    const again = await executeAndRecover(connections, run, {
        ...options,
        settleMs: SETTLE_MS,
        confirming: true,
    });
    if (again.trace.serverFailure)
        return again;
    const history = (0,_history_js__WEBPACK_IMPORTED_MODULE_6__/* .historyOf */ .om)(shared);
    const searchable = history.length > 1 && connections.instance.launcher.restartable && !(await explained?.());
    const culprit = searchable ? await searchHistory(connections, history, serverFailure.kind) : undefined;
    return culprit ? { ...again, culprit } : { ...again, unconfirmed: serverFailure };
}
function runListing(connections, listing) {
    return runScenario(connections, listing, { sparing: true });
}


/***/ }),

/***/ 16200:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ execute)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./lib/config/saved-traffic.js
var saved_traffic = __webpack_require__(60117);
// EXTERNAL MODULE: ./lib/model/json.js
var json = __webpack_require__(7687);
// EXTERNAL MODULE: ./lib/protocol/inconclusive.js
var inconclusive = __webpack_require__(71426);
// EXTERNAL MODULE: ./lib/protocol/replies.js
var replies = __webpack_require__(46704);
// EXTERNAL MODULE: ./lib/protocol/tool-results.js
var tool_results = __webpack_require__(90183);
// EXTERNAL MODULE: ./lib/protocol/throttling.js
var throttling = __webpack_require__(97589);
// EXTERNAL MODULE: ./lib/server/connections.js
var server_connections = __webpack_require__(19470);
// EXTERNAL MODULE: ./lib/server/crowding.js
var crowding = __webpack_require__(52952);
// EXTERNAL MODULE: ./lib/runner/history.js
var runner_history = __webpack_require__(21994);
;// CONCATENATED MODULE: ./lib/runner/setups.js
/** A new process or session may have forgotten every object. */
const madeOn = new WeakMap();
async function prepared(client, setup, run) {
    const known = madeOn.get(client) ?? new WeakMap();
    madeOn.set(client, known);
    const earlier = known.get(setup);
    if (earlier?.renewals === client.renewals)
        return { ...earlier, reused: true };
    const made = await run(setup.program());
    // What came during the setup is no evidence about the scenario.
    client.connection.endTrace();
    if (!made.cutShort)
        known.set(setup, { ...made, renewals: client.renewals });
    return made;
}
function useUp(client, setup) {
    madeOn.get(client)?.delete(setup);
}

// EXTERNAL MODULE: ./lib/protocol/programs.js
var programs = __webpack_require__(42459);
;// CONCATENATED MODULE: ./lib/runner/confirm-refusal.js




/** What is safe to repeat, and names nothing that could need a permission of its own. */
const PLAIN_METHOD = /^(?:ping|server\/discover|(?:tools|prompts|resources(?:\/templates)?)\/list)$/;
function isRefused(exchange) {
    return (0,inconclusive/* inconclusive */.Ni)(exchange)?.reasonCode === 'denied';
}
function opensStream({ http }) {
    return http?.method === 'GET' && http.path === undefined;
}
/**
 * Whether the credentials get the ordinary form of the step through. A stream has none, so a probe stands in for it:
 * that shows something only if the probe needs the credentials.
 */
async function passesOrdinarily(client, step) {
    const { wire } = client.connection;
    const replyTo = async (control) => (await client.sendPatiently(control, { quiet: true })).reply;
    if (step.method !== undefined)
        return (0,replies/* succeeded */.gq)(await replyTo(wire.request(step.method)));
    return ((0,replies/* succeeded */.gq)(await replyTo(wire.probe())) &&
        (0,replies/* isDenied */.GZ)(await replyTo(wire.probe({ http: { anonymous: true } }))));
}
async function passesInNewSession(connections, step) {
    try {
        const client = await connections.open('legacy');
        return await passesOrdinarily(client, step).finally(() => connections.instance.disconnect(client));
    }
    catch (error) {
        if (error instanceof server_connections/* NoConnection */.CL)
            return false;
        throw error;
    }
}
/**
 * The exchange, marked as evidence if it was refused although the same credentials work: the ordinary form of its
 * request succeeds before and after the step is refused again, which a rate limit or an expiry would not allow.
 * `other` is another client of the same scenario.
 */
async function confirmRefusal(connections, exchange, own, other) {
    const { step } = exchange;
    if (!(PLAIN_METHOD.test(step.method ?? '') || opensStream(step)) || !isRefused(exchange))
        return exchange;
    const works = async () => own.endedSession
        ? passesInNewSession(connections, step)
        : (await passesOrdinarily(own, step)) || (other !== undefined && passesOrdinarily(other, step));
    if (!(await works()))
        return exchange;
    const again = await own.sendPatiently((0,programs/* withId */.oP)(step, own.connection.wire.nextId()), { quiet: true });
    return isRefused(again) && (await works()) ? { ...exchange, credentialsWork: true } : exchange;
}

;// CONCATENATED MODULE: ./lib/runner/speakers.js



/** Two sockets have no order, and a call is overlapped only if it is read before the other client's request. */
const HEAD_START_MS = 2;
/** The clients that send one scenario: the one that it was given, and a second once a step asks for that. */
class Speakers {
    connections;
    first;
    second;
    constructor(connections, first) {
        this.connections = connections;
        this.first = first;
    }
    async sendAll(steps) {
        if (steps.some(({ client }) => client === 'second'))
            this.second ??= await this.join();
        const sent = [];
        for (const step of steps) {
            const exchange = this.send(step);
            sent.push(exchange);
            // A failure that is not awaited here comes out of the Promise.all below.
            if (step.overlap)
                exchange.catch(() => undefined);
            else
                await exchange;
            if (step.overlap && step.method === 'tools/call' && this.second)
                await (0,promises_.setTimeout)(HEAD_START_MS);
        }
        const exchanges = [];
        for (const exchange of await Promise.all(sent)) {
            const [own, other] = this.clientsFor(exchange.step);
            exchanges.push(await confirmRefusal(this.connections, exchange, own, other));
        }
        return exchanges;
    }
    /** Disconnects the second client, and returns all that it received. */
    async dismiss() {
        const frames = this.second?.connection.endTrace();
        if (this.second)
            await this.connections.instance.disconnect(this.second);
        return frames;
    }
    async join() {
        const client = await this.connections.instance.connect(this.first.connection.era, { beside: true });
        client.renewsSession = true;
        return client;
    }
    /** Its sender comes first. */
    clientsFor({ client }) {
        return client === 'second' && this.second ? [this.second, this.first] : [this.first, this.second];
    }
    async send(step) {
        const exchange = await this.clientsFor(step)[0].send(step);
        return step.client === 'second' ? (0,server_connections/* withStreamRefusal */.lf)(this.connections.instance, exchange) : exchange;
    }
}

;// CONCATENATED MODULE: ./lib/runner/execute.js












/** How often a scenario is sent while something other than the server's own answer gets in its way. */
const TRIES = { session: 3, socket: 2 };
/** The sandbox watches one step at a time, and steps that overlap as one. */
async function sendWatched(sandbox, speakers, steps) {
    const exchanges = [];
    while (exchanges.length < steps.length) {
        const rest = steps.slice(exchanges.length);
        const together = rest[0]?.overlap ? rest : rest.slice(0, 1);
        exchanges.push(...(await sandbox.watch(together, () => speakers.sendAll(together))));
    }
    return exchanges;
}
async function runProgram(connections, client, program) {
    const { sandbox } = connections.instance;
    const exchanges = [];
    const speakers = new Speakers(connections, client);
    let turn = program.next();
    while (!turn.done) {
        const replies = await (sandbox
            ? sendWatched(sandbox, speakers, turn.value)
            : speakers.sendAll(turn.value));
        exchanges.push(...replies);
        for (const exchange of replies)
            connections.onExchange?.(exchange);
        turn = program.next(replies);
    }
    const secondFrames = await speakers.dismiss();
    return { exchanges, ...(turn.value && { cutShort: turn.value }), ...(secondFrames && { secondFrames }) };
}
/** The reply that shows whether the server lives; undefined where none is owed. */
async function probeLife({ current }, { connection }, { connection: kind, exchanges }) {
    if (kind === 'last') {
        if (connection.transport === 'stdio')
            return undefined;
        // A client that a second one has displaced would only wait out another timeout.
        const last = exchanges.findLast(({ step }) => step.client === undefined)?.reply;
        return last?.kind === 'silence' ? last : connection.probe();
    }
    // A scenario may have ended its own session, so on HTTP the shared one is asked.
    if (connection.transport === 'http')
        return (current?.connection ?? connection).probe();
    // Without a handshake a server owes no answer to a probe.
    return kind === 'bare' ? exchanges.find(({ reply }) => reply.kind === 'closed')?.reply : connection.probe();
}
/** Whether an unanswered probe means that the server is down. Throws if all that is known is that it is out of reach. */
async function failureShownBy(probe, connections, { era, secondFrames }) {
    const { transport, launcher } = connections.instance;
    const hang = { kind: 'hang', detail: 'it stopped answering' };
    // A second client may have taken the first one's place, and the server be alive for a new one.
    const displaced = probe.kind === 'silence' && secondFrames !== undefined;
    if (probe.kind === 'silence' && !displaced)
        return hang;
    if (displaced || (secondFrames && probe.kind === 'closed'))
        connections.crowding = { crowded: true };
    if (transport === 'stdio')
        return probe.kind === 'closed' ? { kind: 'crash', detail: probe.detail } : undefined;
    if (probe.http && (0,throttling/* throttlingByStatus */.T1)(probe.http))
        return undefined;
    // Any other status comes from a living server, and a reset may be one lost socket.
    if (probe.kind !== 'closed' && !(0,inconclusive/* isGatewayFailure */.jD)(probe) && !displaced)
        return undefined;
    await connections.dropShared();
    try {
        connections.share(await connections.open(era));
        return undefined;
    }
    catch (error) {
        if (!(error instanceof server_connections/* NoConnection */.CL))
            throw error;
        if (displaced && error.opening.reply.kind === 'silence')
            return hang;
        const exited = Boolean(launcher.process?.child.exitCode ?? launcher.process?.child.signalCode);
        if (exited || !error.opening.reply.http)
            return { kind: 'crash', detail: 'it stopped taking connections' };
        if ((0,inconclusive/* inconclusive */.Ni)(error.opening)?.reasonCode === 'throttled' || connections.needsRestart(error))
            return undefined;
        throw error;
    }
}
/** A cursor or an id may belong to the session that issued it. */
function blameRenewal(exchange) {
    return exchange.step.references && exchange.reply.kind !== 'result'
        ? { ...exchange, sessionLost: true }
        : exchange;
}
/** The call with the arguments that it was sent with. */
function asSent(call, exchanges) {
    const sent = exchanges.map(({ step }) => step.method === 'tools/call' ? (0,json/* dig */.rO)((0,saved_traffic/* parsedBody */.I)(step), 'params') : undefined);
    const params = sent.find((each) => call && (0,json/* dig */.rO)(each, 'name') === call.tool);
    return call && params !== undefined
        ? { ...call, generated: call.arguments, arguments: (0,json/* asObject */.eB)((0,json/* dig */.rO)(params, 'arguments')) }
        : call;
}
async function executeOnce(connections, { program, setup, ...header }, { settleMs = 0, sparing = false }) {
    // Overlapping clients show nothing more on a server that does not even serve them in turn.
    if (header.connection === 'last' && header.disruptive && (await connections.isCrowded()))
        return {
            trace: { ...header, exchanges: [], frames: [], cutShort: inconclusive/* NO_SECOND_CONNECTION */.gF },
            renewed: false,
        };
    // A scenario with a connection of its own may lack the credentials or the handshake to prepare anything.
    const maker = setup && (await connections.shared(header.era));
    const made = setup && maker && (await prepared(maker, setup, (steps) => runProgram(connections, maker, steps)));
    const client = await connections.take(header);
    const renewalsBefore = client.renewals;
    const sent = made?.cutShort
        ? { exchanges: [], cutShort: made.exchanges.map(inconclusive/* inconclusive */.Ni).find(Boolean) ?? made.cutShort }
        : await runProgram(connections, client, program(made?.exchanges ?? []));
    if (maker && setup.usedUp && sent.exchanges.some(({ reply }) => (0,tool_results/* reached */.V6)(reply)))
        useUp(maker, setup);
    // A renewal at the first step only gave the scenario a new session to start in.
    const atStart = sent.exchanges[0]?.earlier?.filter(({ sessionLost }) => sessionLost).length ?? 0;
    const renewed = client.renewals - renewalsBefore > atStart;
    const exchanges = (renewed ? sent.exchanges.map(blameRenewal) : sent.exchanges).map((exchange) => header.connection === 'bare' ? (0,crowding/* markCrowdedOut */.c)(exchange, connections.crowding) : exchange);
    if (settleMs > 0)
        await (0,promises_.setTimeout)(settleMs);
    const spared = sparing &&
        !made?.cutShort &&
        exchanges.every(({ reply }) => (0,replies/* isAnswered */.Qy)(reply) || reply.kind === 'status');
    // A server that serves nothing beside an open stream has not hung, so its streams are closed first.
    const streamed = client.connection.transport === 'http' && exchanges.some(({ step }) => step.expect === 'stream');
    const early = streamed ? client.connection.endTrace() : [];
    const probe = spared ? undefined : await probeLife(connections, client, { ...header, exchanges });
    const call = asSent(header.call, exchanges);
    const frames = [...early, ...client.connection.endTrace()];
    const trace = {
        ...header,
        ...sent,
        call,
        exchanges,
        frames,
        ...(made && { setup: made.exchanges }),
    };
    if (client === connections.current)
        (0,runner_history/* remember */.kY)(client, made?.reused ? { ...trace, setup: [] } : trace);
    await connections.giveBack(client, header);
    // A server that holds the first scenario against the connection would fail every later one.
    if (header.connection === 'first' && probe?.kind === 'error')
        await connections.dropShared();
    const serverFailure = probe && !(0,replies/* isAnswered */.Qy)(probe) ? await failureShownBy(probe, connections, trace) : undefined;
    // What an unanswered call goes on to do would be put down to the next one.
    if (exchanges.some(({ activity, reply }) => activity && reply.kind === 'silence'))
        await connections.restart();
    if (!serverFailure)
        return { trace, renewed };
    await connections.dropShared();
    return { trace: { ...trace, serverFailure }, renewed };
}
/** Runs a scenario, and looks whether the server lived. A failure in the trace is not confirmed yet. */
async function execute(connections, run, options = {}) {
    for (let tries = 1;; tries++) {
        const { trace, renewed } = await executeOnce(connections, run, options);
        const lostSession = renewed || trace.exchanges.some(({ sessionLost }) => sessionLost);
        const lostSocket = connections.instance.transport !== 'stdio' &&
            trace.exchanges.some(({ reply }) => reply.kind === 'closed');
        const again = (lostSession && tries < TRIES.session) || (lostSocket && tries < TRIES.socket);
        if (trace.serverFailure || !again)
            return trace;
        if (run.connection === 'shared')
            await connections.dropShared();
    }
}


/***/ }),

/***/ 21994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aQ: () => (/* binding */ sentIn),
/* harmony export */   kY: () => (/* binding */ remember),
/* harmony export */   om: () => (/* binding */ historyOf)
/* harmony export */ });
/* harmony import */ var _model_exchange_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32668);
// What each shared connection was sent lately, in case a crash turns out to have an earlier cause.

const MOST_SCENARIOS = 256;
const histories = new WeakMap();
function sentIn(trace) {
    const { name, era, connection, invalid, disruptive, call } = trace;
    const before = (0,_model_exchange_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B)({ exchanges: trace.setup ?? [] });
    const steps = [...before, ...(0,_model_exchange_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B)(trace)];
    return {
        name,
        era,
        connection,
        invalid,
        disruptive,
        call,
        steps,
        ...(before.length > 0 && { setup: before.length }),
    };
}
function remember(client, trace) {
    histories.set(client, [...historyOf(client).slice(1 - MOST_SCENARIOS), sentIn(trace)]);
}
/** Oldest first. */
function historyOf(client) {
    return (client && histories.get(client)) ?? [];
}


/***/ }),

/***/ 32646:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ inTurns)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);

const TURN_MS = 8;
/** Runs long work in short turns, between which timers, signals and other servers' replies are served. */
async function inTurns(work, signal) {
    for (let deadline = performance.now() + TURN_MS;;) {
        const { done, value } = work.next();
        if (done)
            return value;
        if (performance.now() < deadline)
            continue;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        signal?.throwIfAborted();
        deadline = performance.now() + TURN_MS;
    }
}


/***/ }),

/***/ 19470:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ NoConnection),
/* harmony export */   F5: () => (/* binding */ LOADING),
/* harmony export */   UQ: () => (/* binding */ Connections),
/* harmony export */   lf: () => (/* binding */ withStreamRefusal)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73434);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7687);
/* harmony import */ var _protocol_replies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46704);
/* harmony import */ var _protocol_inconclusive_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71426);
/* harmony import */ var _crowding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52952);
/* harmony import */ var _handshake_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(782);







/** How long a fresh process gets to load the tools that an earlier one listed, and how often it is asked. */
const LOADING = { mostMs: 3000, pollMs: 100 };
/** A server refused or failed a new connection. */
class NoConnection extends _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IncompleteError */ .j$ {
    opening;
    constructor(message, opening) {
        super(message);
        this.opening = opening;
    }
}
/** On HTTP+SSE a refusal comes on the GET that opens the stream, and a step sees only a closed connection. */
function withStreamRefusal({ transport, launcher }, exchange) {
    const http = transport === 'sse' ? launcher.sseOpening : undefined;
    return http && http.status >= 400 ? { ...exchange, reply: { kind: 'status', http } } : exchange;
}
function toolNamesOn(page) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)(page?.tools).map((tool) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(tool, 'name'));
}
/** Hands each scenario the kind of connection that it asks for. Most share one, since a start takes most of a run. */
class Connections {
    instance;
    handshakeOptional;
    /** The shared connection, if one is open. */
    current;
    /** For a server whose tools may change: the first page of them in each era, which a fresh process must catch up with. */
    firstPages = new Map();
    /** Told of every exchange of every scenario. */
    onExchange;
    /** How the server takes a second client, once that is known. */
    crowding;
    loaded = new WeakSet();
    /** With `handshakeOptional`, the server is known to work although its handshake fails. */
    constructor(instance, handshakeOptional) {
        this.instance = instance;
        this.handshakeOptional = handshakeOptional;
    }
    /** The era of the shared connection, while it lives. */
    get sharedEra() {
        const connection = this.current?.connection;
        return connection?.failure ? undefined : connection?.era;
    }
    /** For another instance of the same server. */
    forCopy(instance) {
        const copy = new Connections(instance, this.handshakeOptional);
        for (const [era, page] of this.firstPages)
            copy.firstPages.set(era, page);
        return copy;
    }
    share(client) {
        client.renewsSession = true;
        return (this.current = client);
    }
    async dropShared() {
        const { current } = this;
        this.current = undefined;
        if (current)
            await this.instance.disconnect(current);
    }
    /** The next connection is to a fresh server, if it is ours to start. */
    async restart() {
        await this.dropShared();
        await this.instance.reset();
    }
    /** The shared connection in this era, opened if need be. */
    async shared(era) {
        let client = this.current;
        // A process that died since its last probe is kept, so that the next scenario notices and the cause is sought.
        if (client?.connection.era !== era) {
            await this.makeWay();
            client = this.share(await this.openOrRestart(era));
        }
        await this.awaitTools(client);
        return client;
    }
    async take({ connection: kind, era }) {
        if (kind === 'shared' || kind === 'last')
            return this.shared(era);
        const { instance } = this;
        if (kind === 'first' || (await this.sharedMustLeave()))
            await this.makeWay();
        if (kind === 'own')
            return this.open(era);
        const client = await instance.connect(era);
        client.connection.allowForStartup(instance.transport === 'stdio' ? instance.config.startupMs : 0);
        return kind === 'first' ? this.share(client) : client;
    }
    async giveBack(client, { connection: kind }) {
        if (kind === 'last' && this.instance.transport === 'stdio')
            await this.dropShared();
        else if (kind === 'own' || kind === 'bare')
            await this.instance.disconnect(client);
    }
    /** Whether a second client would be refused, or would harm the shared one. The first to ask finds out. */
    async isCrowded() {
        if (!this.crowding && this.current && this.sharedEra === 'legacy') {
            const crowding = await (0,_crowding_js__WEBPACK_IMPORTED_MODULE_5__/* .crowdingOf */ .r)(this.instance, this.current);
            this.crowding = crowding;
            if (crowding?.crowded && !crowding.refusal)
                await this.dropShared();
        }
        return this.crowding?.crowded ?? false;
    }
    /** Whether the server is up and turned a handshake down, so that a fresh one may take it. */
    needsRestart({ opening }) {
        return this.instance.launcher.restartable && opening.reply.http !== undefined && !(0,_protocol_inconclusive_js__WEBPACK_IMPORTED_MODULE_4__/* .inconclusive */ .Ni)(opening);
    }
    /** Notes that the running process has listed its tools. */
    markLoaded() {
        const { process, running = process } = this.instance.launcher;
        if (running)
            this.loaded.add(running);
    }
    /** A new connection after a normal handshake. */
    async open(era) {
        const { instance } = this;
        const { startupMs, timeoutMs } = instance.config;
        const handshake = await (0,_handshake_js__WEBPACK_IMPORTED_MODULE_6__/* .openConnection */ .JY)(instance, era, instance.launcher.restartable ? startupMs : timeoutMs);
        const { client, opening } = handshake;
        const tolerated = era === 'modern' || (this.handshakeOptional && !(0,_protocol_inconclusive_js__WEBPACK_IMPORTED_MODULE_4__/* .inconclusive */ .Ni)(opening));
        if ((0,_handshake_js__WEBPACK_IMPORTED_MODULE_6__/* .agreed */ .bL)(handshake) || ((0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_3__/* .isAnswered */ .Qy)(opening.reply) && tolerated))
            return client;
        const refusal = withStreamRefusal(instance, opening);
        const got = (0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_3__/* .describeWithText */ .T0)(refusal.reply, instance.mask);
        const message = instance.explain(`The server took no new connection: its handshake got ${got}.`);
        await instance.disconnect(client);
        throw new NoConnection(message, refusal);
    }
    /** Whether another connection needs the server to itself. */
    async sharedMustLeave() {
        const { transport, launcher } = this.instance;
        if (transport !== 'http')
            return true;
        // A server that refuses a second session may never take another, so it keeps its first unless we can restart it.
        return (await this.isCrowded()) && (launcher.restartable || !this.crowding?.refusal);
    }
    /** Leaves the server to the next client. One that takes a single client may not notice that the last has left. */
    async makeWay() {
        await this.dropShared();
        if (this.crowding?.crowded && this.instance.launcher.restartable)
            await this.instance.reset();
    }
    /** Some HTTP servers take one session in their whole life. */
    async openOrRestart(era) {
        try {
            return await this.open(era);
        }
        catch (error) {
            if (!(error instanceof NoConnection) || !this.needsRestart(error))
                throw error;
            await this.instance.reset();
            return this.open(era);
        }
    }
    /** A server that loads its tools after it has started would otherwise be blamed for not knowing them. */
    async awaitTools(client) {
        const { era, wire } = client.connection;
        const { process, running = process } = this.instance.launcher;
        const expected = toolNamesOn(this.firstPages.get(era));
        if (!running || this.loaded.has(running) || expected.length === 0)
            return;
        this.loaded.add(running);
        for (const deadline = performance.now() + LOADING.mostMs;; await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(LOADING.pollMs)) {
            const page = (0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_3__/* .resultOf */ .Bg)((await client.send(wire.request('tools/list'), { quiet: true })).reply);
            if (!page || toolNamesOn(page).length >= expected.length)
                break;
            if (performance.now() < deadline)
                continue;
            // Waiting does not help, so no later process is waited for.
            this.firstPages.delete(era);
            break;
        }
    }
}


/***/ }),

/***/ 52952:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ markCrowdedOut),
/* harmony export */   r: () => (/* binding */ crowdingOf)
/* harmony export */ });
/* harmony import */ var _protocol_inconclusive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71426);
/* harmony import */ var _protocol_replies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46704);
/* harmony import */ var _handshake_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(782);



/** Lets a second client come and go. Undefined if the replies say nothing. */
async function crowdingOf(instance, first) {
    const second = await (0,_handshake_js__WEBPACK_IMPORTED_MODULE_2__/* .openConnection */ .JY)(instance, 'legacy', instance.config.timeoutMs, { beside: true });
    const ask = () => first.sendPatiently(first.connection.wire.request('tools/list'), { quiet: true });
    const served = ({ reply }) => (0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .isAnswered */ .Qy)(reply) && (0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(reply) < 400;
    const during = await ask();
    await instance.disconnect(second.client);
    const after = served(during) ? await ask() : during;
    if ((0,_protocol_inconclusive_js__WEBPACK_IMPORTED_MODULE_0__/* .inconclusive */ .Ni)(after) ?? (0,_protocol_inconclusive_js__WEBPACK_IMPORTED_MODULE_0__/* .inconclusive */ .Ni)(second.opening)?.reasonCode === 'throttled')
        return undefined;
    if (!served(after))
        return { crowded: true };
    return (0,_handshake_js__WEBPACK_IMPORTED_MODULE_2__/* .agreed */ .bL)(second) ? { crowded: false } : { crowded: true, refusal: second.opening };
}
/** The exchange, marked if it is a handshake that was turned down just as any second client's is. */
function markCrowdedOut(exchange, crowding) {
    const alike = exchange.step.method === 'initialize' &&
        crowding?.refusal &&
        (0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .describeReply */ .CS)(crowding.refusal.reply) === (0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .describeReply */ .CS)(exchange.reply);
    return alike ? { ...exchange, crowdedOut: true } : exchange;
}


/***/ }),

/***/ 33035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P1: () => (/* binding */ diedOnDiscover),
/* harmony export */   WJ: () => (/* binding */ TOKEN_HINT),
/* harmony export */   h4: () => (/* binding */ diagnose)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73434);
/* harmony import */ var _model_in_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45778);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7687);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57798);
/* harmony import */ var _protocol_replies_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46704);
/* harmony import */ var _protocol_throttling_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97589);
/* harmony import */ var _protocol_versions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98855);







const TOKEN_HINT = 'Pass a token with --header "Authorization: Bearer $TOKEN".';
const PROXY_HINT = 'Check HTTP_PROXY and HTTPS_PROXY, or add the host to NO_PROXY.';
function aboutConnection(detail, code = '') {
    const hints = [
        [/^ECONNREFUSED$/, 'Start the server first or pass --start "COMMAND", and check the port.'],
        [/^(ENOTFOUND|EAI_AGAIN)$/, 'Check its spelling. Behind a proxy, set HTTPS_PROXY.'],
        [
            /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/,
            'To trust a private authority, set NODE_EXTRA_CA_CERTS to its certificate file.',
        ],
        [/^EPROXY$/, PROXY_HINT],
        [/^(EPROTO|ERR_SSL)/, 'If the server does not use TLS, write the URL with http://.'],
        [
            /^HPE_(?!HEADER_OVERFLOW)/,
            'What listens on that port does not speak HTTP. Check the port, and http:// against https://.',
        ],
    ];
    const hint = hints.find(([pattern]) => pattern.test(code))?.[1] ?? "Check the URL, and the server's log.";
    return `The server could not be reached: ${detail}. ${hint}`;
}
function aboutRedirect({ status, headers: { location } }, own, mask) {
    const to = location !== undefined && URL.canParse(location, own.href) ? new URL(location, own) : undefined;
    if (!to)
        return `The server answered HTTP ${status} with no usable Location. Check the URL.`;
    if (to.protocol !== own.protocol || to.host !== own.host) {
        return `The server redirects to another origin (${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(mask(`${to.protocol}//${to.host}`))}), which is never followed. If you trust it, pass that URL instead.`;
    }
    return [301, 302, 307, 308].includes(status)
        ? `The server keeps redirecting (HTTP ${status}), beyond the limit of 5 redirects. Pass the final URL.`
        : `The server points to ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(mask(to.pathname))} with HTTP ${status}, where a POST cannot follow. Pass the MCP endpoint's own URL.`;
}
function aboutStatus(http, url, mask) {
    const { status, headers, body } = http;
    const path = mask(url.pathname);
    if (status >= 300 && status < 400)
        return aboutRedirect(http, url, mask);
    if (status === 407)
        return `The proxy needs credentials (HTTP 407), as http://USER:PASSWORD@HOST. ${PROXY_HINT}`;
    if (status === 404)
        return `There is no MCP endpoint at ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(path)} (HTTP 404). Check the path: it is often /mcp, or /sse on older servers.`;
    if (status >= 500)
        return `The server answered HTTP ${status}. Check its log, or the gateway in front of it.`;
    const html = /html/i.test(headers['content-type'] ?? '') || /^\s*<(!doctype|html)/i.test(body);
    return html
        ? `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(path)} is an HTML page (HTTP ${status}), not an MCP endpoint. Check the path: it is often /mcp.`
        : undefined;
}
function aboutRefusal(reply, mask) {
    const supported = reply.kind === 'error' && (0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .hasCode */ .up)(reply, _protocol_versions_js__WEBPACK_IMPORTED_MODULE_6__/* .CODES */ .Lp.unsupportedVersion)
        ? (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(reply.data, 'supported'))
        : [];
    const versions = supported
        .filter((version) => typeof version === 'string')
        .map((version) => (0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(mask(version), 20));
    if (versions.length > 0)
        return `The server speaks only ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(versions)}, which this release does not. Upgrade mcp-probe.`;
    return `The server does not seem to speak MCP: initialize got ${(0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .describeWithText */ .T0)(reply, mask)}, and server/discover and tools/list failed too.`;
}
/** For a server that cannot be audited because `server/discover` ends it, as its `initialize` shows. */
function diedOnDiscover(instance, discover, initialize) {
    if (discover?.kind !== 'closed' || ![undefined, 'ECONNRESET'].includes(discover.code))
        return undefined;
    const gone = initialize.kind === 'closed' && initialize.code === 'ECONNREFUSED';
    if (!gone && initialize.kind !== 'error')
        return undefined;
    const rest = gone
        ? 'Pass --start "COMMAND" to let the audit restart it and go on.'
        : 'It refuses initialize too, so no client can reach it.';
    const message = `The server stopped when it was sent server/discover, which newer clients send first. ${rest}`;
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .IncompleteError */ .j$(instance.explain(message), 'unreachable');
}
/** Why no handshake worked, from the `initialize` that failed, and what to do about it. */
function diagnose(instance, exchange, frames = []) {
    const { reply } = exchange;
    const { target, mask } = instance;
    const unreachable = (message) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .IncompleteError */ .j$(instance.explain(message), 'unreachable');
    if ((0,_protocol_throttling_js__WEBPACK_IMPORTED_MODULE_5__/* .throttlingOf */ .T8)(exchange)) {
        const answer = reply.kind === 'status' ? `HTTP ${reply.http.status}` : `with ${(0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .describeWithText */ .T0)(reply, mask)}`;
        return unreachable(`The server keeps answering ${answer}: too many requests. Try again later.`);
    }
    const http = [reply.http, instance.launcher.sseOpening].find((each) => each?.status === 401) ?? reply.http;
    if (http && (http.status === 401 || http.status === 403)) {
        const sent = 'url' in target && Object.keys(target.headers ?? {}).length > 0;
        const cause = sent ? 'refused the headers that were passed' : 'needs authorization';
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .IncompleteError */ .j$(`The server ${cause} (HTTP ${http.status}). ${TOKEN_HINT}`, 'needs-auth');
    }
    if ((0,_model_in_process_js__WEBPACK_IMPORTED_MODULE_1__/* .isInProcess */ .Nd)(target) && (reply.kind === 'closed' || reply.kind === 'silence'))
        return unreachable(`The server's handshake got ${(0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .describeWithText */ .T0)(reply, mask)}. Check that its connect() sets the transport's onmessage, and answers through send().`);
    const stdio = instance.transport === 'stdio';
    if (reply.kind === 'closed' && !stdio)
        return unreachable(aboutConnection(reply.detail, reply.code));
    if (reply.kind === 'closed' && reply.code)
        return unreachable(`The server could not be started: ${reply.detail}.`);
    const noise = frames.find((frame) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(frame.value, 'jsonrpc') === undefined);
    const wrote = stdio && noise ? ` On stdout it wrote ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(mask(noise.text))}, which is not JSON-RPC.` : '';
    if (reply.kind === 'closed') {
        return unreachable(`The server stopped before it answered: ${reply.detail}.${wrote} It gets only a few environment variables: pass others with --env NAME.`);
    }
    if (reply.kind === 'silence') {
        const hint = stdio ? 'Check that the command speaks MCP on stdio, or raise' : 'Check the URL, or raise';
        return unreachable(`The server did not answer within ${instance.config.startupMs / 1000} s.${wrote} ${hint} --startup-timeout.`);
    }
    const aboutHttp = http && 'url' in target ? aboutStatus(http, new URL(target.url), mask) : undefined;
    return unreachable(aboutHttp ?? aboutRefusal(reply, mask));
}


/***/ }),

/***/ 61746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  eI: () => (/* binding */ declaredIn),
  iv: () => (/* binding */ declares),
  k4: () => (/* binding */ discover),
  pU: () => (/* binding */ discoverTools),
  Vb: () => (/* binding */ nameOf),
  qZ: () => (/* binding */ readLists)
});

// EXTERNAL MODULE: ./lib/model/errors.js
var errors = __webpack_require__(73434);
// EXTERNAL MODULE: ./lib/model/inventory.js
var inventory = __webpack_require__(51637);
// EXTERNAL MODULE: ./lib/model/json.js
var json = __webpack_require__(7687);
// EXTERNAL MODULE: ./lib/protocol/inconclusive.js
var inconclusive = __webpack_require__(71426);
// EXTERNAL MODULE: ./lib/protocol/lists.js
var lists = __webpack_require__(60437);
// EXTERNAL MODULE: ./lib/protocol/paging.js
var paging = __webpack_require__(9950);
// EXTERNAL MODULE: ./lib/protocol/replies.js
var replies = __webpack_require__(46704);
// EXTERNAL MODULE: ./lib/protocol/versions.js
var versions = __webpack_require__(98855);
// EXTERNAL MODULE: ./lib/protocol/wire.js
var protocol_wire = __webpack_require__(90491);
// EXTERNAL MODULE: ./lib/transport/frame-log.js
var frame_log = __webpack_require__(52003);
// EXTERNAL MODULE: ./lib/server/connections.js
var server_connections = __webpack_require__(19470);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./lib/protocol/throttling.js
var throttling = __webpack_require__(97589);
// EXTERNAL MODULE: ./lib/transport/within.js
var within = __webpack_require__(52478);
// EXTERNAL MODULE: ./lib/server/diagnose.js
var diagnose = __webpack_require__(33035);
// EXTERNAL MODULE: ./lib/server/handshake.js
var server_handshake = __webpack_require__(782);
;// CONCATENATED MODULE: ./lib/server/detect-era.js








const NUDGE_AFTER_MS = 500;
const MUTE_GRACE_MS = 300;
/** For a process that has had all the time it needs to start. */
const LAST_CHANCE_MS = 2000;
/** The share of the start-up time after which a silent server is restarted, to tell a jam from a slow start. */
const FIRST_TRY_SHARE = 0.4;
/** The share of a try in which `server/discover` has the connection to itself. The rest belongs to `initialize`. */
const DISCOVER_SHARE = 0.75;
function isModern(reply) {
    const result = (0,replies/* resultOf */.Bg)(reply);
    // A legacy server may answer any method with an empty result.
    if (result)
        return 'supportedVersions' in result || 'resultType' in result;
    return (0,replies/* hasCode */.up)(reply, versions/* CODES */.Lp.headerMismatch, versions/* CODES */.Lp.missingCapability);
}
function isNoise(frame) {
    return frame.prefix !== undefined || (0,json/* dig */.rO)(frame.value, 'jsonrpc') === undefined;
}
function contactOf(era, ...exchanges) {
    // It may mix the eras, so no watcher may hold it to the rules of one.
    return { name: 'first-contact', era, connection: 'bare', invalid: true, exchanges, frames: [] };
}
/** Waits for `server/discover`. A stdio process that answers a later ping is up, and means to stay mute. */
async function awaitDiscover(instance, client, asked, discoverMs) {
    if (instance.transport !== 'stdio')
        return (0,within/* within */.u)(discoverMs, asked);
    if (await (0,within/* within */.u)(NUDGE_AFTER_MS, asked))
        return;
    const { connection } = client;
    const nudge = connection.exchange(connection.wireFor('modern').request('ping'), {
        timeoutMs: instance.config.startupMs,
        quiet: true,
    });
    const mute = nudge.then((exchange) => (0,replies/* hasCode */.up)(exchange.reply, versions/* CODES */.Lp.methodNotFound) || (0,throttling/* throttlingOf */.T8)(exchange)
        ? asked
        : (0,promises_.setTimeout)(MUTE_GRACE_MS, undefined, { ref: false }));
    return (0,within/* within */.u)(discoverMs, Promise.race([asked, mute]));
}
async function opened(instance, era, timeoutMs) {
    return { era, handshake: await (0,server_handshake/* openConnection */.JY)(instance, era, timeoutMs) };
}
function replyTo({ handshake }) {
    return handshake.opening.reply;
}
function failureOf(instance, { handshake }) {
    return (0,diagnose/* diagnose */.h4)(instance, handshake.opening, handshake.trace.frames);
}
/** Asks `server/discover`, then `initialize` on the same connection. The handshake may be a refusal. */
async function firstContact(instance, patienceMs) {
    const { startupMs, timeoutMs } = instance.config;
    const discoverMs = Math.min(timeoutMs, patienceMs * DISCOVER_SHARE);
    const client = await instance.connect('legacy');
    const { connection } = client;
    const seen = {};
    const step = connection.wireFor('modern').probe();
    const asked = client
        .sendPatiently(step, { timeoutMs: startupMs })
        .then((exchange) => (seen.discover = exchange));
    await awaitDiscover(instance, client, asked, discoverMs);
    // A server that told us to wait is not mute.
    if (instance.backoff.waitedMs > 0)
        await asked;
    const modern = () => seen.discover && isModern(seen.discover.reply) && seen.discover;
    const discover = modern();
    if (discover) {
        connection.era = 'modern';
        return {
            era: 'modern',
            handshake: (0,server_handshake/* handshakeOf */.bw)(client, discover),
            contact: contactOf('modern', discover),
        };
    }
    const earlier = seen.discover ? connection.endTrace() : [];
    const handshake = await (0,server_handshake/* shakeHands */.Jm)(client, seen.discover ? patienceMs : patienceMs - discoverMs);
    // It was only slow to start, and has now seen both eras.
    const late = modern();
    if (late) {
        await instance.disconnect(client);
        return { ...(await opened(instance, 'modern')), contact: contactOf('modern', late) };
    }
    handshake.trace.frames.unshift(...earlier.filter(isNoise));
    const question = seen.discover ?? { step, reply: { kind: 'silence' }, frames: [] };
    return { era: 'legacy', handshake, contact: contactOf('legacy', question, handshake.opening) };
}
function isUsable({ era, handshake }) {
    return era === 'modern' || (0,server_handshake/* agreed */.bL)(handshake);
}
/**
 * For a server that failed after `server/discover` and then worked without it. That start may just have been slow or
 * unlucky, so it is asked first once more: only a second failure is its fault, and rules out the modern era.
 */
async function contactAgain(instance, patienceMs) {
    await instance.reset();
    const again = await firstContact(instance, patienceMs);
    if (isUsable(again))
        return again;
    await instance.reset();
    return { ...(await opened(instance, 'legacy')), contact: again.contact };
}
async function listedTools(client, era, timeoutMs) {
    const step = client.connection.wireFor(era).request('tools/list');
    return (0,replies/* resultOf */.Bg)((await client.sendPatiently(step, { quiet: true, timeoutMs })).reply);
}
/** A server that refuses or ignores `initialize` may still list its tools. */
async function withoutHandshake(instance, refused) {
    const unknown = async (client, timeoutMs) => {
        client.connection.era = 'legacy';
        const listed = await listedTools(client, 'legacy', timeoutMs);
        return listed?.tools === undefined
            ? undefined
            : { era: 'unknown', handshake: { ...refused.handshake, client } };
    };
    const reply = replyTo(refused);
    if (reply.kind === 'silence')
        return unknown(refused.handshake.client, Math.min(instance.config.timeoutMs, LAST_CHANCE_MS));
    if (!(0,replies/* isAnswered */.Qy)(reply) || (0,replies/* isDenied */.GZ)(reply))
        return undefined;
    const modern = await opened(instance, 'modern');
    if (isModern(replyTo(modern)))
        return { ...modern, contact: contactOf('modern', modern.handshake.opening) };
    const listed = await listedTools(modern.handshake.client, 'modern');
    return listed?.resultType === undefined ? unknown(modern.handshake.client) : modern;
}
/** Some legacy servers die or jam on a request that comes before `initialize`. A new process may do better. */
function deservesRestart({ transport, launcher }, reply) {
    if (transport === 'stdio')
        return !(reply.kind === 'closed' && reply.code);
    return launcher.restartable && (!reply.http || reply.http.status === 500);
}
/** Tries the HTTP+SSE transport on a URL that refused a POST. Throws if it is such a server, but a broken one. */
async function overSse(instance, refusal) {
    if (!refusal.http || refusal.kind === 'silence' || (0,replies/* isDenied */.GZ)(refusal))
        return undefined;
    const { launcher } = instance;
    launcher.transport = 'sse';
    const streamed = await opened(instance, 'legacy');
    if ((0,server_handshake/* agreed */.bL)(streamed.handshake))
        return streamed;
    const isStream = /event-stream/.test(launcher.sseOpening?.headers['content-type'] ?? '');
    if (isStream && !(0,replies/* isAnswered */.Qy)(refusal))
        throw failureOf(instance, streamed);
    await instance.disconnect(streamed.handshake.client);
    launcher.transport = 'http';
    return undefined;
}
/** Finds a way to talk to the server: the modern era if it has it. Throws with a diagnosis if there is none. */
async function detectEra(instance) {
    const { startupMs } = instance.config;
    let attempt = await firstContact(instance, startupMs * (instance.launcher.restartable ? FIRST_TRY_SHARE : 1));
    if (isUsable(attempt))
        return attempt;
    const discover = attempt.contact?.exchanges[0]?.reply;
    if ((0,throttling/* throttlingOf */.T8)(attempt.handshake.opening))
        throw failureOf(instance, attempt);
    if (deservesRestart(instance, replyTo(attempt))) {
        const mute = replyTo(attempt).kind === 'silence';
        await instance.reset();
        const began = performance.now();
        attempt = await opened(instance, 'legacy');
        const ampleMs = 3 * (performance.now() - began) + LAST_CHANCE_MS;
        if (isUsable(attempt))
            attempt = await contactAgain(instance, mute ? ampleMs : startupMs);
        if (isUsable(attempt))
            return attempt;
    }
    const streamed = await overSse(instance, replyTo(attempt));
    if (streamed)
        return streamed;
    const failure = (0,diagnose/* diedOnDiscover */.P1)(instance, discover, replyTo(attempt)) ?? failureOf(instance, attempt);
    const lastResort = await withoutHandshake(instance, attempt);
    if (lastResort)
        return lastResort;
    throw failure;
}

;// CONCATENATED MODULE: ./lib/server/lists.js









function gapIn(list, { exchanges }, { next, pages }, declared, { config, mask }) {
    const { method } = lists/* LISTS */.m[list];
    const exchange = exchanges.at(-1);
    const last = exchange?.reply ?? { kind: 'silence' };
    if (next === 'too-many-pages')
        return { gap: (0,errors/* overLimit */.W1)(`${method} goes on`, 'pages') };
    if (next === 'repeats' || next === 'bad-cursor') {
        const fault = next === 'repeats' ? 'repeats a cursor' : 'gives a cursor that is not a string';
        return {
            gap: new errors/* IncompleteError */.j$(`${method} ${fault}, so any later pages were not read.`),
            tolerable: true,
        };
    }
    if ((0,json/* isArray */.cy)((0,replies/* resultOf */.Bg)(last)?.[list]))
        return {};
    const tolerable = list !== 'tools';
    if (exchange && (0,replies/* isDenied */.GZ)(last) && !(0,throttling/* throttlingOf */.T8)(exchange))
        return {
            gap: new errors/* IncompleteError */.j$(`${method} needs authorization. ${diagnose/* TOKEN_HINT */.WJ}`, 'needs-auth'),
            tolerable,
        };
    const notOffered = exchanges.length === 1 &&
        (!declared || (list === 'resourceTemplates' && (0,replies/* hasCode */.up)(last, versions/* CODES */.Lp.methodNotFound)));
    const endedByEmptyCursor = pages.at(-1)?.nextCursor === '' && last.kind === 'error';
    if ((notOffered || endedByEmptyCursor) && exchange && !(0,inconclusive/* inconclusive */.Ni)(exchange))
        return {};
    const got = (0,replies/* resultOf */.Bg)(last) ? `a result without a "${list}" array` : (0,replies/* describeWithText */.T0)(last, mask);
    const when = last.kind === 'silence' ? ` within --timeout (${config.timeoutMs / 1000} s)` : '';
    return {
        gap: new errors/* IncompleteError */.j$(`${method} got ${got}${when}, so that list was not read to the end.`),
        tolerable,
    };
}
/** What the walk of a list's pages gave. A list that was not `declared` may be refused. */
function listingOf(list, trace, declared, instance) {
    const walk = new paging/* PageWalk */.nO(list, trace.exchanges);
    return { pages: walk.pages, items: walk.items, ...gapIn(list, trace, walk, declared, instance) };
}

;// CONCATENATED MODULE: ./lib/server/discovery.js














function declares({ hello }, list, feature) {
    return Boolean((0,json/* dig */.rO)(hello, 'capabilities', lists/* LISTS */.m[list].capability, ...(feature ? [feature] : [])));
}
/** Reads these lists in one era, in place of any that were read before. */
async function readLists({ connections, nextId }, known, run, names = inventory/* LIST_NAMES */.K) {
    const { era, hello } = known;
    const { instance } = connections;
    const wire = (0,protocol_wire/* createWire */.kP)(era, nextId);
    const lists = new Map(known.lists);
    const allowance = new frame_log/* Allowance */.b("The server's lists go");
    for (const list of names) {
        const declared = declares(known, list);
        // Tools are asked for in any case: a forgotten capability must not hide them from the audit.
        if (!declared && list !== 'tools' && (0,json/* isObject */.Gv)(hello.capabilities))
            continue;
        instance.changedLists.delete(list);
        const program = () => (0,paging/* everyPage */.Lu)(wire, list);
        const outcome = await run(connections, { name: `listing:${list}`, era, connection: 'shared', program });
        for (const frame of outcome.trace.frames)
            allowance.spend(frame);
        lists.set(list, { ...listingOf(list, outcome.trace, declared, instance), outcome });
        if (outcome.lost)
            break;
    }
    connections.markLoaded();
    if (declares(known, 'tools', 'listChanged'))
        connections.firstPages.set(era, lists.get('tools')?.pages[0]);
    return { ...known, lists };
}
/** Finds the server's eras and reads its lists in each. A legacy connection is left open, if it has that era. */
async function discover(instance, run) {
    const began = performance.now();
    const first = await detectEra(instance);
    const startedIn = performance.now() - began;
    const connections = new server_connections/* Connections */.UQ(instance, first.era === 'unknown');
    const { contact } = first;
    const [asked] = first.era === 'legacy' ? (contact?.exchanges ?? []) : [];
    const doubt = asked && (0,inconclusive/* inconclusive */.Ni)(asked);
    const limitations = doubt && doubt.reasonCode !== 'denied'
        ? [`Whether the server also speaks ${versions/* MODERN_VERSION */.j$} is unknown. ${doubt.reason}`]
        : [];
    const base = { connections, nextId: (0,protocol_wire/* idsFrom */.vf)(protocol_wire/* FIRST_SCENARIO_ID */.wF), limitations, contact };
    const read = ({ client, opening, trace }) => {
        const { era } = connections.share(client).connection;
        return readLists(base, { era, handshake: trace, hello: (0,replies/* resultOf */.Bg)(opening.reply) ?? {}, lists: new Map() }, run);
    };
    const eras = [await read(first.handshake)];
    if (first.era !== 'modern')
        return { ...base, era: first.era, eras };
    await connections.dropShared();
    const second = await (0,server_handshake/* openConnection */.JY)(instance, 'legacy', instance.config.timeoutMs + 2 * startedIn);
    if ((0,server_handshake/* agreed */.bL)(second))
        return { ...base, era: 'dual', eras: [...eras, await read(second)] };
    await instance.disconnect(second.client);
    const unsure = (0,inconclusive/* inconclusive */.Ni)(second.opening);
    if (unsure && unsure.reasonCode !== 'denied')
        throw new errors/* IncompleteError */.j$(`Whether the server also takes initialize is unknown. ${unsure.reason}`);
    return { ...base, era: 'modern', eras, refusal: { ...second.trace, name: 'refused-handshake' } };
}
/** Opens one connection, in this era or else the newest that the server speaks, and reads only its tools. */
async function discoverTools(instance, run, wanted) {
    const first = await detectEra(instance);
    let { handshake } = first;
    const era = wanted ?? handshake.client.connection.era;
    if (era !== handshake.client.connection.era) {
        if (era === 'modern')
            throw new errors/* IncompleteError */.j$(`The server does not speak ${versions/* MODERN_VERSION */.j$}, the modern era. Leave out the option era.`);
        await instance.disconnect(handshake.client);
        handshake = await (0,server_handshake/* openConnection */.JY)(instance, era);
        const got = (0,replies/* describeWithText */.T0)(handshake.opening.reply, instance.mask);
        if (!(0,server_handshake/* agreed */.bL)(handshake))
            throw new errors/* IncompleteError */.j$(`The server does not speak the legacy era: initialize got ${got}. Leave out the option era.`);
    }
    const connections = new server_connections/* Connections */.UQ(instance, first.era === 'unknown');
    connections.share(handshake.client);
    const base = { connections, nextId: (0,protocol_wire/* idsFrom */.vf)(protocol_wire/* FIRST_SCENARIO_ID */.wF), limitations: [] };
    const known = { era, hello: (0,replies/* resultOf */.Bg)(handshake.opening.reply) ?? {}, lists: new Map() };
    return { ...base, era, eras: [await readLists(base, known, run, ['tools'])] };
}
/** The first era's entries, and any that only the other era shows under a name of their own. */
function mergedItems(eras, list) {
    const [first = [], other = []] = eras.map(({ lists }) => lists.get(list)?.items ?? []);
    const names = new Set(first.map(nameOf));
    return [...first, ...other.filter((item) => typeof nameOf(item) === 'string' && !names.has(nameOf(item)))];
}
function nameOf(item) {
    return (0,json/* dig */.rO)(item, 'uri') ?? (0,json/* dig */.rO)(item, 'uriTemplate') ?? (0,json/* dig */.rO)(item, 'name');
}
function versionsOf({ era, hello }) {
    if (era === 'legacy')
        return [hello.protocolVersion];
    return hello.supportedVersions === undefined ? [versions/* MODERN_VERSION */.j$] : (0,json/* asArray */._j)(hello.supportedVersions);
}
/** The server's interface over these eras, in the form of a capture. */
function declaredIn({ era, eras }) {
    const hellos = eras.map(({ hello }) => hello);
    return {
        era,
        protocolVersions: [...new Set(eras.flatMap(versionsOf))],
        identity: hellos.map((hello) => (0,json/* dig */.rO)(hello, '_meta', versions/* META */.Ge.serverInfo) ?? hello.serverInfo).find(json/* isObject */.Gv),
        capabilities: hellos[0]?.capabilities,
        instructions: hellos.map((hello) => (0,json/* asString */.oJ)(hello.instructions)).find((text) => text !== undefined),
        ...Object.fromEntries(inventory/* LIST_NAMES */.K.map((list) => [list, mergedItems(eras, list)])),
        partial: inventory/* LIST_NAMES */.K.filter((list) => eras.some(({ lists }) => lists.get(list)?.gap)),
    };
}


/***/ }),

/***/ 782:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JY: () => (/* binding */ openConnection),
/* harmony export */   Jm: () => (/* binding */ shakeHands),
/* harmony export */   bL: () => (/* binding */ agreed),
/* harmony export */   bw: () => (/* binding */ handshakeOf)
/* harmony export */ });
/* harmony import */ var _protocol_replies_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46704);
/* harmony import */ var _protocol_versions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98855);


function handshakeOf(client, opening, ...rest) {
    const { connection } = client;
    const exchanges = [opening, ...rest];
    return {
        client,
        opening,
        trace: {
            name: 'handshake',
            era: connection.era,
            connection: 'bare',
            exchanges,
            frames: connection.endTrace(),
        },
    };
}
function agreed({ opening }) {
    return (0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_0__/* .resultOf */ .Bg)(opening.reply) !== undefined;
}
/** Opens the connection in its era. */
async function shakeHands(client, timeoutMs) {
    const { connection } = client;
    const { era, wire } = connection;
    const first = era === 'modern' ? wire.probe() : wire.initialize(_protocol_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .LATEST_LEGACY_VERSION */ .Dc);
    const opening = await client.send(first, { timeoutMs });
    if (era === 'modern' || !(0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_0__/* .resultOf */ .Bg)(opening.reply))
        return handshakeOf(client, opening);
    const step = wire.notification('notifications/initialized');
    if (connection.transport === 'http')
        return handshakeOf(client, opening, await client.sendPatiently(step));
    // Elsewhere nothing comes back for a notification, so there is nothing to wait for.
    await connection.post(step);
    const reply = { kind: 'silence' };
    return handshakeOf(client, opening, { step, reply, frames: [] });
}
/** A new connection and its handshake. */
async function openConnection(instance, era, timeoutMs = instance.config.startupMs, options) {
    return shakeHands(await instance.connect(era, options), timeoutMs);
}


/***/ }),

/***/ 14059:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cq: () => (/* binding */ currentEra),
/* harmony export */   gf: () => (/* binding */ lacksTools),
/* harmony export */   rW: () => (/* binding */ namesAdded),
/* harmony export */   vH: () => (/* binding */ followListChanges)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _model_inventory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51637);
/* harmony import */ var _connections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19470);
/* harmony import */ var _discovery_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61746);
// Following a server whose lists change after they were read, as when it loads its tools in the background.




/** A server that we started, and that says its tools may change, is given until it is this old. */
const LEAST_UPTIME_MS = 500;
function itemsIn({ lists }, list) {
    return lists.get(list)?.items ?? [];
}
/** The names that only the later reading has. */
function namesAdded(before, after, list) {
    const known = new Set(itemsIn(before, list).map(_discovery_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb));
    return itemsIn(after, list)
        .map(_discovery_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)
        .filter((name) => !known.has(name));
}
/** A list that differs unannounced has changed only if it grew. Anything else is for the stability checks to judge. */
function hasChanged(before, after, list, announced) {
    if (after.lists.get(list)?.gap)
        return false;
    if (!announced)
        return namesAdded(before, after, list).length > 0 && namesAdded(after, before, list).length === 0;
    const contentOf = (era) => itemsIn(era, list)
        .map((item) => JSON.stringify(item))
        .sort()
        .join();
    return contentOf(before) !== contentOf(after);
}
/** The era whose connection is open, or else the first. */
function currentEra({ eras, connections }) {
    return eras.find(({ era }) => era === connections.sharedEra) ?? eras[0];
}
/** Whether the tools are evidently not all there yet: there are none, or one that the user named is missing. */
function lacksTools(discovery, wanted) {
    const known = currentEra(discovery);
    if (!known || !(0,_discovery_js__WEBPACK_IMPORTED_MODULE_2__/* .declares */ .iv)(known, 'tools', 'listChanged') || known.lists.get('tools')?.gap)
        return false;
    const names = new Set(itemsIn(known, 'tools').map(_discovery_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb));
    return names.size === 0 || wanted.some((name) => !names.has(name));
}
/** Reads again the lists that may have changed. Returns the new discovery if one has. */
async function followListChanges(discovery, run, wanted = []) {
    const { instance } = discovery.connections;
    const known = currentEra(discovery);
    if (!known || discovery.eras.some(({ lists }) => [...lists.values()].some(({ outcome }) => outcome.lost)))
        return undefined;
    const mayChange = (0,_discovery_js__WEBPACK_IMPORTED_MODULE_2__/* .declares */ .iv)(known, 'tools', 'listChanged');
    // Only a legacy stream brings the notification unasked.
    const polls = mayChange && (known.era === 'modern' || instance.transport === 'http');
    const waits = lacksTools(discovery, wanted) && instance.launcher.restartable;
    const patience = waits ? _connections_js__WEBPACK_IMPORTED_MODULE_1__/* .LOADING */ .F5.mostMs : mayChange ? LEAST_UPTIME_MS - instance.uptimeMs : 0;
    for (const deadline = performance.now() + patience;;) {
        const last = performance.now() >= deadline;
        const announced = new Set(instance.changedLists);
        const asks = polls && (last || waits);
        const names = _model_inventory_js__WEBPACK_IMPORTED_MODULE_3__/* .LIST_NAMES */ .K.filter((list) => announced.has(list) || (list === 'tools' && asks));
        const now = names.length > 0 ? await (0,_discovery_js__WEBPACK_IMPORTED_MODULE_2__/* .readLists */ .qZ)(discovery, known, run, names) : known;
        if (names.some((list) => hasChanged(known, now, list, announced.has(list)))) {
            const eras = [];
            for (const other of discovery.eras) {
                if (other !== known)
                    discovery.connections.firstPages.set(other.era, now.lists.get('tools')?.pages[0]);
                eras.push(other === known ? now : await (0,_discovery_js__WEBPACK_IMPORTED_MODULE_2__/* .readLists */ .qZ)(discovery, other, run, names));
            }
            return { ...discovery, eras };
        }
        if (last)
            return undefined;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.min(_connections_js__WEBPACK_IMPORTED_MODULE_1__/* .LOADING */ .F5.pollMs, Math.max(0, deadline - performance.now())));
        instance.signal.throwIfAborted();
    }
}


/***/ })

};

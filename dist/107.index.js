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
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73434);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7687);
/* harmony import */ var _protocol_headers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47558);
/* harmony import */ var _protocol_versions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98855);
/* harmony import */ var _stored_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33311);
/* harmony import */ var _targets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34716);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52878);








const EXPECTATIONS = ['answer', 'maybe', 'stream', 'abandon', 'exit'];
function isStep(step) {
    const optionalText = (...keys) => ['string', 'undefined'].includes(typeof (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(step, ...keys));
    const headers = Object.values((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(step, 'http', 'headers') ?? {});
    const references = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(step, 'references') ?? [];
    const isReference = (reference) => ['step', 'from', 'into'].every((key) => typeof (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(reference, key) === 'string');
    const editable = () => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(parsedBody(step));
    return (typeof (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(step, 'label') === 'string' &&
        (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(step, 'ids')) &&
        EXPECTATIONS.includes((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(step, 'expect')) &&
        [undefined, 'base64'].includes((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(step, 'encoding')) &&
        [undefined, 'GET', 'DELETE'].includes((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(step, 'http', 'method')) &&
        optionalText('name') &&
        optionalText('body') &&
        (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(references) &&
        references.every((reference) => isReference(reference) && editable()) &&
        optionalText('method') &&
        optionalText('http', 'path') &&
        headers.every((value) => value === null || typeof value === 'string'));
}
/** A saved case or recording, checked far enough that replaying it cannot trip over its shape. */
function readSavedTraffic(value, label) {
    (0,_stored_js__WEBPACK_IMPORTED_MODULE_5__/* .checkFormatVersion */ .u4)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(value, 'formatVersion'), label);
    const kind = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(value, 'kind');
    if (kind !== 'case' && kind !== 'recording') {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${label} is neither a saved case nor a recording. Cases are in .mcp-probe/cases after a run, and "mcp-probe record" makes recordings.`);
    }
    const script = kind === 'case' ? (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(value, 'script') : value;
    const steps = kind === 'case'
        ? (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(script, 'steps')
        : (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(value, 'exchanges')).map((exchange) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(exchange, 'sent'));
    const texts = [
        ['check'],
        ['server'],
        ['pointer'],
        ['subject', 'name'],
        ['script', 'name'],
        ['script', 'connection'],
    ];
    const sound = ['modern', 'legacy'].includes((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(script, 'era')) &&
        (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(steps) &&
        steps.every(isStep) &&
        Number.isInteger((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(script, 'setup') ?? 0) &&
        (0,_targets_js__WEBPACK_IMPORTED_MODULE_6__/* .targetProblem */ .j_)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(value, 'target')) === undefined &&
        (kind === 'case'
            ? texts.every((keys) => typeof (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(value, ...keys) === 'string')
            : (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(value, 'unprompted')));
    if (!sound)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${label} is damaged: a field of the ${kind} is missing or has the wrong type. Save it again.`);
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
    const requests = [message].flat().filter((each) => typeof (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(each, 'method') === 'string');
    const ids = requests
        .map((each) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(each, 'id'))
        .filter((id) => typeof id === 'string' || typeof id === 'number');
    const method = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(message, 'method'));
    const params = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(message, 'params');
    const modern = method !== undefined && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(params, '_meta', _protocol_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .META */ .Ge.protocolVersion) !== undefined;
    const owed = ids.length > 0 && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(message) && message.jsonrpc === '2.0';
    return {
        ...step,
        method,
        ids,
        expect: owed ? 'answer' : 'maybe',
        ...(modern && { http: { headers: (0,_protocol_headers_js__WEBPACK_IMPORTED_MODULE_3__/* .mirrorHeaders */ .Ml)(method, params) } }),
    };
}
/** One step for each line that is not blank, byte for byte. Only a file with a BOM is decoded first. */
function stepsOfLines(content, label) {
    const raw = Buffer.from(content);
    const marked = /^(efbbbf|fffe|feff)/.test(raw.toString('hex', 0, 3));
    const lines = (marked ? Buffer.from((0,_text_file_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeText */ .g7)(raw, label)) : raw).toString('latin1').split('\n');
    const steps = lines.flatMap((line, index) => /^[ \t\r]*$/.test(line) ? [] : stepOfLine(Buffer.from(line, 'latin1'), index + 1));
    if (steps.length === 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${label} holds no message. Write one JSON-RPC message on each line.`);
    return steps;
}


/***/ }),

/***/ 46080:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ isLoopbackHost)
/* harmony export */ });
/** Whether a URL's host name can only be this machine. */
function isLoopbackHost(hostname) {
    return /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/i.test(hostname);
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
/* harmony import */ var _detect_classify_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86672);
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
    if (urls > 1 && policy.authorized && unnamed) {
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
/* harmony import */ var _execute_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36082);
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
/** Runs a scenario. A crash or hang is confirmed on a fresh server before anything is blamed for it. */
async function runScenario(connections, run, { searchesHistory = true, ...options } = {}) {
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
    const searchable = searchesHistory && history.length > 1 && connections.instance.launcher.restartable;
    const culprit = searchable ? await searchHistory(connections, history, serverFailure.kind) : undefined;
    return culprit ? { ...again, culprit } : { ...again, unconfirmed: serverFailure };
}
function runListing(connections, listing) {
    return runScenario(connections, listing, { sparing: true });
}


/***/ }),

/***/ 36082:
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

;// CONCATENATED MODULE: ./lib/runner/execute.js










/** How often a scenario is sent while something other than the server's own answer gets in its way. */
const TRIES = { session: 3, socket: 2 };
async function sendAll(client, steps) {
    const sent = [];
    for (const step of steps) {
        const exchange = client.send(step);
        sent.push(exchange);
        // A failure that is not awaited here comes out of the Promise.all below.
        if (step.overlap)
            exchange.catch(() => undefined);
        else
            await exchange;
    }
    return Promise.all(sent);
}
async function runProgram(connections, client, program) {
    const exchanges = [];
    let turn = program.next();
    while (!turn.done) {
        const replies = await sendAll(client, turn.value);
        exchanges.push(...replies);
        for (const exchange of replies)
            connections.onExchange?.(exchange);
        turn = program.next(replies);
    }
    return { exchanges, ...(turn.value && { cutShort: turn.value }) };
}
/** The reply that shows whether the server lives; undefined where none is owed. */
async function probeLife({ current }, { connection }, { connection: kind, exchanges }) {
    if (kind === 'last')
        return undefined;
    // A scenario may have ended its own session, so on HTTP the shared one is asked.
    if (connection.transport === 'http')
        return (current?.connection ?? connection).probe();
    // Without a handshake a server owes no answer to a probe.
    return kind === 'bare' ? exchanges.find(({ reply }) => reply.kind === 'closed')?.reply : connection.probe();
}
/** Whether an unanswered probe means that the server is down. Throws if all that is known is that it is out of reach. */
async function failureShownBy(probe, connections, { era }) {
    const { transport, launcher } = connections.instance;
    if (probe.kind === 'silence')
        return { kind: 'hang', detail: 'it stopped answering' };
    if (transport === 'stdio')
        return probe.kind === 'closed' ? { kind: 'crash', detail: probe.detail } : undefined;
    if (probe.http && (0,throttling/* throttlingByStatus */.T1)(probe.http))
        return undefined;
    // Any other status comes from a living server, and a reset may be one lost socket.
    if (probe.kind !== 'closed' && !(0,inconclusive/* isGatewayFailure */.jD)(probe))
        return undefined;
    await connections.dropShared();
    try {
        await connections.shared(era);
        return undefined;
    }
    catch (error) {
        if (!(error instanceof server_connections/* NoConnection */.CL))
            throw error;
        const exited = Boolean(launcher.process?.child.exitCode ?? launcher.process?.child.signalCode);
        if (exited || !error.opening.reply.http)
            return { kind: 'crash', detail: 'it stopped taking connections' };
        if ((0,inconclusive/* inconclusive */.Ni)(error.opening)?.reasonCode === 'throttled')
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
    const exchanges = renewed ? sent.exchanges.map(blameRenewal) : sent.exchanges;
    if (settleMs > 0)
        await (0,promises_.setTimeout)(settleMs);
    const spared = sparing &&
        !made?.cutShort &&
        exchanges.every(({ reply }) => (0,replies/* isAnswered */.Qy)(reply) || reply.kind === 'status');
    const probe = spared ? undefined : await probeLife(connections, client, { ...header, exchanges });
    const call = asSent(header.call, exchanges);
    const frames = client.connection.endTrace();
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
    const serverFailure = probe && !(0,replies/* isAnswered */.Qy)(probe) ? await failureShownBy(probe, connections, header) : undefined;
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
/* harmony export */   UQ: () => (/* binding */ Connections)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73434);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7687);
/* harmony import */ var _protocol_replies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46704);
/* harmony import */ var _protocol_inconclusive_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71426);
/* harmony import */ var _handshake_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(782);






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
    /** The shared connection in this era, opened if need be. */
    async shared(era) {
        let client = this.current;
        // A process that died since its last probe is kept, so that the next scenario notices and the cause is sought.
        if (client?.connection.era !== era) {
            await this.dropShared();
            client = this.share(await this.open(era));
        }
        await this.awaitTools(client);
        return client;
    }
    async take({ connection: kind, era }) {
        if (kind === 'shared' || kind === 'last')
            return this.shared(era);
        const { instance } = this;
        if (kind === 'first' || instance.transport !== 'http')
            await this.dropShared();
        if (kind === 'own')
            return this.open(era);
        const client = await instance.connect(era);
        client.connection.allowForStartup(instance.transport === 'stdio' ? instance.config.startupMs : 0);
        return kind === 'first' ? this.share(client) : client;
    }
    async giveBack(client, { connection: kind }) {
        if (kind === 'last')
            await this.dropShared();
        else if (kind === 'own' || kind === 'bare')
            await this.instance.disconnect(client);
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
        const handshake = await (0,_handshake_js__WEBPACK_IMPORTED_MODULE_5__/* .openConnection */ .JY)(instance, era, instance.launcher.restartable ? startupMs : timeoutMs);
        const { client, opening } = handshake;
        const tolerated = era === 'modern' || (this.handshakeOptional && !(0,_protocol_inconclusive_js__WEBPACK_IMPORTED_MODULE_4__/* .inconclusive */ .Ni)(opening));
        if ((0,_handshake_js__WEBPACK_IMPORTED_MODULE_5__/* .agreed */ .bL)(handshake) || ((0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_3__/* .isAnswered */ .Qy)(opening.reply) && tolerated))
            return client;
        // On HTTP+SSE a refusal comes on the GET that opens the stream.
        const http = instance.transport === 'sse' ? instance.launcher.sseOpening : undefined;
        const refusal = http && http.status >= 400 ? { ...opening, reply: { kind: 'status', http } } : opening;
        const got = (0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_3__/* .describeWithText */ .T0)(refusal.reply, instance.mask);
        const message = instance.explain(`The server took no new connection: its handshake got ${got}.`);
        await instance.disconnect(client);
        throw new NoConnection(message, refusal);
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

/***/ 33035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ TOKEN_HINT),
/* harmony export */   h: () => (/* binding */ diagnose)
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
/** How long `server/discover` has the connection to itself. The rest of the start-up time belongs to `initialize`. */
function discoverMs({ config }) {
    return Math.min(config.timeoutMs, config.startupMs / 2);
}
/** Waits for `server/discover`. A stdio process that answers a later ping is up, and means to stay mute. */
async function awaitDiscover(instance, client, asked) {
    if (instance.transport !== 'stdio')
        return (0,within/* within */.u)(discoverMs(instance), asked);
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
    return (0,within/* within */.u)(discoverMs(instance), Promise.race([asked, mute]));
}
async function opened(instance, era, timeoutMs) {
    return { era, handshake: await (0,server_handshake/* openConnection */.JY)(instance, era, timeoutMs) };
}
function replyTo({ handshake }) {
    return handshake.opening.reply;
}
function failureOf(instance, { handshake }) {
    return (0,diagnose/* diagnose */.h)(instance, handshake.opening, handshake.trace.frames);
}
/** Asks `server/discover`, then `initialize` on the same connection. The handshake may be a refusal. */
async function firstContact(instance) {
    const { startupMs } = instance.config;
    const client = await instance.connect('legacy');
    const { connection } = client;
    const seen = {};
    const asked = client
        .sendPatiently(connection.wireFor('modern').probe(), { timeoutMs: startupMs })
        .then((exchange) => (seen.discover = exchange));
    await awaitDiscover(instance, client, asked);
    // A server that told us to wait is not mute.
    if (instance.backoff.waitedMs > 0)
        await asked;
    const modern = () => seen.discover && isModern(seen.discover.reply) && seen.discover;
    const discover = modern();
    if (discover) {
        connection.era = 'modern';
        return { era: 'modern', handshake: (0,server_handshake/* handshakeOf */.bw)(client, discover) };
    }
    const earlier = seen.discover ? connection.endTrace() : [];
    const handshake = await (0,server_handshake/* shakeHands */.Jm)(client, seen.discover ? startupMs : startupMs - discoverMs(instance));
    // It was only slow to start, and has now seen both eras.
    if (modern()) {
        await instance.disconnect(client);
        return opened(instance, 'modern');
    }
    handshake.trace.frames.unshift(...earlier.filter(isNoise));
    return { era: 'legacy', handshake, discover: seen.discover };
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
        return modern;
    const listed = await listedTools(modern.handshake.client, 'modern');
    return listed?.resultType === undefined ? unknown(modern.handshake.client) : modern;
}
/** Some legacy servers die or jam on a request that comes before `initialize`. A new process may do better. */
function deservesRestart({ transport, launcher }, reply) {
    if (transport === 'stdio')
        return !(reply.kind === 'closed' && reply.code);
    return launcher.restartable && !reply.http;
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
    const { timeoutMs, startupMs } = instance.config;
    let attempt = await firstContact(instance);
    if (attempt.era === 'modern' || (0,server_handshake/* agreed */.bL)(attempt.handshake))
        return attempt;
    // The first process had the longest time to show what is wrong with it.
    const firstFailure = failureOf(instance, attempt);
    if ((0,throttling/* throttlingOf */.T8)(attempt.handshake.opening))
        throw firstFailure;
    if (deservesRestart(instance, replyTo(attempt))) {
        const mute = replyTo(attempt).kind === 'silence';
        await instance.reset();
        attempt = await opened(instance, 'legacy', mute ? Math.min(timeoutMs, startupMs) : startupMs);
        if ((0,server_handshake/* agreed */.bL)(attempt.handshake))
            return attempt;
    }
    const streamed = await overSse(instance, replyTo(attempt));
    if (streamed)
        return streamed;
    const failure = replyTo(attempt).kind === 'silence' ? firstFailure : failureOf(instance, attempt);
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
            gap: new errors/* IncompleteError */.j$(`${method} needs authorization. ${diagnose/* TOKEN_HINT */.W}`, 'needs-auth'),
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
    const doubt = first.discover && (0,inconclusive/* inconclusive */.Ni)(first.discover);
    const limitations = doubt && doubt.reasonCode !== 'denied'
        ? [`Whether the server also speaks ${versions/* MODERN_VERSION */.j$} is unknown. ${doubt.reason}`]
        : [];
    const base = { connections, nextId: (0,protocol_wire/* idsFrom */.vf)(protocol_wire/* FIRST_SCENARIO_ID */.wF), limitations };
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
async function openConnection(instance, era, timeoutMs = instance.config.startupMs) {
    return shakeHands(await instance.connect(era), timeoutMs);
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

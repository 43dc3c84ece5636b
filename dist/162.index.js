export const id = 162;
export const ids = [162];
export const modules = {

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

/***/ 42459:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ withParams),
/* harmony export */   bh: () => (/* binding */ sending),
/* harmony export */   oP: () => (/* binding */ withId),
/* harmony export */   oQ: () => (/* binding */ programOf)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7687);
/* harmony import */ var _model_untested_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13923);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46704);
/* harmony import */ var _result_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35870);




/** The step with other params. Its body must be one JSON message. */
function withParams(step, change) {
    const message = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asObject */ .eB)(JSON.parse(step.body ?? '{}'));
    const params = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asObject */ .eB)(message.params);
    change(params);
    return { ...step, body: JSON.stringify({ ...message, params }) };
}
/** The request under another id, and the rest of its text untouched, since that may be malformed on purpose. */
function withId(step, id) {
    const [old, other] = step.ids;
    const field = (key, value) => `"${key}":${JSON.stringify(value)}`;
    const own = new RegExp(`^(\\{(?:"jsonrpc":"[\\d.]+",)?)${field('id', old)}(?=[,}])`);
    if (typeof old !== 'number' || other !== undefined || !own.test(step.body ?? ''))
        return step;
    const body = (step.body ?? '').replace(own, `$1${field('id', id)}`);
    if (step.progressToken !== old)
        return { ...step, ids: [id], body };
    const token = new RegExp(`${field('progressToken', old)}(?=[,}])`);
    return { ...step, ids: [id], progressToken: id, body: body.replace(token, field('progressToken', id)) };
}
function valueOf(reference, exchanges) {
    const source = exchanges.findLast((exchange) => exchange.step.name === reference.step);
    return (0,_result_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueIn */ .xm)((0,_replies_js__WEBPACK_IMPORTED_MODULE_2__/* .resultOf */ .Bg)(source?.reply), reference);
}
/** An id keeps the type that the parameter had, whichever way the result spells it. */
function inPlaceOf(old, value, { replaces }) {
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    if (replaces !== undefined && typeof old === 'string')
        return old.split(replaces).join(text);
    if (typeof old === 'number' && /^\d+$/.test(text))
        return Number(text);
    return typeof old === 'string' && typeof value === 'number' ? text : value;
}
/** The step with what the earlier replies supply now; undefined if one of them does not. */
function resolved(step, exchanges) {
    const { references = [] } = step;
    if (references.length === 0)
        return step;
    const values = references.map((reference) => valueOf(reference, exchanges));
    if (values.includes(undefined) || values.includes(null))
        return undefined;
    const fresh = withParams(step, (params) => {
        references.forEach((reference, index) => {
            const keys = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .pointerKeys */ .mP)(reference.into);
            const key = keys.pop() ?? '';
            const holder = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .dig */ .rO)(params, ...keys);
            if (((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(holder) || (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isArray */ .cy)(holder)) && Object.hasOwn(holder, key))
                Object.defineProperty(holder, key, { value: inPlaceOf((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .dig */ .rO)(holder, key), values[index], reference) });
        });
    });
    // Sent again, as when a crash is confirmed, it must find the text that it now holds.
    const now = references.map((reference, index) => reference.replaces === undefined
        ? reference
        : {
            ...reference,
            replaces: String(inPlaceOf('', values[index], { ...reference, replaces: undefined })),
        });
    return { ...fresh, references: now };
}
/** Sends steps that were written down before, each with its references looked up afresh. */
function* sending(steps, earlier = []) {
    const exchanges = [...earlier];
    for (let start = 0; start < steps.length;) {
        let end = start + 1;
        while (steps[end - 1]?.overlap && end < steps.length)
            end++;
        const written = steps.slice(start, end);
        const together = written.map((step) => resolved(step, exchanges));
        if (written.some(({ references }, index) => !together[index] && !references?.every(({ optional }) => optional)))
            return (0,_model_untested_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)('An earlier step no longer returns the value that a later one needs.');
        exchanges.push(...(yield together.filter((step) => step !== undefined)));
        start = end;
    }
    return undefined;
}
/** Whatever a scenario's `steps` gave, as a program. */
function* programOf(steps) {
    if ('outcome' in steps)
        return steps;
    if (!Array.isArray(steps))
        return yield* steps;
    yield steps;
    return undefined;
}


/***/ }),

/***/ 90491:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kP: () => (/* binding */ createWire),
/* harmony export */   vf: () => (/* binding */ idsFrom),
/* harmony export */   wF: () => (/* binding */ FIRST_SCENARIO_ID)
/* harmony export */ });
/* harmony import */ var _model_product_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35150);
/* harmony import */ var _headers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47558);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98855);



const CLIENT_INFO = { name: _model_product_js__WEBPACK_IMPORTED_MODULE_0__/* .PRODUCT */ .A.name, version: _model_product_js__WEBPACK_IMPORTED_MODULE_0__/* .PRODUCT */ .A.version };
/** We declare no capability, so a server has nothing to ask us for. */
const MODERN_META = {
    [_versions_js__WEBPACK_IMPORTED_MODULE_2__/* .META */ .Ge.protocolVersion]: _versions_js__WEBPACK_IMPORTED_MODULE_2__/* .MODERN_VERSION */ .j$,
    [_versions_js__WEBPACK_IMPORTED_MODULE_2__/* .META */ .Ge.clientInfo]: CLIENT_INFO,
    [_versions_js__WEBPACK_IMPORTED_MODULE_2__/* .META */ .Ge.clientCapabilities]: {},
};
/** Scenarios count their ids from here, far from those of a connection's own handshake, probes and retries. */
const FIRST_SCENARIO_ID = 1_000_001;
/** Hands out request ids. Counters that start far apart never collide on one connection. */
function idsFrom(first) {
    let next = first;
    return () => next++;
}
function build(era, id, method, given, options) {
    const { label = method, expect = id === undefined ? 'maybe' : 'answer' } = options;
    const { name, overlap, progressToken, references, sandbox } = options;
    const meta = {
        ...(era === 'modern' && MODERN_META),
        ...(progressToken !== undefined && { progressToken }),
        ...options.meta,
    };
    const params = Object.keys(meta).length > 0 ? { ...given, _meta: meta } : given;
    const headers = { ...(era === 'modern' && (0,_headers_js__WEBPACK_IMPORTED_MODULE_1__/* .mirrorHeaders */ .Ml)(method, params)), ...options.http?.headers };
    return {
        ...(name !== undefined && { name }),
        label,
        body: JSON.stringify({ jsonrpc: '2.0', id, method, params }),
        method,
        ids: id === undefined ? [] : [id],
        expect,
        ...(overlap && { overlap }),
        ...(progressToken !== undefined && { progressToken }),
        ...(references && { references }),
        ...(sandbox && { sandbox }),
        http: { ...options.http, headers },
    };
}
function createWire(era, nextId) {
    const request = (method, params, options = {}) => build(era, options.id ?? nextId(), method, params, options);
    return {
        nextId,
        request,
        notification: (method, params, options = {}) => build(era, undefined, method, params, options),
        call(tool, input, options = {}) {
            const id = options.id ?? nextId();
            const headers = {
                ...(era === 'modern' && (0,_headers_js__WEBPACK_IMPORTED_MODULE_1__/* .parameterHeaders */ .kY)(tool.inputSchema, input)),
                ...options.http?.headers,
            };
            return request('tools/call', { name: tool.name, arguments: input }, { progressToken: id, ...options, id, http: { ...options.http, headers } });
        },
        initialize(protocolVersion, options = {}) {
            const params = { protocolVersion, capabilities: {}, clientInfo: CLIENT_INFO };
            return build('legacy', options.id ?? nextId(), 'initialize', params, options);
        },
        probe: (options) => request(era === 'modern' ? 'server/discover' : 'ping', undefined, options),
    };
}


/***/ }),

/***/ 55266:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ CallGate),
/* harmony export */   Q: () => (/* binding */ mayCallTool)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73434);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7687);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57798);
/* harmony import */ var _protocol_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60437);




/** What a forgiving server might take a name for. */
function fold(text) {
    return text
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, '');
}
/** The body as any server might read it: escapes decoded, and without the NULs of UTF-16. */
function readable({ body = '', encoding }) {
    const text = encoding ? Buffer.from(body, encoding).toString() : body;
    return text
        .replace(/\\u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
        .replace(/[\\\0]/g, '');
}
function mayCallTool(step) {
    return /tools\W{0,3}call/iu.test(readable(step));
}
/** Some decoders match keys whatever their case. */
function fields(holder, key) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(holder)
        ? Object.entries(holder).flatMap(([name, value]) => (fold(name) === key ? [value] : []))
        : [];
}
/** The params of the calls in the body, if it is JSON that has only one reading: no repeated key, nothing after the end. */
function callsIn({ body = '', encoding }) {
    try {
        const parsed = JSON.parse(encoding ? '' : body);
        (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .cutAtDepth */ .vu)(parsed, 3000);
        const keys = (text) => text
            .replace(/\\./g, '')
            .replace(/"[^"]*"/g, '')
            .split(':').length;
        const again = JSON.stringify(parsed);
        if (again !== body && keys(again) !== keys(body))
            return undefined;
        const calls = [parsed]
            .flat(Infinity)
            .filter((message) => fields(message, 'method').some((method) => fold(JSON.stringify(method)) === 'toolscall'));
        const params = calls.flatMap((call) => fields(call, 'params'));
        return params.every(_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv) ? params : undefined;
    }
    catch {
        return undefined;
    }
}
/** The one place where a `tools/call` is let through. Connections ask it about every step. */
class CallGate {
    sandboxed;
    decisions = new Map();
    complete = false;
    foreignIn;
    permitted = new Set();
    constructor(sandboxed = false) {
        this.sandboxed = sandboxed;
    }
    /** Until it is told the server's tools, it lets only the invented one through. */
    learn(decisions, listIsComplete) {
        [this.decisions, this.complete] = [decisions, listIsComplete];
    }
    /**
     * From now on a tool that writes gets no id but those that this run created or the user gave. `foreignIn` names
     * the argument that holds another. Without it, as in a replay, all the arguments are the user's.
     */
    guardArguments(foreignIn) {
        this.foreignIn = foreignIn;
    }
    /** Lets these tools through while the work runs, for calls that the user wrote out. Nothing else may be sending. */
    async permitting(tools, work) {
        this.permitted = new Set(tools);
        try {
            return await work();
        }
        finally {
            this.permitted = new Set();
        }
    }
    check = (step) => {
        if (step.sandbox && !this.sandboxed)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('A step that is meant for the sandbox is never sent outside it. Pass --sandbox.');
        if (!mayCallTool(step))
            return;
        const calls = callsIn(step);
        const names = calls?.flatMap((params) => fields(params, 'name'));
        if (names?.every((name) => typeof name === 'string')) {
            for (const name of names)
                this.checkName(name);
            for (const params of calls ?? [])
                this.checkArguments(params);
            return;
        }
        // There is no telling what a server makes of it, so it may not even mention a tool that is not allowed.
        const text = fold(readable(step)).replaceAll(fold(_protocol_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .INVENTED_TOOL */ .L), '').replaceAll('toolscall', '');
        for (const name of this.decisions.keys())
            if (text.includes(fold(name)))
                this.checkName(name);
        if (!this.complete && !step.body?.includes(_protocol_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .INVENTED_TOOL */ .L))
            this.checkName('an unreadable name');
    };
    checkArguments(params) {
        for (const name of fields(params, 'name')
            .map(String)
            .filter((each) => !this.permitted.has(each))) {
            const foreign = fields(params, 'arguments')
                .map((input) => this.foreignIn?.(name, input))
                .find(Boolean);
            if (foreign === undefined)
                continue;
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .IncompleteError */ .j$(`A call of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)} was not sent, because ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(foreign)} may name something that this run did not create.`);
        }
    }
    checkName(name) {
        if (this.permitted.has(name))
            return;
        if (this.decisions.has(name)) {
            const refusal = this.decisions.get(name);
            if (refusal !== undefined)
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The call policy does not allow ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)}. ${refusal}`);
        }
        else if (name !== _protocol_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .INVENTED_TOOL */ .L) {
            if (!this.complete)
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The call of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)} was not sent, because the server's tools could not all be listed.`);
            for (const listed of this.decisions.keys())
                if (fold(listed) === fold(name))
                    this.checkName(listed);
        }
    }
}


/***/ }),

/***/ 92162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  chooseEntries: () => (/* binding */ chooseEntries),
  isTarget: () => (/* binding */ isTarget),
  resultsBeforeStart: () => (/* binding */ resultsBeforeStart),
  secretsOf: () => (/* binding */ secretsOf),
  underDeadline: () => (/* binding */ underDeadline),
  visitAll: () => (/* binding */ visitAll),
  withLease: () => (/* binding */ withLease)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./lib/detect/secrets.js + 7 modules
var detect_secrets = __webpack_require__(17877);
// EXTERNAL MODULE: ./lib/detect/hosts.js
var hosts = __webpack_require__(46080);
// EXTERNAL MODULE: ./lib/model/in-process.js
var in_process = __webpack_require__(45778);
;// CONCATENATED MODULE: ./lib/config/sandboxable.js


/** Why the target cannot be put in the sandbox; undefined if it can. */
function sandboxProblem(target) {
    if ((0,in_process/* isInProcess */.Nd)(target))
        return 'The sandbox cannot contain an in-process server. Name its command as the target.';
    if (!('url' in target))
        return undefined;
    if (!target.start)
        return 'The sandbox can contain only a server that it starts. Add --start "COMMAND", or leave out --sandbox.';
    return (0,hosts/* isLoopbackHost */.c)(new URL(target.url).hostname)
        ? undefined
        : "In the sandbox, the URL must name the server's port on localhost or 127.0.0.1.";
}

// EXTERNAL MODULE: ./lib/config/targets.js
var targets = __webpack_require__(34716);
// EXTERNAL MODULE: ./lib/model/errors.js
var errors = __webpack_require__(73434);
;// CONCATENATED MODULE: ./lib/results/cleared.js
/** Without the findings that rest on a declaration, and that a probe has proved wrong. */
function withoutCleared(server) {
    const cleared = new Set(server.outcomes.flatMap((outcome) => outcome.cleared ?? []));
    if (cleared.size === 0)
        return server;
    const findings = new Map([...server.findings].filter(([key]) => !cleared.has(key)));
    const failing = new Set([...findings.values()].map(({ check }) => check.id));
    const outcomes = server.outcomes.map((each) => each.outcome === 'failed' && !failing.has(each.check.id) ? { ...each, outcome: 'passed' } : each);
    return { ...server, findings, outcomes };
}

// EXTERNAL MODULE: ./lib/results/fold.js
var fold = __webpack_require__(6879);
// EXTERNAL MODULE: ./lib/results/report.js + 3 modules
var report = __webpack_require__(83606);
// EXTERNAL MODULE: ./lib/model/inventory.js
var inventory = __webpack_require__(51637);
// EXTERNAL MODULE: ./lib/protocol/lists.js
var lists = __webpack_require__(60437);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./lib/model/json.js
var json = __webpack_require__(7687);
// EXTERNAL MODULE: ./lib/protocol/replies.js
var protocol_replies = __webpack_require__(46704);
// EXTERNAL MODULE: ./lib/protocol/versions.js
var versions = __webpack_require__(98855);
// EXTERNAL MODULE: ./lib/protocol/wire.js
var wire = __webpack_require__(90491);
;// CONCATENATED MODULE: ./lib/transport/pace.js
/** After a later request was answered, the least that an earlier message still gets before it counts as ignored. */
const GRACE_MS = 25;
/** The same for what may be slow for a good reason: a stream's headers, a reply under a doubtful id. */
const LONG_GRACE_MS = 300;
const MOST_GRACE_MS = 1500;
const LEAST_PATIENCE_MS = 1000;
const SAMPLES = 5;
/** How promptly one server answers. Every wait for a message that may never come is measured by it. */
class Pace {
    timeoutMs;
    /** The least wait before a message counts as ignored. It is zero until the server has been seen to reply late. */
    patienceMs = 0;
    /** The patience that a late reply has shown to be needed, until `becomePatient` takes it up. */
    neededMs = 0;
    roundTrips = [];
    constructor(timeoutMs) {
        this.timeoutMs = timeoutMs;
    }
    get graceMs() {
        const scaled = Math.min(2 * Math.max(0, ...this.roundTrips), MOST_GRACE_MS);
        return Math.max(GRACE_MS, scaled, this.patienceMs);
    }
    get longGraceMs() {
        return Math.max(LONG_GRACE_MS, this.graceMs);
    }
    /** Whether a reply has come after we had stopped waiting for it. */
    get sawLateReply() {
        return this.neededMs > this.patienceMs;
    }
    noteRoundTrip(ms) {
        if (this.roundTrips.push(ms) > SAMPLES)
            this.roundTrips.shift();
    }
    noteLateReply(afterMs) {
        const needed = Math.max(LEAST_PATIENCE_MS, 1.5 * afterMs, 2 * this.patienceMs);
        if (!this.sawLateReply)
            this.neededMs = Math.min(needed, this.timeoutMs);
    }
    /** Waits longer from now on, if a late reply calls for it. Returns whether it did. */
    becomePatient() {
        const late = this.sawLateReply;
        if (late)
            this.patienceMs = this.neededMs;
        return late;
    }
}

;// CONCATENATED MODULE: ./lib/transport/delivery.js

/** For a message whose response interests nobody. */
const IGNORED = {
    head: () => undefined,
    frame: () => undefined,
    end: () => undefined,
    postponed: () => undefined,
    waiting: () => false,
};
/** What an HTTP response that is over amounts to, if it held no JSON-RPC response. */
function replyAtEnd({ head, step }, transport, failure) {
    if (head && head.status >= 300)
        return { kind: 'status', http: head };
    if (!head || failure)
        return { kind: 'closed', detail: 'the connection closed', ...failure };
    // On HTTP+SSE a successful POST only means "received": the reply comes on the stream.
    if (transport === 'sse' && step.http?.method === undefined)
        return undefined;
    return head.body === '' || step.http?.path !== undefined
        ? { kind: 'status', http: head }
        : { kind: 'garbage', text: head.body };
}
/** Turns the fate of a step's own HTTP request into its reply. */
function deliveryFor(pending, transport, { frame, postponed }) {
    const { expect, ids } = pending.step;
    return {
        head(http) {
            pending.head = http;
            if (ids.length > 0)
                return;
            if (expect === 'stream' && http.status === 200)
                pending.settle({ kind: 'status', http });
            // The status is all that a notification is owed, so a body that is left open is not waited out.
            else if (expect === 'maybe' && transport === 'http')
                pending.giveUpIn(LONG_GRACE_MS, { kind: 'status', http });
        },
        frame,
        waiting: () => !pending.settled,
        postponed,
        end(failure) {
            const reply = replyAtEnd(pending, transport, failure);
            if (reply)
                pending.settle(pending.soFar(reply));
        },
    };
}

// EXTERNAL MODULE: ./lib/transport/frame-log.js
var frame_log = __webpack_require__(52003);
;// CONCATENATED MODULE: ./lib/transport/guesses.js
/** How long after an ignored message a reply is still listened for. Only a faulty server answers a notification. */
const LISTEN_MS = { request: 600, notification: 250 };
function isNotification({ ids, method }) {
    return ids.length === 0 && method?.startsWith('notifications/') === true;
}
/**
 * The steps on one stream whose reply was a guess. An error without an id does not say which message drew it, so when
 * one comes late, no attempt is made to place it: the pace is told, and the runner sends those steps again.
 */
class Guesses {
    pace;
    guesses = [];
    constructor(pace) {
        this.pace = pace;
    }
    add(guess) {
        this.guesses.push(guess);
    }
    /** When a late reply need no longer be listened for. */
    get listenUntil() {
        const { silent, pace } = this;
        const request = silent.findLast(({ step }) => !isNotification(step));
        const notification = silent.find(({ step }) => isNotification(step));
        const until = (guess, ms) => (guess ? guess.sentAt + ms + pace.graceMs : 0);
        return Math.max(until(request, LISTEN_MS.request), until(notification, LISTEN_MS.notification));
    }
    clear() {
        this.guesses = [];
    }
    /** A response under an id that we had given up on. */
    answeredLate(id) {
        const guess = this.guesses.find(({ step }) => step.ids.some((sent) => sent === id));
        if (guess)
            this.pace.noteLateReply(performance.now() - guess.sentAt);
    }
    /** A response without an id, that no step turned out to be waiting for. It is at least as late as the last request. */
    unclaimed() {
        if (this.silent.length === 0)
            return;
        const guess = this.guesses.findLast(({ step }) => !isNotification(step));
        this.pace.noteLateReply(guess && this.ignoredRequest ? performance.now() - guess.sentAt : 0);
    }
    /** A response without an id was taken by a step, but an earlier one that seemed ignored may have drawn it. */
    claimed() {
        if (this.pace.patienceMs === 0 && this.ignoredRequest)
            this.pace.noteLateReply(0);
    }
    get silent() {
        return this.guesses.filter(({ silent }) => silent);
    }
    get ignoredRequest() {
        return this.silent.some(({ step }) => !isNotification(step));
    }
}

;// CONCATENATED MODULE: ./lib/transport/inbox.js






const TOO_MUCH = "The server's replies to one list or scenario go";
/** A JSON log line may well have an `id` or an `error`. Off its own HTTP response, a reply must show more. */
function isReply(message, owner) {
    const evident = 'jsonrpc' in message || ('id' in message && ('result' in message || 'error' in message));
    return (0,protocol_replies/* isResponse */.Sv)(message) && (evident || owner !== undefined);
}
function hasNoId({ id }) {
    return id === null || id === undefined;
}
/** Sorts what a server sends: each response to the step that awaits it, and every frame to the logs that show it. */
class Inbox {
    pace;
    /** Unsettled steps and open streams. */
    open = new Set();
    /** Whether any step has had a response, which shows that the process is up. */
    heard = false;
    /** Ids and progress tokens that we gave up on. What comes for them late is no evidence. */
    abandoned = new Set();
    log = new frame_log/* FrameLog */.i();
    allowance = new frame_log/* Allowance */.b(TOO_MUCH);
    guesses;
    constructor(pace) {
        this.pace = pace;
        this.guesses = new Guesses(pace);
    }
    /** Looks back on a step on a shared stream. Returns whether its reply is a guess, which a late one may prove wrong. */
    review({ step, sentAt, strays }, { reply }) {
        const taken = (0,protocol_replies/* isAnswered */.Qy)(reply) ? reply.message : undefined;
        if (strays.some((stray) => stray !== taken && hasNoId(stray)))
            this.guesses.unclaimed();
        if (taken && hasNoId(taken))
            this.guesses.claimed();
        const silent = reply.kind === 'silence' && step.expect === 'maybe';
        const guessed = silent || (taken !== undefined && hasNoId(taken));
        if (guessed)
            this.guesses.add({ step, sentAt, silent });
        return guessed;
    }
    expect(pending) {
        for (const id of pending.step.ids)
            this.abandoned.delete(id);
        this.open.add(pending);
    }
    abandon({ step }) {
        for (const key of [...step.ids, step.progressToken])
            if (key !== undefined)
                this.abandoned.add(key);
    }
    /** What the server has sent since the last call. */
    takeFrames() {
        const { frames } = this.log;
        [this.log, this.allowance] = [new frame_log/* FrameLog */.i(), new frame_log/* Allowance */.b(TOO_MUCH)];
        return frames;
    }
    /** Returns the server's own requests and notifications in the frame. `owner` is the step on whose HTTP response it came. */
    receive(frame, owner) {
        const messages = (0,protocol_replies/* messagesOf */.cr)(frame);
        if (messages.length > 0 && messages.every((message) => this.isLate(message))) {
            for (const { id } of messages.filter(protocol_replies/* isResponse */.Sv))
                this.guesses.answeredLate(id);
            return [];
        }
        const replies = messages.filter((message) => isReply(message, owner));
        const addressee = replies[0] && this.addressee(replies[0], owner);
        this.heard ||= addressee !== undefined;
        if (addressee?.quiet !== true || frame.prefix !== undefined)
            this.keep(frame, addressee, owner);
        for (const reply of replies) {
            const pending = this.addressee(reply, owner);
            if (pending)
                pending.respond(reply);
            else if ('jsonrpc' in reply)
                this.stray(reply);
        }
        const calls = messages.filter(({ method }) => typeof method === 'string');
        for (const call of calls)
            this.notice(call, owner);
        return calls;
    }
    keep(frame, addressee, owner) {
        const witness = owner ?? addressee;
        let kept = false;
        for (const { log } of [{ log: this.log }, ...(witness ? [witness] : this.open)])
            kept = log.add(frame, addressee !== undefined) || kept;
        if (kept)
            this.allowance.spend(frame);
    }
    get waiting() {
        return [...this.open].filter((pending) => !pending.settled);
    }
    isLate(message) {
        const key = (0,protocol_replies/* isResponse */.Sv)(message)
            ? message.id
            : ((0,json/* dig */.rO)(message, 'params', 'progressToken') ?? (0,json/* dig */.rO)(message, 'params', '_meta', versions/* META */.Ge.subscriptionId));
        return this.abandoned.has(key);
    }
    addressee({ id, jsonrpc }, owner) {
        if (owner && !owner.settled)
            return owner;
        const { waiting } = this;
        const sameText = (sent) => (typeof id === 'string' || typeof id === 'number') && String(sent) === String(id);
        const byId = waiting.find(({ awaited }) => awaited.has(id)) ??
            waiting.find(({ awaited }) => [...awaited].some(sameText));
        if (byId || jsonrpc === undefined || owner)
            return byId;
        return waiting.find(({ step }) => step.expect === 'maybe' && (id === null || id === undefined || step.ids.length === 0));
    }
    /** A response under an id that nobody awaits may be meant for the one open request, unless a better one follows. */
    stray(message) {
        const [only, other] = this.waiting.filter(({ awaited }) => awaited.size > 0);
        const repeated = typeof message.id === 'number' &&
            message.id > 0 &&
            !only?.step.ids.some((id) => typeof id === 'string');
        if (only && !other && !repeated)
            only.consider(message, this.pace.longGraceMs);
        else if (hasNoId(message))
            this.guesses.unclaimed();
    }
    /** Progress buys its request more time, and any message shows that a subscription has opened. */
    notice(message, owner) {
        const token = message.method === 'notifications/progress' ? (0,json/* dig */.rO)(message, 'params', 'progressToken') : undefined;
        for (const pending of this.open) {
            if (token !== undefined && pending.step.progressToken === token)
                pending.progressed();
            const subscription = pending.step.expect === 'stream' && (owner ?? pending) === pending;
            if (subscription)
                pending.giveUpIn(GRACE_MS, pending.head && { kind: 'status', http: pending.head });
        }
    }
}

;// CONCATENATED MODULE: ./lib/transport/pending.js


const PROGRESS_FACTOR = 3;
/** How often a server may stop the clock by telling us to come back later. */
const MOST_POSTPONEMENTS = 5;
/** One step that has been sent: its clock, and what has come for it so far. */
class Pending {
    step;
    timeoutMs;
    quiet;
    log = new frame_log/* FrameLog */.i();
    done;
    /** The ids that have had no response yet. */
    awaited;
    sentAt = performance.now();
    head;
    settled = false;
    /** Responses that named no open request, and came while it was the only one. */
    strays = [];
    /** Closes its own HTTP response. */
    hangUp = () => undefined;
    first;
    timer;
    /** When its timer runs out, and how far progress may push that. */
    due = Infinity;
    latest;
    postponements = 0;
    dueBeforeStray = Infinity;
    resolve;
    reject;
    /** A `quiet` step is our own housekeeping: it is no evidence, and leaves no frame in a trace. */
    constructor(step, timeoutMs, quiet) {
        this.step = step;
        this.timeoutMs = timeoutMs;
        this.quiet = quiet;
        this.awaited = new Set(step.ids);
        this.done = new Promise((resolve, reject) => ([this.resolve, this.reject] = [resolve, reject]));
        this.latest = performance.now() + PROGRESS_FACTOR * timeoutMs;
        this.giveUpIn(timeoutMs);
    }
    /** Settles with the reply unless something else comes first. It never adds time, however often it is called. */
    giveUpIn(ms, reply) {
        if (performance.now() + ms < this.due)
            this.setClock(ms, reply);
    }
    /** One response under a doubtful id may be its reply. Several are noise, and it gets its full time back. */
    consider(stray, graceMs) {
        if (this.strays.length > 1)
            return;
        if (this.strays.push(stray) === 1) {
            this.dueBeforeStray = this.due;
            this.giveUpIn(graceMs, (0,protocol_replies/* replyFrom */.Fl)(stray, this.step.method));
        }
        else
            this.setClock(Math.max(0, this.dueBeforeStray - performance.now()));
    }
    progressed() {
        const left = this.latest - performance.now();
        if (left > 0)
            this.setClock(Math.min(this.timeoutMs, left));
    }
    /** A wait that the server asked for is not its time. */
    postponed(ms) {
        if (this.postponements++ >= MOST_POSTPONEMENTS)
            return;
        this.latest += ms;
        this.setClock(this.due - performance.now() + ms);
    }
    /** A batch is settled by its last response, and described by its first. */
    respond(message) {
        this.first ??= message;
        if (!this.awaited.delete(message.id) || this.awaited.size === 0)
            this.settle(this.soFar());
    }
    soFar(otherwise = { kind: 'silence' }) {
        return this.first ? (0,protocol_replies/* replyFrom */.Fl)(this.first, this.step.method) : otherwise;
    }
    settle(reply) {
        if (this.finish())
            this.resolve({
                step: this.step,
                reply: this.head ? { ...reply, http: this.head } : reply,
                frames: this.log.frames,
            });
    }
    fail(error) {
        if (this.finish())
            this.reject(error);
    }
    setClock(ms, reply) {
        if (this.settled)
            return;
        clearTimeout(this.timer);
        this.due = performance.now() + ms;
        // One more turn of the event loop first: the reply may be waiting to be read, if we were the slow ones.
        this.timer = setTimeout(() => setImmediate(() => this.settle(this.soFar(reply))), ms);
    }
    finish() {
        if (this.settled)
            return false;
        clearTimeout(this.timer);
        return (this.settled = true);
    }
}

;// CONCATENATED MODULE: ./lib/transport/connection.js









const EXIT_MS = 3000;
const PING_PATIENCE_MS = 500;
const POLL_MS = 25;
/** Bounds on our answers to a server's requests: each may cost a socket, and repeats an id of its choosing. */
const MOST_ANSWERS = 100;
const LONGEST_ID = 1000;
function answerTo({ id, method }, session) {
    const echoed = typeof id === 'number' || (typeof id === 'string' && id.length <= LONGEST_ID) ? id : null;
    const outcome = method === 'ping'
        ? { result: {} }
        : { error: { code: versions/* CODES */.Lp.methodNotFound, message: 'Method not found' } };
    return {
        label: 'an answer',
        body: JSON.stringify({ jsonrpc: '2.0', id: echoed, ...outcome }),
        ids: [],
        expect: 'maybe',
        http: { headers: session === undefined ? undefined : { 'Mcp-Session-Id': session } },
    };
}
/** Pairs steps with their replies over any channel. Only a reached limit or an abort makes it throw. */
class Connection {
    options;
    era;
    /** Why the channel is closed, once it is. */
    failure;
    channel;
    error;
    nextId = (0,wire/* idsFrom */.vf)(1);
    inbox;
    hangUps = [];
    answers = 0;
    /** Extra time for replies, until the process shows that it is up. */
    startupMs = 0;
    pingIgnored = false;
    constructor(options) {
        this.options = options;
        this.era = options.era;
        this.inbox = new Inbox(options.pace);
    }
    attach(channel) {
        this.channel = channel;
    }
    get transport() {
        return this.channel.transport;
    }
    get sessionId() {
        return this.channel.sticky['Mcp-Session-Id'];
    }
    /** Leaves the session without a goodbye, so that the next `initialize` opens a new one. Returns the way back. */
    forgetSession() {
        const { channel } = this;
        const { sticky } = channel;
        channel.sticky = {};
        return () => (channel.sticky = sticky);
    }
    allowForStartup(ms) {
        this.startupMs = ms;
    }
    /** Builds steps whose ids belong to this connection. */
    get wire() {
        return this.wireFor(this.era);
    }
    wireFor(era) {
        return (0,wire/* createWire */.kP)(era, this.nextId);
    }
    async exchange(step, { timeoutMs = this.replyMs, quiet = false, barrier = true } = {}) {
        const pending = this.dispatch(step, step.expect === 'exit' ? Math.min(timeoutMs, EXIT_MS) : timeoutMs, quiet);
        const owedStatus = this.transport === 'http' && step.expect === 'maybe';
        const mayStaySilent = step.expect === 'maybe' || (step.expect === 'stream' && step.ids.length === 0);
        if (step.expect === 'abandon')
            pending.giveUpIn(this.transport === 'stdio' ? 0 : GRACE_MS);
        else if (barrier && mayStaySilent && !owedStatus)
            void this.establishSilence(pending);
        const exchange = await pending.done;
        const staysOpen = step.expect === 'stream' && !(0,protocol_replies/* isAnswered */.Qy)(exchange.reply);
        if (!staysOpen)
            this.inbox.open.delete(pending);
        if (!staysOpen && exchange.reply.kind === 'silence')
            this.abandon(pending);
        if (step.method === 'initialize')
            this.adoptSession(exchange.reply);
        // On Streamable HTTP each reply comes on its own request, so none is a guess.
        const guessed = this.transport !== 'http' && this.inbox.review(pending, exchange);
        return guessed ? { ...exchange, guessed } : exchange;
    }
    /** Listens a little longer for replies to the messages that seemed to be ignored. The pace learns of any. */
    async awaitLateReplies() {
        const { guesses } = this.inbox;
        const { pace } = this.options;
        while (performance.now() < guesses.listenUntil && !pace.sawLateReply && !this.failure) {
            if (this.error !== undefined)
                throw this.error;
            await (0,promises_.setTimeout)(POLL_MS);
        }
        guesses.clear();
    }
    /** Sends a message that nothing depends on. */
    post(step) {
        if (this.transport === 'stdio')
            return Promise.resolve(this.write(step, IGNORED));
        return new Promise((done) => {
            const timer = setTimeout(done, this.options.timeoutMs).unref();
            const end = () => {
                clearTimeout(timer);
                done(undefined);
            };
            this.hangUps.push(this.write(step, { ...IGNORED, head: end, end }), end);
        });
    }
    /** The reply to the cheapest request that this server answers. Any well-formed one shows that it lives. */
    async probe() {
        const ask = async (step) => {
            const [began, started] = [performance.now(), this.inbox.heard];
            const { reply } = await this.exchange(step, { quiet: true });
            if (started && (0,protocol_replies/* isAnswered */.Qy)(reply))
                this.options.pace.noteRoundTrip(performance.now() - began);
            return reply;
        };
        const list = () => ask(this.wire.request('tools/list'));
        if (this.pingIgnored)
            return list();
        // A server that ignores ping has a fault of its own, and must not be taken for dead.
        let timer;
        const fallback = new Promise((resolve, reject) => {
            timer = setTimeout(() => {
                list().then((reply) => {
                    this.pingIgnored ||= (0,protocol_replies/* isAnswered */.Qy)(reply) && timer !== undefined;
                    resolve(reply);
                }, reject);
            }, Math.max(PING_PATIENCE_MS, this.options.pace.graceMs));
        });
        return Promise.race([ask(this.wire.probe()), fallback]).finally(() => {
            clearTimeout(timer);
            timer = undefined;
        });
    }
    /** Closes the streams that are still open, and returns what the server has sent since the last call. */
    endTrace() {
        for (const pending of this.inbox.open) {
            pending.settle({ kind: 'silence' });
            this.inbox.open.delete(pending);
            this.abandon(pending);
        }
        for (const hangUp of this.hangUps.splice(0))
            hangUp();
        this.answers = 0;
        return this.inbox.takeFrames();
    }
    close() {
        this.closed({ detail: 'we closed the connection' });
        return this.channel.close();
    }
    closed(failure) {
        this.failure ??= failure;
        for (const pending of this.inbox.open)
            pending.settle({ kind: 'closed', ...this.failure });
    }
    fatal(error) {
        this.error ??= error;
        for (const pending of this.inbox.open)
            pending.fail(error);
    }
    /** `owner` is the request on whose own HTTP response the frame came. */
    frame(frame, owner) {
        for (const message of this.inbox.receive(frame, owner)) {
            if (message.id === undefined)
                this.options.onNotification(String(message.method));
            // A modern client never writes a response.
            else if (this.era === 'legacy' && this.answers++ < MOST_ANSWERS)
                void this.post(answerTo(message, owner?.head?.headers['mcp-session-id']));
        }
    }
    get replyMs() {
        return Math.max(this.options.timeoutMs, this.inbox.heard ? 0 : this.startupMs);
    }
    dispatch(step, timeoutMs, quiet) {
        if (this.error !== undefined)
            throw this.error;
        this.options.gate(step);
        const pending = new Pending(step, timeoutMs, quiet);
        const delivery = deliveryFor(pending, this.transport, {
            frame: (frame) => this.frame(frame, pending),
            postponed: (ms) => {
                pending.postponed(ms);
                this.options.onWait(ms);
            },
        });
        this.inbox.expect(pending);
        if (this.failure)
            this.closed(this.failure);
        else
            this.hangUps.push((pending.hangUp = this.channel.send(step, delivery)));
        return pending;
    }
    write(step, delivery) {
        this.options.gate(step);
        if (!this.failure)
            return this.channel.send(step, delivery);
        delivery.end(this.failure);
        return () => undefined;
    }
    /** A message that may go unanswered is followed by a request that may not. */
    async establishSilence(pending) {
        try {
            const { pace } = this.options;
            const reply = await this.probe();
            // A status without a response, such as 429, also shows that the server has got this far.
            if ((0,protocol_replies/* isAnswered */.Qy)(reply) || reply.kind === 'status')
                pending.giveUpIn(this.transport === 'stdio' ? pace.graceMs : pace.longGraceMs);
        }
        catch {
            // The same error has failed the pending step.
        }
    }
    abandon(pending) {
        const { step, hangUp, quiet } = pending;
        this.inbox.abandon(pending);
        hangUp();
        // Modern HTTP cancels by closing the response. A handshake is never cancelled, nor what was rightly ignored.
        const closedIsEnough = this.transport === 'http' && this.era === 'modern';
        if (quiet ||
            closedIsEnough ||
            step.expect === 'maybe' ||
            ['initialize', 'server/discover'].includes(step.method ?? ''))
            return;
        for (const requestId of step.ids)
            void this.post(this.wire.notification('notifications/cancelled', { requestId }));
    }
    adoptSession(reply) {
        const result = (0,protocol_replies/* resultOf */.Bg)(reply);
        if (!result)
            return;
        const version = (0,json/* asString */.oJ)(result.protocolVersion);
        const session = reply.http?.headers['mcp-session-id'];
        if (session !== undefined)
            this.channel.sticky['Mcp-Session-Id'] = session;
        if (version !== undefined && /^[!-~]+$/.test(version))
            this.channel.sticky['MCP-Protocol-Version'] = version;
    }
}

// EXTERNAL MODULE: ./lib/transport/server-process.js + 2 modules
var server_process = __webpack_require__(99207);
// EXTERNAL MODULE: ./lib/protocol/inconclusive.js
var inconclusive = __webpack_require__(71426);
// EXTERNAL MODULE: ./lib/protocol/throttling.js
var protocol_throttling = __webpack_require__(97589);
;// CONCATENATED MODULE: ./lib/server/backoff.js




const MOST_WAIT_PER_STEP_MS = 90_000;
/** The first pause, which doubles with each retry. A server that names its own wait gets at least that. */
const RETRIES = {
    told: { firstMs: 25, most: 7 },
    untold: { firstMs: 250, most: 5 },
    gateway: { firstMs: 250, most: 2 },
};
/** How long to wait before sending it again; undefined if the reply does not call for that. */
function pauseAfter(exchange, retries) {
    const { step, reply } = exchange;
    const throttling = (0,protocol_throttling/* throttlingOf */.T8)(exchange) ?? ((0,protocol_replies/* statusOf */.c2)(reply) === 503 ? {} : undefined);
    // A call that ended in 502 or 504 may have been carried out.
    if (!throttling && (!(0,inconclusive/* isGatewayFailure */.jD)(reply) || step.method === 'tools/call'))
        return undefined;
    const { firstMs, most } = RETRIES[!throttling ? 'gateway' : throttling.waitMs === undefined ? 'untold' : 'told'];
    return retries < most ? Math.max(throttling?.waitMs ?? 0, firstMs * 2 ** retries) : 'give-up';
}
/** Waits out one server's throttling, within bounds, so that a server that never relents costs little. */
class Backoff {
    budgetMs;
    signal;
    /** All the time spent waiting at the server's request. It is not the server's own time. */
    waitedMs = 0;
    /** The methods for which waiting did not help, and has not since. */
    hopeless = new Set();
    constructor(budgetMs, signal) {
        this.budgetMs = budgetMs;
        this.signal = signal;
    }
    get exhausted() {
        return this.waitedMs >= this.budgetMs;
    }
    /** For one step: waits if its last reply calls for that, and returns whether to send it again. */
    forStep() {
        let [retries, spentMs] = [0, 0];
        return async (exchange) => {
            const { method } = exchange.step;
            const pause = pauseAfter(exchange, retries++);
            if (pause === undefined)
                this.hopeless.delete(method);
            if (pause === undefined || this.hopeless.has(method))
                return false;
            const room = Math.min(MOST_WAIT_PER_STEP_MS - spentMs, this.budgetMs - this.waitedMs);
            if (pause === 'give-up' || pause > room) {
                this.hopeless.add(method);
                return false;
            }
            spentMs += pause;
            this.waitedMs += pause;
            await (0,promises_.setTimeout)(pause, undefined, { signal: this.signal }).catch(() => this.signal.throwIfAborted());
            return true;
        };
    }
}

// EXTERNAL MODULE: ./lib/protocol/programs.js
var programs = __webpack_require__(42459);
;// CONCATENATED MODULE: ./lib/server/client.js





const MOST_RENEWALS = 3;
const MOST_INPUT_ROUNDS = 6;
/** The second retry for input waits this long, and each later one twice as long as the one before. */
const INPUT_PAUSE_MS = 25;
/** 404 is what the specification asks for, and 400 what many servers send. */
function mayMeanLostSession({ reply }) {
    return [400, 404].includes((0,protocol_replies/* statusOf */.c2)(reply)) && !(0,protocol_replies/* hasCode */.up)(reply, versions/* CODES */.Lp.methodNotFound);
}
/** An id that a scenario chose for its oddness is part of the test. */
function hasOrdinaryId({ ids: [id] }) {
    return typeof id === 'number' && id > 0 && id < 2 ** 31;
}
/** A connection that copes as a good client does, so that a reply is the server's answer to the step itself. */
class Client {
    connection;
    backoff;
    /** Whether a lost session is replaced. A scenario that is about its session is run again instead. */
    renewsSession = false;
    /** How many sessions it has replaced. */
    renewals = 0;
    /** Whether it has ended its own session. */
    endedSession = false;
    renewal;
    constructor(connection, backoff) {
        this.connection = connection;
        this.backoff = backoff;
    }
    /** Sends the step until its reply is neither throttling, nor a lost session, nor a request to come again. */
    async send(step, options = {}) {
        const waitOut = this.backoff.forStep();
        const earlier = [];
        let [next, renewals, rounds] = [step, 0, 0];
        for (;;) {
            if (this.renewal)
                await this.renewal;
            const session = this.connection.sessionId;
            let exchange = await this.connection.exchange(next, options);
            const state = (0,inconclusive/* stateToReturn */.FY)(exchange.reply);
            let again = await waitOut(exchange);
            if (!again && (await this.lostSession(exchange, session))) {
                exchange = { ...exchange, sessionLost: true };
                again = this.renewsSession && renewals++ < MOST_RENEWALS && (await this.renew(session));
            }
            else if (!again && state !== undefined && next.expect === 'answer' && rounds < MOST_INPUT_ROUNDS) {
                if (rounds++ > 0)
                    await (0,promises_.setTimeout)(INPUT_PAUSE_MS * 2 ** (rounds - 2));
                [next, again] = [(0,programs/* withParams */.LS)(next, (params) => (params.requestState = state)), true];
            }
            this.endedSession ||= step.http?.method === 'DELETE' && (0,protocol_replies/* statusOf */.c2)(exchange.reply) < 300;
            if (!again)
                return earlier.length > 0 ? { ...exchange, earlier } : exchange;
            earlier.push(exchange);
            next = this.forRetry(next, exchange);
        }
    }
    /** Like `send`, but it only waits out throttling. */
    async sendPatiently(step, options) {
        const waitOut = this.backoff.forStep();
        let exchange = await this.connection.exchange(step, options);
        while (await waitOut(exchange))
            exchange = await this.connection.exchange(this.forRetry(exchange.step, exchange), options);
        return exchange;
    }
    /** No id may be used twice, once the server has read it. */
    forRetry(step, { reply }) {
        return (0,protocol_replies/* isAnswered */.Qy)(reply) && hasOrdinaryId(step) ? (0,programs/* withId */.oP)(step, this.connection.wire.nextId()) : step;
    }
    /** The same status can refuse the step itself. The session is gone if everyday requests now get it too. */
    async lostSession(exchange, session) {
        const { connection } = this;
        const { path, headers = {} } = exchange.step.http ?? {};
        const inSession = session !== undefined || connection.transport === 'sse';
        const elsewhere = path !== undefined || 'Mcp-Session-Id' in headers;
        if (!inSession || elsewhere || this.endedSession || !mayMeanLostSession(exchange))
            return false;
        for (const method of ['ping', 'tools/list']) {
            if (this.hasLeft(session))
                return true;
            const check = await this.sendPatiently(connection.wire.request(method), { quiet: true });
            if (this.hasLeft(session))
                return true;
            if (!mayMeanLostSession(check))
                return false;
        }
        return true;
    }
    hasLeft(session) {
        return this.renewal !== undefined || this.connection.sessionId !== session;
    }
    /** Overlapping requests lose their session together, and share one new handshake. */
    async renew(lost) {
        if (lost === undefined)
            return false;
        if (!this.renewal && this.connection.sessionId !== lost)
            return true;
        this.renewal ??= this.initializeAgain().finally(() => (this.renewal = undefined));
        return this.renewal;
    }
    async initializeAgain() {
        const { connection } = this;
        const { wire } = connection;
        const restore = connection.forgetSession();
        const { reply } = await this.sendPatiently(wire.initialize(versions/* LATEST_LEGACY_VERSION */.Dc), { quiet: true });
        if (!(0,protocol_replies/* resultOf */.Bg)(reply)) {
            // Later steps must go on failing as a lost session, not as requests that lack one.
            restore();
            return false;
        }
        this.renewals++;
        await this.sendPatiently(wire.notification('notifications/initialized'), { quiet: true });
        return true;
    }
}

// EXTERNAL MODULE: ./lib/transport/bytes.js
var bytes = __webpack_require__(98670);
// EXTERNAL MODULE: ./lib/transport/frames.js
var transport_frames = __webpack_require__(95955);
// EXTERNAL MODULE: ./lib/transport/within.js
var within = __webpack_require__(52478);
;// CONCATENATED MODULE: ./lib/transport/in-process.js






const CLOSE_MS = 2000;
function messageIn({ body = '', encoding }) {
    try {
        const value = encoding ? undefined : JSON.parse(body);
        return (0,json/* isObject */.Gv)(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}
/**
 * Hands messages to a server object and back. Each passes through JSON and waits for a turn of the event loop, so
 * that the two sides share no object and neither can starve the timers.
 */
class InProcessChannel {
    server;
    events;
    transport = 'stdio';
    sticky = {};
    ended = false;
    closing;
    /** What the server's `connect` is given. */
    serverSide = {
        start: () => Promise.resolve(),
        send: async (message) => {
            const line = Buffer.from(`${JSON.stringify(message)}\n`);
            await (0,promises_.setImmediate)();
            if (!this.ended)
                this.receive(line);
        },
        close: async () => {
            // What it sent before it closed still arrives.
            await (0,promises_.setImmediate)();
            this.end({ detail: 'the server closed its transport' });
        },
    };
    constructor(server, events) {
        this.server = server;
        this.events = events;
    }
    send(step) {
        const message = messageIn(step);
        if (message)
            void this.deliver(message);
        else
            this.events.fatal(new errors/* IncompleteError */.j$(`An in-process server takes only JSON objects, so it cannot be sent ${step.label}. Name a command or a URL as the target.`));
        return () => undefined;
    }
    close() {
        return (this.closing ??= this.shutDown());
    }
    async shutDown() {
        const closeServer = async () => {
            this.end({ detail: 'we closed the connection' });
            await this.server.close?.();
        };
        // As with a process that is stopped, how it ends is not judged.
        await (0,within/* within */.u)(CLOSE_MS, closeServer()).catch(() => undefined);
    }
    async deliver(message) {
        await (0,promises_.setImmediate)();
        try {
            if (!this.ended)
                await this.serverSide.onmessage?.(message);
        }
        catch (error) {
            this.end({ detail: `its message handler threw: ${(0,errors/* messageOf */.bD)(error)}` });
        }
    }
    receive(line) {
        try {
            (0,bytes/* lineSplitter */.s)((bytes) => this.events.frame((0,transport_frames/* frameOf */.D)(bytes)))(line);
        }
        catch (error) {
            this.events.fatal(error);
        }
    }
    end(failure) {
        if (this.ended)
            return;
        this.ended = true;
        this.events.closed(failure);
        try {
            this.serverSide.onclose?.();
        }
        catch {
            // The connection is over either way.
        }
    }
}

;// CONCATENATED MODULE: ./lib/server/launchers/in-process.js



function failedStart(error) {
    throw new errors/* IncompleteError */.j$(`The server could not be started: ${(0,errors/* messageOf */.bD)(error)}`, 'unreachable');
}
/** A server object in this process. As on stdio, each channel gets a new one. */
class InProcessLauncher {
    factory;
    startupMs;
    signal;
    transport = 'stdio';
    restartable = true;
    running;
    constructor(factory, startupMs, signal) {
        this.factory = factory;
        this.startupMs = startupMs;
        this.signal = signal;
    }
    async open(events) {
        const starting = this.start(events);
        if (await (0,within/* within */.u)(this.startupMs, starting, this.signal))
            return (this.running = await starting);
        starting.then((late) => late.close()).catch(() => undefined);
        this.signal.throwIfAborted();
        throw new errors/* IncompleteError */.j$(`The server was not made and connected within ${this.startupMs / 1000} s. Check that its function and its connect() end, or raise --startup-timeout.`, 'unreachable');
    }
    async stop() {
        await this.running?.close();
        this.running = undefined;
    }
    async start(events) {
        const server = (await Promise.resolve()
            .then(() => this.factory())
            .catch(failedStart));
        if (typeof server?.connect !== 'function')
            throw new errors/* UsageError */.eb("The function in a target's server must return a server with a connect(transport) method, such as an McpServer.");
        const channel = new InProcessChannel(server, events);
        try {
            await server.connect(channel.serverSide);
        }
        catch (error) {
            await channel.close();
            failedStart(error);
        }
        return channel;
    }
}

// EXTERNAL MODULE: ./lib/transport/channel.js
var channel = __webpack_require__(63306);
// EXTERNAL MODULE: ./lib/model/limits.js
var limits = __webpack_require__(22645);
;// CONCATENATED MODULE: ./lib/transport/spread-messages.js



const MOST_REMEMBERED = 1000;
/** How many more braces a line opens than it closes. A JSON string never spans lines. */
function depthOf(line) {
    let [depth, quoted] = [0, false];
    for (let index = 0; index < line.length; index++) {
        const character = line[index];
        if (character === '"')
            quoted = !quoted;
        else if (quoted)
            index += Number(character === '\\');
        else
            depth += Number(character === '{') - Number(character === '}');
    }
    return depth;
}
function isMessage({ value }) {
    return (0,json/* dig */.rO)(value, 'jsonrpc') !== undefined;
}
function keyOf(method, id) {
    return JSON.stringify([method, id]);
}
/**
 * Puts together the messages that a server pretty-prints, so that its audit can go on. A server may also print its
 * traffic in that way as a log. Such a copy, of what we sent or of the message next to it, is no second message.
 */
class SpreadMessages {
    lines = [];
    characters = 0;
    depth = 0;
    sent = new Set();
    last;
    noteSent({ method, ids: [id] }) {
        if (this.sent.size >= MOST_REMEMBERED)
            this.sent.clear();
        if (method !== undefined)
            this.sent.add(keyOf(method, id));
    }
    /** The frames that a line amounts to: itself, and then the message that it completes. */
    framesOf(line) {
        if (isMessage(line)) {
            this.lines = [];
            return this.isCopy(line) ? [] : [line];
        }
        const whole = this.completedBy(line.text);
        return whole && isMessage(whole) && !this.isCopy(whole) ? [line, whole] : [line];
    }
    completedBy(text) {
        const continues = () => /[[,:]/.test(this.lines.at(-1)?.trimEnd().slice(-1) ?? '');
        if (text.startsWith('{') && !continues())
            [this.lines, this.characters, this.depth] = [[], 0, 0];
        else if (this.lines.length === 0)
            return undefined;
        this.lines.push(text);
        this.characters += text.length;
        this.depth += depthOf(text);
        const withinLimits = this.characters <= limits/* LIMITS */.b.messageBytes && this.lines.length <= limits/* LIMITS */.b.values;
        if (this.depth > 0 && withinLimits)
            return undefined;
        const lines = this.lines.splice(0);
        return withinLimits && lines.length > 1 ? { ...(0,transport_frames/* frameOfText */.w)(lines.join('\n')), spread: true } : undefined;
    }
    isCopy({ value, spread }) {
        const key = keyOf((0,json/* dig */.rO)(value, 'method'), (0,json/* dig */.rO)(value, 'id'));
        const copy = (this.last?.key === key && this.last.spread !== spread) || (spread === true && this.sent.has(key));
        this.last = copy ? undefined : { key, spread };
        return copy;
    }
}

;// CONCATENATED MODULE: ./lib/transport/stdio.js





const NEWLINE = Buffer.from('\n');
/** How long to wait for the exit code of a server that has closed its stdout. */
const EXIT_CODE_MS = 500;
const FLOOD_BYTES = 1024;
function stdioChannel(server, events) {
    const { stdin, stdout } = server.child;
    const spread = new SpreadMessages();
    const split = (0,bytes/* lineSplitter */.s)((line) => {
        if (line.length > 0)
            for (const frame of spread.framesOf((0,transport_frames/* frameOf */.D)(line)))
                events.frame(frame);
    });
    const read = (chunk) => {
        try {
            split(chunk);
        }
        catch (error) {
            stdout.destroy();
            events.fatal(error);
        }
    };
    stdout.on('data', (chunk) => {
        read(chunk);
        // Lets timers run between the chunks of a flood.
        if (chunk.length < FLOOD_BYTES)
            return;
        stdout.pause();
        setImmediate(() => stdout.resume());
    });
    stdout.on('end', () => {
        read(NEWLINE);
        void (0,within/* within */.u)(EXIT_CODE_MS, server.ended).then((exited) => {
            if (!exited)
                events.closed({ detail: 'the process closed its stdout' });
        });
    });
    void server.ended.then((failure) => events.closed(failure));
    return {
        transport: 'stdio',
        sticky: {},
        send(step) {
            const bytes = (0,channel/* bytesOf */.$)(step);
            spread.noteSent(step);
            if (step.expect === 'exit')
                stdin.end();
            else if (bytes && stdin.writable)
                stdin.write(Buffer.concat([bytes, NEWLINE]));
            return () => undefined;
        },
        close: () => server.stop(),
    };
}

;// CONCATENATED MODULE: ./lib/server/launchers/process.js



/** A command that speaks MCP on stdio. */
class ProcessLauncher {
    target;
    sandbox;
    transport = 'stdio';
    restartable = true;
    process;
    constructor(target, sandbox) {
        this.target = target;
        this.sandbox = sandbox;
    }
    async open(events) {
        const started = await (this.sandbox?.start() ?? server_process/* ServerProcess */.Jh.start(this.target));
        if (!(started instanceof server_process/* ServerProcess */.Jh))
            throw new errors/* IncompleteError */.j$(`The server could not be started: ${started.detail}.`, 'unreachable');
        this.process = started;
        return stdioChannel(started, events);
    }
    async stop() {
        await this.process?.stop();
        this.process = undefined;
    }
}

;// CONCATENATED MODULE: ./lib/server/launchers/index.js



/** With a sandbox, the launcher starts its command there. */
async function launcherFor(target, config, signal, sandbox) {
    const factory = (0,in_process/* factoryOf */.eY)(target);
    if (factory)
        return new InProcessLauncher(factory, config.startupMs, signal);
    if (!('url' in target))
        return new ProcessLauncher(target, sandbox);
    // The HTTP code is loaded only for HTTP targets.
    const { staticCredentials } = await __webpack_require__.e(/* import() */ 861).then(__webpack_require__.bind(__webpack_require__, 96861));
    const { UrlLauncher } = await __webpack_require__.e(/* import() */ 613).then(__webpack_require__.bind(__webpack_require__, 52613));
    return new UrlLauncher(target, staticCredentials(target), config, signal, sandbox);
}

;// CONCATENATED MODULE: ./lib/server/instance.js










/** The share of `--total-timeout` that may be spent waiting at one server's request. */
const WAITING_SHARE = 1 / 3;
/** One running server: its launcher, its open connections, and what they have shown about its ways. */
class ServerInstance {
    options;
    launcher;
    sandbox;
    target;
    config;
    signal;
    pace;
    backoff;
    /** The lists that the server has announced as changed since they were last read. */
    changedLists = new Set();
    clients = new Set();
    constructor(options, launcher, sandbox) {
        this.options = options;
        this.launcher = launcher;
        this.sandbox = sandbox;
        ({ target: this.target, config: this.config, signal: this.signal } = options);
        this.pace = new Pace(this.config.timeoutMs);
        this.backoff = new Backoff(this.config.totalMs * WAITING_SHARE, this.signal);
        this.signal.addEventListener('abort', this.onAbort);
        if (sandbox)
            sandbox.onFatal = this.onFatal;
    }
    get transport() {
        return this.launcher.transport;
    }
    /** How long ago its process was started; infinite for a server that we did not start. */
    get uptimeMs() {
        return performance.now() - (this.launcher.process?.startedAt ?? -Infinity);
    }
    /**
     * A connection with no handshake yet. Many servers allow no second, so on stdio it is the only one, and on HTTP+SSE
     * too unless it is to stand `beside` the others.
     */
    async connect(era, { beside = false } = {}) {
        if (this.transport === 'stdio' || (this.transport === 'sse' && !beside))
            await this.disconnect(...this.clients);
        this.signal.throwIfAborted();
        const connection = new Connection({
            era,
            timeoutMs: this.config.timeoutMs,
            gate: this.options.gate,
            pace: this.pace,
            onNotification: this.onNotification,
            onWait: (ms) => (this.backoff.waitedMs += ms),
        });
        connection.attach(await this.launcher.open(connection));
        const client = new Client(connection, this.backoff);
        this.clients.add(client);
        this.signal.throwIfAborted();
        return client;
    }
    async disconnect(...clients) {
        const open = clients.filter((client) => this.clients.delete(client));
        await Promise.all(open.map(({ connection }) => connection.close()));
    }
    /** Another instance of a server in the sandbox. Whoever asks for it closes it. */
    async copy() {
        const sandbox = this.sandbox?.copy();
        const launcher = await launcherFor(this.target, this.config, this.signal, sandbox);
        launcher.transport = this.transport;
        return new ServerInstance(this.options, launcher, sandbox);
    }
    /** Ends every connection and process. The next `connect` starts afresh. */
    async reset() {
        await this.disconnect(...this.clients);
        await this.launcher.stop();
    }
    async close() {
        this.signal.removeEventListener('abort', this.onAbort);
        await this.reset();
    }
    /** For the server's words, before they are cut. */
    mask = (text) => this.options.secrets.mask(text);
    maskDeep = (value) => this.options.secrets.maskDeep(value, true);
    /** The message, with what the server last wrote to stderr. */
    explain(message) {
        return (0,server_process/* withOutput */.Wq)(message, this.launcher.process);
    }
    onNotification = (method) => {
        for (const list of inventory/* LIST_NAMES */.K)
            if (method === `notifications/${lists/* LISTS */.m[list].capability}/list_changed`)
                this.changedLists.add(list);
    };
    onFatal = (error) => {
        for (const { connection } of this.clients)
            connection.fatal(error);
    };
    onAbort = () => this.onFatal(this.signal.reason);
}
/** The sandbox's code is loaded only when it is asked for. */
async function sandboxFor({ target, config, secrets, signal, }) {
    const { sandbox: settings } = config;
    if (!settings)
        return undefined;
    const problem = sandboxProblem(target);
    const command = 'url' in target ? target.start : target;
    if (problem !== undefined || !command)
        throw new errors/* UsageError */.eb(problem);
    const port = 'url' in target ? (await __webpack_require__.e(/* import() */ 653).then(__webpack_require__.bind(__webpack_require__, 94653))).portOf(new URL(target.url)) : undefined;
    const { SandboxedServer } = await Promise.all(/* import() */[__webpack_require__.e(542), __webpack_require__.e(960)]).then(__webpack_require__.bind(__webpack_require__, 15960));
    return SandboxedServer.prepare({ command, port, settings, secrets, signal });
}
/** Lends a server instance to the work, and leaves no process or connection behind. */
async function leaseInstance(options, work) {
    const sandbox = await sandboxFor(options);
    const launcher = await launcherFor(options.target, options.config, options.signal, sandbox);
    const instance = new ServerInstance(options, launcher, sandbox);
    try {
        return await work(instance);
    }
    finally {
        await instance.close();
        sandbox?.shared.dispose();
    }
}

// EXTERNAL MODULE: ./lib/runner/call-gate.js
var call_gate = __webpack_require__(55266);
;// CONCATENATED MODULE: ./lib/runner/fleet.js











function isTarget(entry) {
    return !('problem' in entry);
}
/** The entries that the options select, with --name applied. */
function chooseEntries({ entries }, config) {
    const chosen = (0,targets/* chooseServers */.aS)(entries, config);
    if (!config.sandbox || entries.length === 1)
        return chosen;
    // One server that cannot be contained is left alone, and does not cost the others their audit.
    return chosen.map((entry) => {
        if (!isTarget(entry))
            return entry;
        const problem = sandboxProblem(entry);
        return problem === undefined ? entry : { name: entry.name ?? (0,targets/* fallbackName */.k5)(entry), problem };
    });
}
function secretsOf({ entries, secrets = {} }) {
    const known = new detect_secrets/* Secrets */.S();
    for (const target of entries.filter(isTarget))
        known.addTarget(target);
    for (const [name, value] of Object.entries(secrets))
        known.offer('env', name, value);
    return known;
}
/** What is known of a server before it is started. */
function resultsBeforeStart(entry, secrets) {
    if (!isTarget(entry)) {
        const broken = (0,fold/* emptyResults */.w)({ name: entry.name, target: '', transport: 'stdio', secrets });
        return (0,fold/* fold */.A)(broken, [{ stop: { message: entry.problem, status: 'unreachable' } }]);
    }
    const name = secrets.mask(entry.name ?? (0,targets/* fallbackName */.k5)(entry), true);
    return (0,fold/* emptyResults */.w)({
        name,
        target: (0,targets/* describeTarget */.ff)(entry),
        transport: 'url' in entry ? 'http' : 'stdio',
        secrets,
    });
}
/** Runs work under the caller's signal and the total timeout. Running out of time is an `IncompleteError`. */
async function underDeadline(config, work) {
    const { signal, totalMs } = config;
    signal?.throwIfAborted();
    const deadline = new AbortController();
    (0,external_node_events_.setMaxListeners)(0, deadline.signal);
    const late = () => deadline.abort(new errors/* IncompleteError */.j$(`The run did not finish within ${totalMs / 1000} s. Raise --total-timeout, or narrow the run.`));
    const forward = () => deadline.abort(signal?.reason);
    const timer = setTimeout(late, totalMs);
    signal?.addEventListener('abort', forward);
    try {
        const result = await work(deadline);
        signal?.throwIfAborted();
        return result;
    }
    finally {
        clearTimeout(timer);
        signal?.removeEventListener('abort', forward);
    }
}
function withLease(target, start, config, signal, work) {
    const gate = new call_gate/* CallGate */.M(config.sandbox !== undefined);
    const options = { target, config, signal, secrets: start.secrets, gate: gate.check };
    return leaseInstance(options, (instance) => work({ instance, gate, start }));
}
const IN_PROCESS_LIMIT = 'It ran in-process, so its transport was not tested, and an uncaught exception or an exit is not seen as a crash. Audit its command or URL too.';
async function visitOne(target, start, config, signal, visit) {
    config.onEvent?.({ type: 'start', server: start.name, message: start.secrets.mask(start.target) });
    const results = [];
    try {
        await withLease(target, start, config, signal, (lease) => visit(lease, results).finally(() => results.push({ server: { transport: lease.instance.transport } })));
    }
    catch (error) {
        if (!(error instanceof errors/* IncompleteError */.j$))
            throw error;
        results.push({ stop: error });
    }
    if ((0,in_process/* isInProcess */.Nd)(target) && results.some(({ checks }) => checks))
        results.push({ limitations: [IN_PROCESS_LIMIT] });
    const server = withoutCleared((0,fold/* fold */.A)(start, results));
    config.onEvent?.({ type: 'done', server: server.name, message: server.status });
    return server;
}
/** Visits these entries of the fleet, `jobs` at a time. One that cannot be finished says so, and the rest go on. */
async function visitAll(fleet, entries, config, deadline, visit) {
    const secrets = secretsOf(fleet);
    const servers = entries.map((entry) => resultsBeforeStart(entry, secrets));
    const queue = servers.entries();
    const worker = async () => {
        for (const [index, start] of queue) {
            const entry = entries[index];
            if (entry && isTarget(entry))
                servers[index] = await visitOne(entry, start, config, deadline.signal, visit);
        }
    };
    // A failure of the run itself stops the other workers, and is thrown once their servers are down.
    const workers = Array.from({ length: Math.min(config.jobs, servers.length) }, () => worker().catch((error) => {
        deadline.abort(error);
        throw error;
    }));
    await Promise.allSettled(workers);
    await Promise.all(workers);
    return (0,report/* withDistinctNames */.Ls)(servers);
}


/***/ }),

/***/ 98670:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ MessageBuffer),
/* harmony export */   s: () => (/* binding */ lineSplitter)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73434);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22645);


const LF = 0x0a;
const CR = 0x0d;
const EMPTY = Buffer.alloc(0);
/** The bytes of one message as they arrive. Many small pieces cost no more memory than one large one. */
class MessageBuffer {
    bytes = EMPTY;
    size = 0;
    /** Throws past the message size limit. */
    append(piece) {
        const size = this.size + piece.length;
        if (size > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.messageBytes)
            throw (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .overLimit */ .W1)('The server sent a message', 'messageBytes');
        // Most messages come in one piece, which is then never copied.
        if (this.size === 0)
            this.bytes = piece;
        else {
            if (size > this.bytes.length)
                this.bytes = Buffer.concat([this.bytes], 2 * size);
            piece.copy(this.bytes, this.size);
        }
        this.size = size;
    }
    /** Hands over what it holds, and starts afresh. */
    take() {
        const whole = this.size === this.bytes.length ? this.bytes : this.bytes.subarray(0, this.size);
        [this.bytes, this.size] = [EMPTY, 0];
        return whole;
    }
}
/** Splits a byte stream at LF or CRLF, however it is chunked. The returned function throws past the size limit. */
function lineSplitter(onLine) {
    const buffer = new MessageBuffer();
    return (chunk) => {
        let start = 0;
        for (let end; (end = chunk.indexOf(LF, start)) !== -1; start = end + 1) {
            if (end > start)
                buffer.append(chunk.subarray(start, end));
            const line = buffer.take();
            onLine(line.at(-1) === CR ? line.subarray(0, -1) : line);
        }
        buffer.append(chunk.subarray(start));
    };
}


/***/ }),

/***/ 63306:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ bytesOf)
/* harmony export */ });
function bytesOf(step) {
    return step.body === undefined ? undefined : Buffer.from(step.body, step.encoding ?? 'utf8');
}


/***/ }),

/***/ 52003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ Allowance),
/* harmony export */   i: () => (/* binding */ FrameLog)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73434);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22645);


const MOST_FRAMES = 1000;
const MOST_CHARACTERS = 4 * 1024 * 1024;
/** The frames that are kept as evidence. A flood cannot grow it without bound, nor push a reply out of it. */
class FrameLog {
    frames = [];
    characters = 0;
    /** Returns whether the frame was kept. One that was `awaited` always is. */
    add(frame, awaited) {
        if (!awaited) {
            if (this.frames.length >= MOST_FRAMES || this.characters > MOST_CHARACTERS)
                return false;
            this.characters += frame.text.length;
        }
        this.frames.push(frame);
        return true;
    }
}
/** A frame's value is cut at a depth that makes recursion safe. */
function valuesIn(value) {
    if (typeof value !== 'object' || value === null)
        return 1;
    return Object.values(value).reduce((sum, part) => sum + valuesIn(part), 1);
}
/** Bounds what frames that are held together may take, each of which is within the limits by itself. */
class Allowance {
    what;
    characters = 0;
    values = 0;
    /** `what` starts the message: "The server's lists go". */
    constructor(what) {
        this.what = what;
    }
    spend({ text, value }) {
        this.characters += text.length;
        this.values += valuesIn(value);
        if (this.characters > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.heldBytes)
            throw (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .overLimit */ .W1)(this.what, 'heldBytes');
        if (this.values > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.values)
            throw (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .overLimit */ .W1)(this.what, 'values');
    }
}


/***/ }),

/***/ 95955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ frameOf),
/* harmony export */   w: () => (/* binding */ frameOfText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73434);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7687);



/** Far above the schema depth limit, which is reported by name, and far below what overflows the stack. */
const SAFE_DEPTH = 1000;
const MESSAGE_START = /\{\s?"(?:jsonrpc|id|result|error|method)"/g;
const MOST_RESCUES = 3;
function parse(text) {
    // A failed parse is slow, so a flood of log lines is turned away before it.
    if (!/^\s*[[{]/.test(text) || !/[\]}]/.test(text.trimEnd().slice(-1)))
        return undefined;
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsTooManyValues */ .In)(text))
        throw (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .overLimit */ .W1)('The server sent a message', 'values');
    try {
        const value = JSON.parse(text);
        if (text.length > 2 * SAFE_DEPTH)
            (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .cutAtDepth */ .vu)(value, SAFE_DEPTH);
        return value;
    }
    catch {
        return undefined;
    }
}
/** A banner printed without a newline shares its line with the first message. */
function rescue(text) {
    if (!text.includes('"jsonrpc"'))
        return undefined;
    let tries = 0;
    for (const { index } of text.matchAll(MESSAGE_START)) {
        const value = index > 0 ? parse(text.slice(index)) : undefined;
        if (value !== undefined)
            return { text, value, prefix: text.slice(0, index) };
        if (++tries === MOST_RESCUES)
            break;
    }
    return undefined;
}
/** Throws only past the limit on values. */
function frameOfText(text) {
    const value = parse(text);
    return (value === undefined ? rescue(text) : undefined) ?? { text, value };
}
function frameOf(bytes) {
    const frame = frameOfText(bytes.toString());
    return frame.text.includes('\uFFFD') && !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? { ...frame, invalidUtf8: true } : frame;
}


/***/ }),

/***/ 99207:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jh: () => (/* binding */ ServerProcess),
  DD: () => (/* binding */ environmentFor),
  Wq: () => (/* binding */ withOutput)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./lib/model/errors.js
var errors = __webpack_require__(73434);
// EXTERNAL MODULE: ./lib/model/text.js
var model_text = __webpack_require__(57798);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./lib/transport/process-tree.js



/** Set for every server that we start. On Linux it finds descendants that left both their group and their parent. */
const MARKER = 'MCP_PROBE_PROCESS';
function readProc(pid, file) {
    try {
        return (0,external_node_fs_.readFileSync)(`/proc/${pid}/${file}`, 'latin1');
    }
    catch {
        return ''; // Gone already, or another user's.
    }
}
/** The fields of /proc/PID/stat after the command name, which may itself hold spaces. */
function statOf(pid) {
    const stat = readProc(pid, 'stat');
    return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}
function processTable() {
    const ourStart = process.platform === 'linux' ? Number(statOf('self')[19]) : NaN;
    if (Number.isNaN(ourStart)) {
        const { stdout } = (0,external_node_child_process_.spawnSync)('ps', ['-A', '-o', 'pid=,ppid=,pgid='], { encoding: 'utf8' });
        return (stdout ?? '')
            .trim()
            .split('\n')
            .map((line) => {
            const [pid = 0, parent = 0, group = 0] = line.trim().split(/\s+/).map(Number);
            return { pid, parent, circles: [group], young: false };
        });
    }
    return (0,external_node_fs_.readdirSync)('/proc')
        .map(Number)
        .filter(Number.isInteger)
        .flatMap((pid) => {
        const stat = statOf(pid);
        const young = Number(stat[19]) >= ourStart;
        return young && stat[0] !== 'Z'
            ? [{ pid, parent: Number(stat[1]), circles: stat.slice(2, 4).map(Number), young }]
            : [];
    });
}
/** The tree's living processes, the root included. */
function membersOf(tree) {
    if (process.platform === 'win32')
        return [];
    const rows = processTable();
    const marked = (row) => row.young && readProc(row.pid, 'environ').includes(`${MARKER}=${tree.marker}\0`);
    const members = new Set(rows
        .filter((row) => row.circles.includes(tree.pid) || tree.known.has(row.pid) || marked(row))
        .map((row) => row.pid));
    for (const pid of members)
        for (const row of rows)
            if (row.parent === pid)
                members.add(row.pid);
    tree.known = members;
    return [...members];
}
/** Signals the whole tree, and returns whether any of it was still there. */
function signalTree(tree, signal) {
    if (process.platform === 'win32') {
        // Windows soon gives an ended process's id to another, and would look for a bare name in the current folder first.
        const taskkill = external_node_path_.win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
        if (!tree.exited)
            (0,external_node_child_process_.spawnSync)(taskkill, ['/pid', String(tree.pid), '/T', '/F'], { windowsHide: true });
        return !tree.exited;
    }
    const members = membersOf(tree);
    for (const pid of [-tree.pid, ...members]) {
        try {
            process.kill(pid, signal);
        }
        catch {
            // It ended by itself in the meantime.
        }
    }
    return members.length > 0;
}

;// CONCATENATED MODULE: ./lib/transport/process-guard.js


const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Waits for its stdin to close, and then kills group $1 and whatever has $2 in its environment. */
const WATCHDOG = 'read -r _; kill -KILL "-$1"; kill -KILL $(grep -lsF "$2" /proc/[0-9]*/environ | cut -d/ -f3)';
const running = new Set();
function killAll() {
    for (const tree of running)
        signalTree(tree, 'SIGKILL');
}
/** Stands in for the default action of a signal, unless the host program handles that signal itself. */
function onSignal(signal) {
    const alone = process.listenerCount(signal) === 1;
    // Another library may act only if it is the sole listener, as we do. So we step aside while the others run.
    process.off(signal, onSignal);
    if (alone) {
        killAll();
        process.kill(process.pid, signal);
    }
    else
        process.nextTick(() => running.size > 0 && process.prependListener(signal, onSignal));
}
/** For the ends that run none of our code: SIGKILL, or running out of memory. Returns the function that calls it off. */
function startWatchdog({ pid, marker }) {
    if (process.platform === 'win32')
        return () => undefined;
    const watchdog = (0,external_node_child_process_.spawn)('/bin/sh', ['-c', WATCHDOG, 'mcp-probe-watchdog', String(pid), `${MARKER}=${marker}`], {
        detached: true,
        env: { PATH: process.env.PATH },
        stdio: ['pipe', 'ignore', 'ignore'],
    });
    // Without a shell, the other guards still hold.
    watchdog.on('error', () => undefined);
    return () => watchdog.kill('SIGKILL');
}
/** Makes sure that the tree does not outlive this process. Returns the function that lifts the guard. */
function guard(tree) {
    if (running.size === 0) {
        process.on('exit', killAll);
        for (const signal of SIGNALS)
            process.prependListener(signal, onSignal);
    }
    running.add(tree);
    const callOff = startWatchdog(tree);
    return () => {
        callOff();
        running.delete(tree);
        if (running.size > 0)
            return;
        process.off('exit', killAll);
        for (const signal of SIGNALS)
            process.off(signal, onSignal);
    };
}

// EXTERNAL MODULE: ./lib/transport/within.js
var within = __webpack_require__(52478);
;// CONCATENATED MODULE: ./lib/transport/server-process.js








/** All that a server inherits: what runtimes and package runners need in order to start. */
const INHERITED = new RegExp('^(PATH|HOME|USER|LOGNAME|SHELL|TERM|LANG|LC_ALL|LC_CTYPE|TZ|TMPDIR|TEMP|TMP|JAVA_HOME|DOTNET_ROOT|VIRTUAL_ENV|' +
    'APPDATA|LOCALAPPDATA|COMSPEC|HOMEDRIVE|HOMEPATH|PATHEXT|PROCESSOR_ARCHITECTURE|PROGRAMFILES|SYSTEMDRIVE|' +
    'SYSTEMROOT|USERNAME|USERPROFILE|WINDIR)$');
const TAIL_BYTES = 8192;
const TAIL_LINES = 12;
/** How long a server gets to leave after its stdin closes, and then after SIGTERM. */
const EOF_GRACE_MS = 100;
const TERM_GRACE_MS = 1000;
/** A grandchild can hold the pipes open after the server has exited. */
const DRAIN_MS = 100;
/** A frame of a Node, Java or .NET stack trace. A long run of them would push the error itself out of view. */
const STACK_FRAME = /^\s+at \S.*[\d){]$/;
/** The line in which a runtime names the error that ended it. */
const HEADLINE = /^\s*(?:[\w.$]*(?:Error|Exception)\b|(?:error|fatal|panic)\b|Exception in thread|thread .* panicked)/i;
function environmentFor({ env = {} }) {
    const fold = (name) => (process.platform === 'win32' ? name.toUpperCase() : name);
    const given = new Set(Object.keys(env).map(fold));
    const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(fold(name)) && !given.has(fold(name)));
    return { ...Object.fromEntries(inherited), ...env };
}
function startFailure(error, { command, cwd }) {
    const code = (0,errors/* codeOf */.$N)(error) ?? 'EINVAL';
    if (cwd !== undefined && !((0,external_node_fs_.existsSync)(cwd) && (0,external_node_fs_.statSync)(cwd).isDirectory())) {
        return { code, detail: `the working folder ${(0,model_text/* quote */.hD)(cwd)} does not exist. Correct --cwd` };
    }
    const causes = {
        ENOENT: `the command ${(0,model_text/* quote */.hD)(command)} was not found. Install it, or give its full path`,
        EACCES: `${(0,model_text/* quote */.hD)(command)} is not executable. Run it through its interpreter, such as node or python, or chmod +x it`,
    };
    return { code, detail: causes[code] ?? `${(0,model_text/* quote */.hD)(command)} could not be run: ${(0,errors/* messageOf */.bD)(error)}` };
}
/** A server that we started, with all that it starts in turn. */
class ServerProcess {
    child;
    /** Resolves when it has exited, or could not be started: then the failure has a `code`. */
    ended;
    startedAt = performance.now();
    /** Called once nothing of it is left. */
    onStopped;
    exitedAt;
    tree;
    release;
    tail = Buffer.alloc(0);
    stopping;
    /** With `messages`, it gets Node's channel for messages and sockets. */
    static async start(target, { messages = false } = {}) {
        // cross-spawn finds npx.cmd and quotes for cmd.exe. Elsewhere it adds nothing but load time.
        const spawn = process.platform === 'win32'
            ? (await __webpack_require__.e(/* import() */ 546).then(__webpack_require__.t.bind(__webpack_require__, 80546, 19))).default
            : (await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 31421, 19))).spawn;
        const marker = (0,external_node_crypto_.randomUUID)();
        const env = { ...environmentFor(target), [MARKER]: marker };
        const stdio = messages ? ['pipe', 'pipe', 'pipe', 'ipc'] : undefined;
        try {
            const options = {
                cwd: target.cwd,
                env,
                detached: process.platform !== 'win32',
                windowsHide: true,
                ...(stdio && { stdio }),
            };
            const child = spawn(target.command, target.args ?? [], options);
            return new ServerProcess(child, marker, target);
        }
        catch (error) {
            return startFailure(error, target);
        }
    }
    constructor(child, marker, target) {
        this.child = child;
        if (child.pid !== undefined) {
            this.tree = { pid: child.pid, exited: false, marker, known: new Set() };
            this.release = guard(this.tree);
        }
        this.ended = new Promise((resolve) => {
            child.on('error', (error) => resolve(startFailure(error, target)));
            const drained = new Promise((done) => child.on('close', done));
            child.on('exit', (code, signal) => {
                this.exitedAt = performance.now();
                if (this.tree)
                    this.tree.exited = true;
                const detail = signal
                    ? `the process was ended by ${signal}`
                    : `the process exited with code ${code ?? 0}`;
                void (0,within/* within */.u)(DRAIN_MS, drained).then(() => resolve({ detail }));
            });
        });
        // A broken pipe means that the process is gone, which `ended` reports.
        child.stdin.on('error', () => undefined);
        child.stderr.on('data', this.remember);
    }
    /** How long it ran, or has run so far. */
    get lifetimeMs() {
        return (this.exitedAt ?? performance.now()) - this.startedAt;
    }
    /** Keeps the end of its output, for the message when it fails. */
    remember = (chunk) => {
        this.tail = Buffer.concat([this.tail, chunk.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES);
    };
    /** The end of its output. It may start in the middle of a secret, so it is never shown. */
    get output() {
        return this.tail.toString();
    }
    /** Whole lines only: one cut at its start could show the end of a secret that masking no longer knows. */
    lastLines() {
        const lines = this.output.split(/[\r\n]+/).slice(this.tail.length < TAIL_BYTES ? 0 : 1);
        const telling = lines.filter((line) => line.trim() !== '' && !STACK_FRAME.test(line));
        const last = telling.slice(-TAIL_LINES);
        // A long dump of the error's fields can follow the line that says what it is.
        const headline = last.some((line) => HEADLINE.test(line))
            ? undefined
            : telling.findLast((line) => HEADLINE.test(line));
        return headline === undefined ? last : [headline, '...', ...last.slice(2)];
    }
    /** Ends it at once. `stop` must still follow. */
    kill() {
        if (this.tree)
            signalTree(this.tree, 'SIGKILL');
    }
    stop() {
        return (this.stopping ??= this.shutDown());
    }
    async shutDown() {
        const { child, tree } = this;
        if (tree) {
            membersOf(tree);
            // Windows finds descendants only through a living parent, so there it gets no chance to leave first.
            if (process.platform !== 'win32') {
                child.stdin.end();
                await (0,within/* within */.u)(EOF_GRACE_MS, this.ended);
            }
            if (signalTree(tree, 'SIGTERM'))
                await this.finishOff(tree);
        }
        this.release?.();
        for (const stream of [child.stdin, child.stdout, child.stderr])
            stream.destroy();
        this.onStopped?.();
    }
    async finishOff(tree) {
        const deadline = performance.now() + TERM_GRACE_MS;
        await (0,within/* within */.u)(TERM_GRACE_MS, this.ended);
        while (membersOf(tree).length > 0 && performance.now() < deadline)
            await (0,promises_.setTimeout)(20);
        // Repeated, because a process may fork between our look and our signal.
        for (let round = 0; round < 50 && signalTree(tree, 'SIGKILL'); round++)
            await (0,promises_.setTimeout)(10);
    }
}
/** A message, followed by the last lines that the server wrote, if it wrote any. */
function withOutput(message, server) {
    const lines = server?.lastLines() ?? [];
    return lines.length === 0
        ? message
        : [`${message} Its last output:`, ...lines.map((line) => `  ${line}`)].join('\n');
}


/***/ }),

/***/ 52478:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ within)
/* harmony export */ });
/** Resolves to whether the promise was fulfilled in time, and leaves no timer behind. An abort ends the wait. */
async function within(ms, promise, signal) {
    let giveUp;
    const late = new Promise((resolve) => (giveUp = () => resolve(false)));
    const timer = setTimeout(giveUp, ms);
    signal?.addEventListener('abort', giveUp);
    try {
        return await Promise.race([promise.then(() => true), late]);
    }
    finally {
        clearTimeout(timer);
        signal?.removeEventListener('abort', giveUp);
    }
}


/***/ })

};

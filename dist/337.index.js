export const id = 337;
export const ids = [337,492,941];
export const modules = {

/***/ 53492:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   captureOf: () => (/* binding */ captureOf),
/* harmony export */   probeFleet: () => (/* binding */ probeFleet),
/* harmony export */   surveyFleet: () => (/* binding */ surveyFleet)
/* harmony export */ });
/* harmony import */ var _protocol_inventory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78912);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73434);
/* harmony import */ var _results_fold_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6879);
/* harmony import */ var _results_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83606);
/* harmony import */ var _audit_server_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38397);
/* harmony import */ var _call_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18255);
/* harmony import */ var _fleet_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88988);
/* harmony import */ var _plan_tests_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87807);
/* harmony import */ var _static_checks_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97282);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(15462);
/* harmony import */ var _turns_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(32646);











/** The checks across servers and against the lock. Running out of time here leaves every server unfinished. */
async function judgeTogether(servers, checks, config, signal) {
    // Time that ran out on one server must not cost those that finished their results.
    const limit = signal.aborted ? config.signal : signal;
    try {
        const together = await (0,_turns_js__WEBPACK_IMPORTED_MODULE_10__/* .inTurns */ .g)((0,_static_checks_js__WEBPACK_IMPORTED_MODULE_8__/* .judgeFleet */ .i)(servers, checks, config), limit);
        return await (0,_turns_js__WEBPACK_IMPORTED_MODULE_10__/* .inTurns */ .g)((0,_static_checks_js__WEBPACK_IMPORTED_MODULE_8__/* .judgeDrift */ .Jh)(together, checks, config), limit);
    }
    catch (error) {
        if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IncompleteError */ .j$))
            throw error;
        return servers.map((server) => (0,_results_fold_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .A)(server, [{ stop: error }]));
    }
}
async function probeFleet(fleet, config) {
    const checks = (0,_static_checks_js__WEBPACK_IMPORTED_MODULE_8__/* .selectedChecks */ .B6)(config).filter(({ suite }) => suite !== 'eval');
    if (!checks.some((check) => check.on !== 'change' || config.lock)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('The options leave no check to run. Choose other --suites; drift needs --lock, and eval has a command of its own.');
    }
    // Shards of one fleet must agree on whether the policy is acceptable.
    const unsharded = (0,_fleet_js__WEBPACK_IMPORTED_MODULE_6__.chooseEntries)(fleet, { ...config, shard: undefined });
    const chosen = config.shard === undefined ? unsharded : (0,_fleet_js__WEBPACK_IMPORTED_MODULE_6__.chooseEntries)(fleet, config);
    (0,_call_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .checkPolicy */ .hM)(config.policy, unsharded.filter(_fleet_js__WEBPACK_IMPORTED_MODULE_6__.isTarget), fleet.fromFile === true && config.only === undefined);
    config = await (0,_plan_tests_js__WEBPACK_IMPORTED_MODULE_7__/* .withTests */ .wk)(config, fleet, unsharded);
    const servers = await (0,_fleet_js__WEBPACK_IMPORTED_MODULE_6__.underDeadline)(config, async (deadline) => {
        const audited = await (0,_fleet_js__WEBPACK_IMPORTED_MODULE_6__.visitAll)(fleet, chosen, config, deadline, (lease, results) => (0,_audit_server_js__WEBPACK_IMPORTED_MODULE_4__/* .auditServer */ .J)(lease, results, unsharded.length === 1));
        if (chosen.length > 1 && !config.shard && audited.every(({ status }) => status === 'audited')) {
            const listed = audited.flatMap(({ inventory }) => inventory?.tools.map(({ name }) => name) ?? []);
            (0,_call_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .checkNamedTools */ .rO)(config.policy, listed);
        }
        return config.dryRun ? audited : judgeTogether(audited, checks, config, deadline.signal);
    });
    const { report, cases } = await (0,_turns_js__WEBPACK_IMPORTED_MODULE_10__/* .inTurns */ .g)((0,_results_report_js__WEBPACK_IMPORTED_MODULE_3__/* .buildReport */ .FK)(servers, config), config.signal);
    for (const [finding, { saved, replayFlags }] of cases) {
        const path = await config.onCase?.(saved);
        if (typeof path === 'string')
            Object.assign(finding, { case: path }, replayFlags.length > 0 && { replayFlags });
    }
    return report;
}
/** Reads each server's interface, and sends nothing else. */
function surveyFleet(fleet, config) {
    return (0,_fleet_js__WEBPACK_IMPORTED_MODULE_6__.underDeadline)(config, (deadline) => (0,_fleet_js__WEBPACK_IMPORTED_MODULE_6__.visitAll)(fleet, (0,_fleet_js__WEBPACK_IMPORTED_MODULE_6__.chooseEntries)(fleet, config), config, deadline, async (lease, results) => results.push(...(await (0,_survey_js__WEBPACK_IMPORTED_MODULE_9__/* .surveyServer */ .YB)(lease)).results)));
}
/** The capture of a surveyed server. An unfinished one would make a false lock, so it throws instead. */
function captureOf({ inventory, status, error = '', secrets }) {
    if (inventory && status === 'audited')
        return (0,_protocol_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .toCapture */ .Kn)(inventory);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IncompleteError */ .j$(secrets.mask(error), status === 'audited' ? undefined : status);
}


/***/ }),

/***/ 48337:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evaluateSource: () => (/* binding */ evaluateSource)
});

// EXTERNAL MODULE: ./lib/detect/secrets.js + 7 modules
var detect_secrets = __webpack_require__(17877);
// EXTERNAL MODULE: ./lib/config/resolve.js + 1 modules
var resolve = __webpack_require__(60672);
// EXTERNAL MODULE: ./node_modules/tokenx/dist/index.mjs
var dist = __webpack_require__(52840);
// EXTERNAL MODULE: ./lib/detect/tokens.js
var tokens = __webpack_require__(52485);
// EXTERNAL MODULE: ./lib/detect/classify/index.js + 4 modules
var classify = __webpack_require__(86672);
// EXTERNAL MODULE: ./lib/model/json.js
var json = __webpack_require__(7687);
// EXTERNAL MODULE: ./lib/model/text.js
var model_text = __webpack_require__(57798);
;// CONCATENATED MODULE: ./lib/checks/eval/grade.js



/** The pointer of the first expected value that was not sent. An object may hold more; an array may not. */
function firstDifference(expected, sent, pointer = '') {
    const comparable = (0,json/* isArray */.cy)(expected)
        ? (0,json/* isArray */.cy)(sent) && sent.length === expected.length
        : (0,json/* isObject */.Gv)(expected) && (0,json/* isObject */.Gv)(sent);
    if (!comparable)
        return expected === sent ? undefined : pointer;
    for (const [key, value] of Object.entries(expected)) {
        const difference = firstDifference(value, (0,json/* dig */.rO)(sent, key), (0,json/* pointerTo */.xH)(pointer, key));
        if (difference !== undefined)
            return difference;
    }
    return undefined;
}
/** Every call must fit the schema, and one must hold the expected arguments. */
function judgeArguments(tool, inputs, expected = {}, toolbox) {
    for (const input of inputs) {
        if (!(0,json/* isObject */.Gv)(input))
            return { problem: 'are not a JSON object', input };
        const [violation] = toolbox.violations(tool, input);
        if (!violation)
            continue;
        const where = violation.pointer === '' ? '' : ` at ${(0,model_text/* quote */.hD)(violation.pointer)}`;
        return { problem: `break its schema${where} (${violation.message})`, input };
    }
    const differences = inputs.map((input) => firstDifference(expected, input));
    if (differences.includes(undefined))
        return undefined;
    return { problem: `differ from the expected ones at ${(0,model_text/* quote */.hD)(differences[0] ?? '')}`, input: inputs[0] };
}
function gradeAnswer(task, answer, toolbox) {
    const writes = (name) => {
        const tool = toolbox.named(name);
        return tool && (0,classify/* classify */.L)(tool).writes;
    };
    const inputs = answer.calls.filter(({ tool }) => tool === task.tool).map(({ input }) => input);
    const others = [...new Set(answer.calls.map(({ tool }) => tool))].filter((tool) => tool !== task.tool);
    // Looking something up beside the right call does no harm.
    const wrong = inputs.length > 0 ? others.filter((tool) => writes(tool) !== false) : others;
    const mistaken = task.tool !== null && answer.calls.length === 0 ? [null] : wrong;
    return {
        answer,
        mistaken,
        unwantedWrites: task.tool !== null && writes(task.tool) ? [] : wrong.filter(writes),
        badArguments: task.tool !== null && mistaken.length === 0
            ? judgeArguments(task.tool, inputs, task.arguments, toolbox)
            : undefined,
    };
}

// EXTERNAL MODULE: ./lib/model/errors.js
var errors = __webpack_require__(73434);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./lib/transport/frames.js
var transport_frames = __webpack_require__(95955);
// EXTERNAL MODULE: ./lib/transport/http-body.js + 1 modules
var http_body = __webpack_require__(68680);
// EXTERNAL MODULE: ./lib/transport/http-client.js
var http_client = __webpack_require__(88989);
;// CONCATENATED MODULE: ./lib/eval/client.js






const MAX_RETRIES = 3;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 60_000;
const DROPPED = ['ECONNRESET', 'EPIPE', 'ERR_STREAM_PREMATURE_CLOSE'];
/** A connection that broke, so that another may work. */
class Dropped extends errors/* IncompleteError */.j$ {
}
/** How long to wait before trying again; undefined if that is of no use. `HttpClient` has waited out a 429 already. */
function retryWait(outcome, retries) {
    const backoff = retries < MAX_RETRIES ? FIRST_WAIT_MS * 2 ** retries : undefined;
    if (backoff === undefined || outcome instanceof Dropped)
        return backoff;
    const { status, headers } = outcome;
    if ((status < 500 && status !== 408) || headers['x-should-retry'] === 'false')
        return undefined;
    const asked = Number(headers['retry-after']) * 1000;
    if (asked > LONGEST_WAIT_MS)
        return undefined;
    return asked >= 0 ? asked : backoff;
}
/** Posts to a model's API. Every request passes the cap here, retries included. */
class ApiClient {
    settings;
    signal;
    requests = 0;
    http;
    urls;
    constructor(settings, signal) {
        this.settings = settings;
        this.signal = signal;
        const { urls, api, key } = settings;
        this.urls = urls;
        this.http = new http_client/* HttpClient */.Q({ url: urls[0].href, headers: () => Promise.resolve(api.headers(key)) });
    }
    /** The reply, whatever its status. Without one it throws an `IncompleteError`. */
    async post(request) {
        const body = Buffer.from(JSON.stringify(request));
        const [url, other] = this.urls;
        this.urls = [url];
        const reply = await this.retrying(url, body);
        // An unknown model is a 404 too, but one that says so.
        if (!other || reply.status !== 404 || (reply.value && /model/i.test(reply.body)))
            return reply;
        this.urls = [other];
        return this.retrying(other, body);
    }
    close() {
        this.http.close();
    }
    async retrying(url, body) {
        for (let retries = 0;; retries++) {
            const outcome = await this.once(url, body);
            const wait = retryWait(outcome, retries);
            if (wait === undefined) {
                if (outcome instanceof Dropped)
                    throw outcome;
                return outcome;
            }
            await (0,promises_.setTimeout)(wait, undefined, { signal: this.signal }).catch(() => this.signal.throwIfAborted());
        }
    }
    spendRequest() {
        const { maxRequests } = this.settings;
        if (this.requests >= maxRequests) {
            throw new errors/* IncompleteError */.j$(`The cap of ${(0,model_text/* plural */.LS)(maxRequests, 'request')} was reached, since retries count too. Raise --max-requests.`);
        }
        this.requests++;
    }
    async once(url, body) {
        this.signal.throwIfAborted();
        this.spendRequest();
        const { timeoutMs } = this.settings;
        const address = url.origin + url.pathname;
        const attempt = new AbortController();
        const abort = () => attempt.abort();
        let timer = setTimeout(abort, timeoutMs);
        this.signal.addEventListener('abort', abort);
        try {
            const response = await this.http.send({
                method: 'POST',
                url,
                body,
                defaults: { 'Content-Type': 'application/json', Accept: 'application/json' },
                signal: attempt.signal,
                waitsOut: [429],
                onThrottle: (wait) => {
                    this.spendRequest();
                    clearTimeout(timer);
                    timer = setTimeout(abort, wait + timeoutMs);
                },
            });
            const frame = (await (0,http_body/* readBody */.x8)(response)) ?? (0,transport_frames/* frameOfText */.w)(response.head.body);
            return { ...response.head, address, value: frame.value };
        }
        catch (error) {
            this.signal.throwIfAborted();
            if (error instanceof errors/* IncompleteError */.j$)
                throw error;
            if (attempt.signal.aborted)
                throw new errors/* IncompleteError */.j$(`The model did not answer within ${timeoutMs / 1000} s. Raise --timeout.`);
            const { code = '', detail } = (0,http_client/* failureOf */.g)(error);
            const message = `The model at ${address} could not be reached: ${detail}. Check --model-url.`;
            if (DROPPED.includes(code))
                return new Dropped(message);
            throw new errors/* IncompleteError */.j$(message);
        }
        finally {
            clearTimeout(timer);
            this.signal.removeEventListener('abort', abort);
        }
    }
}

;// CONCATENATED MODULE: ./lib/eval/api-error.js


/** OpenAI writes `tools[3].function.name`, Anthropic `tools.3.custom.name`, and Gemini nests its declarations. */
const DECLARATION_INDEX = /\bfunction_?declarations\[(\d+)/i;
const TOOL_INDEX = /\btools[.[](\d+)/;
const FUNCTION_NAME = /\b(?:function|tool) ['"`]([^'"`]+)['"`]/i;
const ABOUT_DEFINITIONS = /\binput_schema\b|\binvalid[ _](?:schema for |'tools'|(?:function|tool)[ _](?:param|schema|def|name))|\btool names must|\btoo many (?:tools|functions)/i;
const OUT_OF_MONEY = /insufficient_quota|spend_limit|credit.balance/;
/** OpenAI quotes a wrong key with only its middle starred out. */
const STARRED_KEY = /[\w-]{0,40}\*{3,}[\w-]*/g;
function errorOf({ status, address, value, body }, secrets) {
    const holder = (0,json/* isArray */.cy)(value) ? value[0] : value;
    const error = (0,json/* dig */.rO)(holder, 'error') ?? (0,json/* dig */.rO)(holder, 'choices', '0', 'error') ?? holder;
    const text = (0,json/* asString */.oJ)(error) ?? (0,json/* asString */.oJ)((0,json/* dig */.rO)(error, 'message')) ?? (error ? JSON.stringify(error) : body);
    const paths = [['code'], ['type'], ['param'], ['details', 'error_code']];
    return {
        status,
        address,
        message: secrets.mask(text).replace(STARRED_KEY, '[REDACTED]').trim(),
        labels: paths.flatMap((path) => (0,json/* asString */.oJ)((0,json/* dig */.rO)(error, ...path)) ?? []),
    };
}
function wordingOf({ labels, message }) {
    return [...labels, message].join('\n');
}
/** Some gateways turn what the model did into an HTTP error: a filtered prompt, or a call that does not parse. */
function answerIn({ status, labels, message }) {
    if (status !== 400)
        return undefined;
    if (labels.includes('content_filter') || labels.includes('invalid_prompt'))
        return { calls: [], text: message, end: 'declined' };
    if (!labels.includes('tool_use_failed'))
        return undefined;
    return { calls: [{ tool: '', input: null }], text: message, end: 'complete' };
}
/** Whether the request's content was turned down, rather than its key, its address or its timing. */
function rejectsContent(error) {
    return [400, 413, 422].includes(error.status) && !OUT_OF_MONEY.test(wordingOf(error));
}
function blamesDefinitions(error) {
    return [DECLARATION_INDEX, TOOL_INDEX, ABOUT_DEFINITIONS].some((sign) => sign.test(wordingOf(error)));
}
/** The one of the tools, in the order they were sent, that the error points at. */
function blamedTool(error, names) {
    const wording = wordingOf(error);
    const named = FUNCTION_NAME.exec(wording)?.[1];
    const index = (DECLARATION_INDEX.exec(wording) ?? TOOL_INDEX.exec(wording))?.[1];
    return names.find((name) => name === named) ?? names[Number(index)];
}
function quoteError({ status, message }) {
    return `HTTP ${status}${message === '' ? '' : `, ${(0,model_text/* quote */.hD)(message, 500)}`}.`;
}
function adviceOn(error, { key, keySource, api }) {
    const { status } = error;
    if (status === 402 || OUT_OF_MONEY.test(wordingOf(error)))
        return "Check the account's credit and spend limit.";
    if (status === 401 || status === 403)
        return key === undefined ? `No key was sent: set ${keySource}.` : `Check the key in ${keySource}.`;
    if (status === 429)
        return 'The rate limit did not pass. Try again later.';
    if (status < 300)
        return `That is no reply of the ${api.title} API. Check --model-url and --provider.`;
    if (status < 400)
        return 'A redirect is followed on the same origin only. Put its target in --model-url.';
    if (status >= 500 || status === 408)
        return 'Try again later.';
    return 'Check --model, --model-url and --provider, and that the model takes tools.';
}
/** Why the evaluation ends here, and what to do about it. */
function explainError(error, settings) {
    return `The model at ${error.address} answered ${quoteError(error)} ${adviceOn(error, settings)}`;
}

;// CONCATENATED MODULE: ./lib/eval/model.js


/** A definition that any API with tools accepts. */
const PLAIN_TOOL = {
    name: 'get_time',
    description: 'Return the time in a city.',
    inputSchema: { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] },
};
/** Asks a model, and tells a refusal of the definitions from every other failure. */
class Model {
    client;
    settings;
    secrets;
    tokens = null;
    /** The API has taken the definitions at least once. */
    accepted = false;
    constructor(client, settings, secrets) {
        this.client = client;
        this.settings = settings;
        this.secrets = secrets;
    }
    /** Throws an `IncompleteError` for a failure that says nothing about the server. */
    async ask(question) {
        let result = await this.send(question);
        if ('status' in result && this.mayBeRefusal(result) && !blamesDefinitions(result)) {
            // A wrong model name can be a 400 too. The definitions are to blame only if the same request
            // works with a plain tool in their place, and then fails again with them.
            const control = await this.send({ ...question, tools: [PLAIN_TOOL] });
            if ('status' in control)
                throw new errors/* IncompleteError */.j$(explainError(control, this.settings));
            result = await this.send(question);
        }
        if ('calls' in result) {
            this.accepted = true;
            return result;
        }
        if (!this.mayBeRefusal(result))
            throw new errors/* IncompleteError */.j$(explainError(result, this.settings));
        const names = question.tools.map(({ name }) => name);
        return { message: quoteError(result), tool: blamedTool(result, names) };
    }
    mayBeRefusal(error) {
        return !this.accepted && rejectsContent(error);
    }
    async send(question) {
        const { api, model } = this.settings;
        const reply = await this.client.post(api.request(model, question));
        const usage = api.usage(reply.value);
        if (usage) {
            const { input, output } = this.tokens ?? { input: 0, output: 0 };
            this.tokens = { input: input + usage.input, output: output + usage.output };
        }
        const answer = reply.status < 300 ? api.answer(reply.value) : undefined;
        if (answer)
            return this.masked(answer);
        const error = errorOf(reply, this.secrets);
        return answerIn(error) ?? error;
    }
    /**
     * Masks before a check can cut a secret in half. Calls are left alone unless they hold one of ours:
     * a made-up token in a task must still reach the schema as the model sent it.
     */
    masked({ calls, text, end }) {
        const { secrets } = this;
        const echoed = secrets.foundIn(JSON.stringify(calls)).length > 0;
        return { calls: echoed ? secrets.maskDeep(calls, true) : calls, text: secrets.mask(text).trim(), end };
    }
}

// EXTERNAL MODULE: ./lib/model/evaluation.js
var evaluation = __webpack_require__(67491);
;// CONCATENATED MODULE: ./lib/eval/results.js


function confusionsOf(runs) {
    const pairs = new Map();
    for (const { task, trials } of runs) {
        for (const picked of trials.flatMap(({ mistaken }) => mistaken)) {
            // A call that names no tool took none for another.
            if (picked === '')
                continue;
            const key = JSON.stringify([task.tool, picked]);
            pairs.set(key, { expected: task.tool, picked, count: (pairs.get(key)?.count ?? 0) + 1 });
        }
    }
    return [...pairs]
        .sort((a, b) => b[1].count - a[1].count || (0,json/* compareText */.n6)(a[0], b[0]))
        .map(([, pair]) => pair);
}
function resultsOf(runs) {
    const all = runs.flatMap(({ trials }) => trials);
    return {
        accuracy: all.length > 0 ? all.filter(evaluation/* hasPassed */.Pc).length / all.length : null,
        tasks: runs.map(({ task, trials }) => ({
            name: task.name,
            expected: task.tool,
            trials: trials.length,
            passed: trials.filter(evaluation/* hasPassed */.Pc).length,
        })),
        confusions: confusionsOf(runs),
    };
}

// EXTERNAL MODULE: ./lib/schema/validator.js
var schema_validator = __webpack_require__(71941);
;// CONCATENATED MODULE: ./lib/eval/toolbox.js



/** Faults that no further argument can mend. */
const INCURABLE = ['type', 'enum', 'const', 'additionalProperties'];
/** Below these, a violation may be that of a branch which the whole arguments would not take. */
const BRANCHING = ['anyOf', 'oneOf', 'if', 'contains'];
/** A server's tools by name, with their schemas compiled on demand. */
class ServerTools {
    /** The arguments that could not be checked against a schema, and why. */
    unchecked = new Set();
    tools;
    validators = new Map();
    constructor(tools) {
        this.tools = new Map(tools.map((tool) => [tool.name, tool]));
    }
    named(name) {
        return this.tools.get(name);
    }
    violations(name, input) {
        const validator = this.validators.get(name) ?? (0,schema_validator.compileSchema)(this.named(name)?.inputSchema ?? {});
        this.validators.set(name, validator);
        const result = 'problem' in validator ? { undecided: validator.problem } : validator.check(input);
        if (!('undecided' in result))
            return result;
        this.unchecked.add(`The arguments of ${(0,model_text/* quote */.hD)(name)} were not checked against its schema, because ${result.undecided}.`);
        return [];
    }
    /** Refuses a task that no model could pass. */
    checkTask({ tool, arguments: expected, complain }) {
        if (tool === null)
            return;
        if (!this.tools.has(tool)) {
            const names = [...this.tools.keys()];
            const listed = (0,model_text/* listOf */.c3)(names.map((name) => (0,model_text/* quote */.hD)(name)), 10);
            throw complain(['tool'], `the server lists no tool ${(0,model_text/* quote */.hD)(tool)}.${(0,model_text/* suggestion */.h)(tool, names)} It lists ${listed || 'none'}. For no tool, write null.`);
        }
        const violations = expected ? this.violations(tool, expected) : [];
        const fault = violations.find(({ keyword }) => INCURABLE.includes(keyword));
        if (!fault || violations.some(({ keyword }) => BRANCHING.includes(keyword)))
            return;
        throw complain(['arguments', ...(0,json/* pointerKeys */.mP)(fault.pointer)], `the expected arguments break the schema of ${(0,model_text/* quote */.hD)(tool)} at ${(0,model_text/* quote */.hD)(fault.pointer)} (${fault.message}). Correct the task.`);
    }
}

;// CONCATENATED MODULE: ./lib/eval/exam.js









/** A set of tasks for one model. It shows the model a server's tools, and has no way to call one. */
class Exam {
    tasks;
    settings;
    constructor(tasks, settings) {
        this.tasks = tasks;
        this.settings = settings;
        const { trials, maxRequests } = settings;
        if (this.planned <= maxRequests)
            return;
        throw new errors/* UsageError */.eb(`${(0,model_text/* plural */.LS)(tasks.length, 'task')} at ${(0,model_text/* plural */.LS)(trials, 'trial')} each would take ${(0,model_text/* plural */.LS)(this.planned, 'request')}, and the cap is ${maxRequests}. Raise --max-requests, or lower --trials.`);
    }
    get planned() {
        return this.tasks.length * this.settings.trials;
    }
    /** The sitting in which nothing was asked. */
    unasked() {
        const runs = this.tasks.map((task) => ({ task, trials: [] }));
        return { runs, accepted: false, finished: false, usage: { requests: 0, tokens: null }, limitations: [] };
    }
    /** Checks the tasks against the server and estimates their cost, without a request. */
    rehearse(server) {
        this.toolsOf(server);
        const { instructions = '', tools } = server;
        const shared = tools.reduce((sum, tool) => sum + (0,tokens/* estimateTokens */.b)(tool), (0,dist/* estimateTokenCount */.BT)(instructions));
        const round = this.tasks.reduce((sum, { prompt }) => sum + shared + (0,dist/* estimateTokenCount */.BT)(prompt), 0);
        const estimate = { requests: this.planned, inputTokens: round * this.settings.trials };
        return { ...this.unasked(), usage: { requests: 0, tokens: null, estimate } };
    }
    /** Asks one request at a time, which is what rate limits and local servers take best. */
    async sit(server, { secrets, signal, announce }) {
        const tools = this.toolsOf(server);
        const { runs } = this.unasked();
        const client = new ApiClient(this.settings, signal);
        const model = new Model(client, this.settings, secrets);
        const limitations = this.uncovered(server);
        const askAll = async () => {
            for (const [index, { task, trials }] of runs.entries()) {
                announce(`task ${index + 1} of ${runs.length}`);
                for (let asked = 0; asked < this.settings.trials; asked++) {
                    const { instructions, tools: offered } = server;
                    const answer = await model.ask({ instructions, tools: offered, prompt: task.prompt });
                    if (!('calls' in answer))
                        return answer;
                    if (answer.end !== 'cut-off')
                        trials.push(gradeAnswer(task, answer, tools));
                    else
                        limitations.push(`An answer to ${(0,model_text/* quote */.hD)(secrets.mask(task.name))} ran into a token limit, and was not counted.`);
                }
            }
            if (runs.every(({ trials }) => trials.length > 0))
                return undefined;
            throw new errors/* IncompleteError */.j$("Every answer to a task ran into a token limit. Raise the model's context size, or choose another model.");
        };
        const ending = await askAll()
            .then((refusal) => ({ refusal, finished: !refusal }))
            .catch((error) => {
            if (error instanceof errors/* IncompleteError */.j$)
                return { failure: error, finished: false };
            throw error;
        })
            .finally(() => client.close());
        return {
            ...ending,
            runs,
            accepted: model.accepted,
            usage: { requests: client.requests, tokens: model.tokens },
            limitations: [...limitations, ...tools.unchecked],
        };
    }
    evaluationOf({ runs, usage }) {
        const { provider, model, trials } = this.settings;
        return { provider, model, trials, ...resultsOf(runs), ...usage };
    }
    toolsOf(server) {
        const tools = new ServerTools(server.tools);
        for (const task of this.tasks)
            tools.checkTask(task);
        if (server.tools.length > 0)
            return tools;
        throw new errors/* UsageError */.eb('The server lists no tools, so there is nothing to evaluate. Check the target.');
    }
    uncovered(server) {
        const expected = new Set(this.tasks.map(({ tool }) => tool));
        const names = server.tools.filter(({ name }) => !expected.has(name)).map(({ name }) => (0,model_text/* quote */.hD)(name));
        return names.length > 0 ? [`No task expects ${(0,model_text/* listOf */.c3)(names, 10, 'or')}.`] : [];
    }
}

// EXTERNAL MODULE: ./lib/model/work.js
var work = __webpack_require__(65688);
// EXTERNAL MODULE: ./lib/results/fold.js
var fold = __webpack_require__(6879);
// EXTERNAL MODULE: ./lib/results/report.js + 3 modules
var results_report = __webpack_require__(83606);
// EXTERNAL MODULE: ./lib/results/result.js
var result = __webpack_require__(18861);
// EXTERNAL MODULE: ./lib/runner/audit-captures.js
var audit_captures = __webpack_require__(84141);
// EXTERNAL MODULE: ./lib/runner/audit-servers.js
var audit_servers = __webpack_require__(53492);
// EXTERNAL MODULE: ./lib/runner/fleet.js + 14 modules
var fleet = __webpack_require__(88988);
// EXTERNAL MODULE: ./lib/runner/static-checks.js
var static_checks = __webpack_require__(97282);
;// CONCATENATED MODULE: ./lib/runner/evaluate.js












function theOnly([server, other]) {
    if (server && !other)
        return server;
    throw new errors/* UsageError */.eb('An evaluation takes one server. Choose it with --only NAME.');
}
function withKey(secrets, { key = '' }) {
    secrets.offer('env', 'MODEL_API_KEY', key);
    return secrets;
}
/** Reads the one server's interface. A live one is stopped again before the model is asked. */
async function readServer(source, settings, config) {
    if ('captures' in source)
        return theOnly((0,work/* finish */.O9)((0,audit_captures/* readServers */.lf)(source.captures, config)));
    const entry = theOnly((0,fleet.chooseEntries)(source.fleet, config));
    if (withKey(new detect_secrets/* Secrets */.S(), settings).foundIn(JSON.stringify(entry)).length > 0) {
        throw new errors/* UsageError */.eb("The server would be given the model's key. No tool is called, so give it a placeholder, or use another key in MCP_PROBE_API_KEY.");
    }
    // A server can come across the key without being given it.
    const secrets = { ...source.fleet.secrets, MODEL_API_KEY: settings.key ?? '' };
    return theOnly(await (0,audit_servers.surveyFleet)({ ...source.fleet, secrets }, config));
}
async function examine(exam, { inventory: server, secrets, name, status }, config, signal) {
    if (!server || status !== 'audited')
        return [exam.unasked()];
    if (config.dryRun) {
        const stop = { message: 'This is a dry run: the model was not asked.', conclusive: true };
        return [exam.rehearse(server), { server: { plan: [] }, stop }];
    }
    const announce = (message) => config.onEvent?.({ type: 'progress', server: name, message });
    const sitting = await exam.sit(server, { secrets, signal, announce });
    const refused = {
        message: "The model's API refused the tool definitions, so no task could run.",
        conclusive: true,
    };
    const checks = (0,static_checks/* selectedChecks */.B6)(config)
        .filter((check) => check.on === 'evaluation')
        .map((check) => (0,result/* runJudge */.Rw)(check, () => check.judge({ ...sitting, server })));
    return [
        sitting,
        { limitations: [...sitting.limitations], stop: sitting.failure },
        { stop: sitting.refusal && refused },
        { checks },
    ];
}
/** A task's finding is fixed once that task passes every trial: not when it is left out, or fails another way. */
function withEvaluation(report, evaluation) {
    const mastered = new Set(evaluation.tasks.filter(({ passed }) => passed === evaluation.trials).map(({ name }) => name));
    const fixed = report.fixed.filter(({ subject }) => subject.kind !== 'task' || mastered.has(subject.name));
    return { ...report, fixed, summary: { ...report.summary, fixed: fixed.length }, evaluation };
}
async function evaluateSource(source, tasks, settings, options) {
    // The suites in a project's config are those of its audits.
    const config = (0,resolve/* resolveOptions */.$)({ ...options, suites: ['eval'] });
    const exam = new Exam(tasks, settings);
    return (0,fleet.underDeadline)(config, async ({ signal }) => {
        const read = await readServer(source, settings, config);
        withKey(read.secrets, settings).addTarget({ url: settings.urls[0].href });
        const tools = read.transport === 'file' ? [] : (read.inventory?.tools ?? []);
        const calls = tools.map(({ name }) => ({ tool: name, note: 'An evaluation never calls a tool.' }));
        const [sitting, ...results] = await examine(exam, read, config, signal);
        const server = (0,fold/* fold */.A)(read, [{ calls }, ...results]);
        config.onEvent?.({ type: 'done', server: server.name, message: server.status });
        const checks = config.catalogue.filter((check) => check.on === 'evaluation');
        const { report } = (0,work/* finish */.O9)((0,results_report/* buildReport */.FK)([server], config, checks));
        return withEvaluation(report, server.secrets.maskDeep(exam.evaluationOf(sitting), true));
    });
}


/***/ }),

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


/***/ }),

/***/ 68680:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pn: () => (/* binding */ isEventStream),
  x8: () => (/* binding */ readBody),
  wj: () => (/* binding */ readEvents)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./lib/model/json.js
var json = __webpack_require__(7687);
// EXTERNAL MODULE: ./lib/transport/bytes.js
var transport_bytes = __webpack_require__(98670);
// EXTERNAL MODULE: ./lib/transport/frames.js
var transport_frames = __webpack_require__(95955);
;// CONCATENATED MODULE: ./lib/transport/event-stream.js


const NEWLINE = Buffer.from('\n');
/** A field's name with all that precedes its value, read as Latin-1. A stream may start with a byte order mark. */
const FIELD = /^(?:\xEF\xBB\xBF)?(data|event|id|retry)(?:: ?|$)/;
const LONGEST_START = 10;
/** Turns CR and CRLF into LF, also when a chunk ends between the two. */
function lineEndUnifier() {
    let afterReturn = false;
    return (chunk) => {
        const rest = afterReturn && chunk[0] === 0x0a ? chunk.subarray(1) : chunk;
        if (chunk.length > 0)
            afterReturn = chunk.at(-1) === 0x0d;
        return rest.includes(0x0d)
            ? Buffer.from(rest.toString('latin1').replace(/\r\n?/g, '\n'), 'latin1')
            : rest;
    };
}
/**
 * Reads Server-Sent Events from chunks of bytes. Events without data only move the position.
 * It works on bytes, so that the size limit bounds its memory and bad UTF-8 is pinned on the event that holds it.
 */
function eventSplitter(position, onEvent) {
    const data = new transport_bytes/* MessageBuffer */.g();
    let event = {};
    const dispatch = () => {
        const { type = '', id, hasData } = event;
        event = {};
        if (id !== undefined)
            position.lastEventId = id === '' ? undefined : id;
        if (!hasData)
            return;
        const frame = (0,transport_frames/* frameOf */.D)(data.take());
        if (/\S/.test(frame.text))
            onEvent(type || 'message', id === undefined ? frame : { ...frame, eventId: id });
    };
    const readField = (name, value) => {
        if (name === 'data') {
            if (event.hasData)
                data.append(NEWLINE);
            data.append(value);
            event.hasData = true;
        }
        else if (name === 'event')
            event.type = value.toString();
        else if (name === 'id' && !value.includes(0))
            event.id = value.toString();
        else if (name === 'retry' && /^\d+$/.test(value.toString()))
            position.retryMs = Number(value.toString());
    };
    const split = (0,transport_bytes/* lineSplitter */.s)((line) => {
        if (line.length === 0)
            return dispatch();
        const [start, name] = FIELD.exec(line.toString('latin1', 0, LONGEST_START)) ?? [];
        if (start !== undefined && name !== undefined)
            readField(name, line.subarray(start.length));
    });
    const unify = lineEndUnifier();
    return (chunk) => split(unify(chunk));
}

;// CONCATENATED MODULE: ./lib/transport/http-body.js





const KEPT_BODY_BYTES = 65_536;
function isEventStream(head) {
    return /^text\/event-stream\b/i.test(head.headers['content-type'] ?? '');
}
/** Reads Server-Sent Events to the end of the stream. */
async function readEvents(body, position, onEvent) {
    const split = eventSplitter(position, onEvent);
    for await (const chunk of body) {
        split(chunk);
        // Lets timers run between the chunks of a flood.
        if (chunk.length >= 16_384)
            await (0,promises_.setImmediate)();
    }
}
/** Reads a whole body into `head.body`. It is a frame unless it is empty, or an error page that is not JSON-RPC. */
async function readBody({ head, body }) {
    const buffer = new transport_bytes/* MessageBuffer */.g();
    for await (const chunk of body)
        buffer.append(chunk);
    const bytes = buffer.take();
    head.body = bytes.toString('utf8', 0, KEPT_BODY_BYTES);
    if (bytes.length === 0)
        return undefined;
    const frame = (0,transport_frames/* frameOf */.D)(bytes);
    const code = (0,json/* dig */.rO)(frame.value, 'error', 'code');
    const isRpc = (0,json/* dig */.rO)(frame.value, 'jsonrpc') !== undefined || (typeof code === 'number' && code < 0);
    return head.status < 300 || isRpc ? frame : undefined;
}


/***/ }),

/***/ 88989:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

var node_https__WEBPACK_IMPORTED_MODULE_1___namespace_cache;
var node_http__WEBPACK_IMPORTED_MODULE_0___namespace_cache;
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ HttpClient),
/* harmony export */   g: () => (/* binding */ failureOf)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57075);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38522);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73434);
/* harmony import */ var _model_product_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35150);
/* harmony import */ var _protocol_throttling_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97589);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94653);









const REDIRECTS = [301, 302, 307, 308];
const MAX_REDIRECTS = 5;
const MAX_HEADER_BYTES = 128 * 1024;
const MAX_THROTTLES = 5;
const LONGEST_WAIT_MS = 60_000;
const FAILURES = {
    ECONNREFUSED: 'the connection was refused',
    ECONNRESET: 'the connection was reset',
    EPIPE: 'the connection was reset',
    ERR_STREAM_PREMATURE_CLOSE: 'the connection was reset',
    ENOTFOUND: 'the host name is unknown',
    EAI_AGAIN: 'the host name could not be looked up',
    ETIMEDOUT: 'the connection timed out',
    EHOSTUNREACH: 'there is no route to the host',
    ENETUNREACH: 'there is no route to the host',
    Z_DATA_ERROR: 'its compressed body is damaged',
    EPROTO: 'the TLS handshake failed',
    HPE_HEADER_OVERFLOW: 'its response goes beyond the header size limit (128 KiB)',
};
function failureOf(error) {
    const code = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error);
    if (error instanceof _proxy_js__WEBPACK_IMPORTED_MODULE_8__/* .ProxyError */ .T6)
        return { code: 'EPROXY', detail: `the proxy failed (${failureOf(error.cause).detail})` };
    return { code, detail: FAILURES[code ?? ''] ?? (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error) };
}
function mergeHeaders(...layers) {
    const merged = new Map();
    for (const [name, value] of layers.flatMap((layer) => Object.entries(layer ?? {}))) {
        if (value === null)
            merged.delete(name.toLowerCase());
        else
            merged.set(name.toLowerCase(), [name, value]);
    }
    return Object.fromEntries(merged.values());
}
function decoded(response) {
    const encoding = response.headers['content-encoding']?.toLowerCase() ?? '';
    if (!['gzip', 'x-gzip', 'deflate', 'br'].includes(encoding))
        return response;
    // These flags let an empty body pass, such as that of a 202 which a middleware has labelled all the same.
    const decoder = encoding === 'br'
        ? node_zlib__WEBPACK_IMPORTED_MODULE_4__.createBrotliDecompress({ finishFlush: node_zlib__WEBPACK_IMPORTED_MODULE_4__.constants.BROTLI_OPERATION_FLUSH })
        : node_zlib__WEBPACK_IMPORTED_MODULE_4__.createUnzip({ finishFlush: node_zlib__WEBPACK_IMPORTED_MODULE_4__.constants.Z_SYNC_FLUSH });
    return (0,node_stream__WEBPACK_IMPORTED_MODULE_2__.pipeline)(response, decoder, () => undefined);
}
function headOf(response) {
    const headers = Object.entries(response.headersDistinct).map(([name, values]) => [name, values?.join(', ') ?? '']);
    return { status: response.statusCode ?? 0, headers: Object.fromEntries(headers), body: '' };
}
function retryDelay(head, attempt) {
    return (0,_protocol_throttling_js__WEBPACK_IMPORTED_MODULE_7__/* .throttlingByStatus */ .T1)(head)?.waitMs ?? 500 * 2 ** attempt;
}
/** Plain HTTP to one origin: the user's headers, proxies and redirects. */
class HttpClient {
    endpoint;
    url;
    proxy;
    agent;
    constructor(endpoint) {
        this.endpoint = endpoint;
        this.url = new URL(endpoint.url);
        const proxy = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_8__/* .proxyFor */ .iJ)(this.url, process.env);
        if (proxy && this.url.protocol === 'https:') {
            this.agent = new _proxy_js__WEBPACK_IMPORTED_MODULE_8__/* .TunnelAgent */ .ag(proxy, this.url);
        }
        else {
            this.proxy = proxy;
            this.agent = new ((proxy ?? this.url).protocol === 'https:' ? /*#__PURE__*/ (node_https__WEBPACK_IMPORTED_MODULE_1___namespace_cache || (node_https__WEBPACK_IMPORTED_MODULE_1___namespace_cache = __webpack_require__.t(node_https__WEBPACK_IMPORTED_MODULE_1__, 2))) : /*#__PURE__*/ (node_http__WEBPACK_IMPORTED_MODULE_0___namespace_cache || (node_http__WEBPACK_IMPORTED_MODULE_0___namespace_cache = __webpack_require__.t(node_http__WEBPACK_IMPORTED_MODULE_0__, 2)))).Agent({ keepAlive: true });
        }
    }
    /** The address, resolved against the target, unless it lies on another origin. */
    onOrigin(address, base = this.url) {
        const url = URL.canParse(address, base.href) ? new URL(address, base) : undefined;
        // A blob: URL reports the origin of the URL inside it, so `origin` will not do.
        return url?.protocol === this.url.protocol && url.host === this.url.host ? url : undefined;
    }
    /** A redirect that is not followed, or throttling that does not pass, is returned like any other response. */
    async send(request) {
        let { url } = request;
        for (let redirects = 0, throttles = 0;;) {
            const user = await this.endpoint.headers?.({ anonymous: request.anonymous ?? false });
            const response = await this.once(request, url, user);
            const head = headOf(response);
            const { location } = response.headers;
            const moved = REDIRECTS.includes(head.status) && location ? this.onOrigin(location, url) : undefined;
            const delay = request.waitsOut?.includes(head.status) ? retryDelay(head, throttles) : Infinity;
            if (moved && redirects++ < MAX_REDIRECTS) {
                response.destroy();
                url = moved;
            }
            else if (delay <= LONGEST_WAIT_MS && throttles++ < MAX_THROTTLES) {
                response.destroy();
                request.onThrottle?.(delay, head);
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(delay, undefined, { signal: request.signal });
            }
            else
                return { head, body: decoded(response) };
        }
    }
    close() {
        this.agent.destroy();
    }
    once(request, url, user) {
        const { proxy, agent } = this;
        const { method, body, signal } = request;
        const headers = mergeHeaders({
            Host: url.host,
            'User-Agent': `${_model_product_js__WEBPACK_IMPORTED_MODULE_6__/* .PRODUCT */ .A.name}/${_model_product_js__WEBPACK_IMPORTED_MODULE_6__/* .PRODUCT */ .A.version}`,
            ...(proxy && (0,_proxy_js__WEBPACK_IMPORTED_MODULE_8__/* .proxyHeaders */ .To)(proxy)),
        }, request.defaults, user, request.headers, { 'Content-Length': body ? String(body.length) : null });
        const via = proxy ?? url;
        const path = `${proxy ? url.origin : ''}${url.pathname}${url.search}`;
        return new Promise((resolve, reject) => {
            signal.throwIfAborted();
            let answer;
            const sent = (via.protocol === 'https:' ? /*#__PURE__*/ (node_https__WEBPACK_IMPORTED_MODULE_1___namespace_cache || (node_https__WEBPACK_IMPORTED_MODULE_1___namespace_cache = __webpack_require__.t(node_https__WEBPACK_IMPORTED_MODULE_1__, 2))) : /*#__PURE__*/ (node_http__WEBPACK_IMPORTED_MODULE_0___namespace_cache || (node_http__WEBPACK_IMPORTED_MODULE_0___namespace_cache = __webpack_require__.t(node_http__WEBPACK_IMPORTED_MODULE_0__, 2)))).request({
                ...(0,_proxy_js__WEBPACK_IMPORTED_MODULE_8__/* .addressOf */ .ci)(via),
                path,
                method,
                headers,
                agent,
                maxHeaderSize: MAX_HEADER_BYTES,
            });
            // Once the response is whole its socket may serve another request, and must be left alone.
            const abort = () => answer?.complete !== true && sent.destroy(new Error('we closed the request'));
            signal.addEventListener('abort', abort);
            sent.on('close', () => {
                signal.removeEventListener('abort', abort);
                // Node drops the socket, with no error, when a server switches protocols unasked.
                reject(new Error('the connection closed without an HTTP response'));
            });
            sent.on('response', (response) => resolve((answer = response)));
            sent.on('error', (error) => {
                // The server closed an idle keep-alive socket just as we took it.
                const stale = !answer &&
                    sent.reusedSocket &&
                    !signal.aborted &&
                    ['ECONNRESET', 'EPIPE'].includes((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) ?? '');
                if (stale)
                    resolve(this.once(request, url, user));
                else
                    reject(proxy ? new _proxy_js__WEBPACK_IMPORTED_MODULE_8__/* .ProxyError */ .T6(error) : error);
            });
            sent.end(body);
        });
    }
}


/***/ }),

/***/ 94653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ basicCredentials),
/* harmony export */   HM: () => (/* binding */ portOf),
/* harmony export */   T6: () => (/* binding */ ProxyError),
/* harmony export */   To: () => (/* binding */ proxyHeaders),
/* harmony export */   ag: () => (/* binding */ TunnelAgent),
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   iJ: () => (/* binding */ proxyFor)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var _detect_hosts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46080);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73434);





function variable(env, name) {
    return [env[name], env[name.toUpperCase()]].find((value) => value !== undefined && value !== '');
}
function bareHost(url) {
    return url.hostname.replace(/^\[|\]$/g, '');
}
function portOf(url) {
    return Number(url.port || (url.protocol === 'https:' ? 443 : 80));
}
/** Where to connect. Node would take the TLS name from the Host header, which a step or a proxy makes another. */
function addressOf(url) {
    const host = bareHost(url);
    return { host, port: portOf(url), servername: (0,node_net__WEBPACK_IMPORTED_MODULE_2__.isIP)(host) ? '' : host };
}
/** The proxy, not the server, is what could not be reached. */
class ProxyError extends Error {
    constructor(cause) {
        super('The proxy failed.', { cause });
    }
}
function inSubnet(host, network, prefix) {
    const family = (0,node_net__WEBPACK_IMPORTED_MODULE_2__.isIP)(host);
    if (family === 0 || (0,node_net__WEBPACK_IMPORTED_MODULE_2__.isIP)(network) !== family || prefix > (family === 4 ? 32 : 128))
        return false;
    const subnet = new node_net__WEBPACK_IMPORTED_MODULE_2__.BlockList();
    subnet.addSubnet(network, prefix, family === 4 ? 'ipv4' : 'ipv6');
    return subnet.check(host, family === 4 ? 'ipv4' : 'ipv6');
}
function exempts(entry, url) {
    const host = bareHost(url);
    const [, network, prefix] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
    if (network !== undefined)
        return inSubnet(host, network, Number(prefix));
    const [, name = entry, port] = (0,node_net__WEBPACK_IMPORTED_MODULE_2__.isIP)(entry) ? [] : (/^(.+):(\d+)$/.exec(entry) ?? []);
    const domain = name.replace(/^\*?\.|^\[|\]$/g, '');
    return ((port === undefined || Number(port) === portOf(url)) &&
        (entry === '*' || host === domain || host.endsWith(`.${domain}`)));
}
/** The proxy for a URL, from HTTPS_PROXY, HTTP_PROXY and NO_PROXY. Loopback is never proxied. */
function proxyFor(url, env) {
    const name = url.protocol === 'https:' ? 'https_proxy' : 'http_proxy';
    const value = variable(env, name);
    const exemptions = (variable(env, 'no_proxy') ?? '')
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean);
    if (value === undefined || (0,_detect_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .isLoopbackHost */ .c)(url.hostname) || exemptions.some((entry) => exempts(entry, url)))
        return undefined;
    const address = value.includes('://') ? value : `http://${value}`;
    if (URL.canParse(address) && /^https?:/i.test(address))
        return new URL(address);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${name.toUpperCase()} is not an http:// or https:// URL. Correct it, or add the host to NO_PROXY.`);
}
/** The Basic credentials written into a URL. */
function basicCredentials(url) {
    if (url.username === '' && url.password === '')
        return undefined;
    const pair = new URLSearchParams(`=${`${url.username}:${url.password}`.replace(/[+&]/g, encodeURIComponent)}`).get('');
    return `Basic ${Buffer.from(pair ?? '').toString('base64')}`;
}
function proxyHeaders(proxy) {
    const credentials = basicCredentials(proxy);
    return credentials === undefined ? {} : { 'Proxy-Authorization': credentials };
}
/** Reaches an https: target through a proxy's CONNECT. */
class TunnelAgent extends node_https__WEBPACK_IMPORTED_MODULE_1__.Agent {
    proxy;
    target;
    opening = new Set();
    constructor(proxy, target) {
        super({ keepAlive: true });
        this.proxy = proxy;
        this.target = target;
    }
    createConnection(options, done) {
        const { proxy, target } = this;
        const authority = `${target.hostname}:${portOf(target)}`;
        const finish = (error, stream) => {
            this.opening.delete(tunnel);
            done?.(error && new ProxyError(error), stream);
        };
        const tunnel = (proxy.protocol === 'https:' ? node_https__WEBPACK_IMPORTED_MODULE_1__.request : node_http__WEBPACK_IMPORTED_MODULE_0__.request)({
            ...addressOf(proxy),
            method: 'CONNECT',
            path: authority,
            headers: { Host: authority, ...proxyHeaders(proxy) },
            agent: false,
        });
        this.opening.add(tunnel);
        tunnel.on('error', finish).on('connect', (response, socket) => {
            if (response.statusCode === 200) {
                finish(null, super.createConnection({ ...options, socket }));
                return;
            }
            socket.destroy();
            finish(new Error(`it refused the tunnel with HTTP ${response.statusCode ?? 0}`));
        });
        tunnel.end();
        return undefined;
    }
    destroy() {
        for (const tunnel of this.opening)
            tunnel.destroy();
        super.destroy();
    }
}


/***/ })

};

export const id = 721;
export const ids = [721];
export const modules = {

/***/ 55721:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ auditServer),
  Q: () => (/* binding */ judgeDiscovery)
});

// EXTERNAL MODULE: ./lib/model/check.js
var model_check = __webpack_require__(95625);
// EXTERNAL MODULE: ./lib/model/untested.js
var untested = __webpack_require__(13923);
// EXTERNAL MODULE: ./lib/model/errors.js
var errors = __webpack_require__(73434);
// EXTERNAL MODULE: ./lib/model/text.js
var model_text = __webpack_require__(57798);
// EXTERNAL MODULE: ./lib/results/fold.js
var fold = __webpack_require__(6879);
// EXTERNAL MODULE: ./lib/results/report.js + 1 modules
var report = __webpack_require__(8840);
// EXTERNAL MODULE: ./lib/results/result.js
var result = __webpack_require__(18861);
// EXTERNAL MODULE: ./lib/server/discovery.js + 2 modules
var server_discovery = __webpack_require__(61746);
// EXTERNAL MODULE: ./lib/server/list-changes.js
var list_changes = __webpack_require__(14059);
// EXTERNAL MODULE: ./lib/runner/call-policy.js
var call_policy = __webpack_require__(18255);
// EXTERNAL MODULE: ./lib/runner/confirm-crash.js
var confirm_crash = __webpack_require__(19164);
// EXTERNAL MODULE: ./lib/runner/execute.js
var execute = __webpack_require__(33373);
// EXTERNAL MODULE: ./lib/runner/generate-inputs.js
var generate_inputs = __webpack_require__(27613);
// EXTERNAL MODULE: ./lib/runner/live-audit.js + 1 modules
var live_audit = __webpack_require__(1034);
// EXTERNAL MODULE: ./lib/runner/plan.js
var runner_plan = __webpack_require__(13295);
// EXTERNAL MODULE: ./lib/protocol/inconclusive.js
var inconclusive = __webpack_require__(71426);
;// CONCATENATED MODULE: ./lib/results/condense.js
function keyOf({ check, outcome, reason, scenario, tools }) {
    return [check.id, outcome, scenario, tools?.join(), reason].join('\n');
}
/** The same results without the outcomes that repeat an earlier one. Fuzzing gives thousands that do. */
function condense(results) {
    const seen = new Set();
    const isFirst = (result) => seen.size < seen.add(keyOf(result)).size;
    return results.map((result) => ({
        ...result,
        checks: result.checks?.filter((each) => isFirst(each) || each.findings.length > 0),
    }));
}

// EXTERNAL MODULE: ./lib/server/connections.js
var connections = __webpack_require__(19470);
// EXTERNAL MODULE: ./lib/runner/scenario-result.js
var scenario_result = __webpack_require__(88946);
;// CONCATENATED MODULE: ./lib/runner/run-jobs.js








/** How often the scenarios whose replies were guessed are sent again, each time with more patience. */
const MOST_PATIENT_ROUNDS = 3;
function leftOut(job, why) {
    const { name: scenario } = (0,runner_plan/* runOf */.ng)(job);
    const tools = job.tool && [job.tool.name];
    return {
        checks: job.checks.map((check) => (0,result/* untestedResult */.US)(check, why, { scenario, tools })),
        incomplete: [(0,result/* scenarioKey */.Wd)(scenario, job.tool?.name)],
    };
}
/** Why a refused connection costs only this job; undefined if it ends the audit. */
function excuseFor({ opening }, job, { connections }) {
    const doubt = (0,inconclusive/* inconclusive */.Ni)(opening);
    if (doubt?.reasonCode === 'throttled')
        return doubt;
    // Some HTTP servers hold one session only.
    const second = job.scenario.connection === 'own' && connections.sharedEra !== undefined;
    return second ? (0,untested/* skipped */.hT)('The server takes no second connection.', 'unavailable') : undefined;
}
/** Runs a job into `done`, which keeps what it had if the run is aborted. */
async function runJob(audit, done) {
    const { job, results } = done;
    const { tool } = job;
    try {
        if (tool && job.scenario.calls === 'generated') {
            const { fuzzTool } = await Promise.all(/* import() */[__webpack_require__.e(501), __webpack_require__.e(608), __webpack_require__.e(179), __webpack_require__.e(968)]).then(__webpack_require__.bind(__webpack_require__, 58968));
            for await (const result of fuzzTool(audit, { ...job, tool }))
                results.push(result);
            return;
        }
        const outcome = await (0,confirm_crash/* runScenario */.Ge)(audit.connections, (0,runner_plan/* runOf */.ng)(job, job.inputs[0]));
        done.guessed = outcome.trace.exchanges.some(({ guessed }) => guessed) && !outcome.trace.serverFailure;
        results.push(...(await (0,scenario_result/* resultsOfRun */.Xr)(audit, job.server, outcome)));
    }
    catch (error) {
        const excuse = error instanceof connections/* NoConnection */.CL && excuseFor(error, job, audit);
        if (!excuse)
            throw error;
        results.push(leftOut(job, excuse));
    }
}
/** Once a reply has come after we had moved on, no guess is trusted: those jobs are run again, waiting longer. */
async function repeatGuesses(audit, jobs) {
    const { connections, instance } = audit;
    for (let round = 0; round < MOST_PATIENT_ROUNDS; round++) {
        await connections.current?.connection.awaitLateReplies();
        if (!instance.pace.becomePatient())
            return;
        // More late replies may be on their way on this connection.
        await connections.dropShared();
        for (const [index, { job, guessed }] of jobs.entries()) {
            if (!guessed)
                continue;
            const again = { job, results: [] };
            await runJob(audit, (jobs[index] = again));
            if ((0,scenario_result/* endsAudit */.qz)(again.results))
                return;
        }
    }
}
/** Runs the jobs in order, and appends their results in that order. Returns whether the audit can go on. */
async function runJobs(audit, jobs, results, announce) {
    const done = [];
    const stopped = () => done.some((each) => (0,scenario_result/* endsAudit */.qz)(each.results));
    const troubled = new Set(results.flatMap(({ calls = [] }) => calls.flatMap(({ tool, note }) => (note ? tool : []))));
    try {
        for (const job of jobs) {
            const own = { job, results: [] };
            done.push(own);
            if (job.tool && job.scenario.calls !== 'generated' && troubled.has(job.tool.name)) {
                own.results.push(leftOut(job, (0,untested/* skipped */.hT)('The tool was too slow, was turned away, or crashed the server.', 'unfinished')));
                continue;
            }
            announce(job.tool && job.scenario.calls === 'generated' ? `calling ${job.tool.name}` : (0,runner_plan/* runOf */.ng)(job).name);
            await runJob(audit, own);
            if ((0,scenario_result/* endsAudit */.qz)(own.results))
                return false;
            for (const { calls = [] } of own.results)
                for (const { tool, note } of calls)
                    if (note)
                        troubled.add(tool);
        }
        if (done.some(({ guessed }) => guessed))
            await repeatGuesses(audit, done);
        return !stopped();
    }
    finally {
        for (const each of done)
            results.push(...condense(each.results));
    }
}

// EXTERNAL MODULE: ./lib/runner/static-checks.js
var static_checks = __webpack_require__(97282);
// EXTERNAL MODULE: ./lib/runner/survey.js
var runner_survey = __webpack_require__(15462);
// EXTERNAL MODULE: ./lib/runner/turns.js
var turns = __webpack_require__(32646);
;// CONCATENATED MODULE: ./lib/runner/audit-server.js



















function liveOnes(checks) {
    return checks.filter((check) => check.on === 'trace');
}
/** What the checks make of the traffic of discovery itself. */
async function judgeDiscovery(audit, { eras, refusal }) {
    const results = [];
    for (const [index, server] of audit.servers.entries()) {
        const { handshake, lists } = eras[index] ?? {};
        if (handshake)
            results.push(await (0,scenario_result/* resultOfTrace */.QG)(audit, server, handshake));
        // It is not in the server's era, so no watcher may hold it to that era's rules.
        if (refusal)
            results.push(await (0,scenario_result/* resultOfTrace */.QG)(audit, server, { ...refusal, invalid: true }));
        for (const { outcome } of lists?.values() ?? [])
            results.push(...(await (0,scenario_result/* resultsOfRun */.Xr)(audit, server, outcome)));
    }
    return results;
}
/** Why each tool is not called, or not with a whole set of inputs. */
function toolNotes({ decisions, checks, instance }, generated) {
    const idle = checks.some(({ scenarios }) => scenarios?.some((each) => typeof each !== 'string' && each.calls))
        ? undefined
        : 'No selected suite calls tools.';
    const problems = [...generated].map(([{ name }, { problem }]) => [name, problem]);
    const notes = [...[...decisions].map(([name, refusal = idle]) => [name, refusal]), ...problems];
    return {
        calls: notes.flatMap(([tool, note]) => (note === undefined ? [] : { tool, note })),
        limitations: [...generated].flatMap(([{ name }, { cutShort }]) => cutShort
            ? `The schema of ${(0,model_text/* quote */.hD)(instance.mask(name))} is too intricate for a whole set of inputs.`
            : []),
    };
}
/** Tools that appear once tools are being called may be the work of those calls, so they stay out of the inventory. */
async function lateTools(discovery, { instance, connections }) {
    const known = (0,list_changes/* currentEra */.Cq)(discovery);
    if (!known || !instance.changedLists.has('tools') || connections.sharedEra !== known.era)
        return {};
    const added = (0,list_changes/* namesAdded */.rW)(known, await (0,server_discovery/* readLists */.qZ)(discovery, known, confirm_crash/* runListing */.Gf, ['tools']), 'tools');
    const names = (0,model_text/* listOf */.c3)(added.map((name) => (0,model_text/* quote */.hD)(instance.mask(String(name)), 60)).sort());
    return {
        limitations: added.length > 0 ? [`Tools appeared while others were called, and were not audited: ${names}.`] : [],
    };
}
/** Returns a discovery if the lists changed before any tool was called. */
async function runPlan(audit, plan, round) {
    const { survey, results } = round;
    const { onEvent } = audit.instance.config;
    const announce = (message) => onEvent?.({ type: 'progress', server: survey.name, message: audit.instance.mask(message) });
    results.push({ checks: plan.untested });
    for (const [index, { protocol, calls, closing }] of plan.eras.entries()) {
        if (!(await runJobs(audit, protocol, results, announce)))
            break;
        const changed = index === 0 ? await round.listsChanged() : undefined;
        if (changed)
            return changed;
        if (!(await runJobs(audit, calls, results, announce)))
            break;
        if (calls.length > 0)
            results.push(await lateTools(survey.discovery, audit));
        if (!(await runJobs(audit, closing, results, announce)))
            break;
    }
    return undefined;
}
/** Audits the server as it was surveyed. Returns a discovery if that is out of date. */
async function auditSurveyed(lease, round, alone) {
    const { config, signal } = lease.instance;
    const { survey, results } = round;
    const checks = (0,static_checks/* selectedChecks */.B6)(config);
    const audit = await (0,live_audit/* prepareAudit */.r)(lease, survey, liveOnes(checks));
    if (alone && !(0,scenario_result/* endsAudit */.qz)(results))
        (0,call_policy/* checkNamedTools */.rO)(config.policy, [...audit.decisions.keys()]);
    const generated = await (0,generate_inputs/* generateInputs */.V)(audit, audit.checks.length > 0 ? (0,generate_inputs/* allowedTools */.O)(audit) : []);
    results.push(toolNotes(audit, generated));
    if (config.dryRun) {
        const plan = (0,runner_plan/* planAudit */.Fu)(audit, generated);
        const stop = { message: 'This is a dry run: nothing was checked.', conclusive: true };
        results.push({ server: { plan: (0,runner_plan/* describePlan */.df)(plan) }, checks: plan.untested, stop });
        return undefined;
    }
    const groups = (0,static_checks/* groupsOf */.c1)(checks, config);
    const liveGroups = groups.filter((group) => liveOnes(group).length > 0);
    const spoken = survey.discovery.era !== 'unknown';
    for (const group of groups) {
        results.push(await (0,turns/* inTurns */.g)((0,static_checks/* judgeInventory */.KQ)(survey.inventory, group, config), signal));
        if (group === liveGroups[0])
            results.push(...(await judgeDiscovery(audit, survey.discovery)));
        if (liveGroups.includes(group) && spoken && (0,fold/* fold */.A)(lease.start, results).status === 'audited') {
            // Every suite judges the same generated calls, so they are made once, with the last group.
            const included = (scenario) => scenario.calls === 'generated'
                ? group === liveGroups.at(-1)
                : liveOnes(group).some((check) => (0,model_check/* asksFor */.ev)(check, scenario.name));
            const changed = await runPlan(audit, (0,runner_plan/* planAudit */.Fu)(audit, generated, included), round);
            if (changed)
                return changed;
        }
        if (group === groups.at(-1) || !(0,report/* failsGate */.FW)((0,fold/* fold */.A)(lease.start, results), config))
            continue;
        results.push(static_checks/* STOPPED_FAST */.tE);
        return undefined;
    }
    const rest = spoken
        ? (0,untested/* notApplicable */.hH)('Nothing that it judges came up.')
        : (0,untested/* skipped */.hT)('The server accepts no handshake.', 'unavailable');
    results.push({ checks: audit.checks.map((check) => (0,result/* untestedResult */.US)(check, rest)) });
    return undefined;
}
/** Judges how a server that refused us tells clients to authorize. */
async function auditRefusal(lease, results) {
    const early = (check) => check.scenarios?.some((each) => typeof each !== 'string' && each.beforeAuth);
    const audit = (0,live_audit/* auditAsStranger */.Q)(lease, liveOnes((0,static_checks/* selectedChecks */.B6)(lease.instance.config)).filter(early));
    const { eras } = (0,runner_plan/* planAudit */.Fu)(audit, new Map(), ({ beforeAuth }) => beforeAuth === true);
    for (const job of eras.flatMap(({ closing }) => closing))
        results.push(await (0,scenario_result/* resultOfTrace */.QG)(audit, job.server, await (0,execute/* execute */.g)(audit.connections, (0,runner_plan/* runOf */.ng)(job), { sparing: true })));
}
async function auditUntilListsRest(lease, results, alone) {
    const { config } = lease.instance;
    const later = !config.dryRun && liveOnes((0,static_checks/* selectedChecks */.B6)(config)).length > 0;
    let survey = await (0,runner_survey/* surveyServer */.YB)(lease, { wanted: alone ? config.policy.allowTools : [], later });
    for (let changes = 0;; changes++) {
        const { discovery } = survey;
        const listsChanged = async () => {
            const changed = await (0,list_changes/* followListChanges */.vH)(discovery, confirm_crash/* runListing */.Gf);
            if (!changed || changes < runner_survey/* MOST_LIST_CHANGES */.vD - 1)
                return changed;
            results.push({
                limitations: ['Its lists kept changing, so they are audited as they were at one moment.'],
            });
            return undefined;
        };
        results.splice(0, Infinity, ...survey.results);
        const changed = await auditSurveyed(lease, { survey, results, listsChanged }, alone);
        if (!changed)
            return;
        survey = await (0,runner_survey/* surveyOf */.yj)(changed, lease);
    }
}
/** Audits one live server, appending its results. With `alone`, every `--allow-tool` must be one of its tools. */
async function auditServer(lease, results, alone) {
    try {
        await auditUntilListsRest(lease, results, alone);
    }
    catch (error) {
        if (!(error instanceof errors/* IncompleteError */.j$) || error.status !== 'needs-auth' || lease.instance.config.dryRun)
            throw error;
        results.push({ stop: error });
        await auditRefusal(lease, results).catch((later) => {
            if (!(later instanceof errors/* IncompleteError */.j$))
                throw later;
        });
    }
}


/***/ }),

/***/ 27613:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ allowedTools),
/* harmony export */   V: () => (/* binding */ generateInputs)
/* harmony export */ });
/* harmony import */ var _turns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32646);

function generate(tool, { seed, examples, probeUrl }, fuzzer) {
    const plan = fuzzer.planInputs(tool, { seed, examples });
    if ('problem' in plan)
        return { inputs: [], urlInputs: [], problem: plan.problem };
    const withUrl = probeUrl === undefined ? [] : fuzzer.argumentsWith(tool, probeUrl);
    return { inputs: plan.inputs, urlInputs: withUrl.map((input) => input.arguments), cutShort: plan.cutShort };
}
function* generateAll(tools, config, fuzzer) {
    // A tool that both eras list is generated for once.
    const bySchema = new Map();
    const byTool = new Map();
    for (const tool of tools) {
        const key = JSON.stringify([tool.name, tool.inputSchema]);
        const inputs = bySchema.get(key) ?? generate(tool, config, fuzzer);
        bySchema.set(key, inputs);
        byTool.set(tool, inputs);
        yield;
    }
    return byTool;
}
/** The tools that the policy allows, in each era. Of two with one name, the last stands for both. */
function allowedTools({ servers, decisions }) {
    return servers.flatMap(({ inventory }) => {
        const tools = inventory.tools.filter(({ name }) => decisions.get(name) === undefined);
        return [...new Map(tools.map((tool) => [tool.name, tool])).values()];
    });
}
/** The generator is loaded only when there is a tool to call. */
async function generateInputs({ instance }, tools) {
    if (tools.length === 0)
        return new Map();
    return (0,_turns_js__WEBPACK_IMPORTED_MODULE_0__/* .inTurns */ .g)(generateAll(tools, instance.config, await Promise.all(/* import() */[__webpack_require__.e(501), __webpack_require__.e(608), __webpack_require__.e(179)]).then(__webpack_require__.bind(__webpack_require__, 89179))), instance.signal);
}


/***/ }),

/***/ 20561:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ outOfScope),
/* harmony export */   M0: () => (/* binding */ wordedSafely),
/* harmony export */   T7: () => (/* binding */ judgeTrace),
/* harmony export */   jv: () => (/* binding */ doubtsIn)
/* harmony export */ });
/* harmony import */ var _model_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13923);
/* harmony import */ var _model_check_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95625);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50412);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65268);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7687);
/* harmony import */ var _protocol_inconclusive_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71426);
/* harmony import */ var _results_result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18861);






const TRANSPORT_NAMES = { stdio: 'stdio', http: 'Streamable HTTP', sse: 'HTTP+SSE' };
const SERVER_FAILED = (0,_model_check_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .hT)('The server crashed or hung during its scenario.', 'server-failed');
/** Why the check does not apply to this server; undefined if it does. */
function outOfScope({ scope = {} }, server) {
    const { era, transports, since, until } = scope;
    if (era !== undefined && era !== server.era)
        return (0,_model_check_js__WEBPACK_IMPORTED_MODULE_4__/* .notApplicable */ .hH)(`It applies to the ${era} era only.`);
    if (transports && !transports.includes(server.transport))
        return (0,_model_check_js__WEBPACK_IMPORTED_MODULE_4__/* .notApplicable */ .hH)(`It does not apply to ${TRANSPORT_NAMES[server.transport]}.`);
    const outside = (since !== undefined && server.version < since) || (until !== undefined && server.version > until);
    return outside ? (0,_model_check_js__WEBPACK_IMPORTED_MODULE_4__/* .notApplicable */ .hH)(`It does not apply to revision ${server.version}.`) : undefined;
}
/** The exchanges whose replies say nothing, and why. */
const doubtsIn = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)(({ exchanges }) => new Map(exchanges.flatMap((exchange) => {
    const doubt = (0,_protocol_inconclusive_js__WEBPACK_IMPORTED_MODULE_2__/* .inconclusive */ .Ni)(exchange);
    return doubt ? [[exchange, doubt]] : [];
})));
/**
 * With an inconclusive reply in the trace, nothing passes. A fault stands if a conclusive exchange shows it, or if the
 * check watches the form of whatever is sent.
 */
function despiteDoubt(judgement, check, trace, doubt) {
    const seen = (0,_model_check_js__WEBPACK_IMPORTED_MODULE_6__/* .isUntested */ .Lc)(judgement) ? [] : [...judgement];
    const standing = seen.filter(({ exchange }) => check.watches ?? (exchange && !doubtsIn(trace).has(exchange)));
    if (standing.length > 0)
        return standing;
    const irrelevant = (0,_model_check_js__WEBPACK_IMPORTED_MODULE_6__/* .isUntested */ .Lc)(judgement) && judgement.outcome === 'not-applicable' && check.watches !== undefined;
    return irrelevant ? judgement : doubt;
}
/** What one check makes of a trace; undefined if the trace is none of its business. */
function judgeTrace(check, trace, server) {
    const own = (0,_model_check_js__WEBPACK_IMPORTED_MODULE_6__/* .asksFor */ .ev)(check, trace.name);
    const watching = check.watches === 'all' || (check.watches === 'valid' && !trace.invalid);
    if ((!own && !watching) || outOfScope(check, server))
        return undefined;
    const { call, serverFailure, cutShort } = trace;
    const doubt = [...doubtsIn(trace).values()].find(({ reasonCode }) => reasonCode !== check.examines) ?? cutShort;
    const subject = own && call ? { kind: 'tool', name: call.tool } : _model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .WHOLE_SERVER */ .Ii;
    const judge = () => {
        if (serverFailure)
            return check.watches === 'all' ? check.judge({ trace, server }) : SERVER_FAILED;
        const judgement = check.judge({ trace, server });
        return doubt ? despiteDoubt(judgement, check, trace, doubt) : judgement;
    };
    const result = (0,_results_result_js__WEBPACK_IMPORTED_MODULE_3__/* .runJudge */ .Rw)(check, judge, subject);
    // What a watcher could not see in another check's scenario was never its own work.
    if (!own && check.watches !== 'all' && result.outcome === 'skipped' && (serverFailure ?? doubt))
        return undefined;
    return {
        ...result,
        scenario: trace.name,
        ...(call && { tools: [call.tool], needsSuccess: !trace.invalid }),
    };
}
/** A copy in which what the server sent is masked. Shared parts stay shared, since judges compare them. */
function maskedTrace(trace, secrets) {
    const copies = new Map(trace.exchanges.map(({ step }) => [step, step]));
    const copy = (value) => {
        if (typeof value === 'string')
            return secrets.mask(value, true);
        if (typeof value !== 'object' || value === null)
            return value;
        if (copies.has(value))
            return copies.get(value);
        const entries = Object.entries(value).map(([key, item]) => [secrets.mask(key, true), copy(item)]);
        copies.set(value, (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries));
        return copies.get(value);
    };
    return { ...trace, exchanges: copy(trace.exchanges), frames: copy(trace.frames) };
}
/**
 * A judge cuts what it quotes, and a cut secret is no longer recognized. So what is wrong is decided on the reply as
 * it came, since a mask could itself break a schema, and the words are taken from a second look at a masked copy.
 */
function wordedSafely(draft, check, trace, server, { secrets, inventory }) {
    const masked = maskedTraces.get(trace) ?? maskedTrace(trace, secrets);
    maskedTraces.set(trace, masked);
    const keyOf = ({ key }) => secrets.mask(key, true);
    const alike = judgeTrace(check, masked, { ...server, inventory })?.findings.filter((other) => keyOf(other) === keyOf(draft) && other.severity === draft.severity);
    const { message, expected, actual } = alike?.[0] ?? draft;
    return { ...draft, message, expected, actual };
}
const maskedTraces = new WeakMap();


/***/ }),

/***/ 13295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ planAudit),
/* harmony export */   df: () => (/* binding */ describePlan),
/* harmony export */   ng: () => (/* binding */ runOf)
/* harmony export */ });
/* harmony import */ var _model_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13923);
/* harmony import */ var _model_check_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95625);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50412);
/* harmony import */ var _protocol_programs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42459);
/* harmony import */ var _results_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18861);
/* harmony import */ var _call_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18255);
/* harmony import */ var _judge_trace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20561);






function runOf({ scenario, variant, server, wire, tool }, input) {
    const given = tool && input && { tool, arguments: input.arguments };
    const call = given && {
        tool: tool.name,
        arguments: input.arguments,
        valid: input.valid,
        mustReject: input.mustReject,
        fault: input.fault,
    };
    return {
        name: variant === '' ? scenario.name : `${scenario.name}:${variant}`,
        era: server.era,
        connection: scenario.connection ?? 'shared',
        invalid: scenario.invalid,
        disruptive: scenario.disruptive,
        call,
        program: () => (0,_protocol_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programOf */ .oQ)(scenario.steps({ server, wire, call: given }, variant)),
    };
}
function whyNoCalls({ instance: { config, target }, decisions }) {
    if (decisions.size === 0)
        return (0,_model_check_js__WEBPACK_IMPORTED_MODULE_4__/* .notApplicable */ .hH)('It lists no tools.');
    if ((0,_call_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .allowsCalls */ .U7)(config.policy))
        return (0,_model_check_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .hT)("It needs a tool call, but no tool could be called. Each tool's entry says why.", 'needs-option');
    const authorization = 'url' in target && !config.policy.authorized ? ', with --authorized' : '';
    return (0,_model_check_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .hT)(`It needs a tool call: pass --allow-read-only or --allow-tool NAME${authorization}.`, 'needs-option');
}
/** The tools and inputs that a scenario runs on. */
function callsFor({ calls, disruptive = false }, server, generated, audit) {
    const { target, config } = audit.instance;
    const callable = calls ? server.inventory.tools.filter((tool) => generated.get(tool)?.inputs.length) : [];
    if (calls === 'probe-url' && config.probeUrl === undefined)
        return (0,_model_check_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .hT)('It needs --probe-url URL, and an allowed tool.', 'needs-option');
    if (calls && callable.length === 0)
        return whyNoCalls(audit);
    const refusal = (0,_call_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .trafficRefusal */ .kc)(target, config.policy, disruptive);
    if (refusal !== undefined)
        return (0,_model_check_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .hT)(refusal, 'needs-option');
    if (!calls)
        return [{ inputs: [] }];
    const sampled = config.suites?.includes('fuzz') === false;
    const all = callable.flatMap((tool) => {
        const { inputs = [], urlInputs = [] } = generated.get(tool) ?? {};
        const asValid = (input) => [
            { arguments: input, valid: true, mustReject: false, origin: 'systematic' },
        ];
        if (calls === 'probe-url')
            return urlInputs.map((input) => ({ tool, inputs: asValid(input) }));
        // A tool is fuzzed in the first era that lists it. One call in the other shows that era's result shapes.
        const first = audit.servers.find(({ inventory }) => inventory.tools.some(({ name }) => name === tool.name));
        const fuzzed = calls === 'generated' && first === server;
        return [{ tool, inputs: fuzzed && !sampled ? inputs : inputs.slice(0, 1), sampled: fuzzed && sampled }];
    });
    return all.length > 0 ? all : (0,_model_check_js__WEBPACK_IMPORTED_MODULE_4__/* .notApplicable */ .hH)('No allowed tool has a URL or path parameter.');
}
/** The listed tools that are not called, by reason. */
function uncalled(server, generated, { decisions }) {
    const reasonFor = (tool) => decisions.get(tool.name) ?? generated.get(tool)?.problem;
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(server.inventory.tools, reasonFor)].map(([reason, tools]) => ({
        tools: tools.map(({ name }) => name),
        why: (0,_model_check_js__WEBPACK_IMPORTED_MODULE_4__/* .skipped */ .hT)(reason, generated.has(tools[0]) ? 'undecided' : 'needs-option'),
    }));
}
function planScenario(scenario, server, checks, generated, audit) {
    const jobs = [];
    const untested = [];
    const leaveOut = (why, name = scenario.name, tools) => untested.push(...checks.map((check) => (0,_results_result_js__WEBPACK_IMPORTED_MODULE_1__/* .untestedResult */ .US)(check, why, { scenario: name, tools })));
    // Planning runs the scenario's own code, so a throw in it counts against its checks alone.
    try {
        const calls = callsFor(scenario, server, generated, audit);
        const variants = scenario.variants?.(server) ?? [''];
        if (!Array.isArray(calls))
            leaveOut(calls);
        else if (variants.length === 0)
            leaveOut((0,_model_check_js__WEBPACK_IMPORTED_MODULE_4__/* .notApplicable */ .hH)('The server offers nothing that it applies to.'));
        const wire = audit.wireFor(server.era);
        for (const call of Array.isArray(calls) ? calls : []) {
            for (const variant of variants) {
                const job = { scenario, variant, server, wire, checks, ...call };
                const run = runOf(job, job.inputs[0]);
                const first = run.program().next();
                if (!first.done)
                    jobs.push({ ...job, messages: first.value.length });
                else if (first.value)
                    leaveOut(first.value, run.name, job.tool && [job.tool.name]);
            }
        }
        if (jobs.length > 0 && scenario.calls === 'generated')
            for (const { tools, why } of uncalled(server, generated, audit))
                leaveOut(why, scenario.name, tools);
        return { jobs, untested };
    }
    catch (error) {
        return { jobs: [], untested: checks.map((check) => (0,_results_result_js__WEBPACK_IMPORTED_MODULE_1__/* .erroredResult */ .d4)(check, error)) };
    }
}
/** The gentle before the disruptive, and what uses up the shared connection or needs another one last. */
const ORDER = ['first', 'gentle', 'disruptive', 'first-call', 'fuzzing', 'call', 'last', 'separate'];
const PHASES = {
    protocol: ORDER.slice(0, 3),
    calls: ORDER.slice(3, 6),
    closing: ORDER.slice(6),
};
function placeOf({ connection = 'shared', calls, beforeFuzzing, disruptive, }) {
    if (connection === 'first' || connection === 'last')
        return connection;
    if (connection !== 'shared')
        return 'separate';
    if (!calls)
        return disruptive ? 'disruptive' : 'gentle';
    return calls === 'generated' ? 'fuzzing' : beforeFuzzing ? 'first-call' : 'call';
}
/** The traffic that the audit's checks need. Only the scenarios that are `included` are planned. */
function planAudit(audit, generated, included = () => true) {
    const plan = { eras: [], untested: [] };
    for (const server of audit.servers) {
        const checks = audit.checks.filter((check) => {
            const why = (0,_judge_trace_js__WEBPACK_IMPORTED_MODULE_3__/* .outOfScope */ .G7)(check, server);
            if (why)
                plan.untested.push((0,_results_result_js__WEBPACK_IMPORTED_MODULE_1__/* .untestedResult */ .US)(check, why));
            return !why;
        });
        const scenarios = checks
            .flatMap((check) => check.scenarios ?? [])
            .filter((each) => typeof each !== 'string');
        const planned = [...new Set(scenarios)].filter(included).map((scenario) => {
            const asking = checks.filter((check) => (0,_model_check_js__WEBPACK_IMPORTED_MODULE_6__/* .asksFor */ .ev)(check, scenario.name));
            return planScenario(scenario, server, asking, generated, audit);
        });
        plan.untested.push(...planned.flatMap(({ untested }) => untested));
        const jobs = planned.flatMap((each) => each.jobs);
        const jobsIn = (phase) => PHASES[phase].flatMap((place) => jobs.filter(({ scenario }) => placeOf(scenario) === place));
        const era = { protocol: jobsIn('protocol'), calls: jobsIn('calls'), closing: jobsIn('closing') };
        if (server.era === audit.connections.sharedEra)
            plan.eras.unshift(era);
        else
            plan.eras.push(era);
    }
    return plan;
}
function describePlan({ eras }) {
    return eras
        .flatMap(({ protocol, calls, closing }) => [...protocol, ...calls, ...closing])
        .map((job) => ({
        name: runOf(job).name,
        era: job.server.era,
        ...(job.tool && { tool: job.tool.name }),
        messages: job.messages * Math.max(job.inputs.length, 1),
        checks: job.checks.map(({ id }) => id),
    }));
}


/***/ }),

/***/ 88946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QG: () => (/* binding */ resultOfTrace),
/* harmony export */   Xr: () => (/* binding */ resultsOfRun),
/* harmony export */   qz: () => (/* binding */ endsAudit)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57798);
/* harmony import */ var _protocol_replies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46704);
/* harmony import */ var _results_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18861);
/* harmony import */ var _judge_trace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20561);
/* harmony import */ var _saved_case_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81290);





const AS_IT_IS = (draft, _check, trace) => Promise.resolve([draft, trace]);
/** The draft with its scenario, its input and its case. */
function withEvidence([draft, trace], check, server, { start: { secrets }, maskedInventory: inventory, instance, decisions }) {
    return {
        ...(0,_judge_trace_js__WEBPACK_IMPORTED_MODULE_3__/* .wordedSafely */ .M0)(draft, check, trace, server, { secrets, inventory }),
        input: draft.input ?? trace.call?.arguments,
        scenario: (0,_results_result_js__WEBPACK_IMPORTED_MODULE_2__/* .scenarioKey */ .Wd)(trace.name, trace.call?.tool),
        ...(0,_saved_case_js__WEBPACK_IMPORTED_MODULE_4__/* .caseFor */ .Ev)(trace, instance.target, secrets, decisions),
    };
}
function callsIn({ call, exchanges, invalid }, { instance }) {
    const replies = exchanges.filter(({ step }) => step.method === 'tools/call').map(({ reply }) => reply);
    if (!call || replies.length === 0)
        return [];
    const refused = call.valid && !invalid ? replies.find((reply) => !(0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .completed */ .so)(reply)) : undefined;
    return [
        {
            tool: call.tool,
            sent: replies.length,
            succeeded: replies.filter(_protocol_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .completed */ .so).length,
            refusal: refused && (0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .describeWithText */ .T0)(refused, instance.mask),
        },
    ];
}
/** What every check makes of one trace. */
async function resultOfTrace(audit, server, trace, refine = AS_IT_IS) {
    const checks = [];
    for (const check of audit.checks) {
        const result = (0,_judge_trace_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeTrace */ .T7)(check, trace, server);
        if (!result)
            continue;
        const findings = new Map();
        for (const draft of result.findings) {
            const cause = `${draft.severity} ${draft.key}`;
            const refined = findings.has(cause) ? undefined : await refine(draft, check, trace);
            if (refined)
                findings.set(cause, withEvidence(refined, check, server, audit));
        }
        checks.push({ ...result, findings: [...findings.values()] });
    }
    const whole = (0,_judge_trace_js__WEBPACK_IMPORTED_MODULE_3__/* .doubtsIn */ .jv)(trace).size === 0 && !trace.cutShort && !trace.serverFailure;
    return {
        checks,
        calls: callsIn(trace, audit),
        incomplete: whole ? [] : [(0,_results_result_js__WEBPACK_IMPORTED_MODULE_2__/* .scenarioKey */ .Wd)(trace.name, trace.call?.tool)],
    };
}
/** The results of one run of a scenario, and of whatever confirming a crash showed. */
async function resultsOfRun(audit, server, { trace, culprit, unconfirmed, lost }, refine) {
    const results = culprit ? [await resultOfTrace(audit, server, culprit, refine)] : [];
    results.push(await resultOfTrace(audit, server, trace, refine));
    const during = trace.call
        ? `a call of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(audit.instance.mask(trace.call.tool))}`
        : `the scenario ${trace.name}`;
    if (unconfirmed) {
        results.push({
            limitations: [
                `The server failed once around ${during} (${unconfirmed.detail}), but not again on a fresh start.`,
            ],
            incomplete: [(0,_results_result_js__WEBPACK_IMPORTED_MODULE_2__/* .scenarioKey */ .Wd)(trace.name, trace.call?.tool)],
        });
    }
    if (lost) {
        const message = `The server crashed or hung during ${during}, and was not started here. Pass --start "COMMAND" to let the audit restart it and go on.`;
        results.push({ stop: { message, conclusive: true } });
    }
    return results;
}
/** Whether the audit cannot go on after these results. */
function endsAudit(results) {
    return results.some(({ stop }) => stop !== undefined);
}


/***/ })

};

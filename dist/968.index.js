export const id = 968;
export const ids = [968];
export const modules = {

/***/ 58968:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fuzzTool: () => (/* binding */ fuzzTool)
/* harmony export */ });
/* harmony import */ var _fuzz_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89179);
/* harmony import */ var _model_check_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13923);
/* harmony import */ var _protocol_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42459);
/* harmony import */ var _results_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18861);
/* harmony import */ var _confirm_crash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19164);
/* harmony import */ var _judge_trace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20561);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13295);
/* harmony import */ var _scenario_result_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88946);
// Running one scenario on each of a tool's generated inputs, and shrinking those that fail.








const SHRINK_BUDGET = 50;
const MOST_UNANSWERED = 2;
/** Each crash costs two restarts. */
const MOST_CRASHES = 6;
/** Calls that were turned away before they reached the tool, although we waited. */
const MOST_TURNED_AWAY = 3;
/** A call is slow past this share of the timeout, and a tool's slow calls may take this many timeouts in all. */
const SLOW_SHARE = 0.1;
const SLOW_ALLOWANCE = 2;
const TOO_SLOW = (0,_model_check_js__WEBPACK_IMPORTED_MODULE_7__/* .skipped */ .hT)('Its calls stopped early, because it is slow to answer.', 'unfinished');
const KEEPS_CRASHING = (0,_model_check_js__WEBPACK_IMPORTED_MODULE_7__/* .skipped */ .hT)('Its calls stopped early, because it keeps crashing the server.', 'server-failed');
const OUT_OF_PATIENCE = (0,_model_check_js__WEBPACK_IMPORTED_MODULE_7__/* .skipped */ .hT)('Its calls stopped early, because the server asked for too many waits.', 'throttled');
const AVOIDED = (0,_model_check_js__WEBPACK_IMPORTED_MODULE_7__/* .skipped */ .hT)('Some inputs were left out, because one argument keeps crashing the server.', 'server-failed');
function wentUnanswered({ exchanges, serverFailure }) {
    return serverFailure?.kind === 'hang' || exchanges[0]?.reply.kind === 'silence';
}
/** A crash that came after the reply is given time to come again. */
function settleFor({ serverFailure, exchanges }) {
    return serverFailure && exchanges[0]?.reply.kind !== 'closed' ? 4 * _confirm_crash_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTLE_MS */ .lR : 0;
}
/** What a tool says about its own backend is no reason to stop: other inputs may fail before they get there. */
function turnedAway(trace) {
    return [...(0,_judge_trace_js__WEBPACK_IMPORTED_MODULE_4__/* .doubtsIn */ .jv)(trace)].find(([{ reply }, { reasonCode }]) => reasonCode === 'throttled' || (reply.http?.status ?? 0) >= 400)?.[1];
}
class ToolFuzzer {
    audit;
    job;
    /** It may grow while it is walked. */
    inputs;
    causes;
    found = new Map();
    counts = { unanswered: 0, crashes: 0, slowMs: 0, turnedAway: 0 };
    refusal;
    /** A server that we did not start went down while an input was shrunk. */
    lost;
    constructor(audit, job) {
        this.audit = audit;
        this.job = job;
        this.inputs = [...job.inputs];
        this.causes = new _fuzz_index_js__WEBPACK_IMPORTED_MODULE_0__.CrashCauses(job.tool, job.inputs[0]?.arguments ?? {});
    }
    async *run() {
        const { connections, instance } = this.audit;
        const { era } = this.job.server;
        for (const [index, planned] of this.inputs.entries()) {
            const enough = this.whyStop(index);
            if (enough)
                return enough;
            const input = this.causes.adapt(planned);
            if (!input)
                continue;
            await connections.shared(era);
            const clock = () => performance.now() - instance.backoff.waitedMs;
            const began = clock();
            const outcome = await (0,_confirm_crash_js__WEBPACK_IMPORTED_MODULE_3__/* .runScenario */ .Ge)(connections, (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .runOf */ .ng)(this.job, input));
            const { trace } = outcome;
            const results = await this.judge(outcome, !this.count(outcome, clock() - began));
            yield* results;
            if ((0,_scenario_result_js__WEBPACK_IMPORTED_MODULE_6__/* .endsAudit */ .qz)(results))
                return undefined;
            const doomed = index === 0 && trace.serverFailure?.kind === 'crash' && instance.launcher.restartable;
            if (doomed && !(await this.causes.rebase(this.inputs, this.survivalAfter(trace))))
                this.counts.crashes = MOST_CRASHES;
            // Work that goes on after its cancellation would be held against the next call.
            if (wentUnanswered(trace) && instance.transport === 'stdio')
                await connections.dropShared();
        }
        if (connections.sharedEra === era) {
            // A crash can come just after the last reply.
            const idle = { name: 'idle', era, connection: 'shared', program: () => (0,_protocol_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .programOf */ .oQ)([]) };
            const outcome = await (0,_confirm_crash_js__WEBPACK_IMPORTED_MODULE_3__/* .runScenario */ .Ge)(connections, idle, { settleMs: _confirm_crash_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTLE_MS */ .lR / 3 });
            if (outcome.culprit ?? outcome.unconfirmed ?? outcome.trace.serverFailure)
                yield* await this.judge(outcome, true);
        }
        return this.causes.avoidsArguments ? AVOIDED : undefined;
    }
    whyStop(index) {
        const { unanswered, crashes, slowMs, turnedAway } = this.counts;
        const { config, backoff } = this.audit.instance;
        if (unanswered >= MOST_UNANSWERED || slowMs >= SLOW_ALLOWANCE * config.timeoutMs)
            return TOO_SLOW;
        if (crashes >= MOST_CRASHES)
            return KEEPS_CRASHING;
        if (turnedAway >= MOST_TURNED_AWAY)
            return this.refusal;
        return backoff.exhausted && index > 0 ? OUT_OF_PATIENCE : undefined;
    }
    /** Returns whether the call was slow. */
    count({ trace, culprit, unconfirmed }, elapsedMs) {
        const { counts } = this;
        const failure = trace.serverFailure ?? culprit?.serverFailure ?? unconfirmed;
        const slow = !failure && elapsedMs > SLOW_SHARE * this.audit.instance.config.timeoutMs;
        if (slow)
            counts.slowMs += elapsedMs;
        if (failure)
            counts.crashes += culprit || failure.kind === 'hang' ? MOST_CRASHES : 1;
        if (wentUnanswered(trace))
            counts.unanswered++;
        this.refusal = turnedAway(trace);
        // Each throttled call has cost a long wait, whatever came between them.
        if (this.refusal)
            counts.turnedAway++;
        else if (trace.call?.valid)
            counts.turnedAway = 0;
        return slow;
    }
    async judge(outcome, shrinks) {
        const { audit, job, found } = this;
        const results = await (0,_scenario_result_js__WEBPACK_IMPORTED_MODULE_6__/* .resultsOfRun */ .Xr)(audit, job.server, outcome, async (draft, check, trace) => {
            // Which crash this is shows only once it is explained.
            if (!(0,_results_result_js__WEBPACK_IMPORTED_MODULE_2__/* .isNews */ .Ms)(found, draft) && !(shrinks && trace.serverFailure))
                return undefined;
            const kept = shrinks
                ? await this.explain(draft, check, trace)
                : [draft, trace];
            found.set(kept[0].key, kept[0]);
            return kept;
        });
        return this.lost ? [...results, ...(await (0,_scenario_result_js__WEBPACK_IMPORTED_MODULE_6__/* .resultsOfRun */ .Xr)(audit, job.server, this.lost))] : results;
    }
    survivalAfter(crash) {
        return async (input) => {
            const run = (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .runOf */ .ng)(this.job, { arguments: input, valid: true, mustReject: false, origin: 'random' });
            const { trace } = await (0,_confirm_crash_js__WEBPACK_IMPORTED_MODULE_3__/* .executeAndRecover */ .Rl)(this.audit.connections, run, { settleMs: settleFor(crash) });
            return trace.serverFailure === undefined;
        };
    }
    /** The same finding on the smallest input that still shows it. */
    async minimize(first, check, trace) {
        const { connections, instance } = this.audit;
        const { server } = this.job;
        const { call, serverFailure } = trace;
        const tool = server.inventory.tools.find(({ name }) => name === call?.tool);
        let best = [first, trace];
        if (!call || !tool || wentUnanswered(trace) || (serverFailure && !instance.launcher.restartable))
            return best;
        const settleMs = settleFor(trace);
        let stalled = false;
        const stillFails = async (candidate) => {
            const repeats = tool.name === this.job.tool.name && this.causes.repeats(candidate.arguments);
            if (stalled || this.lost || repeats)
                return false;
            const outcome = await (0,_confirm_crash_js__WEBPACK_IMPORTED_MODULE_3__/* .executeAndRecover */ .Rl)(connections, (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .runOf */ .ng)({ ...this.job, tool }, candidate), {
                settleMs,
            });
            if (outcome.lost)
                this.lost = outcome;
            stalled = wentUnanswered(outcome.trace) || turnedAway(outcome.trace) !== undefined;
            const same = (0,_judge_trace_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeTrace */ .T7)(check, outcome.trace, server)?.findings.find(({ key, severity }) => key === first.key && severity === first.severity);
            if (same)
                best = [same, outcome.trace];
            return same !== undefined;
        };
        await (0,_fuzz_index_js__WEBPACK_IMPORTED_MODULE_0__.shrink)(tool, { ...call, origin: 'random' }, stillFails, SHRINK_BUDGET);
        return best;
    }
    /** Minimizes a finding, and for a crash names the argument that it depends on. A known crash is not shrunk again. */
    async explain(first, check, trace) {
        const { causes, job } = this;
        const { call, serverFailure } = trace;
        if (call?.tool !== job.tool.name ||
            serverFailure?.kind !== 'crash' ||
            !this.audit.instance.launcher.restartable)
            return this.minimize(first, check, trace);
        const survives = this.survivalAfter(trace);
        const causesBefore = causes.count;
        const known = await causes.recognize(call.arguments, survives);
        if (known && call.valid)
            causes.avoid(known);
        const [draft, least] = known ? [first, trace] : await this.minimize(first, check, trace);
        const leastCall = least.call ?? call;
        const cause = known ?? (await causes.learn(leastCall.arguments, survives));
        // Shrinking can stray into another bug. The input then gets a second turn, with that one known.
        if (causes.count > causesBefore && least !== trace && !(await causes.recognize(call.arguments, survives)))
            this.inputs.push({ ...call, origin: 'systematic' });
        const explained = { ...least, call: { ...leastCall, cause } };
        return [(0,_judge_trace_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeTrace */ .T7)(check, explained, job.server)?.findings[0] ?? draft, explained];
    }
}
/** Calls one tool with each input, one at a time. */
async function* fuzzTool(audit, job) {
    const { name: tool } = job.tool;
    const scenario = job.scenario.name;
    const cutShort = yield* new ToolFuzzer(audit, job).run();
    if (cutShort || job.sampled)
        yield { incomplete: [(0,_results_result_js__WEBPACK_IMPORTED_MODULE_2__/* .scenarioKey */ .Wd)(scenario, tool)] };
    if (!cutShort)
        return;
    yield {
        calls: [{ tool, note: cutShort.reason }],
        checks: job.checks.map((check) => (0,_results_result_js__WEBPACK_IMPORTED_MODULE_2__/* .untestedResult */ .US)(check, cutShort, { scenario, tools: [tool] })),
    };
}


/***/ })

};

export const id = 441;
export const ids = [441];
export const modules = {

/***/ 21441:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkTraffic: () => (/* binding */ checkTraffic),
/* harmony export */   record: () => (/* binding */ record),
/* harmony export */   replayRecording: () => (/* binding */ replayRecording),
/* harmony export */   withServer: () => (/* binding */ withServer)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73434);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7687);
/* harmony import */ var _protocol_replies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46704);
/* harmony import */ var _protocol_throttling_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97589);
/* harmony import */ var _transport_frames_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95955);
/* harmony import */ var _server_diagnose_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33035);
/* harmony import */ var _call_gate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55266);
/* harmony import */ var _call_policy_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18255);
/* harmony import */ var _fleet_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(48643);
/* harmony import */ var _live_audit_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1034);
/* harmony import */ var _saved_case_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(81290);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(15462);













/** A recording sends nothing but its own lines, so silence is established by waiting this long. */
const SILENCE_MS = 250;
/** Refuses, before any request, steps that the policy does not allow for this target. */
function checkTraffic(steps, target, config, disruptive = false) {
    (0,_call_policy_js__WEBPACK_IMPORTED_MODULE_8__/* .checkPolicy */ .hM)(config.policy, [target]);
    const refusal = (0,_call_policy_js__WEBPACK_IMPORTED_MODULE_8__/* .trafficRefusal */ .kc)(target, config.policy, disruptive || steps.some(_saved_case_js__WEBPACK_IMPORTED_MODULE_11__/* .isRough */ .o6));
    if (refusal !== undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(refusal);
}
/** Runs work on one target, with its secrets masked in any error. */
async function withServer({ target, secrets }, config, work) {
    const start = (0,_fleet_js__WEBPACK_IMPORTED_MODULE_9__.resultsBeforeStart)(target, (0,_fleet_js__WEBPACK_IMPORTED_MODULE_9__.secretsOf)({ entries: [target], secrets }));
    try {
        return await (0,_fleet_js__WEBPACK_IMPORTED_MODULE_9__.underDeadline)(config, ({ signal }) => (0,_fleet_js__WEBPACK_IMPORTED_MODULE_9__.withLease)(target, start, config, signal, work));
    }
    catch (error) {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IncompleteError */ .j$ || error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb)
            error.message = start.secrets.mask(error.message);
        throw error;
    }
}
/** The same bytes go again only where the server turned them away unread. */
async function sendVerbatim(instance, connection, step) {
    const brief = step.expect === 'maybe' && instance.transport !== 'http';
    const waitOut = instance.backoff.forStep();
    for (;;) {
        const exchange = await connection.exchange(step, {
            barrier: false,
            timeoutMs: brief ? SILENCE_MS : undefined,
        });
        const { http } = exchange.reply;
        if (!http || !(0,_protocol_throttling_js__WEBPACK_IMPORTED_MODULE_4__/* .throttlingByStatus */ .T1)(http) || !(await waitOut(exchange)))
            return exchange;
    }
}
async function sendAll(lease, steps) {
    const { instance, gate, start } = lease;
    // The gate needs the tool list, and an HTTP target needs its transport found out.
    if (instance.transport !== 'stdio' || steps.some(_call_gate_js__WEBPACK_IMPORTED_MODULE_7__/* .mayCallTool */ .Q)) {
        const { connections, decisions } = await (0,_live_audit_js__WEBPACK_IMPORTED_MODULE_10__/* .prepareAudit */ .r)(lease, await (0,_survey_js__WEBPACK_IMPORTED_MODULE_12__/* .surveyServer */ .YB)(lease), []);
        (0,_call_policy_js__WEBPACK_IMPORTED_MODULE_8__/* .checkNamedTools */ .rO)(instance.config.policy, [...decisions.keys()]);
        await connections.dropShared();
    }
    for (const step of steps)
        gate.check(step);
    const era = steps[0]?.http?.headers?.['Mcp-Method'] === undefined ? 'legacy' : 'modern';
    const { connection } = await instance.connect(era);
    connection.allowForStartup(instance.config.startupMs);
    const exchanges = [];
    for (const step of steps)
        exchanges.push(await sendVerbatim(instance, connection, step));
    const [first] = exchanges;
    if (first?.reply.kind === 'closed' && first.reply.code)
        throw (0,_server_diagnose_js__WEBPACK_IMPORTED_MODULE_6__/* .diagnose */ .h)(instance, first);
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(SILENCE_MS);
    const frames = new Set(connection.endTrace());
    const recorded = exchanges.map(({ step, reply, frames: own }) => {
        const frame = (0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_3__/* .isAnswered */ .Qy)(reply)
            ? own.find((each) => (0,_protocol_replies_js__WEBPACK_IMPORTED_MODULE_3__/* .messagesOf */ .cr)(each).includes(reply.message))
            : undefined;
        if (frame)
            frames.delete(frame);
        return { sent: step, reply: reply.kind, status: reply.http?.status, response: frame?.text };
    });
    const traffic = { exchanges: recorded, unprompted: [...frames].map(({ text }) => text) };
    return {
        formatVersion: 1,
        kind: 'recording',
        target: start.secrets.maskDeep(instance.target),
        era,
        ...start.secrets.maskDeep(traffic, true),
    };
}
/** Sends the steps as they are, with no handshake of ours, and keeps all that comes back. */
function record(steps, server, config) {
    checkTraffic(steps, server.target, config);
    return withServer(server, config, (lease) => sendAll(lease, (0,_saved_case_js__WEBPACK_IMPORTED_MODULE_11__/* .withSecrets */ .a9)(steps, lease.start.secrets)));
}
/** JSON by its meaning, anything else by its text. */
function normal(text) {
    const { value } = (0,_transport_frames_js__WEBPACK_IMPORTED_MODULE_5__/* .frameOfText */ .w)(text);
    return value === undefined ? text : (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalJson */ .dj)(value);
}
function summary({ reply, status, response }) {
    return `${status === undefined ? '' : `HTTP ${status} `}${response === undefined ? reply : normal(response)}`;
}
async function replayRecording(earlier, server, config) {
    const later = await record(earlier.exchanges.map(({ sent }) => sent), server, config);
    const [before, after] = [earlier, later].map(({ exchanges, unprompted }) => [
        ...exchanges.map(summary),
        unprompted.map(normal).sort().join('\n'),
    ]);
    const differences = [...earlier.exchanges.map(({ sent }) => sent.label), 'other messages']
        .map((step, index) => ({ step, before: before?.[index] ?? '', after: after?.[index] ?? '' }))
        .filter((pair) => pair.before !== pair.after);
    const same = differences.length === 0;
    return { outcome: same ? 'same' : 'different', exitCode: same ? 0 : 1, findings: [], differences };
}


/***/ })

};

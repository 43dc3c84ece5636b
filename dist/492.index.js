export const id = 492;
export const ids = [492];
export const modules = {

/***/ 53492:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   captureOf: () => (/* binding */ captureOf),
/* harmony export */   probeFleet: () => (/* binding */ probeFleet),
/* harmony export */   surveyFleet: () => (/* binding */ surveyFleet),
/* harmony export */   watchFleet: () => (/* binding */ watchFleet)
/* harmony export */ });
/* harmony import */ var _protocol_inventory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78912);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73434);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57798);
/* harmony import */ var _results_fold_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6879);
/* harmony import */ var _results_locked_effects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72385);
/* harmony import */ var _results_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83606);
/* harmony import */ var _audit_server_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38397);
/* harmony import */ var _call_policy_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18255);
/* harmony import */ var _fleet_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92162);
/* harmony import */ var _plan_tests_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(87807);
/* harmony import */ var _static_checks_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(97282);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(15462);
/* harmony import */ var _turns_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(32646);













/** The checks across servers and against the lock. Running out of time here leaves every server unfinished. */
async function judgeTogether(servers, checks, config, signal) {
    // Time that ran out on one server must not cost those that finished their results.
    const limit = signal.aborted ? config.signal : signal;
    try {
        const together = await (0,_turns_js__WEBPACK_IMPORTED_MODULE_12__/* .inTurns */ .g)((0,_static_checks_js__WEBPACK_IMPORTED_MODULE_10__/* .judgeFleet */ .i)(servers, checks, config), limit);
        return await (0,_turns_js__WEBPACK_IMPORTED_MODULE_12__/* .inTurns */ .g)((0,_static_checks_js__WEBPACK_IMPORTED_MODULE_10__/* .judgeDrift */ .Jh)(together, checks, config), limit);
    }
    catch (error) {
        if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IncompleteError */ .j$))
            throw error;
        return servers.map((server) => (0,_results_fold_js__WEBPACK_IMPORTED_MODULE_3__/* .fold */ .A)(server, [{ stop: error }]));
    }
}
/** Refuses, before any request, what these servers may not get. `auditAll` then audits each by itself. */
async function prepareFleet(fleet, given) {
    // Shards of one fleet must agree on whether the policy is acceptable.
    const unsharded = (0,_fleet_js__WEBPACK_IMPORTED_MODULE_8__.chooseEntries)(fleet, { ...given, shard: undefined });
    const chosen = given.shard === undefined ? unsharded : (0,_fleet_js__WEBPACK_IMPORTED_MODULE_8__.chooseEntries)(fleet, given);
    (0,_call_policy_js__WEBPACK_IMPORTED_MODULE_7__/* .checkPolicy */ .hM)(given.policy, unsharded.filter(_fleet_js__WEBPACK_IMPORTED_MODULE_8__.isTarget), fleet.fromFile === true && given.only === undefined);
    const config = await (0,_plan_tests_js__WEBPACK_IMPORTED_MODULE_9__/* .withTests */ .wk)(given, fleet, unsharded);
    const auditAll = (deadline) => (0,_fleet_js__WEBPACK_IMPORTED_MODULE_8__.visitAll)(fleet, chosen, config, deadline, (lease, results) => (0,_audit_server_js__WEBPACK_IMPORTED_MODULE_6__/* .auditServer */ .J)(lease, results, unsharded.length === 1));
    return { config, auditAll };
}
async function probeFleet(fleet, given) {
    const checks = (0,_static_checks_js__WEBPACK_IMPORTED_MODULE_10__/* .selectedChecks */ .B6)(given).filter(({ suite }) => suite !== 'eval');
    if (!checks.some((check) => check.on !== 'change' || given.lock)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('The options leave no check to run. Choose other --suites; drift needs --lock, and eval has a command of its own.');
    }
    const { config, auditAll } = await prepareFleet(fleet, given);
    const servers = await (0,_fleet_js__WEBPACK_IMPORTED_MODULE_8__.underDeadline)(config, async (deadline) => {
        const audited = await auditAll(deadline);
        if (audited.length > 1 && !config.shard && audited.every(({ status }) => status === 'audited')) {
            const listed = audited.flatMap(({ inventory }) => inventory?.tools.map(({ name }) => name) ?? []);
            (0,_call_policy_js__WEBPACK_IMPORTED_MODULE_7__/* .checkNamedTools */ .rO)(config.policy, listed);
        }
        return config.dryRun ? audited : judgeTogether(audited, checks, config, deadline.signal);
    });
    const { report, cases } = await (0,_turns_js__WEBPACK_IMPORTED_MODULE_12__/* .inTurns */ .g)((0,_results_report_js__WEBPACK_IMPORTED_MODULE_5__/* .buildReport */ .FK)(servers, config), config.signal);
    for (const [finding, { saved, replayFlags }] of cases) {
        const path = await config.onCase?.(saved);
        if (typeof path === 'string')
            Object.assign(finding, { case: path }, replayFlags.length > 0 && { replayFlags });
    }
    return report;
}
/** Reads each server's interface, and sends nothing else. */
function surveyFleet(fleet, config) {
    return (0,_fleet_js__WEBPACK_IMPORTED_MODULE_8__.underDeadline)(config, (deadline) => (0,_fleet_js__WEBPACK_IMPORTED_MODULE_8__.visitAll)(fleet, (0,_fleet_js__WEBPACK_IMPORTED_MODULE_8__.chooseEntries)(fleet, config), config, deadline, async (lease, results) => results.push(...(await (0,_survey_js__WEBPACK_IMPORTED_MODULE_11__/* .surveyServer */ .YB)(lease)).results)));
}
/** Audits each server in the sandbox for the sake of its effects, and warns of the tools that it may have missed. */
async function watchFleet(fleet, given) {
    const { config, auditAll } = await prepareFleet(fleet, given);
    return (await (0,_fleet_js__WEBPACK_IMPORTED_MODULE_8__.underDeadline)(config, auditAll)).map((server) => {
        const unreached = server.inventory?.tools.filter(({ name }) => !server.calls.get(name)?.succeeded) ?? [];
        const names = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(unreached.map(({ name }) => (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name, 60)));
        const warning = `No call of ${names} succeeded, so the lock may lack hosts and programs. Give values with --argument, or answers with [[upstream]].`;
        return names && server.status === 'audited' ? (0,_results_fold_js__WEBPACK_IMPORTED_MODULE_3__/* .fold */ .A)(server, [{ limitations: [warning] }]) : server;
    });
}
/** The capture of a surveyed or watched server. An unfinished one would make a false lock, so it throws instead. */
function captureOf(server) {
    const { inventory, status, error = '', secrets } = server;
    const effects = (0,_results_locked_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .effectsToLock */ .b)(server);
    if (inventory && status === 'audited')
        return { ...(0,_protocol_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .toCapture */ .Kn)(inventory), ...(effects && { effects }) };
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IncompleteError */ .j$(secrets.mask(error), status === 'audited' ? undefined : status);
}


/***/ })

};

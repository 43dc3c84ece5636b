export const id = 706;
export const ids = [706];
export const modules = {

/***/ 38627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R$: () => (/* binding */ leftBehindLines),
/* harmony export */   WW: () => (/* binding */ callFacts),
/* harmony export */   XX: () => (/* binding */ callsText),
/* harmony export */   fz: () => (/* binding */ succeededText)
/* harmony export */ });
/* unused harmony export testsText */
/* harmony import */ var _model_depth_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41636);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57798);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77056);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57142);
// The words that the formats share about tool calls, the author's tests and what a run left behind.




/** "8 of 9 allowed tools succeeded, in 230 of 412 calls". Undefined where no tool was allowed. */
function callsText(servers) {
    const allowed = servers.flatMap(({ tools }) => tools.filter(_model_depth_js__WEBPACK_IMPORTED_MODULE_0__/* .wasAllowed */ .ST));
    if (allowed.length === 0)
        return undefined;
    const total = (field) => allowed.reduce((sum, { calls }) => sum + (calls?.[field] ?? 0), 0);
    const tools = `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(allowed.filter(_model_depth_js__WEBPACK_IMPORTED_MODULE_0__/* .hasSucceeded */ .yO).length)} of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(allowed.length, 'allowed tool')}`;
    return `${tools} succeeded, in ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(total('succeeded'))} of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(total('sent'), 'call')}`;
}
/** "12 of 40", for a tool whose calls were counted. */
function succeededText({ called, calls }) {
    if (!called)
        return 'not called';
    return calls ? `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(calls.succeeded)} of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(calls.sent)}` : 'called';
}
/** "3 passed, 1 failed". Undefined without `--tests`. */
function testsText(servers) {
    const outcomes = servers.flatMap(({ tests = [] }) => tests.map(({ outcome }) => outcome));
    const counts = ['passed', 'failed', 'skipped'].flatMap((kind) => {
        const count = outcomes.filter((outcome) => outcome === kind).length;
        return count > 0 ? `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(count)} ${kind}` : [];
    });
    return counts.length > 0 ? counts.join(', ') : undefined;
}
/** The summary's lines that not every run has. */
function callFacts({ policy, servers, }) {
    const facts = Object.entries({
        Sandbox: (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .sandboxText */ .dX)({ policy, servers }),
        Calls: callsText(servers),
        Tests: testsText(servers),
    });
    return facts.flatMap(([label, text]) => (text === undefined ? [] : [[label, text]]));
}
/** A line for each tool that created something which is still there, naming at most `most` of them. */
function leftBehindLines(servers, most) {
    return servers.flatMap(({ name, leftBehind = [] }) => leftBehind.map(({ tool, count, ids }) => {
        const where = servers.length > 1 ? `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .shortName */ .EU)(name)}: ` : '';
        const named = ids.length > 0 ? `: ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(ids.map(_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .shortName */ .EU), most)}` : '';
        return `${where}${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, 'object')} that ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .shortName */ .EU)(tool)} created${named}`;
    }));
}


/***/ }),

/***/ 7130:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L_: () => (/* binding */ clientRows),
/* harmony export */   Xi: () => (/* binding */ untested),
/* harmony export */   gN: () => (/* binding */ ACCEPTANCE_TONES)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57798);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50412);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57142);



function whyUnreached({ refusal, hint, effects }) {
    return [
        refusal && `Valid arguments most often got ${refusal}.`,
        hint && `Try ${hint}.`,
        effects?.hosts.length &&
            'The stand-in made up its answers: [[upstream]] in the config gives it real ones.',
    ]
        .filter(Boolean)
        .join(' ');
}
function gapsOf({ name: server, transport, limitations, checks, tools }) {
    const unrun = (kind) => checks
        .filter(({ outcome }) => outcome === kind)
        .map(({ id, reason = '' }) => ({ kind, server, reason, name: id }));
    // A tool that was not called has a line of its own.
    const told = new Set(tools.flatMap(({ called, reason }) => (called ? [] : reason)));
    const partial = checks.flatMap(({ id, untested = [] }) => untested
        .filter(({ reason }) => !told.has(reason))
        .map(({ reason, tools: names = [] }) => ({
        kind: 'partial',
        server,
        reason,
        name: id,
        tools: names,
    })));
    return [
        ...unrun('errored'),
        ...limitations.map((reason) => ({ kind: 'limitation', server, reason, name: '' })),
        ...unrun('skipped'),
        ...partial,
        ...tools
            .filter((tool) => tool.called && tool.calls?.succeeded === 0)
            .map((tool) => ({ kind: 'unreached', server, reason: whyUnreached(tool), name: tool.name })),
        // Nothing can be called in a file, which the skipped checks say already.
        ...tools
            .filter((tool) => !tool.called && transport !== 'file')
            .map(({ name, reason = '' }) => ({ kind: 'uncalled', server, reason, name })),
    ];
}
/** What was not tested, with one entry for each reason however many checks, tools and servers share it. */
function untested(servers) {
    const groups = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(servers.flatMap(gapsOf), ({ kind, reason }) => `${kind} ${reason}`);
    return [...groups.values()].map((gaps) => {
        const { kind, reason } = gaps[0];
        const names = kind === 'limitation' ? [] : [...new Set(gaps.map(({ name }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shortName */ .EU)(name)))];
        const affected = [...new Set(gaps.map(({ server }) => server))].map(_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shortName */ .EU);
        const tools = [...new Set(gaps.flatMap((gap) => gap.tools ?? []))];
        const what = {
            errored: `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(names.length, 'check')} could not run`,
            limitation: '',
            skipped: `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(names.length, 'check')} skipped`,
            partial: `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(names.length, 'check')} partly skipped${tools.length > 0 ? `, for ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(tools.map(_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shortName */ .EU), 3)}` : ''}`,
            unreached: `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(gaps.length, 'tool')} never succeeded`,
            uncalled: `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(gaps.length, 'tool')} not called`,
        }[kind];
        const where = affected.length < servers.length ? ` (on ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(affected, 3)})` : '';
        return { text: [what, reason].filter(Boolean).join(': ') + where, names };
    });
}
const ACCEPTANCE_TONES = { all: 'pass', some: 'medium', none: 'high' };
const TAKES = { all: 'all tools', some: 'some tools', none: 'no tools' };
function objection({ accepts, refusedTools, checks }, most) {
    const tools = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(refusedTools.map(_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shortName */ .EU), most);
    const what = accepts === 'some' ? tools || TAKES.some : `the whole server${tools && `, because of ${tools}`}`;
    return checks.length > 0 ? `${what} (${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(checks, most)})` : what;
}
function clientRow(verdicts, many, most) {
    const refusals = verdicts.filter(({ accepts }) => accepts !== 'all');
    const { accepts } = refusals.find((verdict) => verdict.accepts === 'none') ?? refusals[0] ?? verdicts[0];
    const taken = `${verdicts.length - refusals.length} of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(verdicts.length, 'server')}`;
    return {
        clients: (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shortName */ .EU)(verdicts[0].title),
        accepts,
        takes: many ? taken : TAKES[accepts],
        objections: refusals.map((verdict) => (many ? `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shortName */ .EU)(verdict.server)}: ` : '') + objection(verdict, most)),
    };
}
/** The compatibility table, refusals first. It names at most `most` tools for each client and server. */
function clientRows({ servers }, most) {
    const verdicts = servers.flatMap(({ name, compatibility = [] }) => compatibility.map((verdict) => ({ ...verdict, server: name })));
    const rows = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(verdicts, ({ client }) => client).values()].map((own) => clientRow(own, servers.length > 1, most));
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(rows, ({ takes, objections }) => JSON.stringify([takes, objections])).values()]
        .map((alike) => ({
        ...alike[0],
        clients: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(alike.map(({ clients }) => clients), Infinity),
    }))
        .sort((a, b) => b.objections.length - a.objections.length);
}


/***/ }),

/***/ 77056:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ observedLines),
/* harmony export */   KM: () => (/* binding */ EFFECTS_TITLE),
/* harmony export */   cs: () => (/* binding */ STARTUP),
/* harmony export */   dX: () => (/* binding */ sandboxText),
/* harmony export */   pU: () => (/* binding */ trustNotice),
/* harmony export */   pk: () => (/* binding */ effectRows)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50412);
/* harmony import */ var _model_depth_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41636);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11819);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57798);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57142);
// The words that the formats share about the sandbox: what each tool declared, beside what it was seen to do.





const EFFECTS_TITLE = 'Declared and observed';
const STARTUP = 'At start-up';
/** Undefined unless a server was started in the sandbox. A config may ask for it in a run that only reads files. */
function sandboxText({ policy, servers }) {
    const started = policy.sandbox && servers.some(({ transport }) => transport !== 'file');
    return started ? 'ran confined, against a stand-in for the internet' : undefined;
}
/** Shown with the grade in every format that people read. */
function trustNotice({ servers }) {
    return servers.some(({ tools }) => tools.some(({ effects }) => effects))
        ? 'A grade is not a safety certificate. With other arguments or real services, a tool may do more than was observed.'
        : _model_report_js__WEBPACK_IMPORTED_MODULE_3__/* .TRUST_NOTICE */ .W;
}
const HINT_WORDS = {
    readOnlyHint: ['read-only', 'writes'],
    destructiveHint: ['destructive', 'not destructive'],
    idempotentHint: ['idempotent', 'not idempotent'],
    openWorldHint: ['open world', 'closed world'],
};
function declaredText(hints = {}) {
    const words = Object.entries(HINT_WORDS).flatMap(([hint, [yes, no]]) => {
        const value = hints[hint];
        return value === undefined ? [] : value ? yes : no;
    });
    return words.join(', ') || 'no hints';
}
/** The weightiest first. */
const VERBS = [
    ['programs', 'runs'],
    ['writes', 'writes'],
    ['hosts', 'contacts'],
    ['reads', 'reads'],
];
function weightOf({ effects }) {
    return VERBS.reduce((weight, [kind]) => weight * 2 + Number(effects[kind].length > 0), 0);
}
function rowsOf({ effects: startup, tools }) {
    const watched = tools.flatMap(({ effects, annotations, ...tool }) => effects
        ? {
            name: tool.name,
            row: { declared: declaredText(annotations), effects, reached: (0,_model_depth_js__WEBPACK_IMPORTED_MODULE_0__/* .hasSucceeded */ .yO)(tool) },
        }
        : []);
    const rows = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(watched, ({ row }) => JSON.stringify(row)).values()]
        .map((alike) => ({ ...alike[0].row, tools: alike.map(({ name }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortName */ .EU)(name)) }))
        .sort((a, b) => weightOf(b) - weightOf(a));
    return startup ? [{ tools: [], declared: '', effects: startup, reached: true }, ...rows] : rows;
}
function effectRows({ servers }) {
    return servers.flatMap((server) => rowsOf(server).map((row) => (servers.length > 1 ? { ...row, server: (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortName */ .EU)(server.name) } : row)));
}
/** A line for each kind of effect, such as "contacts a and b (GET)". Server text passes through `escape`. */
function observedLines({ effects, reached }, most, escape = (text) => text) {
    const list = (names) => (0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(names.map(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortName */ .EU).map(escape), most);
    const lines = VERBS.filter(([kind]) => effects[kind].length > 0).map(([kind, verb]) => {
        const methods = kind === 'hosts' && effects.methods.length > 0 ? ` with ${list(effects.methods)}` : '';
        return `${verb} ${list(effects[kind])}${methods}`;
    });
    if (!reached)
        return [...lines, 'no call succeeded, so it may do more'];
    return lines.length > 0 ? lines : ['no host, program or file'];
}


/***/ }),

/***/ 74758:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F6: () => (/* binding */ CONFUSION_HEADER),
/* harmony export */   Zy: () => (/* binding */ taskRows),
/* harmony export */   di: () => (/* binding */ confusionRow),
/* harmony export */   eP: () => (/* binding */ evaluationFacts)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57798);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57142);


// The words that the formats share for an evaluation. The caller escapes them.
function accuracyText({ accuracy, tasks }) {
    if (accuracy === null)
        return 'none: no task was answered';
    const total = (field) => tasks.reduce((sum, task) => sum + task[field], 0);
    const [passed, trials] = [total('passed'), total('trials')];
    // Rounded down, so that only a perfect run shows 100%.
    return `${Math.floor((passed * 100) / trials)}% (${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(passed)} of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(trials, 'trial')})`;
}
function usageText({ requests, tokens }) {
    const counted = tokens
        ? `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(tokens.input)} input and ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tokens.output, 'output token')}`
        : 'no tokens reported';
    return `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(requests, 'request')}, ${counted}`;
}
function evaluationFacts(evaluation) {
    const { model, provider, estimate } = evaluation;
    const subject = ['Model', `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shortName */ .EU)(model)} (${provider})`];
    if (!estimate)
        return [subject, ['Accuracy', accuracyText(evaluation)], ['Usage', usageText(evaluation)]];
    const cost = `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(estimate.requests, 'request')}, about ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(estimate.inputTokens, 'input token')}`;
    return [subject, ['Estimate', cost]];
}
function toolText(tool) {
    return tool === null ? '(no tool)' : (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shortName */ .EU)(tool);
}
function taskRow({ name, expected, trials, passed }) {
    const named = { name: (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shortName */ .EU)(name), expected: toolText(expected) };
    if (trials === 0)
        return { ...named, result: 'not run', tone: 'incomplete' };
    return { ...named, result: `${passed} of ${trials}`, tone: passed === trials ? 'pass' : 'fail' };
}
/** Failed tasks first, then those that did not run. */
function taskRows({ tasks }) {
    const rows = tasks.map(taskRow);
    return ['fail', 'incomplete', 'pass'].flatMap((wanted) => rows.filter(({ tone }) => tone === wanted));
}
const CONFUSION_HEADER = ['Expected', 'Picked instead', 'Times'];
function confusionRow({ expected, picked, count }) {
    return [toolText(expected), toolText(picked), (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(count)];
}


/***/ }),

/***/ 10207:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nk: () => (/* binding */ toolRisks),
/* harmony export */   OJ: () => (/* binding */ serverRisks),
/* harmony export */   h7: () => (/* binding */ countLabels)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65268);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57798);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50412);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57142);




/** Counts as the summary does: new and known findings, not waived ones. */
function countSeverities(findings = []) {
    const counts = { high: 0, medium: 0, low: 0, info: 0 };
    for (const { severity, state } of findings)
        if (state !== 'waived')
            counts[severity]++;
    return counts;
}
/** "2 high", "1 low": a label for each severity that occurs. */
function countLabels(counts) {
    return _model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.filter((severity) => counts[severity] > 0).map((severity) => [
        severity,
        `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(counts[severity])} ${severity}`,
    ]);
}
function compareRisk(a, b) {
    const ungated = (tool) => Number(tool.writes && !tool.gated);
    const byCounts = _model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.map((severity) => b.counts[severity] - a.counts[severity]);
    return (byCounts[0] || ungated(b) - ungated(a) || (byCounts.find(Boolean) ?? Number(b.writes) - Number(a.writes)));
}
/** Every server's tools, riskiest first. */
function toolRisks({ servers, findings }) {
    const byTool = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(findings.filter(({ subject }) => subject.kind === 'tool'), ({ server, subject }) => JSON.stringify([server, subject.name]));
    return servers
        .flatMap(({ name: server, tools }) => tools.map((tool) => ({
        ...tool,
        server,
        access: tool.writes ? (tool.gated ? 'write, gated' : 'write, ungated') : 'read',
        counts: countSeverities(byTool.get(JSON.stringify([server, tool.name]))),
    })))
        .sort(compareRisk);
}
function serverRisks({ servers, findings }) {
    const byServer = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(findings, ({ server }) => server);
    return servers.map((server) => {
        const { tools } = server;
        const kinds = [tools, tools.filter((tool) => tool.writes), tools.filter((tool) => tool.gated)];
        return {
            server,
            tools: kinds.map((kind) => (0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(kind.length)),
            counts: countSeverities(byServer.get(server.name)),
            result: (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnfinished */ .ui)(server) ? _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUS_TEXT */ .Zt[server.status] : (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .gradeText */ .Fp)(server),
        };
    });
}


/***/ }),

/***/ 73706:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderTerminal: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./lib/model/finding.js
var finding = __webpack_require__(65268);
// EXTERNAL MODULE: ./lib/model/text.js
var model_text = __webpack_require__(57798);
// EXTERNAL MODULE: ./lib/report/calls.js
var calls = __webpack_require__(38627);
// EXTERNAL MODULE: ./lib/report/coverage.js
var coverage = __webpack_require__(7130);
// EXTERNAL MODULE: ./lib/report/effects.js
var effects = __webpack_require__(77056);
// EXTERNAL MODULE: ./lib/report/groups.js
var groups = __webpack_require__(70740);
// EXTERNAL MODULE: ./lib/report/risk.js
var risk = __webpack_require__(10207);
// EXTERNAL MODULE: ./lib/report/wording.js
var wording = __webpack_require__(57142);
// EXTERNAL MODULE: ./lib/report/evaluation.js
var report_evaluation = __webpack_require__(74758);
;// CONCATENATED MODULE: ./lib/report/terminal/evaluation.js



function writeTable(page, header, rows, noun, verbose) {
    const [shown, folded] = (0,groups/* fold */.AU)(rows, verbose ? Infinity : 20);
    if (shown.length === 0)
        return;
    page.line();
    page.table([header.map((title) => ['dim', title]), ...shown]);
    if (folded.length > 0)
        page.hang('  ', ['dim', `${(0,model_text/* plural */.LS)(folded.length, `more ${noun}`)} (--verbose shows them)`]);
}
function writeEvaluation(page, { evaluation }, verbose) {
    if (!evaluation)
        return;
    page.heading('Evaluation');
    page.table((0,report_evaluation/* evaluationFacts */.eP)(evaluation).map(([label, text]) => [['dim', label], text]));
    const tasks = (0,report_evaluation/* taskRows */.Zy)(evaluation).map(({ name, expected, result, tone }) => [
        [tone, result],
        expected,
        name,
    ]);
    writeTable(page, ['Passed', 'Expected', 'Task'], tasks, 'task', verbose);
    writeTable(page, report_evaluation/* CONFUSION_HEADER */.F6, evaluation.confusions.map(report_evaluation/* confusionRow */.di), 'pair', verbose);
}

// EXTERNAL MODULE: ./lib/report/diff.js + 1 modules
var diff = __webpack_require__(40160);
// EXTERNAL MODULE: ./lib/model/collections.js
var collections = __webpack_require__(50412);
;// CONCATENATED MODULE: ./lib/report/terminal/findings.js






/** How many findings of a group are spelled out, and how many of the others are named. */
const SHOWN = { failing: 10, other: 3, names: 12 };
const DIFF_STYLES = {
    '-': ['removed', 'removedWords'],
    '+': ['added', 'addedWords'],
    ' ': ['dim', 'dim'],
};
function writeDiffLine(page, { sign, spans }) {
    const [line, words] = DIFF_STYLES[sign];
    page.hang([line, `      ${sign} `], ...spans.map((span) => [span.changed ? words : line, (0,diff/* markedSpan */.F4)(span, sign)]));
}
function writePlace({ page, withServer }, finding) {
    const place = [finding.pointer, finding.source && (0,wording/* sourceText */.rI)(finding.source)].filter(Boolean).join('  ');
    page.hang('  * ', ['bold', (0,wording/* subjectText */.yq)(finding, withServer)], ['dim', place && `  ${place}`]);
}
function writeStory({ page, verbose }, finding, group) {
    page.hang('    ', finding.message);
    for (const line of (0,diff/* diffOf */.n_)(finding, verbose ? 2000 : 24))
        writeDiffLine(page, line);
    for (const { label, text, literal } of (0,wording/* factsOf */.xS)(finding, group)) {
        const lead = ['dim', `    ${label}: `];
        if (literal)
            page.line(lead, text);
        else
            page.hang(lead, text);
    }
}
function writeAdvice({ page, said }, group) {
    const advice = { Why: group.why, Fix: group.fix, Spec: group.spec };
    const repeated = [];
    for (const [label, text] of Object.entries(advice)) {
        if (!text)
            continue;
        const key = JSON.stringify([group.check, label, text]);
        if (said.has(key))
            repeated.push(label);
        else
            page.hang(['dim', `  ${label}: `], text);
        said.add(key);
    }
    if (repeated.length > 0)
        page.hang('  ', ['dim', `${repeated.join(', ')}: as for ${group.check} above.`]);
}
function severityLead({ severity }, indent = '') {
    return [severity, indent + severity.toUpperCase().padEnd(8)];
}
function writeGroup(context, group) {
    const { page, report, verbose, withServer } = context;
    const { findings } = group;
    const count = findings.length > 1 ? ` (${(0,model_text/* formatNumber */.ZV)(findings.length)})` : '';
    page.line();
    page.hang(severityLead(group), ['bold', group.check], `: ${group.title}`, ['dim', count]);
    // Advice would otherwise take more room than the faults. A change is not advice: its diff is the point.
    const terse = !verbose && group.severity === 'info' && findings[0].suite !== 'drift';
    const most = (0,finding/* fails */.c6)(findings[0], report.failOn) ? SHOWN.failing : SHOWN.other;
    const [shown, folded] = (0,groups/* fold */.AU)(findings, verbose ? Infinity : most);
    // Findings that differ only in their place are told once, under all of their places.
    const story = (finding) => JSON.stringify([finding.message, finding.before, finding.after, (0,wording/* factsOf */.xS)(finding)]);
    for (const alike of (0,collections/* groupBy */.$z)(shown, story).values()) {
        for (const finding of alike)
            writePlace(context, finding);
        if (terse)
            page.hang('    ', alike[0].message);
        else
            writeStory(context, alike[0], group);
    }
    if (folded.length > 0) {
        const lead = `${(0,model_text/* formatNumber */.ZV)(folded.length)} more (--verbose shows them): `;
        page.hang('  * ', ['dim', lead], (0,wording/* subjectsText */.TQ)(folded, withServer, SHOWN.names));
    }
    if (!terse)
        writeAdvice(context, group);
}
function writeBrief({ page, verbose, withServer }, entries) {
    for (const members of (0,groups/* briefGroups */.rk)(entries)) {
        const { check, waiver } = members[0];
        const subjects = (0,wording/* subjectsText */.TQ)(members, withServer, verbose ? Infinity : SHOWN.names);
        page.hang(severityLead(members[0], '  '), ['bold', check], `: ${subjects}`, [
            'dim',
            waiver ? ` (${waiver})` : '',
        ]);
    }
}
function writeFindings(page, report, verbose) {
    const context = { page, report, verbose, withServer: report.servers.length > 1, said: new Set() };
    const sections = [
        [(0,wording/* statesText */.W0)(report) ? 'New findings' : 'Findings', (0,groups/* inState */.ph)(report.findings, 'new'), true],
        ['Known findings, in the baseline', (0,groups/* inState */.ph)(report.findings, 'known'), verbose],
        ['Waived findings', (0,groups/* inState */.ph)(report.findings, 'waived'), verbose],
    ];
    for (const [title, findings, inFull] of sections) {
        if (findings.length === 0)
            continue;
        page.heading(`${title} (${(0,model_text/* formatNumber */.ZV)(findings.length)})`);
        if (inFull)
            for (const group of (0,groups/* groupFindings */.kG)(findings))
                writeGroup(context, group);
        else
            writeBrief(context, findings);
    }
    if (report.fixed.length > 0) {
        page.heading(`Fixed since the baseline (${(0,model_text/* formatNumber */.ZV)(report.fixed.length)})`);
        writeBrief(context, report.fixed);
    }
}

// EXTERNAL MODULE: ./lib/report/inert.js
var inert = __webpack_require__(4726);
;// CONCATENATED MODULE: ./lib/report/terminal/page.js


const STYLES = {
    plain: '',
    bold: '1',
    dim: '2',
    high: '1;31',
    medium: '1;33',
    low: '1;36',
    info: '1;34',
    pass: '1;32',
    fail: '1;31',
    incomplete: '1;33',
    removed: '31',
    added: '32',
    removedWords: '1;7;31',
    addedWords: '1;7;32',
};
const lengthOf = (runs) => runs.reduce((sum, [, text]) => sum + text.length, 0);
/** Breaks at spaces only, so that a path or link stays whole. */
function wrap(runs, room) {
    const text = runs.map(([, part]) => part).join('');
    const lines = [];
    for (let start = 0; start < text.length;) {
        let end = text.length - start <= room ? text.length : text.lastIndexOf(' ', start + room);
        if (end <= start)
            end = text.indexOf(' ', start + room);
        if (end === -1)
            end = text.length;
        lines.push(slice(runs, start, end));
        start = end + 1;
    }
    return lines;
}
function slice(runs, start, end) {
    let offset = 0;
    return runs.map(([style, text]) => {
        const part = text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
        offset += text.length;
        return [style, part];
    });
}
function paint([style, text]) {
    return style === 'plain' || text.trim() === '' ? text : `\x1b[${STYLES[style]}m${text}\x1b[0m`;
}
/** Collects the lines of a terminal report. Nothing reaches the output without being escaped here. */
class Page {
    #lines = [];
    #color;
    #width;
    constructor({ color = false, width = 0 }) {
        this.#color = color;
        // A terminal that does not know its size says 0.
        this.#width = width > 0 ? Math.min(Math.max(Math.floor(width), 40), 120) : 100;
    }
    /** A paragraph after `lead`, whose further lines are indented to the lead's width. */
    hang(lead, ...pieces) {
        this.#hang([this.#escape(lead)], pieces.map((piece) => this.#escape(piece)));
    }
    /** A line that is never wrapped, since someone may copy it. */
    line(...pieces) {
        this.#push(pieces.map((piece) => this.#escape(piece)));
    }
    heading(title) {
        this.line();
        this.line(['bold', title], ['dim', ` ${'-'.repeat(Math.max(0, this.#width - title.length - 1))}`]);
    }
    /** Aligned columns. The last one wraps. */
    table(rows) {
        const cells = rows.map((row) => row.map((piece) => this.#escape(piece)));
        const widths = [];
        for (const row of cells) {
            for (const [column, [, text]] of row.entries())
                widths[column] = Math.max(widths[column] ?? 0, text.length);
        }
        for (const row of cells) {
            const lead = row.slice(0, -1).map(([style, text], column) => {
                return [style, text.padEnd((widths[column] ?? 0) + 2)];
            });
            this.#hang([['plain', '  '], ...lead], row.slice(-1));
        }
    }
    toString() {
        return `${this.#lines.join('\n')}\n`;
    }
    #escape(piece) {
        const [style, text] = typeof piece === 'string' ? ['plain', piece] : piece;
        const shown = (0,inert/* oneLine */.TN)(text);
        return [style, this.#color ? shown : shown.replace(/[^ -~]/gu, model_text/* escapeCharacter */.Vg)];
    }
    #hang(lead, runs) {
        const indent = lengthOf(lead);
        const [first = [], ...rest] = wrap(runs, Math.max(20, this.#width - indent));
        this.#push([...lead, ...first]);
        for (const line of rest)
            this.#push([['plain', ' '.repeat(indent)], ...line]);
    }
    #push(runs) {
        const plain = runs.map(([, text]) => text).join('');
        const safe = (0,inert/* disarm */.Jt)(plain);
        // A command could hide between two colours, so a line that holds one goes unpainted.
        const line = this.#color && safe === plain ? runs.map(paint).join('') : safe;
        this.#lines.push(line.trimEnd());
    }
}

;// CONCATENATED MODULE: ./lib/report/terminal/index.js











function writeServer(page, server) {
    page.hang(['dim', '  Server: '], ['bold', (0,wording/* shortName */.EU)(server.name)], ` (${(0,wording/* connectionText */.kU)(server)})`);
    page.line(['dim', '  Target: '], server.target);
}
function writeServerTable(page, report) {
    const header = ['Server', 'Tools', 'Write', 'Gated', 'High', 'Medium', 'Low', 'Info', 'Grade'];
    const rows = (0,risk/* serverRisks */.OJ)(report).map(({ server, tools, counts, result }) => [
        (0,model_text/* clip */.$Q)(server.name, 40),
        ...tools,
        ...finding/* SEVERITIES */.oC.map((severity) => [
            counts[severity] > 0 ? severity : 'dim',
            (0,model_text/* formatNumber */.ZV)(counts[severity]),
        ]),
        [(0,wording/* isUnfinished */.ui)(server) ? 'incomplete' : 'plain', result],
    ]);
    page.heading('Servers');
    page.table([header.map((title) => ['dim', title]), ...rows]);
}
function writeClients(page, report, verbose) {
    const rows = (0,coverage/* clientRows */.L_)(report, verbose ? Infinity : 3);
    if (rows.length === 0)
        return;
    page.heading('Client compatibility');
    for (const { clients, accepts, takes, objections } of rows) {
        const [shown, folded] = (0,groups/* fold */.AU)(objections, verbose ? Infinity : 3);
        page.hang('  * ', `${clients}: `, [coverage/* ACCEPTANCE_TONES */.gN[accepts], takes]);
        for (const text of shown)
            page.hang(['dim', '    Refused: '], text);
        if (folded.length > 0)
            page.hang('    ', ['dim', `${(0,model_text/* plural */.LS)(folded.length, 'more server')} (--verbose shows them)`]);
    }
}
function writeUntested(page, report, verbose) {
    const [shown, folded] = (0,groups/* fold */.AU)((0,coverage/* untested */.Xi)(report.servers), verbose ? Infinity : 15);
    if (shown.length === 0)
        return;
    page.heading('Not tested');
    for (const { text, names } of shown) {
        page.hang('  * ', text);
        if (names.length > 0)
            page.hang('    ', ['dim', (0,model_text/* listOf */.c3)(names, verbose ? Infinity : 6)]);
    }
    if (folded.length > 0)
        page.hang('  * ', `${(0,model_text/* plural */.LS)(folded.length, 'more reason')} (--verbose shows them)`);
}
/** The tools with the fewest successes come first, so that they are the last to be folded away. */
function writeCalls(page, { servers }, verbose) {
    const called = servers
        .flatMap(({ name: server, tools }) => tools.flatMap(({ name, calls }) => (calls?.sent ? { server, name, ...calls } : [])))
        .sort((a, b) => a.succeeded - b.succeeded);
    const [shown, folded] = (0,groups/* fold */.AU)(called, verbose ? Infinity : 15);
    if (shown.length === 0)
        return;
    page.heading('Calls');
    page.table([
        ['Tool', 'Sent', 'Succeeded'].map((title) => ['dim', title]),
        ...shown.map(({ server, name, sent, succeeded }) => [
            (0,model_text/* clip */.$Q)(servers.length > 1 ? `${server}: ${name}` : name, 50),
            (0,model_text/* formatNumber */.ZV)(sent),
            [succeeded > 0 ? 'plain' : 'incomplete', (0,model_text/* formatNumber */.ZV)(succeeded)],
        ]),
    ]);
    if (folded.length > 0)
        page.hang('  ', ['dim', `${(0,model_text/* plural */.LS)(folded.length, 'more tool')} (--verbose shows them)`]);
}
function writeEffects(page, report, verbose) {
    const [shown, folded] = (0,groups/* fold */.AU)((0,effects/* effectRows */.pk)(report), verbose ? Infinity : 15);
    if (shown.length === 0)
        return;
    page.heading(effects/* EFFECTS_TITLE */.KM);
    for (const row of shown) {
        const names = (0,model_text/* listOf */.c3)(row.tools, verbose ? Infinity : 6) || effects/* STARTUP */.cs;
        page.hang('  * ', row.server === undefined ? '' : `${row.server}: `, ['bold', names]);
        if (row.declared)
            page.hang(['dim', '    Declared: '], row.declared);
        page.hang(['dim', '    Observed: '], (0,effects/* observedLines */.KE)(row, verbose ? Infinity : 4).join('; '));
    }
    if (folded.length > 0)
        page.hang('  * ', `${(0,model_text/* plural */.LS)(folded.length, 'more group')} (--verbose shows them)`);
}
function writeLeftBehind(page, { servers }, verbose) {
    const lines = (0,calls/* leftBehindLines */.R$)(servers, verbose ? Infinity : 3);
    if (lines.length > 0)
        page.heading('Left behind');
    for (const line of lines)
        page.hang('  * ', line);
}
function writeErrors(page, { servers }) {
    const unfinished = servers.filter(wording/* isUnfinished */.ui);
    if (unfinished.length > 0)
        page.heading('Unfinished');
    for (const server of unfinished) {
        page.hang('  ', ['bold', (0,wording/* shortName */.EU)(server.name)], ' ', ['incomplete', wording/* STATUS_TEXT */.Zt[server.status]]);
        for (const line of (0,wording/* errorLines */.S6)(server))
            page.hang(['dim', '  | '], line);
    }
}
function writeSummary(page, report) {
    const states = (0,wording/* statesText */.W0)(report);
    const outcome = (0,wording/* outcomeOf */.sG)(report);
    if ((0,wording/* hasFigures */.Mp)(report)) {
        page.heading('Summary');
        page.table([
            [['dim', 'Tools'], (0,wording/* toolsText */.Hy)(report)],
            ...(0,calls/* callFacts */.WW)(report).map(([label, text]) => [['dim', label], text]),
            [['dim', 'Findings'], (0,wording/* severitiesText */.jB)(report) + (states ? ` (${states})` : '')],
            [
                ['dim', 'Grade'],
                ['bold', (0,wording/* overallGradeText */.uf)(report)],
            ],
            [['dim', 'Verdict'], report.summary.verdict],
        ]);
        if (report.summary.gradeNote)
            page.hang('  ', report.summary.gradeNote);
        page.hang('  ', ['dim', (0,effects/* trustNotice */.pU)(report)]);
    }
    page.line();
    page.hang([outcome.kind, `${outcome.label}: `], outcome.reason);
}
/** The outcome comes last, where a terminal and a CI log come to rest. */
function renderTerminal(report, options) {
    const page = new Page(options);
    const verbose = options.verbose ?? false;
    const many = report.servers.length > 1;
    page.line(['bold', report.tool.name], ['dim', ` ${report.tool.version}`]);
    if (!many || verbose)
        for (const server of report.servers)
            writeServer(page, server);
    writeFindings(page, report, verbose);
    writeEvaluation(page, report, verbose);
    writeClients(page, report, verbose);
    writeCalls(page, report, verbose);
    writeEffects(page, report, verbose);
    writeUntested(page, report, verbose);
    writeLeftBehind(page, report, verbose);
    if (many)
        writeServerTable(page, report);
    writeErrors(page, report);
    writeSummary(page, report);
    return page.toString();
}


/***/ })

};

export const id = 104;
export const ids = [104];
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

/***/ 42927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   om: () => (/* binding */ block),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57798);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4726);


// GitHub finds mentions, references and emoji codes in the rendered text, where a backslash or an entity
// no longer hides them. It leaves code alone. So only ordinary words stay prose, and the rest becomes code.
const ORDINARY = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:[-_'.,/][\p{L}\p{N}][\p{L}\p{M}\p{N}]*)*%?$/u;
/** Ordinary to look at, yet linked: a web address, GH-1, a ticket or advisory id, a commit hash. */
const LINKED = /[Ww]{3}\.|[Gg][Hh](?:[Ss][Aa])?-|[A-Z]{2}-\d|[Cc][Vv][Ee]-|(?<![A-Za-z])[\dA-Fa-f]{7}/;
const OPENING = '("';
const CLOSING = ')".,:;?!';
function fenceFor(content, shortest) {
    const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    return '`'.repeat(Math.max(shortest, longest + 1));
}
function span(content) {
    const fence = fenceFor(content, 1);
    const padding = /^[ `]|[ `]$/.test(content) ? ' ' : '';
    return `${fence}${padding}${content}${padding}${fence}`;
}
/** Untrusted text as a code span. */
function code(text) {
    return text === '' ? '' : span((0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(text));
}
function word(text) {
    let [start, end] = [0, text.length];
    while (start < end && OPENING.includes(text.charAt(start)))
        start++;
    while (end > start && CLOSING.includes(text.charAt(end - 1)))
        end--;
    const core = text.slice(start, end);
    if (core === '')
        return span(text);
    return ORDINARY.test(core) && !LINKED.test(core)
        ? text
        : text.slice(0, start) + span(core) + text.slice(end);
}
/** Untrusted text as one line of prose. It may stand at the start of a line. */
function prose(text) {
    const words = (0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(text).split(' ').filter(Boolean).map(word);
    return words.join(' ').replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
/** Untrusted lines as a fenced block. */
function block(lines, language = 'text') {
    const content = lines.map((line) => (0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(line));
    const fence = fenceFor(content.join('\n'), 3);
    return [fence + language, ...content, fence];
}
/** A table from cells that are Markdown already. Parsers disagree on `\\|`, so that pipe is spelled out. */
function table(header, rows) {
    const cell = (text) => text.replace(/(\\?)\|/g, (_, backslash) => (backslash ? `\\${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCharacter */ .Vg)('|')}` : '\\|'));
    return [header, header.map(() => '---'), ...rows]
        .map((row) => `| ${row.map(cell).join(' | ')} |`)
        .join('\n');
}


/***/ }),

/***/ 58104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./lib/model/text.js
var model_text = __webpack_require__(57798);
// EXTERNAL MODULE: ./lib/report/calls.js
var calls = __webpack_require__(38627);
// EXTERNAL MODULE: ./lib/report/coverage.js
var coverage = __webpack_require__(7130);
// EXTERNAL MODULE: ./lib/report/effects.js
var effects = __webpack_require__(77056);
// EXTERNAL MODULE: ./lib/report/groups.js
var report_groups = __webpack_require__(70740);
// EXTERNAL MODULE: ./lib/report/inert.js
var inert = __webpack_require__(4726);
// EXTERNAL MODULE: ./lib/report/risk.js
var risk = __webpack_require__(10207);
// EXTERNAL MODULE: ./lib/report/wording.js
var wording = __webpack_require__(57142);
// EXTERNAL MODULE: ./lib/report/markdown/escape.js
var markdown_escape = __webpack_require__(42927);
// EXTERNAL MODULE: ./lib/report/evaluation.js
var report_evaluation = __webpack_require__(74758);
// EXTERNAL MODULE: ./lib/model/finding.js
var model_finding = __webpack_require__(65268);
// EXTERNAL MODULE: ./lib/report/diff.js + 1 modules
var report_diff = __webpack_require__(40160);
;// CONCATENATED MODULE: ./lib/report/markdown/findings.js







function more(count, noun) {
    return count > 0 ? [`_And ${(0,model_text/* plural */.LS)(count, `more ${noun}`)}._`] : [];
}
/** Blocks that the reader unfolds. The summary is HTML, so it takes our own words only. */
function folded(summary, blocks) {
    return [`<details><summary>${summary}</summary>`, ...blocks, '</details>'];
}
function item(finding, group, withServer, detail) {
    const { pointer, source, message } = finding;
    const place = [
        `**${(0,markdown_escape/* code */.aY)((0,wording/* subjectText */.yq)(finding, withServer))}**`,
        pointer && `at ${(0,markdown_escape/* code */.aY)(pointer)}`,
        source && `in ${(0,markdown_escape/* code */.aY)((0,wording/* sourceText */.rI)(source))}`,
    ];
    const diff = (0,report_diff/* diffOf */.n_)(finding, detail.diffLines).map(report_diff/* diffText */.NI);
    return [
        `- ${place.filter(Boolean).join(' ')}: ${(0,markdown_escape/* prose */.CS)(message)}`,
        ...(diff.length > 0 ? (0,markdown_escape/* block */.om)(diff, 'diff') : []),
        ...(0,wording/* factsOf */.xS)(finding, group).map(({ label, text, literal }) => `- ${label}: ${literal ? (0,markdown_escape/* code */.aY)(text) : (0,markdown_escape/* prose */.CS)(text)}`),
    ].join('\n  ');
}
function groupBlocks(group, report, detail) {
    const withServer = report.servers.length > 1;
    const { findings, severity, fix } = group;
    const [shown, rest] = (0,report_groups/* fold */.AU)(findings, (0,model_finding/* fails */.c6)(findings[0], report.failOn) ? detail.failing : detail.other);
    const items = shown.map((finding) => item(finding, group, withServer, detail));
    if (rest.length > 0) {
        const count = shown.length > 0 ? `${(0,model_text/* formatNumber */.ZV)(rest.length)} more` : (0,model_text/* plural */.LS)(rest.length, 'finding');
        items.push(`- ${count}: ${(0,markdown_escape/* prose */.CS)((0,wording/* subjectsText */.TQ)(rest, withServer, detail.names))}`);
    }
    const spec = (0,inert/* webLink */.Dl)(group.spec);
    return [
        `#### ${severity.toUpperCase()}: ${(0,markdown_escape/* prose */.CS)(group.title)} (${(0,markdown_escape/* code */.aY)(group.check)})`,
        items.join('\n'),
        `**Why:** ${(0,markdown_escape/* prose */.CS)(group.why)}${spec ? ` [Specification](${spec})` : ''}`,
        ...(fix ? [`**Fix:** ${(0,markdown_escape/* prose */.CS)(fix)}`] : []),
    ];
}
/** What fails the gate is in view, and the rest is a click away. */
function newFindings(report, detail) {
    const fresh = (0,report_groups/* inState */.ph)(report.findings, 'new');
    if (fresh.length === 0)
        return [];
    const blocks = (findings) => {
        const [groups, rest] = (0,report_groups/* fold */.AU)((0,report_groups/* groupFindings */.kG)(findings), detail.rows);
        return [...groups.flatMap((group) => groupBlocks(group, report, detail)), ...more(rest.length, 'check')];
    };
    const others = fresh.filter((finding) => !(0,model_finding/* fails */.c6)(finding, report.failOn));
    const summary = `${(0,model_text/* plural */.LS)(others.length, 'finding')} below the gate`;
    return [
        `### ${(0,wording/* statesText */.W0)(report) ? 'New findings' : 'Findings'} (${(0,model_text/* formatNumber */.ZV)(fresh.length)})`,
        ...blocks(fresh.filter((finding) => (0,model_finding/* fails */.c6)(finding, report.failOn))),
        ...(others.length > 0 ? folded(summary, blocks(others)) : []),
    ];
}
function brief(title, entries, withServer, detail) {
    if (entries.length === 0)
        return [];
    const [groups, rest] = (0,report_groups/* fold */.AU)((0,report_groups/* briefGroups */.rk)(entries), detail.rows);
    const rows = groups.map((members) => {
        const { severity, check, waiver } = members[0];
        const subjects = (0,markdown_escape/* prose */.CS)((0,wording/* subjectsText */.TQ)(members, withServer, detail.names));
        return [severity, (0,markdown_escape/* code */.aY)(check), waiver ? `${subjects} (${(0,markdown_escape/* prose */.CS)(waiver)})` : subjects];
    });
    return [
        `### ${title} (${(0,model_text/* formatNumber */.ZV)(entries.length)})`,
        (0,markdown_escape/* table */.tp)(['Severity', 'Check', 'Where'], rows),
        ...more(rest.length, 'check'),
    ];
}
function findingBlocks(report, detail) {
    const withServer = report.servers.length > 1;
    return [
        ...newFindings(report, detail),
        ...brief('Fixed since the baseline', report.fixed, withServer, detail),
        ...brief('Known findings, in the baseline', (0,report_groups/* inState */.ph)(report.findings, 'known'), withServer, detail),
        ...brief('Waived findings', (0,report_groups/* inState */.ph)(report.findings, 'waived'), withServer, detail),
    ];
}

;// CONCATENATED MODULE: ./lib/report/markdown/evaluation.js




function tableBlocks(header, rows, noun, detail) {
    const [shown, rest] = (0,report_groups/* fold */.AU)(rows, detail.rows);
    return shown.length > 0 ? [(0,markdown_escape/* table */.tp)(header, shown), ...more(rest.length, noun)] : [];
}
function evaluationBlocks({ evaluation }, detail) {
    if (!evaluation)
        return [];
    const facts = (0,report_evaluation/* evaluationFacts */.eP)(evaluation).map(([label, text]) => `- **${label}:** ${(0,markdown_escape/* prose */.CS)(text)}`);
    const tasks = (0,report_evaluation/* taskRows */.Zy)(evaluation).map(({ name, expected, result, tone }) => [
        (0,markdown_escape/* prose */.CS)(name),
        (0,markdown_escape/* code */.aY)(expected),
        tone === 'pass' ? result : `**${result}**`,
    ]);
    const pairs = evaluation.confusions.map((pair) => (0,report_evaluation/* confusionRow */.di)(pair).map(markdown_escape/* code */.aY));
    return [
        '### Evaluation',
        facts.join('\n'),
        ...tableBlocks(['Task', 'Expected', 'Passed'], tasks, 'task', detail),
        ...tableBlocks(report_evaluation/* CONFUSION_HEADER */.F6, pairs, 'pair', detail),
    ];
}

;// CONCATENATED MODULE: ./lib/report/markdown/index.js











const EVERYTHING = {
    failing: Infinity,
    other: Infinity,
    rows: Infinity,
    names: Infinity,
    diffLines: 2000,
};
/** From the usual amount down. What fails the gate is the last to go. */
const LEVELS = [
    { failing: 50, other: 10, rows: 500, names: 20, diffLines: 40 },
    { failing: 50, other: 3, rows: 100, names: 12, diffLines: 24 },
    { failing: 20, other: 1, rows: 50, names: 8, diffLines: 16 },
    { failing: 5, other: 0, rows: 20, names: 5, diffLines: 8 },
    { failing: 2, other: 0, rows: 8, names: 3, diffLines: 4 },
    { failing: 0, other: 0, rows: 3, names: 2, diffLines: 4 },
];
const SHORTENED = '_Shortened to fit. The JSON and HTML reports have every finding._';
const MARKS = { pass: '\u2705', fail: '\u274C', incomplete: '\u26A0\uFE0F' };
function headline(report) {
    const { kind, label, reason } = (0,wording/* outcomeOf */.sG)(report);
    return [`## ${MARKS[kind]} ${(0,markdown_escape/* prose */.CS)(report.tool.name)}: ${label}`, (0,markdown_escape/* prose */.CS)(reason)];
}
function summary(report) {
    const [only, second] = report.servers;
    const states = (0,wording/* statesText */.W0)(report);
    const lines = only && !second ? [`- **Server:** ${(0,markdown_escape/* code */.aY)((0,wording/* shortName */.EU)(only.name))} (${(0,markdown_escape/* prose */.CS)((0,wording/* connectionText */.kU)(only))})`] : [];
    if (!(0,wording/* hasFigures */.Mp)(report))
        return lines;
    lines.push(`- **Grade:** ${[(0,wording/* overallGradeText */.uf)(report), report.summary.gradeNote].filter(Boolean).join('. ')}`, `- **Tools:** ${(0,wording/* toolsText */.Hy)(report)}`, ...(0,calls/* callFacts */.WW)(report).map(([label, text]) => `- **${label}:** ${text}`), `- **Findings:** ${(0,wording/* severitiesText */.jB)(report)}${states ? ` (${states})` : ''}`, `- **Verdict:** ${(0,markdown_escape/* prose */.CS)(report.summary.verdict)}`);
    return [lines.join('\n'), `_${(0,effects/* trustNotice */.pU)(report)}_`];
}
function errors({ servers }, detail) {
    const [shown, rest] = (0,report_groups/* fold */.AU)(servers.filter(wording/* isUnfinished */.ui), detail.rows);
    return [
        ...shown.flatMap((server) => [
            `### ${(0,markdown_escape/* code */.aY)((0,wording/* shortName */.EU)(server.name))} ${wording/* STATUS_TEXT */.Zt[server.status]}`,
            ...(server.error ? [(0,markdown_escape/* block */.om)((0,wording/* errorLines */.S6)(server)).join('\n')] : []),
        ]),
        ...more(rest.length, 'unfinished server'),
    ];
}
function countsCell(counts) {
    return (0,risk/* countLabels */.h7)(counts)
        .map(([severity, label]) => (severity === 'high' ? `**${label}**` : label))
        .join(', ');
}
function serverTable(report, detail) {
    if (report.servers.length < 2)
        return [];
    const [shown, rest] = (0,report_groups/* fold */.AU)((0,risk/* serverRisks */.OJ)(report), detail.rows);
    const rows = shown.map(({ server, tools, counts, result }) => [
        (0,markdown_escape/* code */.aY)((0,wording/* shortName */.EU)(server.name)),
        result,
        ...tools,
        countsCell(counts),
    ]);
    const header = ['Server', 'Grade', 'Tools', 'Write', 'Gated', 'Findings'];
    return ['### Servers', (0,markdown_escape/* table */.tp)(header, rows), ...more(rest.length, 'server')];
}
function toolTable(report, detail) {
    const [shown, rest] = (0,report_groups/* fold */.AU)((0,risk/* toolRisks */.Nk)(report), detail.rows);
    if (shown.length === 0)
        return [];
    const many = report.servers.length > 1;
    const header = [...(many ? ['Server'] : []), 'Tool', 'Access', 'Findings', 'Tokens', 'Succeeded'];
    const rows = shown.map((tool) => [
        ...(many ? [(0,markdown_escape/* code */.aY)((0,wording/* shortName */.EU)(tool.server))] : []),
        (0,markdown_escape/* code */.aY)((0,wording/* shortName */.EU)(tool.name)),
        tool.access,
        countsCell(tool.counts),
        (0,model_text/* formatNumber */.ZV)(tool.tokens),
        (0,calls/* succeededText */.fz)(tool),
    ]);
    const blocks = [(0,markdown_escape/* table */.tp)(header, rows), ...more(rest.length, 'tool')];
    const title = `${(0,model_text/* plural */.LS)(shown.length + rest.length, 'tool')}, riskiest first`;
    return ['### Tools', ...(rows.length > 15 ? folded(title, blocks) : blocks)];
}
function effectTable(report, detail) {
    const [shown, rest] = (0,report_groups/* fold */.AU)((0,effects/* effectRows */.pk)(report), detail.rows);
    if (shown.length === 0)
        return [];
    const header = [...(report.servers.length > 1 ? ['Server'] : []), 'Tools', 'Declared', 'Observed'];
    const rows = shown.map((row) => [
        ...(row.server === undefined ? [] : [(0,markdown_escape/* code */.aY)(row.server)]),
        (0,model_text/* listOf */.c3)(row.tools.map(markdown_escape/* code */.aY), detail.names) || effects/* STARTUP */.cs,
        row.declared,
        (0,effects/* observedLines */.KE)(row, detail.names, markdown_escape/* code */.aY).join('<br>'),
    ]);
    const blocks = [(0,markdown_escape/* table */.tp)(header, rows), ...more(rest.length, 'group')];
    const title = (0,model_text/* plural */.LS)(shown.length + rest.length, 'group');
    return [`### ${effects/* EFFECTS_TITLE */.KM}`, ...(rows.length > 15 ? folded(title, blocks) : blocks)];
}
function clientTable(report, detail) {
    const rows = (0,coverage/* clientRows */.L_)(report, detail.names).map(({ clients, takes, objections }) => {
        const [shown, rest] = (0,report_groups/* fold */.AU)(objections, detail.names);
        return [(0,markdown_escape/* prose */.CS)(clients), takes, [...shown.map(markdown_escape/* prose */.CS), ...more(rest.length, 'server')].join('<br>')];
    });
    return rows.length > 0 ? ['### Client compatibility', (0,markdown_escape/* table */.tp)(['Clients', 'Take', 'Refuse'], rows)] : [];
}
function notTested(report, detail) {
    const [shown, rest] = (0,report_groups/* fold */.AU)((0,coverage/* untested */.Xi)(report.servers), detail.rows);
    if (shown.length === 0)
        return [];
    const items = shown.map(({ text, names }) => {
        return `- ${(0,markdown_escape/* prose */.CS)(text)}${names.length > 0 ? `\n  - ${(0,markdown_escape/* prose */.CS)((0,model_text/* listOf */.c3)(names, detail.names))}` : ''}`;
    });
    return ['### Not tested', items.join('\n'), ...more(rest.length, 'reason')];
}
function leftBehind({ servers }, detail) {
    const [shown, rest] = (0,report_groups/* fold */.AU)((0,calls/* leftBehindLines */.R$)(servers, detail.names), detail.rows);
    if (shown.length === 0)
        return [];
    return [
        '### Left behind',
        shown.map((line) => `- ${(0,markdown_escape/* prose */.CS)(line)}`).join('\n'),
        ...more(rest.length, 'tool'),
    ];
}
function* versions(report, verbose) {
    const top = [...headline(report), ...summary(report)];
    const sections = [
        errors,
        serverTable,
        evaluationBlocks,
        findingBlocks,
        toolTable,
        effectTable,
        clientTable,
        notTested,
        leftBehind,
    ];
    for (const [index, detail] of (verbose ? [EVERYTHING, ...LEVELS] : LEVELS).entries()) {
        yield [
            ...top,
            ...sections.flatMap((section) => section(report, detail)),
            ...(index > 0 ? [SHORTENED] : []),
        ];
    }
    yield [...top, SHORTENED];
    yield [...headline(report), SHORTENED];
    yield [(0,wording/* outcomeOf */.sG)(report).label];
}
/** The fullest version that fits. Whole blocks are dropped, since a cut could reopen a code span. */
function renderMarkdown(report, { maxBytes = Infinity, verbose = false }) {
    for (const blocks of versions(report, verbose)) {
        const text = `${(0,inert/* disarm */.Jt)(blocks.join('\n\n'))}\n`;
        if (Buffer.byteLength(text) <= maxBytes)
            return text;
    }
    return '';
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


/***/ })

};

export const id = 517;
export const ids = [517];
export const modules = {

/***/ 5517:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  searchRepository: () => (/* binding */ searchRepository)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/config/repository-path.js
var repository_path = __webpack_require__(90102);
// EXTERNAL MODULE: ./lib/config/text-file.js
var text_file = __webpack_require__(52878);
// EXTERNAL MODULE: ./lib/model/json.js
var json = __webpack_require__(7687);
;// CONCATENATED MODULE: ./lib/locate/layout.js
// What the name of a file or folder says about what it holds.
const SYNTAXES = [
    [/\.([cm]?[jt]s|[jt]sx)$/, 'script'],
    [/\.go$/, 'go'],
    [/\.(rs|java|kts?|scala|cs|swift|php)$/, 'c'],
    [/\.(py|rb)$/, 'python'],
    [/\.jsonc?$/, 'json'],
    [/\.ya?ml$/, 'yaml'],
];
const NOT_OURS = /^(\..*|node_modules|vendor|third_party|venv|site-packages|__pycache__)$/;
const GENERATED = /(\.d\.[cm]?ts|[.-](min|bundle)\.js|-lock\.(json|yaml)|\.sarif\.json)$/;
const BUILD_FOLDER = /^(dist|build|out|target|obj)$/;
const TEST_FOLDER = /(^|[._-])(tests?|testdata|e2e|fixtures?|mocks?|\w*snap(shot)?s)(__)?$/i;
const SIDE_FOLDER = /^(docs?|examples?|samples?|specs?|testing|evals?|bench(marks?)?|website|coverage)$/i;
/** Below these, `docs` or `build` is a group of tools and `example` is a Java package. */
const IN_SOURCE = /(^|\/)(src|tools|pkg|internal)(\/|$)/;
const TEST_FILE = /^(test_|conftest\.|tests?\.)|_test_|[._-](test|spec|mock|stories)s?\.\w+$|[a-z](Tests?|IT)\.\w+$/;
const MANIFEST = /^(package\.json|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|.*\.csproj)$/;
/** Undefined for a file that cannot define a tool. */
function syntaxOf(name) {
    return GENERATED.test(name) ? undefined : SYNTAXES.find(([extension]) => extension.test(name))?.[1];
}
function isData(syntax) {
    return syntax === 'json' || syntax === 'yaml';
}
/** Hidden, or other people's code. */
function isForeign(name) {
    return NOT_OURS.test(name);
}
function isBuildFolder(name) {
    return BUILD_FOLDER.test(name);
}
/** Tests, docs, examples and build output repeat the names of tools that they do not define. */
function isAside(parent, name, isFolder) {
    if (!isFolder)
        return TEST_FILE.test(name);
    return (TEST_FOLDER.test(name) ||
        (!IN_SOURCE.test(parent) && (SIDE_FOLDER.test(name) || isBuildFolder(name))) ||
        name === 'dist');
}
function isManifest(name) {
    return MANIFEST.test(name);
}

// EXTERNAL MODULE: ./lib/locate/paths.js
var paths = __webpack_require__(11658);
;// CONCATENATED MODULE: ./lib/locate/entry.js






const FOLDER_OPTION = /^(--(directory|project|prefix|cwd|dir|manifest-path)|-C)$/;
/** Programs that run the project in their folder, unlike npx, uvx or docker. */
const PROJECT_RUNNER = /^(npm|pnpm|yarn|bun|node|deno|go|cargo|dotnet|uv|poetry)(\.\w+)?$/;
const USUAL_ENTRIES = ['', 'src/'].flatMap((folder) => ['main.go', 'main.rs', 'Program.cs', 'index.ts', 'index.js', 'server.py', 'main.py'].map((name) => folder + name));
function isOutput(folder) {
    return isBuildFolder(folder) || folder === 'lib' || folder === 'bin';
}
/** What a built file may have been built from, the likeliest first, and then the file itself. */
function withSources(path) {
    const typed = (file) => [
        file.replace(/\.([cm]?)js$/, '.$1ts'),
        file.replace(/\.[cm]?js$/, '.ts'),
        file,
    ];
    const segments = path.split('/');
    const output = segments.findLastIndex(isOutput);
    const moved = output === -1 ? [] : [segments.with(output, 'src'), segments.toSpliced(output, 1)];
    return [...moved.map((parts) => parts.join('/')), path].flatMap(typed);
}
function moduleFiles(name) {
    const path = name.replaceAll('.', '/');
    return ['', 'src/'].flatMap((base) => ['.py', '/__main__.py', '/__init__.py'].map((end) => base + path + end));
}
/** The files that `npm start`, `node .` or the package's command would run. */
function packageFiles(folder) {
    const manifest = (0,paths/* attempt */.CD)(() => JSON.parse((0,text_file/* readText */.yR)((0,external_node_path_.join)(folder, 'package.json'))));
    const start = (0,json/* asString */.oJ)((0,json/* dig */.rO)(manifest, 'scripts', 'start'))?.split(/\s+/) ?? [];
    const bin = (0,json/* dig */.rO)(manifest, 'bin');
    return [...start, bin, ...Object.values((0,json/* asObject */.eB)(bin)), (0,json/* dig */.rO)(manifest, 'main')].filter((file) => typeof file === 'string');
}
function findEntry(root, cwd, command, isIgnored) {
    // The pieces are for `sh -c "node server.js"` and `--project=server`.
    const words = command.flatMap((word) => [...new Set([word, ...word.split(/[\s=]+/)])]).filter(Boolean);
    const after = (option) => words.filter((_, index) => option.test(words[index - 1] ?? ''));
    const sourceOf = (path) => {
        const inner = (0,repository_path/* pathInRoot */.hA)(root, path);
        const syntax = syntaxOf(path);
        if (!inner || !syntax || isData(syntax) || inner.split('/').includes('node_modules'))
            return undefined;
        return withSources(inner)
            .map((file) => ((0,paths/* kindOf */.I)((0,external_node_path_.join)(root, file)) === 'file' ? (0,repository_path/* pathInRoot */.hA)(root, (0,external_node_path_.join)(root, file)) : undefined))
            .find((file) => file !== undefined && !isIgnored(file));
    };
    const firstSource = (folder, names) => names.map((name) => sourceOf((0,external_node_path_.resolve)(folder, name))).find(Boolean);
    const named = [...after(FOLDER_OPTION), ...after(/^(run|node|cd)$/)]
        .map((word) => (0,external_node_path_.resolve)(cwd, word))
        .map((path) => (isManifest((0,external_node_path_.basename)(path)) ? (0,external_node_path_.resolve)(path, '..') : path))
        .find((path) => (0,paths/* kindOf */.I)(path) === 'folder');
    const folder = named ?? cwd;
    const file = firstSource(folder, [...words, ...after(/^-m$/).flatMap(moduleFiles)]) ??
        (PROJECT_RUNNER.test((0,external_node_path_.basename)(command[0] ?? '')) && !words.some((word) => syntaxOf(word) === 'script')
            ? firstSource(folder, [...packageFiles(folder), ...USUAL_ENTRIES])
            : undefined);
    if (file !== undefined)
        return { file, folder: (0,paths/* parentOf */.gN)(file) };
    return { folder: builtIn(root, folder, words) ?? (0,repository_path/* pathInRoot */.hA)(root, folder) ?? '' };
}
/** For `servers/a/target/release/a` or `servers/a/.venv/bin/a`, the folder `servers/a`. */
function builtIn(root, folder, words) {
    for (const word of words.filter((word) => /[\\/]/.test(word))) {
        const segments = (0,repository_path/* pathInRoot */.hA)(root, (0,external_node_path_.resolve)(folder, word))?.split('/') ?? [];
        const output = segments.findIndex((segment) => isOutput(segment) || isForeign(segment));
        if (output > 0)
            return segments.slice(0, output).reduce(paths/* childOf */.GG);
    }
    return undefined;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/ignore/index.js
var ignore = __webpack_require__(70298);
;// CONCATENATED MODULE: ./lib/locate/gitignore.js





const MOST_BYTES = 64 * 1024;
/** A nested file's pattern as the root's file would put it, so that one list decides, in git's order. */
function rebase(line, folder) {
    const negation = line.startsWith('!') ? '!' : '';
    const pattern = line.slice(negation.length);
    const anchored = pattern.trimEnd().slice(0, -1).includes('/');
    const base = folder.replace(/[\\*?[\]]/g, '\\$&');
    return `${negation}/${base}/${anchored ? pattern.replace(/^\//, '') : `**/${pattern}`}`;
}
function patternsIn(root, folder) {
    const path = (0,external_node_path_.join)(root, folder, '.gitignore');
    const text = (0,paths/* attempt */.CD)(() => {
        const stats = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
        return stats?.isFile() && stats.size <= MOST_BYTES ? (0,text_file/* readText */.yR)(path) : '';
    });
    const lines = (text ?? '').split('\n').filter((line) => line.trim() !== '' && !line.startsWith('#'));
    return folder === '' ? lines : lines.map((line) => rebase(line, folder));
}
function gitignore(root) {
    const known = new Map();
    const empty = () => ignore({ ignorecase: false, allowRelativePaths: true });
    const rulesIn = (folder) => {
        let rules = known.get(folder);
        if (!rules) {
            const inherited = folder === '' ? empty() : rulesIn((0,paths/* parentOf */.gN)(folder));
            const own = patternsIn(root, folder);
            rules = own.length === 0 ? inherited : empty().add(inherited).add(own);
            known.set(folder, rules);
        }
        return rules;
    };
    return (path) => (0,paths/* attempt */.CD)(() => rulesIn((0,paths/* parentOf */.gN)(path.replace(/\/$/, ''))).ignores(path)) ?? false;
}

// EXTERNAL MODULE: ./lib/model/collections.js
var collections = __webpack_require__(50412);
// EXTERNAL MODULE: ./lib/locate/offsets.js
var offsets = __webpack_require__(45510);
;// CONCATENATED MODULE: ./lib/locate/source-file.js

// Every alternative either ends with its line or always matches once begun, which keeps the scan linear.
const SLASH_COMMENT = String.raw `//.*|/\*[^]*?(?:\*/|$)`;
const DOUBLE = String.raw `"(?:[^"\\\n]|\\[^])*"?`;
const SINGLE = String.raw `'(?:[^'\\\n]|\\[^])*'?`;
const TRIPLE = String.raw `"""[^]*?(?:"""|$)`;
const REGEX_LITERAL = String.raw `(?<=[(=,:] ?)/(?![*/])(?:[^/\\\n]|\\.){1,200}/`;
const PROSE = {
    script: [SLASH_COMMENT, DOUBLE, SINGLE, '`(?:[^`\\\\]|\\\\[^])*`?', REGEX_LITERAL],
    go: [SLASH_COMMENT, DOUBLE, SINGLE, '`[^`]*`?'],
    c: [SLASH_COMMENT, TRIPLE, 'r#"[^]*?(?:"#|$)', String.raw `"(?:[^"\\]|\\[^])*"?`, String.raw `'\\?.'`],
    python: ['#.*', TRIPLE, "'''[^]*?(?:'''|$)", DOUBLE, SINGLE],
    json: [SLASH_COMMENT, DOUBLE],
    yaml: [String.raw `(?<!\S)#.*`, DOUBLE],
};
const COMMENT = /^(#|\/[/*])/;
const ONE_WORD = /^.[\w$./:-]*.$/;
function blank(prose) {
    if (COMMENT.test(prose))
        return ' '.repeat(prose.length);
    return prose.length < 3 || ONE_WORD.test(prose) ? prose : `"${'~'.repeat(prose.length - 2)}"`;
}
class SourceFile {
    listed;
    text;
    #code;
    #bracketsAround;
    #lineAt;
    constructor(listed, text) {
        this.listed = listed;
        this.text = text;
    }
    /** The text at the same offsets, with comments as spaces and every string but a single word as `"~~~"`. */
    get code() {
        return (this.#code ??= this.text.replace(new RegExp(PROSE[this.listed.syntax].join('|'), 'g'), blank));
    }
    lineAt(offset) {
        return (this.#lineAt ??= (0,offsets/* lineFinder */.z)(this.text))(offset);
    }
    bracketsAround(offset) {
        return (this.#bracketsAround ??= (0,offsets/* bracketFinder */.D)(this.code))(offset);
    }
    /** The offset just past the brackets that are open at `offset`. */
    pastBrackets(offset) {
        return (this.bracketsAround(offset)?.end ?? offset) + 1;
    }
}
/** The most that one definition is taken to span, which bounds the work for each. */
const REACH = 12_000;
function textBefore(code, offset, length) {
    return code.slice(Math.max(0, offset - length), offset);
}
/** The part of its line that precedes the offset, within reason. */
function lineBefore(code, offset) {
    const text = textBefore(code, offset, 160);
    return text.slice(text.lastIndexOf('\n') + 1);
}
/** One spelling for `read_file`, `read-file`, `readFile` and `ReadFile`. */
function fold(name) {
    return name.replace(/[-_.]/g, '').toLowerCase();
}

;// CONCATENATED MODULE: ./lib/locate/declarations.js





const DECLARATION = /\b(?:const|let|var|class|struct|type|record|func) (\w+)|^(\w+) = /gm;
const DEFAULT_EXPORT = /^export (default) (?:(\w+);?$)?/m;
const SCRIPT_IMPORT = /^import (?:(\w+),? )?(?:\{([^{}]{0,20000})\} )?from ["'](\.[^"'\n]*)/gm;
const PYTHON_IMPORT = /^from \.*([\w.]+) import (?:\(([^()]{0,20000})\)|(.*))/gm;
const IMPORTED_NAME = /(\w+)(?: as (\w+))?/g;
/** The path by which a file is imported: without its extension, and without `index` or `__init__`. */
function moduleOf(path) {
    return path.replace(/(?:\/(?:index|__init__))?(?:\.(?:[cm]?[jt]sx?|py))?$/, '');
}
/** What a file imports by name, under the names that it uses. */
const importsOf = (0,collections/* memoize */.Bj)(({ text, listed }) => {
    const imports = new Map();
    const add = (module, names) => {
        for (const [, name = '', alias = name] of names.matchAll(IMPORTED_NAME))
            imports.set(alias, { module, name });
    };
    if (listed.syntax === 'python') {
        for (const [, module = '', wrapped, names = wrapped ?? ''] of text.matchAll(PYTHON_IMPORT))
            add(module.replaceAll('.', '/'), names);
    }
    else if (listed.syntax === 'script') {
        for (const [, main, names = '', path = ''] of text.matchAll(SCRIPT_IMPORT))
            add(moduleOf(external_node_path_.posix.join((0,paths/* parentOf */.gN)(listed.path), path)), main ? `default as ${main}, ${names}` : names);
    }
    return imports;
});
/** Where a file declares each name. Local variables are no schemas, and would crowd out the names that are. */
const declarationsOf = (0,collections/* memoize */.Bj)(({ text }) => {
    const offsets = new Map();
    for (const { 0: whole, 1: declared, 2: name = declared ?? '', index } of text.matchAll(DECLARATION)) {
        const isLocal = /^(const|let|var) /.test(whole) && /^\s/.test(lineBefore(text, index));
        if (!isLocal && !offsets.has(name))
            offsets.set(name, index + whole.lastIndexOf(name));
    }
    const main = DEFAULT_EXPORT.exec(text);
    if (main)
        offsets.set('default', offsets.get(main[2] ?? '') ?? main.index);
    return offsets;
});
function declaredIn(file, name) {
    const offset = declarationsOf(file).get(name);
    return offset === undefined ? undefined : { file, offset };
}
/** The only one of the places, or else the only one in the user's folder, which is a package in Go and Java. */
function nearest(places, user) {
    const folder = (0,paths/* parentOf */.gN)(user.listed.path);
    const [first, second] = places.length > 1 ? places.filter(({ file }) => (0,paths/* parentOf */.gN)(file.listed.path) === folder) : places;
    return second ? undefined : first;
}
/** Finds what a name stands for when another file declares it. */
class Declarations {
    #code;
    #modules = new Map();
    #everywhere;
    constructor(files) {
        this.#code = files.filter(({ listed }) => !isData(listed.syntax));
    }
    /** By the file's imports. Failing that, a name that looks like a type's or a schema's is sought everywhere. */
    find(user, word) {
        const { module, name = word } = importsOf(user).get(word) ?? {};
        const imported = this.#filesOf(module).flatMap((file) => declaredIn(file, name) ?? []);
        if (imported.length > 0)
            return nearest(imported, user);
        return /[A-Z]/.test(name) ? nearest(this.#all().get(name) ?? [], user) : undefined;
    }
    #filesOf(module) {
        if (module === undefined)
            return [];
        const files = this.#modules.get(module) ??
            this.#code.filter(({ listed }) => `/${moduleOf(listed.path)}`.endsWith(`/${module}`));
        this.#modules.set(module, files);
        return files;
    }
    #all() {
        if (this.#everywhere)
            return this.#everywhere;
        this.#everywhere = new Map();
        for (const file of this.#code) {
            for (const [name, offset] of declarationsOf(file))
                (0,collections/* addTo */.DN)(this.#everywhere, name, { file, offset });
        }
        return this.#everywhere;
    }
}

;// CONCATENATED MODULE: ./lib/locate/evidence.js


/** How surely a place defines a name. Where the file lies is weighed later, on the same scale. */
const CERTAINTY = {
    /** `registerTool("x"`, `Tool(name="x"`, or a function under `@mcp.tool`. */
    registered: 100,
    /** A name with a description beside it. */
    described: 80,
    /** A `name` field alone, or a constant. */
    named: 50,
    /** A function of that name, which may be only the handler. */
    declared: 40,
    /** `case "x":`, or an item of a list. */
    mentioned: 15,
};
// These three are matched against the code that precedes a name.
/** `name: `, `"name": `, `.setName(`, `NAME: &str = `, `name() { return ` or `super(`, and then a wrapper or a prefix. */
const NAME_FIELD = new RegExp(String.raw `(?:(?:\b|_)(?:(?:tool|prompt|set|with|get)_?)?(?:name|uri|uri_?template)|\b(?:id|operationId|method|super|__init__))` +
    String.raw `["']?(?:\s?(?::=?|=>?|\()|: ?[\w&' ]{1,20} =|\(\)[^\n"]{0,30}\{ ?(?:return)?)` +
    String.raw `\s?(?:[\w:.]+\(|[\w.]+ \+ ?)?$`, 'i');
const ASSIGNED = /(\w+)(?:(?:: ?[\w&'[\] ]{1,24}| string)? ?= ?|: |\()$/;
const COMPARED = /(?:\bcase|[=!]=|\bin|\.equals\()\s?$/;
const OWNER = /(@?[\w.:]+)(?:<[^\n]*>)?(?:: ?[\w<>[\]]+)?( ?= ?)?[\s([]*$/;
/** Calls that take the name of a tool that is defined elsewhere. */
const USES = /\b_?(call|invoke|execute|run|handle|get|find|has|is|remove|disable|enable|log|track|read|use|should\w*|require|check|assert)_?(mcp_?)?(tool|prompt|resource)|(Call|Result|Error|Response|Request|Exception)s?$/i;
/** Other things that have a name and a description. */
const PART = /(arg|argument|param|parameter|property|option|flag|field|command)s?$|^(arguments|parameters|properties):$/i;
const IS_PARAMETER = /^: ?\{ ?["']?type["']?: ?["'](string|number|integer|boolean|array)/;
const DESCRIPTION = /description|\bdesc\b|\bsummary["']?:/i;
const NEXT_IS_PROSE = /^(\.\w+\(\))?,\s*[fr]?(?="~)/;
const DOCSTRING = /^[^\n]*:\s+r?(?="~)/;
const OPENS_OBJECT = /^ ?(:|=>|\] ?=) ?([\w.]*\(? ?\{|\w+:)/;
const SCHEMA = /schema|parameters|\bargs\w*\s?[:=]/i;
function kindIn(word) {
    const kinds = word.toLowerCase().match(/tool|prompt|resource/g);
    return kinds?.at(-1);
}
/** Code with its strings and spaces shortened, so that distance counts tokens rather than prose. */
function condensed(code) {
    return code.replace(/~{4,}/g, '~~~').replace(/\s+/g, ' ');
}
function nearbyCode(code, start, end, opener) {
    const earlier = opener === undefined || start - opener > 120 ? '?' : code.slice(opener, start);
    const [, owner = '', equals] = OWNER.exec(condensed(textBefore(code, opener ?? 0, 120)).slice(-60)) ?? [];
    return {
        before: condensed(textBefore(code, start, 160)).slice(-70),
        after: condensed(code.slice(end, end + 1500)).slice(0, 240),
        owner,
        ownerIsVariable: equals !== undefined,
        leads: /^\(\s*(?:[\w.]+,\s*)?(?:[\w.]+ \+ )?[fr]?$/.test(earlier),
    };
}
function isUse({ before, after, owner, ownerIsVariable }) {
    const isCall = /^, ?["']?arguments["']? ?[:=] ?\{/.test(after);
    // A variable is named after its tool, as in `const runCommand = {`, so its name proves nothing.
    const takesName = !ownerIsVariable && (USES.test(owner) || PART.test(owner));
    return isCall || takesName || COMPARED.test(before) || IS_PARAMETER.test(after);
}
/** `addTool` and `Tool.builder` make tools, but `tools.push` or `tools.includes` need not. */
function kindMadeBy(owner) {
    return kindIn(/\b(builder|new|define|create)$/.test(owner) ? owner : owner.slice(owner.lastIndexOf('.') + 1));
}
function scoreOf(around, kind, nearby) {
    if (isUse(around))
        return CERTAINTY.mentioned;
    const { before, after, owner, leads } = around;
    const field = NAME_FIELD.test(before);
    const positional = leads && NEXT_IS_PROSE.test(after);
    const described = positional || DESCRIPTION.test(nearby);
    const detail = SCHEMA.test(nearby) ? 5 : 0;
    const made = kindMadeBy(owner);
    if (made === kind && (field || leads || (kind === 'resource' && before.endsWith(', ')))) {
        // With nothing said of the tool, the call may only wrap or look up a definition that is elsewhere.
        if (described || owner.startsWith('@'))
            return CERTAINTY.registered + detail;
        return CERTAINTY.described + (field || after.startsWith(',') ? detail : -15);
    }
    const ofOtherKind = made !== undefined && made !== kind ? 20 : 0;
    if (field && described)
        return CERTAINTY.described + 3 + detail - ofOtherKind;
    const keyed = OPENS_OBJECT.test(after) && DESCRIPTION.test(after.slice(0, 100));
    if (keyed || positional)
        return CERTAINTY.described - ofOtherKind - (SCHEMA.test(after) ? 0 : 15);
    return field ? CERTAINTY.named + detail : CERTAINTY.mentioned;
}
/** The constant or enum member that is given the value at `offset`. A plain `name` is a definition's own field. */
function constantAt(code, offset, owner) {
    const [whole = '', name = ''] = ASSIGNED.exec(lineBefore(code, offset).replace(/\s+/g, ' ')) ?? [];
    if (/^(tool_?)?[Nn]ame$/.test(name))
        return undefined;
    if (whole.includes('=') || /^[A-Z]\w*: $|^[A-Z_\d]+\($/.test(whole))
        return { name };
    return whole.endsWith(': ') && /^\w+$/.test(owner) ? { name, object: owner } : undefined;
}
/** What the code around a name, or around a constant that stands for it, says about that place. */
function judgeName(file, start, end, kind) {
    const { code, listed } = file;
    if (/[~ ]/.test(code.charAt(start)))
        return undefined;
    const brackets = file.bracketsAround(start);
    const around = nearbyCode(code, start, end, brackets?.start);
    // A field or argument has its definition in the brackets; a constant or a step of a builder has it further on.
    const isItem = /^(\.\w+\(\)| as const)? ?[,})]/.test(around.after) && !(around.leads && around.after.startsWith(')'));
    const extent = isItem && code.charAt(brackets?.start ?? 0) !== '[' ? brackets : undefined;
    const nearby = extent
        ? code.slice(Math.max(extent.start, start - REACH), Math.min(extent.end, end + REACH))
        : around.after;
    const score = scoreOf(around, kind, nearby);
    const constant = isData(listed.syntax) || (extent && score >= CERTAINTY.described)
        ? undefined
        : constantAt(code, start, around.owner);
    if (constant === undefined)
        return { score, ...extent };
    // Less than a definition that uses the constant, since the description and schema are there.
    return { score: Math.min(Math.max(score, CERTAINTY.named - 5), CERTAINTY.described - 5), constant };
}
/** A function or class that is called what the tool is, but has no decorator that we know. */
function judgeDeclaration(file, offset, name, kind) {
    const { code, listed } = file;
    if (kind === 'resource' || !code.startsWith(name, offset))
        return undefined;
    const takesParameters = code.charAt(offset + name.length) === '(' && !lineBefore(code, offset).endsWith('class ');
    const extent = takesParameters ? { start: offset, end: file.pastBrackets(offset + name.length + 1) } : {};
    if (kindIn(name.slice(-6)) === kind)
        return { score: CERTAINTY.declared + (takesParameters ? 0 : 30), ...extent };
    // Python frameworks take a plain function, as in mcp.add_tool(search), and read its docstring.
    const documented = listed.syntax === 'python' && DOCSTRING.test(code.slice(extent.end ?? offset).slice(0, 200));
    return { score: CERTAINTY.declared + (documented ? 7 : -10), ...extent };
}

;// CONCATENATED MODULE: ./lib/locate/decorators.js

/** `@mcp.tool`, `@Tool`, `#[tool`, `#[rmcp::tool` and `[McpServerTool`. */
const MARKER = /(?:@[\w.]{0,60}?|#\[[\w:]{0,60}?|McpServer)(?:[Tt]ool|[Pp]rompt)\b/g;
/** An opening bracket, the start of a body, or a word that may be an annotation or take parameters. */
const STEP = /[[{;]|(@?)([\w.]+)(<[^\n()]{0,80}>)?(\()?/g;
const MOST_STEPS = 40;
/** The function that the decorators, annotations or attributes from `start` on belong to. */
function signatureAfter(file, start) {
    let at = start;
    for (let step = 0; step < MOST_STEPS; step++) {
        STEP.lastIndex = at;
        const match = STEP.exec(file.code);
        if (!match || match[0] === '{' || match[0] === ';')
            break;
        const [token, annotation, name = '', , parenthesis] = match;
        at = match.index + token.length;
        if (token === '[' || parenthesis)
            at = file.pastBrackets(at);
        if (parenthesis && !annotation && name !== 'pub')
            return { name, offset: match.index, end: at };
    }
    return undefined;
}
/** Functions that a framework turns into tools or prompts, and names after the function. */
function* decoratedFunctions(file) {
    for (const { 0: marker, index: start } of file.text.matchAll(MARKER)) {
        const { code } = file;
        if (!code.startsWith(marker, start))
            continue;
        const signature = signatureAfter(file, marker.startsWith('Mcp') ? file.pastBrackets(start) : start);
        if (!signature)
            continue;
        const renamed = /\bname\s*=\s*["']/i.test(code.slice(start, signature.offset));
        const score = renamed ? CERTAINTY.mentioned : CERTAINTY.registered;
        yield { ...signature, kind: kindIn(marker) ?? 'tool', score, start };
    }
}

;// CONCATENATED MODULE: ./lib/locate/members.js





const HANDLER = /\basync (?:\(|function|\w+ =>)|\) => \{|\bfunc\(|\b(?:handler|execute|callback|cb)\b ?[:(]/;
const WORD = /[\w$-]+/g;
/** What follows a word that is being declared: `path:`, `"path",`, `String path)`, `Path string` or `Path {`. */
const DECLARES = /^(?:["']?\??\s?(?:[:=](?!=)|\()|["']\s?[,)]|\s?[,)]|["']?\n| +[\w*[{])/;
/** How frameworks spell a key of the definition, where it is not the key itself. */
const SPELLINGS = new Map([
    ['description', /^(set|with)?description$|^describe$|^desc$/],
    ['inputSchema', /^(set|with)?(raw)?inputschema$|^(schema|parameters|argsshape)$/],
]);
const MOST_DECLARATIONS_FOLLOWED = 12;
/** To the end of the line at `offset` and of the lines after it that are indented further, or as far. */
function blockEnd(code, offset, siblings = false) {
    const before = lineBefore(code, offset);
    const indent = siblings ? before.search(/[^\s-]|$/) - 1 : before.search(/\S|$/);
    const next = new RegExp(String.raw `\n[ \t]{0,${Math.max(0, indent)}}[^\s{]`);
    const rest = code.slice(offset, offset + REACH);
    return offset + (next.exec(rest)?.index ?? rest.length);
}
/** The same, and on through lines that close a bracket, as in `}).merge(Paging);`. */
function declarationEnd(code, offset) {
    let end = blockEnd(code, offset);
    while (end < offset + REACH && /^\n[ \t]*[})]/.test(code.slice(end, end + 80)))
        end = blockEnd(code, end + code.slice(end, end + 80).search(/\S/));
    return end;
}
/** Where the code that a decorator or attribute applies to begins, if `bracket` opens its arguments. */
function decorated(file, bracket) {
    if (!/^\s*(@|#?\[)[\w.:]+$/.test(lineBefore(file.code, bracket)))
        return undefined;
    const after = file.pastBrackets(bracket + 1);
    return file.code.charAt(after) === ']' ? after + 1 : after;
}
function endOf({ file, offset, start = offset, end }, next) {
    const { code, listed } = file;
    if (listed.syntax === 'yaml')
        return blockEnd(code, offset, /: +$/.test(lineBefore(code, offset)));
    const after = decorated(file, start);
    // Go's SDK takes the schema from the handler that follows the tool.
    if (end !== undefined && listed.syntax === 'go' && /^\}, \w+\)/.test(code.slice(end, end + 80)))
        return file.pastBrackets(end + 1);
    if (after === undefined)
        return end ?? next;
    return (signatureAfter(file, after)?.end ??
        blockEnd(code, after + code.slice(after, after + 2000).search(/struct|class|$/)));
}
/** The code that belongs to a definition, short of its handler. */
function spanOf(definition, next) {
    const { file, offset, start = offset } = definition;
    const end = Math.min(endOf(definition, next), offset + REACH);
    const handler = file.code.slice(offset, end).search(HANDLER);
    return {
        file,
        offset,
        start: Math.max(start, offset - REACH),
        end: handler === -1 ? end : offset + handler,
    };
}
/** The least deeply nested place in the span that declares the key, with what belongs to it. */
function findKey({ file, start, end, offset: own }, key, spelling) {
    const { code } = file;
    const wanted = fold(key);
    let best;
    for (const { 0: word, index } of code.slice(start, end).matchAll(WORD)) {
        if (!spelling && word.length < wanted.length)
            continue;
        const offset = start + index;
        const folded = fold(word);
        if (folded !== wanted && folded !== `with${wanted}annotation` && !spelling?.test(folded))
            continue;
        const before = lineBefore(code, offset);
        if (Math.abs(offset - own) < 2 ||
            !DECLARES.test(code.slice(offset + word.length, offset + word.length + 30)))
            continue;
        if (!spelling && before.endsWith('.') && folded === wanted)
            continue;
        const indent = before.search(/\S|$/);
        if (!best || indent < best.indent)
            best = { offset, indent };
    }
    return (best && { file, offset: best.offset, start: best.offset, end: Math.min(end, blockEnd(code, best.offset)) });
}
/** A field of a Go struct, by the name in its tag. */
function findTag({ file, start, end }, key) {
    if (file.listed.syntax !== 'go')
        return undefined;
    const tags = [...file.text.slice(start, end).matchAll(/\bjson:"([^",]+)/g)];
    const tag = tags.find(([, name]) => name === key);
    if (!tag)
        return undefined;
    const offset = start + tag.index;
    return { file, offset, start: offset - lineBefore(file.code, offset).length, end: offset };
}
/** A module that defines one tool may name it at the top, and give its schema below the handler. */
function schemaBelow({ file, offset, end }, next) {
    if (end !== undefined)
        return undefined;
    return findKey({ file, offset, start: offset, end: Math.min(next, offset + REACH) }, 'inputSchema');
}
/** A key, the argument after the name, a decorator's argument, or a docstring. */
function descriptionOf(span) {
    const { file, offset, start, end } = span;
    const proseAfter = (from, lead) => {
        const match = lead.exec(file.code.slice(from, from + 200));
        return match ? { ...span, offset: from + match[0].length } : undefined;
    };
    const nameEnd = offset + file.code.slice(offset, end).search(/[,(\s]|$/);
    // Past a function's name come its parameters, whose descriptions are their own.
    const parameters = file.code.charAt(nameEnd) === '('
        ? nameEnd
        : signatureAfter(file, decorated(file, start) ?? file.code.length)?.offset;
    const docstring = file.listed.syntax === 'python' ? proseAfter(end, DOCSTRING) : undefined;
    return (proseAfter(nameEnd, NEXT_IS_PROSE) ??
        findKey({ ...span, end: parameters ?? end }, 'description', SPELLINGS.get('description')) ??
        docstring);
}
/** A local variable such as `schema := ...` that is set shortly before the span. */
function localBefore({ file, start }, word) {
    if (!/schema|args|params|input|shape/i.test(word))
        return undefined;
    const earlier = textBefore(file.code, start, REACH);
    const last = [...earlier.matchAll(new RegExp(String.raw `\b${word} :?= `, 'g'))].at(-1);
    return last && { file, offset: start - earlier.length + last.index };
}
/** Follows a finding's pointer from a definition to a parameter, a description or an annotation. */
class MemberFinder {
    isIgnored;
    #declarations;
    constructor(files, isIgnored) {
        this.isIgnored = isIgnored;
        this.#declarations = new Declarations(files);
    }
    /** The deepest part of the pointer that can be found. `next` is where the file's next definition begins. */
    find(definition, next, pointer) {
        const whole = spanOf(definition, next);
        const keys = (0,json/* pointerKeys */.mP)(pointer);
        if (keys[0] === 'name')
            return whole;
        if (keys[0] === 'description')
            return descriptionOf(whole) ?? whole;
        let span = whole;
        let isProperty = false;
        for (const key of keys) {
            if (isProperty) {
                const property = this.#property(span, key);
                if (!property)
                    break;
                span = property;
            }
            else if (key !== 'properties' || span !== whole) {
                const found = findKey(span, key, SPELLINGS.get(key));
                span = found ?? (key === 'inputSchema' ? schemaBelow(definition, next) : undefined) ?? span;
            }
            isProperty = !isProperty && key === 'properties';
        }
        return span;
    }
    /** In the span itself, or in a schema, class or struct that it refers to, at one or two removes. */
    #property(span, key) {
        const direct = findKey(span, key);
        if (direct)
            return direct;
        const queue = this.#referredTo(span);
        for (const [index, { declared, isFunction }] of queue.entries()) {
            if (index >= MOST_DECLARATIONS_FOLLOWED)
                break;
            const found = isFunction ? undefined : (findTag(declared, key) ?? findKey(declared, key));
            if (found)
                return found;
            queue.push(...this.#referredTo(declared));
        }
        return undefined;
    }
    #referredTo(span) {
        const words = new Set(span.file.code.slice(span.start, span.end).match(/(?<![\w"'])\w{4,}\b(?!["':(])/g));
        return [...words].flatMap((word) => {
            const place = declaredIn(span.file, word) ?? localBefore(span, word) ?? this.#declarations.find(span.file, word);
            if (!place || place.offset === span.offset || this.isIgnored(place.file.listed.path))
                return [];
            const { file, offset } = place;
            const isFunction = lineBefore(file.code, offset).endsWith('func ');
            const end = isFunction
                ? file.pastBrackets(offset + word.length + 1)
                : declarationEnd(file.code, offset);
            return [{ declared: { file, offset, start: offset, end }, isFunction }];
        });
    }
}

;// CONCATENATED MODULE: ./lib/locate/constants.js




/** A possibly qualified identifier where a name could stand: after `name:`, or as an early argument. */
const REFERENCE = /(?:(?:[Nn]ame|NAME|uri|URI)["']?(?: ?[:=] *|\()|(?:[Tt]ool|[Pp]rompt|[Rr]esource|new|builder)\(\s*(?:(?:server|mcp|s), )?)(?:string\()?(?=(\w+(?:(?:\.|::)\w+){0,4}))/g;
function declares({ code }, name) {
    return new RegExp(String.raw `\b(?:(?:class|enum|object|mod|const) ${name}\b|${name}(?::[^\n=]{1,30})? *=[^=])`).test(code);
}
/** Many files may each have a `TOOL_NAME`: a use means the one in its own file, or in the place that it names. */
function meant(holders, user, qualifier) {
    const free = holders.filter(({ object }) => object === undefined);
    const local = free.filter(({ file }) => file === user);
    const groups = qualifier === undefined || /^(this|self|cls)$/i.test(qualifier)
        ? [() => local, () => free.filter(({ name }) => !declares(user, name))]
        : [
            () => holders.filter(({ object }) => object === qualifier),
            () => free.filter(({ file }) => file.listed.path.split(/[/.]/).map(fold).includes(fold(qualifier))),
            () => free.filter(({ file }) => declares(file, qualifier)),
        ];
    for (const group of groups) {
        const found = group();
        if (found.length > 0)
            return new Set(found.map(({ wanted }) => wanted.name)).size === 1 ? found : [];
    }
    return [];
}
function holdersOf(names) {
    const holders = new Map();
    for (const wanted of names) {
        if (wanted.occurrences.some(({ score }) => score >= CERTAINTY.registered))
            continue;
        for (const { constant, file } of wanted.occurrences) {
            if (constant)
                (0,collections/* addTo */.DN)(holders, constant.name, { ...constant, wanted, file });
        }
    }
    return holders;
}
/** Adds an occurrence wherever a definition takes its name from a constant or an enum. */
function followConstants(names, files, isIgnored) {
    const holders = holdersOf(names);
    if (holders.size === 0)
        return;
    for (const file of files.filter(({ listed }) => !isData(listed.syntax))) {
        for (const { 0: whole, 1: reference = '', index } of file.text.matchAll(REFERENCE)) {
            const parts = reference.split(/\.|::/);
            const at = parts.findLastIndex((part) => holders.has(part));
            if (at === -1 || isIgnored(file.listed.path))
                continue;
            const offset = index + whole.length;
            for (const { wanted } of meant(holders.get(parts[at] ?? '') ?? [], file, parts[at - 1])) {
                const evidence = judgeName(file, offset, offset + reference.length, wanted.kind);
                if (evidence && evidence.score >= CERTAINTY.described)
                    wanted.occurrences.push({ ...evidence, file, offset });
            }
        }
    }
}

;// CONCATENATED MODULE: ./lib/locate/occurrences.js





/** Keeps a name such as "type" from costing more than any other. */
const MOST_OCCURRENCES_IN_FILE = 40;
const QUOTED = /["'`]([^"'`\n]{1,200})(?=["'`])/g;
const TEMPLATE_TAIL = /\}[-_.]?([\w.-]+)$/;
const YAML_WORD = /^[ \t-]*(?:([\w.-]+):$|\w+: +([^\s"']+)$)/gm;
const DECLARED = /\b(?:def|fn|func|function|fun|class|struct) (\w+)|\n[ \t]+(\w+): (?=\{|\w+\(\{)/g;
/** Looks for all names at once: each word that could be a name costs one look-up, however many are wanted. */
class NameIndex {
    #exact = new Map();
    #folded = new Map();
    constructor(wanted) {
        for (const one of wanted) {
            const breaks = one.kind === 'resource' ? [] : [...one.name.slice(0, 100).matchAll(/[-_./]+/g)].slice(0, 2);
            for (const cut of [0, ...breaks.map((match) => match.index + match[0].length)]) {
                const [prefix, rest] = [fold(one.name.slice(0, cut)), one.name.slice(cut)];
                // A bare number is what is left of tool_1, tool_2 and so on, and matches nothing of meaning.
                if (cut > 0 && !/^[a-z]../i.test(rest))
                    continue;
                (0,collections/* addTo */.DN)(this.#exact, rest, { wanted: one, prefix });
                (0,collections/* addTo */.DN)(this.#folded, fold(rest), { wanted: one, prefix });
            }
        }
    }
    /** Adds what the file holds to each name's occurrences. */
    scan(file, isIgnored) {
        const counts = new Map();
        let ignored;
        const record = (spellings, offset, judge) => {
            if (!spellings || (ignored ??= isIgnored()))
                return;
            const count = counts.get(spellings) ?? 0;
            counts.set(spellings, count + 1);
            if (count >= MOST_OCCURRENCES_IN_FILE)
                return;
            for (const { wanted, prefix } of spellings.slice(0, MOST_OCCURRENCES_IN_FILE)) {
                const evidence = judge(wanted.kind);
                const score = evidence ? withPrefix(evidence.score, prefix, file) : 0;
                if (evidence && score > 0)
                    wanted.occurrences.push({ ...evidence, score, file, offset });
            }
        };
        const written = (spellings, start, length) => record(spellings, start, (kind) => judgeName(file, start, start + length, kind));
        const { text, listed } = file;
        for (const match of text.matchAll(QUOTED)) {
            const [whole, name = ''] = match;
            const spellings = this.#exact.get(name) ?? (name.includes('}') ? this.#tail(name) : undefined);
            if (spellings)
                written(spellings, match.index, whole.length + 1);
        }
        if (listed.syntax === 'yaml') {
            for (const match of text.matchAll(YAML_WORD)) {
                const [whole, key, name = key ?? ''] = match;
                written(this.#exact.get(name), match.index + whole.lastIndexOf(name), name.length);
            }
        }
        if (isData(listed.syntax))
            return;
        for (const found of decoratedFunctions(file)) {
            record(this.#named(found.name), found.offset, (kind) => (kind === found.kind ? found : undefined));
        }
        for (const match of text.matchAll(DECLARED)) {
            const [whole, declared, name = declared ?? ''] = match;
            const offset = match.index + whole.lastIndexOf(name);
            if (declared === undefined)
                written(this.#exact.get(name), offset, name.length);
            else
                record(this.#named(name), offset, (kind) => judgeDeclaration(file, offset, name, kind));
        }
    }
    /** For a name built as `${prefix}_search`. */
    #tail(text) {
        return this.#exact.get(TEMPLATE_TAIL.exec(text)?.[1] ?? '');
    }
    #named(identifier) {
        const name = fold(identifier);
        return this.#folded.get(name) ?? this.#folded.get(name.replace(/(async|tool|prompt)$/, ''));
    }
}
/** Part of a name counts only where something is plainly defined, and more where the path supplies the rest. */
function withPrefix(score, prefix, file) {
    if (prefix === '')
        return score;
    if (score <= CERTAINTY.described)
        return 0;
    return score - (fold(file.listed.path).includes(prefix) ? 20 : 35);
}

;// CONCATENATED MODULE: ./lib/locate/walk.js





/** Counts, not times, so that a search that is cut short still gives the same answer on every run. */
const MOST_FOLDERS = 2_000;
const MOST_FILES = 5_000;
function entriesOf(root, folder) {
    const entries = (0,paths/* attempt */.CD)(() => (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, folder), { withFileTypes: true })) ?? [];
    return entries.filter(({ name }) => !isForeign(name)).sort((a, b) => (0,json/* compareText */.n6)(a.name, b.name));
}
/** The nearest folder at or above this one that has a manifest, else the root. */
function projectOf(root, folder) {
    const found = folder === '' || entriesOf(root, folder).some(({ name }) => isManifest(name));
    return found ? folder : projectOf(root, (0,paths/* parentOf */.gN)(folder));
}
/**
 * Lists source files, the likeliest first: those under each of `starts`, then the rest of the root, and last
 * tests, docs and the like. Links are not followed. Only folders are checked against .gitignore here, since
 * it is cheaper to check the few files that turn out to matter.
 */
function* walk(root, starts, isIgnored) {
    const seen = new Set();
    const later = { files: [], folders: [] };
    let listed = 0;
    function* breadthFirst(queue) {
        for (const folder of queue) {
            if (seen.size >= MOST_FOLDERS)
                return;
            if (seen.has(folder.path) || (folder.path !== '' && isIgnored(`${folder.path}/`)))
                continue;
            seen.add(folder.path);
            const entries = entriesOf(root, folder.path);
            const project = entries.some(({ name }) => isManifest(name)) ? folder.path : folder.project;
            for (const entry of entries) {
                const path = (0,paths/* childOf */.GG)(folder.path, entry.name);
                const aside = folder.aside || isAside(folder.path, entry.name, entry.isDirectory());
                const now = aside === folder.aside;
                const syntax = entry.isFile() ? syntaxOf(entry.name) : undefined;
                if (entry.isDirectory())
                    (now ? queue : later.folders).push({ path, project, aside });
                else if (syntax && now)
                    yield { path, syntax, project, aside };
                else if (syntax)
                    later.files.push({ path, syntax, project, aside });
            }
        }
    }
    function* inOrder() {
        yield* breadthFirst(starts.map((path) => ({ path, project: projectOf(root, path), aside: false })));
        yield* breadthFirst([{ path: '', project: '', aside: false }]);
        yield* later.files;
        yield* breadthFirst(later.folders);
    }
    for (const file of inOrder()) {
        if (listed++ >= MOST_FILES)
            return;
        yield file;
    }
}

;// CONCATENATED MODULE: ./lib/locate/search.js










const MIB = 1024 * 1024;
const MOST_FILE_BYTES = MIB;
const search_MOST_BYTES = 24 * MIB;
/** Our captures, locks, baselines, cases and reports. */
const OUR_OWN = /^\s*\{[^]{0,200}?("formatVersion"|sarif)/;
/** What the place of a file adds to an occurrence's certainty. */
const WEIGHT = {
    entryFile: 12,
    entryProject: 25,
    sharedFolder: 2,
    sameFile: 3,
    sameProject: 10,
    data: -42,
    aside: -45,
};
function isSettled({ occurrences }) {
    return occurrences.some(({ score }) => score >= CERTAINTY.named);
}
/** Reads the repository once, recording occurrences on every wanted name, and returns the files that it read. */
function search(root, servers, isIgnored) {
    const names = [...new Set(servers.flatMap(({ wanted }) => wanted))];
    if (names.length === 0)
        return [];
    const index = new NameIndex(names);
    const entries = new Set(servers.map(({ entry }) => entry.file));
    const starts = new Set(servers.flatMap(({ entry }) => [entry.folder, projectOf(root, entry.folder)]));
    const files = [];
    let bytes = 0;
    const read = (listed) => {
        const path = (0,external_node_path_.join)(root, listed.path);
        const { size } = (0,external_node_fs_.statSync)(path);
        if (size > MOST_FILE_BYTES)
            return;
        bytes += size;
        const file = new SourceFile(listed, (0,text_file/* decodeText */.g7)((0,external_node_fs_.readFileSync)(path), path));
        if (listed.syntax === 'json' && OUR_OWN.test(file.text))
            return;
        files.push(file);
        index.scan(file, () => isIgnored(listed.path));
    };
    let settled;
    for (const listed of walk(root, [...starts], isIgnored)) {
        if (bytes > search_MOST_BYTES)
            break;
        // Tests and docs come last, and are worth reading only for a name that is still missing.
        if (listed.aside && !entries.has(listed.path) && (settled ??= names.every(isSettled)))
            break;
        (0,paths/* attempt */.CD)(() => read(listed));
    }
    followConstants(names, files, isIgnored);
    return files;
}
/** For each file or project, the share of the names that it seems to define. */
function shares(names, place) {
    const counts = new Map();
    for (const { occurrences } of names) {
        const likely = occurrences.filter(({ score }) => score >= CERTAINTY.declared);
        for (const key of new Set(likely.map(({ file }) => place(file.listed))))
            counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    return (file) => (counts.get(place(file)) ?? 0) / names.length;
}
/** A word such as "search" turns up in any code, so only a name such as "search_notes" counts on a mere mention. */
function isCredible({ score, file }, name) {
    const distinctive = /[a-z][-_.:A-Z]/.test(name);
    if (file.listed.aside || isData(file.listed.syntax))
        return score > CERTAINTY.named - (distinctive ? 10 : -10);
    return distinctive || score >= CERTAINTY.declared + 5;
}
/** The best occurrence of each of a server's names. A tie goes to the file that was read first. */
function choose(root, { entry, wanted }) {
    const project = projectOf(root, entry.folder);
    // A server's tools keep company, which tells servers apart when the command names no file.
    const inFile = shares(wanted, ({ path }) => path);
    const inProject = shares(wanted, (file) => file.project);
    const weigh = ({ score, file: { listed } }) => {
        const isEntry = listed.path === entry.file;
        const atHome = listed.project === project && (project !== '' || entry.file !== undefined);
        return (score +
            (isEntry ? WEIGHT.entryFile : 0) +
            (atHome ? WEIGHT.entryProject : 0) +
            WEIGHT.sharedFolder * (0,paths/* sharedDepth */.zd)((0,paths/* parentOf */.gN)(listed.path), entry.folder) +
            WEIGHT.sameFile * inFile(listed) +
            WEIGHT.sameProject * inProject(listed) +
            (isData(listed.syntax) ? WEIGHT.data : 0) +
            (listed.aside && !isEntry ? WEIGHT.aside : 0));
    };
    const chosen = new Map();
    for (const one of wanted) {
        let most = -Infinity;
        for (const occurrence of one.occurrences.filter((each) => isCredible(each, one.name))) {
            const weight = weigh(occurrence);
            if (weight > most)
                chosen.set(one, occurrence);
            most = Math.max(most, weight);
        }
    }
    return chosen;
}

;// CONCATENATED MODULE: ./lib/locate/repository.js




const KINDS = {
    tool: 'tool',
    prompt: 'prompt',
    resource: 'resource',
    'resource-template': 'resource',
};
function keyOf({ kind, name }) {
    return `${KINDS[kind] ?? kind} ${name}`;
}
/** For each definition, the offset of the next one in its file. */
function successors(definitions) {
    const following = new Map();
    const next = new Map();
    for (const definition of [...definitions].sort((a, b) => b.offset - a.offset)) {
        next.set(definition, following.get(definition.file) ?? definition.file.text.length);
        following.set(definition.file, definition.offset);
    }
    return next;
}
/** Searches the repository once for the subjects of all the servers, and answers for each by its name. */
function searchRepository(root, servers) {
    const isIgnored = gitignore(root);
    const names = new Map();
    const want = (subject) => {
        const kind = KINDS[subject.kind];
        if (!kind)
            return [];
        const wanted = names.get(keyOf(subject)) ?? { kind, name: subject.name, occurrences: [] };
        names.set(keyOf(subject), wanted);
        return [wanted];
    };
    const searched = servers.map(({ name, command, cwd, subjects }) => ({
        name,
        entry: findEntry(root, cwd, command, isIgnored),
        wanted: [...new Set(subjects.flatMap(want))],
    }));
    const members = new MemberFinder(search(root, searched, isIgnored), isIgnored);
    return new Map(searched.map((server) => {
        const chosen = choose(root, server);
        const next = successors(chosen.values());
        const locate = (subject, pointer) => {
            const wanted = names.get(keyOf(subject));
            const definition = wanted && chosen.get(wanted);
            if (!definition)
                return undefined;
            const { file, offset } = pointer === '' ? definition : members.find(definition, next.get(definition) ?? 0, pointer);
            return { file: file.listed.path, line: file.lineAt(offset) };
        };
        return [server.name, { entryFile: server.entry.file, locate }];
    }));
}


/***/ })

};

export const id = 951;
export const ids = [951];
export const modules = {

/***/ 39951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  isClientConfig: () => (/* reexport */ isClientConfig),
  readClientConfig: () => (/* binding */ readClientConfig)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/model/errors.js
var errors = __webpack_require__(73434);
// EXTERNAL MODULE: ./lib/model/json.js
var json = __webpack_require__(7687);
// EXTERNAL MODULE: ./lib/model/text.js
var model_text = __webpack_require__(57798);
// EXTERNAL MODULE: ./lib/config/parse.js + 1 modules
var parse = __webpack_require__(65494);
// EXTERNAL MODULE: ./lib/config/text-file.js
var text_file = __webpack_require__(52878);
;// CONCATENATED MODULE: ./lib/config/clients/fields.js



// Readers for the values of an entry. An absent value and null are the same, and no error quotes a value.
function textOf(value, where) {
    if (typeof value === 'string')
        return value;
    if (typeof value === 'number' || typeof value === 'boolean')
        return String(value);
    throw new errors/* UsageError */.eb(`${where} is not a string. Write it in quotes.`);
}
function itemsOf(value, key) {
    if ((0,json/* isArray */.cy)(value))
        return value;
    if (value === undefined || value === null)
        return [];
    throw new errors/* UsageError */.eb(`Its "${key}" is not a list. Write it as ["first", "second"].`);
}
function textsOf(value, key) {
    return itemsOf(value, key).map((item, index) => textOf(item, `Item ${index + 1} of its "${key}"`));
}
function pairsOf(value, key) {
    if (value === undefined || value === null || ((0,json/* isArray */.cy)(value) && value.length === 0))
        return [];
    if (!(0,json/* isObject */.Gv)(value))
        throw new errors/* UsageError */.eb(`Its "${key}" is not an object. Write it as {"NAME": "value"}.`);
    return Object.entries(value)
        .filter(([, item]) => item !== null)
        .map(([name, item]) => {
        const where = `${(0,model_text/* quote */.hD)(name)} in its "${key}"`;
        return { name, text: textOf(item, where), where };
    });
}

// EXTERNAL MODULE: ./lib/config/variables.js
var variables = __webpack_require__(70035);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./lib/config/clients/files.js




const ASSIGNMENT = /^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*=[ \t]*(?:"((?:[^"\\]|\\[^])*)"|'([^']*)'|(.*))/gm;
const ESCAPES = { n: '\n', r: '\r', '"': '"', '\\': '\\' };
function isFile(path) {
    try {
        return (0,external_node_fs_.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}
/** A file that an entry refers to. Errors give the path as `written`, since the real one may hold a secret. */
function readReferredFile(path, written, where) {
    try {
        // /proc/self/environ would hand over the variables that a config may not read.
        if (isFile(path) && !(0,external_node_fs_.realpathSync)(path).startsWith('/proc/'))
            return (0,text_file/* readText */.yR)(path);
    }
    catch {
        // Reported below, without the path.
    }
    throw new errors/* UsageError */.eb(`${where} names the file ${(0,model_text/* quote */.hD)(written)}, which is missing or is not an ordinary, readable text file. ` +
        'Create it, or correct the path.');
}
/** The NAME=value lines of a dotenv file. Nothing in it is expanded. */
function parseEnvFile(text) {
    const variables = new Map();
    for (const [, name = '', double, single, bare = ''] of text.matchAll(ASSIGNMENT)) {
        const unescaped = double?.replace(/\\(.)/g, (escape, character) => ESCAPES[character] ?? escape);
        variables.set(name, unescaped ?? single ?? bare.replace(/(^|\s)#.*/, '').trim());
    }
    return variables;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./lib/config/clients/scope.js



const IN_CLIENT_FOLDER = /\/\.(?:vscode|cursor|gemini|codex|zed|continue|opencode|windsurf|cline|roo|claude|devcontainer)(?:\/mcpServers)?\/[^/]+$/;
const IN_PROJECT_FOLDER = /(?<!\/\.config\/opencode)\/(?:\.mcp\.json|opencode\.jsonc?|[^/]+\.code-workspace)$/;
function projectOf(path, home) {
    const portable = path.split(external_node_path_.sep).join('/');
    const match = IN_CLIENT_FOLDER.exec(portable) ?? IN_PROJECT_FOLDER.exec(portable);
    const project = match ? (0,external_node_path_.resolve)(path.slice(0, match.index + 1)) : undefined;
    return project === (0,external_node_path_.resolve)(home) ? undefined : project;
}
function scopeOf(file, config, env) {
    const path = (0,external_node_path_.resolve)(file);
    const home = [env.HOME, env.USERPROFILE].find(Boolean) ?? (0,external_node_os_.homedir)();
    return {
        env,
        home,
        folder: (0,external_node_path_.dirname)(path),
        project: projectOf(path, home),
        inputs: [
            (0,json/* dig */.rO)(config, 'inputs'),
            (0,json/* dig */.rO)(config, 'mcp', 'inputs'),
            (0,json/* dig */.rO)(config, 'settings', 'mcp', 'inputs'),
        ].flatMap(json/* asArray */._j),
        isGemini: /^settings\.json$|gemini/i.test((0,external_node_path_.basename)(path)) && (0,json/* dig */.rO)(config, 'mcpServers') !== undefined,
        secrets: new Map(),
    };
}
function workspaceOf({ project }) {
    return project ?? process.cwd();
}
/** Notes a value for the redactor, and returns it. Two env files may give one name two values. */
function remember({ secrets }, name, value) {
    let key = name;
    for (let count = 2; (secrets.get(key) ?? value) !== value; count++)
        key = `${name}_${count}`;
    if (value !== '')
        secrets.set(key, value);
    return value;
}

;// CONCATENATED MODULE: ./lib/config/clients/placeholders.js







/** `${{ a.b }}`, `${...}` with one level of nesting, `{env:a}` or `{file:a}`, `$NAME`, and `%NAME%`. */
const PLACEHOLDER = /\$\{\{ *(\w+\.[\w./-]+) *\}\}|\$\{((?:[^{}]|\{[^{}]*\})+)\}|\{((?:env|file):[^{}]+)\}|\$([A-Za-z_]\w*)|%([A-Z_][A-Z\d_]{2,})%/g;
const VARIABLE = /^(?:env[:.])?([A-Za-z_]\w*)(?::-([^]*))?$/;
const EDITOR_STATE = /^(config|command):/;
function replacePlaceholders(text, replace) {
    return text.replace(PLACEHOLDER, (placeholder) => replace(placeholder));
}
function predefined(name, scope) {
    if (/^(workspaceFolder(:(?!-).*)?|workspaceRoot|workspacePath|cwd)$/.test(name))
        return workspaceOf(scope);
    if (name === 'workspaceFolderBasename')
        return (0,external_node_path_.basename)(workspaceOf(scope));
    if (name === 'userHome')
        return scope.home;
    return name === 'pathSeparator' || name === '/' ? external_node_path_.sep : undefined;
}
function fromEnvFiles(name, scope, where) {
    const folders = [scope.folder, (0,external_node_path_.join)(workspaceOf(scope), '.continue'), workspaceOf(scope)];
    return folders
        .map((folder) => (0,external_node_path_.join)(folder, '.env'))
        .filter(isFile)
        .map((path) => parseEnvFile(readReferredFile(path, '.env', where)).get(name))
        .find((value) => value !== undefined);
}
/** The value of an environment variable, noted as a possible secret. */
function variable(name, scope, where) {
    const value = (0,variables/* readVariable */.nt)(name, scope.env, where) ?? (scope.isGemini ? fromEnvFiles(name, scope, where) : undefined);
    if (value !== undefined)
        return remember(scope, name, value);
    // Claude Code sets these two itself.
    return name === 'CLAUDE_PROJECT_DIR' || name === 'CLAUDE_PLUGIN_ROOT' ? workspaceOf(scope) : undefined;
}
function unset(name, where) {
    return new errors/* UsageError */.eb(`${where} needs the environment variable ${(0,model_text/* quote */.hD)(name)}, which is not set. Set it for this run.`);
}
/** Nobody can be prompted in CI, so an input comes from a variable, or else from its default. */
function input(id, scope, where) {
    const name = `MCP_INPUT_${id.toUpperCase().replace(/\W/g, '_')}`;
    const declared = scope.inputs.find((each) => (0,json/* dig */.rO)(each, 'id') === id);
    const value = (0,variables/* readVariable */.nt)(name, scope.env, where) ?? (0,json/* asString */.oJ)((0,json/* dig */.rO)(declared, 'default'));
    if (value !== undefined)
        return remember(scope, (0,json/* dig */.rO)(declared, 'password') === true ? `${name}_PASSWORD` : name, value);
    throw new errors/* UsageError */.eb(`${where} prompts for the input ${(0,model_text/* quote */.hD)(id)}. Give its value in the environment variable ${name}.`);
}
function continueSecret(name, scope, where) {
    const value = (0,variables/* readVariable */.nt)(name, scope.env, where) ?? fromEnvFiles(name, scope, where);
    if (value === undefined)
        throw unset(name, where);
    return remember(scope, `${name}_SECRET`, value);
}
function fileContent(written, scope, site) {
    const path = (0,external_node_path_.resolve)(scope.folder, expand(written, scope, site));
    return remember(scope, 'FILE_SECRET', readReferredFile(path, written, site.where).trim());
}
/** What stands between braces. Undefined leaves it as written: it may be a shell's own syntax. */
function braced(body, scope, site) {
    const { where } = site;
    const [, source, argument = ''] = /^(file|input|inputs|secrets)[:.](?!-)(.+)$/.exec(body) ?? [];
    if (source === 'file')
        return fileContent(argument, scope, site);
    if (source === 'secrets')
        return continueSecret(argument.slice(argument.lastIndexOf('/') + 1), scope, where);
    if (source !== undefined)
        return input(argument, scope, where);
    if (EDITOR_STATE.test(body)) {
        throw new errors/* UsageError */.eb(`${where} uses ${(0,model_text/* quote */.hD)(body)}, which only the editor knows. Use a value or \${env:NAME}.`);
    }
    const known = predefined(body, scope);
    const [, name, fallback] = VARIABLE.exec(body) ?? [];
    if (known !== undefined || name === undefined)
        return known;
    const value = variable(name, scope, where);
    if (!value && fallback !== undefined)
        return remember(scope, name, expand(fallback, scope, site));
    if (value === undefined && !site.expandsItself?.(name))
        throw unset(name, where);
    return value;
}
/** A `$` is also common in passwords and scripts, so outside Gemini CLI it counts only as a whole value or a path's start. */
function bare(name, before, after, scope, site) {
    const standsAlone = /^(\w+ )?$/.test(before) && /^(\/|$)/.test(after) && name === name.toUpperCase();
    if (!standsAlone && !scope.isGemini)
        return undefined;
    const value = variable(name, scope, site.where);
    if (value === undefined && standsAlone && scope.isGemini && !site.expandsItself?.(name))
        throw unset(name, site.where);
    return value;
}
/** Resolves every client's syntax in one pass, so that a substituted value is never read as a placeholder. */
function expand(text, scope, site) {
    let expanded = /^~([\\/]|$)/.test(text) ? scope.home : '';
    let from = expanded === '' ? 0 : 1;
    for (const { 0: whole, 1: double, 2: single, 3: plain, 4: dollar, 5: percent, index } of text.matchAll(PLACEHOLDER)) {
        const end = index + whole.length;
        let value;
        if (dollar !== undefined)
            value = bare(dollar, text.slice(0, index), text.slice(end), scope, site);
        else if (percent !== undefined)
            value = variable(percent, scope, site.where);
        else
            value = braced(double ?? single ?? plain ?? '', scope, site);
        expanded += text.slice(from, index) + (value ?? whole);
        from = end;
    }
    return expanded + text.slice(from);
}

;// CONCATENATED MODULE: ./lib/config/clients/http.js






const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t\x20-\x7e\x80-\xff]*$/;
function bearerToken(settings, scope) {
    if (typeof settings.bearer_token_env_var === 'string') {
        const where = 'Its "bearer_token_env_var"';
        const name = settings.bearer_token_env_var;
        // People paste the token here by mistake, so it is named only if it looks like a name.
        const token = variable(name, scope, where);
        if (token)
            return remember(scope, 'BEARER_TOKEN', token);
        throw /^[A-Z_][A-Z\d_]*$/.test(name)
            ? unset(name, where)
            : new errors/* UsageError */.eb(`${where} names no environment variable that is set. Give the variable's name, not the token.`);
    }
    const key = ['bearer_token', 'apiKey'].find((each) => typeof settings[each] === 'string');
    return (key && remember(scope, 'BEARER_TOKEN', expand(String(settings[key]), scope, { where: `Its "${key}"` })));
}
function* headersOf(settings, scope) {
    const written = [
        ...pairsOf((0,json/* dig */.rO)(settings, 'requestOptions', 'headers'), 'requestOptions.headers'),
        ...pairsOf(settings.headers, 'headers'),
        ...pairsOf(settings.http_headers, 'http_headers'),
    ];
    for (const { name, text, where } of written)
        yield [name, expand(text, scope, { where })];
    // As in Codex, a header whose variable is not set is left out.
    for (const { name, text, where } of pairsOf(settings.env_http_headers, 'env_http_headers')) {
        const value = variable(text, scope, where);
        if (value)
            yield [name, value];
    }
    const token = bearerToken(settings, scope);
    if (token)
        yield ['Authorization', `Bearer ${token}`];
}
function checked([name, value]) {
    if (!HEADER_NAME.test(name)) {
        throw new errors/* UsageError */.eb('One of its headers has a name that HTTP does not allow. Write each as {"Name": "value"}.');
    }
    if (HEADER_VALUE.test(value.trim()))
        return [name, value.trim()];
    throw new errors/* UsageError */.eb(`Its header ${(0,model_text/* quote */.hD)(name)} holds a line break or another character that HTTP does not allow. Remove it.`);
}
function readHttp(settings, urlKey, scope) {
    const where = `Its "${urlKey}"`;
    const url = expand(textOf(settings[urlKey], where), scope, { where }).trim();
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
        throw new errors/* UsageError */.eb(`${where} is not an http:// or https:// URL. Give the whole address of the MCP endpoint.`);
    }
    // Names differ in case only by accident, and the last one wins.
    const headers = new Map([...headersOf(settings, scope)].map((header) => [header[0].toLowerCase(), checked(header)]));
    return { url, headers: Object.fromEntries(headers.values()) };
}

;// CONCATENATED MODULE: ./lib/config/clients/listing.js


/** Where clients keep their servers by name. docs/client-configs.md says which uses which. */
const SECTIONS = [
    ['mcpServers'],
    ['servers'],
    ['mcp_servers'],
    ['context_servers'],
    ['mcp', 'servers'],
    ['mcp.servers'],
    ['settings', 'mcp', 'servers'],
    ['customizations', 'vscode', 'mcp', 'servers'],
];
/** Continue and some others have lists instead. */
const LISTS = [['mcpServers'], ['mcp_servers'], ['experimental', 'modelContextProtocolServers']];
const URL_KEYS = ['httpUrl', 'serverUrl', 'url'];
function looksLikeServer(value) {
    return ['command', ...URL_KEYS].some((key) => (0,json/* dig */.rO)(value, key) !== undefined);
}
/** opencode has its servers directly under `mcp`, where Gemini CLI and VS Code have other settings. */
function opencodeServers(config) {
    const servers = Object.entries((0,json/* asObject */.eB)((0,json/* dig */.rO)(config, 'mcp'))).filter(([, value]) => looksLikeServer(value) || (0,json/* dig */.rO)(value, 'type') !== undefined || (0,json/* dig */.rO)(value, 'enabled') !== undefined);
    return servers.length > 0 ? Object.fromEntries(servers) : undefined;
}
function byName(list) {
    return list.map((item, index) => [
        (0,json/* asString */.oJ)((0,json/* dig */.rO)(item, 'name') ?? (0,json/* dig */.rO)(item, 'uses')) ?? `server-${index + 1}`,
        item,
    ]);
}
function sectionsOf(config) {
    const maps = [...SECTIONS.map((keys) => (0,json/* dig */.rO)(config, ...keys)), opencodeServers(config)].filter(json/* isObject */.Gv);
    const lists = LISTS.map((keys) => (0,json/* dig */.rO)(config, ...keys)).filter(json/* isArray */.cy);
    return [...maps.map((map) => Object.entries(map)), ...lists.map(byName)];
}
function projectsOf(config) {
    return Object.entries((0,json/* asObject */.eB)((0,json/* dig */.rO)(config, 'projects'))).filter(([, value]) => (0,json/* isObject */.Gv)((0,json/* dig */.rO)(value, 'mcpServers')));
}
/** Whether a parsed file has a section in which some client keeps its servers. */
function isClientConfig(parsed) {
    return sectionsOf(parsed).length > 0 || projectsOf(parsed).length > 0;
}
/** A Claude Code plugin's file may be the bare map, and a file in Continue's folder may be one server. */
function unwrapped(config, fileName) {
    if ((0,json/* asString */.oJ)((0,json/* dig */.rO)(config, 'command') ?? (0,json/* dig */.rO)(config, 'url')) !== undefined)
        return [[fileName, config]];
    const entries = Object.entries((0,json/* asObject */.eB)(config));
    return entries.every(([, value]) => (0,json/* isObject */.Gv)(value) && looksLikeServer(value)) ? entries : [];
}
function listIn(config, entries, project) {
    const off = new Set([(0,json/* dig */.rO)(config, 'disabledMcpServers'), (0,json/* dig */.rO)(config, 'mcp', 'excluded')].flatMap(json/* asArray */._j));
    const allowed = new Set((0,json/* asArray */._j)((0,json/* dig */.rO)(config, 'mcp', 'allowed')));
    return (entries
        // People who may not write comments in JSON write them as entries.
        .filter(([name, settings]) => (0,json/* isObject */.Gv)(settings) || !/^(\/\/|[_$#])/.test(name))
        .map(([name, settings]) => ({
        name,
        settings,
        project,
        disabled: (0,json/* dig */.rO)(settings, 'disabled') === true ||
            (0,json/* dig */.rO)(settings, 'enabled') === false ||
            off.has(name) ||
            (allowed.size > 0 && !allowed.has(name)),
    })));
}
/** The first to use a name keeps it; a later one is told apart by its project, or by a number. */
function withUniqueNames(listed) {
    const written = new Set(listed.map(({ name }) => name));
    const uses = new Map();
    return listed.map((entry) => {
        let { name } = entry;
        if (name === '' || uses.has(name)) {
            const base = entry.project === undefined ? name || 'server' : `${name}@${(0,external_node_path_.basename)(entry.project)}`;
            for (name = base; uses.has(name) || written.has(name); name = `${base}-${uses.get(base) ?? 0}`) {
                uses.set(base, (uses.get(base) ?? 1) + 1);
            }
        }
        uses.set(name, 1);
        return { ...entry, name };
    });
}
function listServers(config, fileName) {
    const own = isClientConfig(config) ? sectionsOf(config).flat() : unwrapped(config, fileName);
    return withUniqueNames([
        ...listIn(config, own),
        ...projectsOf(config).flatMap(([folder, project]) => listIn(project, sectionsOf(project).flat(), folder)),
    ]);
}

// EXTERNAL MODULE: ./lib/config/shell-words.js
var shell_words = __webpack_require__(19592);
;// CONCATENATED MODULE: ./lib/config/clients/stdio.js








const COMMAND = { where: 'Its "command"' };
const SHELL = /(^|[\\/])(sh|bash|zsh|dash|fish|pwsh|powershell|cmd)(\.exe)?$/i;
/** Stands in for a space inside a placeholder while a line is split. No command may hold it. */
const HELD_SPACE = '\0';
/** Whether a command with spaces is one program's path, rather than a program and its arguments. */
function isOnePath(line, hasArgs, scope, folder) {
    if (!/^[^\s"'=]*[\\/]/.test(line))
        return false;
    if (isFile((0,external_node_path_.resolve)(folder, expand(line, scope, COMMAND))))
        return true;
    return !/\s-/.test(line) && (hasArgs || /\.(exe|cmd|bat)$/i.test(line));
}
/** The words before any is expanded, so that a substituted value is never split. */
function commandWords(settings, scope, folder) {
    const args = textsOf(settings.args, 'args');
    if ((0,json/* isArray */.cy)(settings.command))
        return { words: [...textsOf(settings.command, 'command'), ...args], env: {} };
    const line = textOf(settings.command, COMMAND.where).trim();
    if (!/\s/.test(line) || isOnePath(line, args.length > 0, scope, folder))
        return { words: [line, ...args], env: {} };
    const split = (0,shell_words/* splitCommand */.G)(replacePlaceholders(line, (placeholder) => placeholder.replaceAll(' ', HELD_SPACE)));
    const restore = (word) => word.replaceAll(HELD_SPACE, ' ');
    return {
        words: [...[split.command, ...split.args].map(restore), ...args],
        env: Object.fromEntries(Object.entries(split.env).map(([name, value]) => [name, restore(value)])),
    };
}
function* fromEnvFile(value, scope) {
    if (value === undefined || value === null || value === '')
        return;
    const where = 'Its "envFile"';
    const written = textOf(value, where);
    const path = (0,external_node_path_.resolve)(workspaceOf(scope), expand(written, scope, { where }));
    for (const [name, text] of parseEnvFile(readReferredFile(path, written, where))) {
        yield [name, remember(scope, name, text)];
    }
}
/** Codex passes on the variables that `env_vars` names, if they are set. */
function* forwarded(value, scope) {
    const where = 'Its "env_vars"';
    for (const item of itemsOf(value, 'env_vars')) {
        const name = textOf((0,json/* dig */.rO)(item, 'name') ?? item, where);
        const text = variable(name, scope, where);
        if (text !== undefined)
            yield [name, text];
    }
}
function folderOf({ cwd }, scope) {
    if (cwd === undefined || cwd === null)
        return scope.project;
    const where = 'Its "cwd"';
    return (0,external_node_path_.resolve)(workspaceOf(scope), expand(textOf(cwd, where), scope, { where }));
}
function readStdio(settings, scope) {
    const cwd = folderOf(settings, scope);
    const { words, env: leading } = commandWords(settings, scope, cwd ?? '');
    const written = [
        ...pairsOf(settings.env, 'env'),
        ...pairsOf(settings.environment, 'environment'),
        ...pairsOf(leading, 'command'),
    ];
    const env = new Map([
        ...fromEnvFile(settings.envFile, scope),
        ...forwarded(settings.env_vars, scope),
        ...written.map(({ name, text, where }) => [name, expand(text, scope, { where })]),
    ]);
    const command = expand(words[0] ?? '', scope, COMMAND);
    if (command === '')
        throw new errors/* UsageError */.eb('Its "command" is empty. Give the program that starts the server.');
    const isScript = (index) => SHELL.test(command) && /^-\w*c$/.test(words[index] ?? '');
    const args = words.slice(1).map((word, index) => expand(word, scope, {
        where: `Its argument ${index + 1}`,
        expandsItself: (name) => env.has(name) || isScript(index),
    }));
    if ([command, cwd, ...args, ...[...env].flat()].some((text) => text?.includes('\0'))) {
        throw new errors/* UsageError */.eb('It holds a NUL character, which no program can be given. Remove it.');
    }
    return { command, args, env: Object.fromEntries(env), ...(cwd !== undefined && { cwd }) };
}

;// CONCATENATED MODULE: ./lib/config/clients/index.js











const STDIO_TYPE = /^(stdio|local)$/i;
const HTTP_TYPE = /^(https?|sse|remote|url|streamable([-_ ]?http)?|http[-_]?stream(able)?)$/i;
function parserFor(path, text) {
    if (/\.json[c5]?$/i.test(path))
        return parse/* parseJson */.qF;
    if (/\.toml$/i.test(path))
        return parse/* parseToml */.MT;
    if (/\.ya?ml$/i.test(path))
        return parse/* parseYaml */.hN;
    if (/^\s*([{/]|$)/.test(text))
        return parse/* parseJson */.qF;
    return /^\[[\w"]/m.test(text) ? parse/* parseToml */.MT : parse/* parseYaml */.hN;
}
/** Cline and Continue may nest the settings under `transport`, and Zed under `command`. */
function flattened(settings) {
    const { command, transport } = settings;
    return {
        ...settings,
        ...(0,json/* asObject */.eB)(transport),
        ...((0,json/* isObject */.Gv)(command) && { ...command, command: command.path }),
    };
}
function readTarget(written, scope) {
    if (!(0,json/* isObject */.Gv)(written))
        throw new errors/* UsageError */.eb('It is not an object. Write it as {"command": ...} or {"url": ...}.');
    const settings = flattened(written);
    const type = (0,json/* asString */.oJ)(settings.type) ?? (0,json/* asString */.oJ)(settings.transport) ?? (0,json/* asString */.oJ)(settings.transportType);
    if (type !== undefined && !STDIO_TYPE.test(type) && !HTTP_TYPE.test(type)) {
        throw new errors/* UsageError */.eb(`Its transport ${(0,model_text/* quote */.hD)(type, 30)} cannot be audited. Use "stdio", "http" or "sse".`);
    }
    const urlKey = URL_KEYS.find((key) => Boolean(settings[key]));
    if (urlKey && (!settings.command || HTTP_TYPE.test(type ?? '')))
        return readHttp(settings, urlKey, scope);
    if (settings.command)
        return readStdio(settings, scope);
    throw new errors/* UsageError */.eb('uses' in settings || 'settings' in settings || settings.source === 'extension'
        ? 'It comes from an extension or a hub, so the file does not say how to start it. Add its "command" or "url".'
        : 'It has neither a "command" nor a "url". Add one of them.');
}
function readEntry({ name, settings, project }, scope) {
    try {
        return { name, ...readTarget(settings, { ...scope, project: project ?? scope.project }) };
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return { name, problem: error.message };
        throw error;
    }
}
/** The servers in any MCP client's config file. It starts nothing. */
async function readClientConfig(path, env) {
    const text = (0,text_file/* readText */.yR)(path);
    const config = await parserFor(path, text)(text, path);
    const listed = listServers(config, (0,external_node_path_.parse)(path).name).sort((a, b) => (0,json/* compareText */.n6)(a.name, b.name));
    if (listed.length === 0) {
        throw new errors/* UsageError */.eb(`${path} lists no MCP servers. Give a client's config file, which has them under "mcpServers", "servers", ` +
            '"mcp_servers", "context_servers" or "mcp".');
    }
    const enabled = listed.filter(({ disabled }) => !disabled);
    if (enabled.length === 0)
        throw new errors/* UsageError */.eb(`Every server in ${path} is disabled. Enable those to be audited.`);
    const scope = scopeOf(path, config, env);
    return {
        entries: enabled.map((entry) => readEntry(entry, scope)),
        disabled: listed.filter(({ disabled }) => disabled).map(({ name }) => name),
        secrets: Object.fromEntries(scope.secrets),
    };
}


/***/ })

};

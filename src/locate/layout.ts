// What the name of a file or folder says about what it holds.

/** Languages that are read alike share a value: `c` has `//` comments and no strings in backticks. */
export type Syntax = 'script' | 'go' | 'c' | 'python' | 'json' | 'yaml';

const SYNTAXES: [RegExp, Syntax][] = [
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
const TEST_FILE =
  /^(test_|conftest\.|tests?\.)|_test_|[._-](test|spec|mock|stories)s?\.\w+$|[a-z](Tests?|IT)\.\w+$/;
const MANIFEST =
  /^(package\.json|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|.*\.csproj)$/;

/** Undefined for a file that cannot define a tool. */
export function syntaxOf(name: string): Syntax | undefined {
  return GENERATED.test(name) ? undefined : SYNTAXES.find(([extension]) => extension.test(name))?.[1];
}

export function isData(syntax: Syntax | undefined): boolean {
  return syntax === 'json' || syntax === 'yaml';
}

/** Hidden, or other people's code. */
export function isForeign(name: string): boolean {
  return NOT_OURS.test(name);
}

export function isBuildFolder(name: string): boolean {
  return BUILD_FOLDER.test(name);
}

/** Tests, docs, examples and build output repeat the names of tools that they do not define. */
export function isAside(parent: string, name: string, isFolder: boolean): boolean {
  if (!isFolder) return TEST_FILE.test(name);
  return (
    TEST_FOLDER.test(name) ||
    (!IN_SOURCE.test(parent) && (SIDE_FOLDER.test(name) || isBuildFolder(name))) ||
    name === 'dist'
  );
}

export function isManifest(name: string): boolean {
  return MANIFEST.test(name);
}

/** The flags in a command's `--help`. One that takes a value ends in ` <>`. */
export function flagsIn(help) {
  return [...help.matchAll(/^ {2}((?:-\w, )?--[\w-]+)( <)?/gm)].map(([, flag, value]) =>
    value ? `${flag} <>` : flag,
  );
}

const READ_LENGTH = 2000;
const NAME = String.raw`[A-Za-z]\w{0,60}`;
const QUOTED = String.raw`['"\x60](${NAME})['"\x60]`;
const KIND = '(?:[Pp]aram(?:eter)?|[Aa]rg(?:ument)?)';

/** The text must call it a parameter, quote it or spell it as an identifier: "A title is required" is prose. */
const DEMANDS = [
  String.raw`[Mm]issing (?:\d )?(?:required )?(?:positional |keyword-only )?${KIND}s?(?:: ?(${NAME})(?=[.,]?$)|:? ${QUOTED})`,
  String.raw`${KIND} ${QUOTED} is (?:required|missing)`,
  String.raw`(?:^|: )${QUOTED} (?:${KIND} )?is (?:a )?required`,
  String.raw`(?:^|: )([a-z]{1,30}[_A-Z]\w{1,30}) (?:${KIND} )?is required\.?$`,
  String.raw`(?:^|: |The )(?!The |An? |This |One )(${NAME}) ${KIND} is required`,
].map((source) => new RegExp(source, 'm'));

/** The parameter that an error says is missing. */
export function demandedParameter(error: string): string | undefined {
  const text = error.slice(0, READ_LENGTH);
  const groups: (string | undefined)[] = DEMANDS.flatMap((demand) => demand.exec(text)?.slice(1) ?? []);
  return groups.find((name) => name !== undefined);
}

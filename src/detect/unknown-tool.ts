const LONGEST = 300;
const NAME = String.raw`['"\x60]?([\w./-]{1,128}?)['"\x60]?`;
/** "Tool ffmpeg not found" is about a program that is not installed. */
const NO_PROGRAM = String.raw`(?=\S*_)${NAME}`;

/** The sentence must end the text: "Unknown tool option: depth" is about something else. */
const DENIALS = [
  String.raw`(?:unknown tool|no such tool)(?: name)?:? ${NAME}`,
  String.raw`tool not found: ${NO_PROGRAM}`,
  String.raw`tool ${NO_PROGRAM} (?:was |is )?not found`,
].map((source) => new RegExp(String.raw`(?:^|: )${source}\.?$`, 'i'));

/** The name of the tool that an error says the server does not have. */
export function unknownToolIn(error: string): string | undefined {
  if (error.length > LONGEST) return undefined;
  return DENIALS.map((denial) => denial.exec(error.trim())?.[1]).find(Boolean);
}

/** Blanks, line breaks, `+`, backslashes and quotation marks: what wrapping, quoting and forms add or exchange. */
export const FILLER = '[\\0- +\\\\\'"]';

const FILLERS = new RegExp(FILLER, 'g');
const IS_FILLER = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(new RegExp(FILLER).test(String.fromCharCode(code))),
);

export function isFiller(code: number): boolean {
  return code < 128 && IS_FILLER[code] === 1;
}

/** The text without filler. Secrets and texts are compared in this form. */
export function skeletonOf(text: string): string {
  return text.replace(FILLERS, '');
}

/** Where each character of the skeleton lies in the text. */
export function skeletonOffsets(text: string): Uint32Array {
  const offsets = new Uint32Array(text.length);
  let count = 0;
  for (let index = 0; index < text.length; index++) {
    if (!isFiller(text.charCodeAt(index))) offsets[count++] = index;
  }
  return offsets.subarray(0, count);
}

const NOT_INSIDE_A_WORD = '(?!\\B\\w)';

/** A regular expression over whole words, built from others and compiled on first use. */
export class Pattern {
  private expression?: RegExp;

  constructor(
    private readonly pieces: readonly string[],
    private readonly parts: readonly Pattern[] = [],
  ) {}

  test(text: string): boolean {
    this.expression ??= new RegExp(`${NOT_INSIDE_A_WORD}${this.source()}${NOT_INSIDE_A_WORD}`);
    return this.expression.test(text);
  }

  private source(): string {
    const pieces = this.pieces.map(
      (piece, index) => `${piece.replace(/\n */g, '')}${this.parts[index]?.source() ?? ''}`,
    );
    return `(?:${pieces.join('')})`;
  }
}

/** Line breaks and the indentation after them are dropped. A space at the place of a break is written `\s`. */
export function pattern(source: TemplateStringsArray, ...parts: Pattern[]): Pattern {
  return new Pattern(source.raw, parts);
}

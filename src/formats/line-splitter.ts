/** Divides text that comes in pieces into lines. A line is given out once its delimiter has come. */
export class LineSplitter {
  /** What has come since the last delimiter. */
  rest = "";
  /**
   * The end of `rest`, in which a delimiter may have begun. Searching all of a long line for each piece would be
   * quadratic.
   */
  private tail = "";

  constructor(readonly delimiter = "\n") {}

  push(text: string): string[] {
    const { delimiter } = this;
    const recent = this.tail + text;
    const lines = recent.includes(delimiter) ? (this.rest + text).split(delimiter) : [this.rest + text];
    this.rest = lines.pop()!;
    const searched = lines.length > 0 ? this.rest : recent;
    this.tail = searched.slice(Math.max(0, searched.length - delimiter.length + 1));
    return lines;
  }
}

/** Yields the complete lines of each piece, and finally the text after the last line break. Lines count from 1. */
export function* splitLines(pieces: Iterable<string>): Iterable<{ firstLine: number; texts: string[] }> {
  const splitter = new LineSplitter();
  let firstLine = 1;
  for (const piece of pieces) {
    const texts = splitter.push(piece);
    if (texts.length > 0) yield { firstLine, texts };
    firstLine += texts.length;
  }
  yield { firstLine, texts: [splitter.rest] };
}

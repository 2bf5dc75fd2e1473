// A program's lines count through all its files, laid end to end with the main one first. So one number names a place,
// and only what shows it to the user needs to know of files.

interface NamedText {
  name: string;
  text: string;
}

export interface FileLine<File extends NamedText = NamedText> {
  file: File;
  /** From 1, within the file. */
  line: number;
}

export function lineCount(text: string): number {
  return text.split(/\r\n?|\n/).length;
}

/** For each file, how many lines come before its first. */
export function lineOffsets(files: readonly NamedText[]): number[] {
  let before = 0;
  return files.map(({ text }) => {
    const offset = before;
    before += lineCount(text);
    return offset;
  });
}

/** Where a line of the whole program is. One beyond the end counts as the last file's. */
export function fileLineOf<File extends NamedText>(files: readonly File[], line: number): FileLine<File> {
  const offsets = lineOffsets(files);
  const place = Math.max(
    0,
    offsets.findLastIndex((offset) => offset < line),
  );
  return { file: files[place]!, line: line - offsets[place]! };
}

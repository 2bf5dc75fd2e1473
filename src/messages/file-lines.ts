// A program's lines count through all its files, laid end to end with the main one first. So one number names a place,
// and only what shows it to the user needs to know of files.

interface NamedText {
  name: string;
  text: string;
}

export interface FileLine<File extends NamedText = NamedText> {
  file: File;
  /** The line's number within the file, from 1. */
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

/** Finds the file and line for a line of the whole program. A line beyond the end belongs to the last file. */
export function fileLineOf<File extends NamedText>(files: readonly File[], line: number): FileLine<File> {
  const offsets = lineOffsets(files);
  const place = Math.max(
    0,
    offsets.findLastIndex((offset) => offset < line),
  );
  return { file: files[place]!, line: line - offsets[place]! };
}

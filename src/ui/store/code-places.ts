import { codeFilesOf } from "../../languages/languages.ts";
import { fileLineOf, lineCount, lineOffsets } from "../../messages/file-lines.ts";
import type { CodeFile, Program } from "../../workspace/workspace.ts";

/** A line in one of a program's files. A run numbers its lines through all the files, as if they were one. */
export interface CodePlace {
  file: CodeFile;
  line: number;
  isMain: boolean;
}

export function placeOfLine(program: Program, line: number): CodePlace {
  // This is called in every frame, and a project may have megabytes of other code.
  if (line <= lineCount(program.code))
    return { file: { name: program.codeName, text: program.code }, line, isMain: true };
  const files = codeFilesOf(program);
  const place = fileLineOf(files, line);
  return { ...place, isMain: place.file === files[0] };
}

/** Undefined if the program has no such file. */
export function lineOfPlace(program: Program, fileName: string, line: number): number | undefined {
  const files = codeFilesOf(program);
  const offset = lineOffsets(files)[files.findIndex(({ name }) => name === fileName)];
  return offset === undefined ? undefined : offset + line;
}

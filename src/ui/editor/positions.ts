import type { Span } from "../../messages/span.ts";
import type { CodeRange } from "./props.ts";

/** Offsets do not carry over to the editor, which counts any line break as one character. */
export function rangeOf(code: string, { line, column, start, end }: Span): CodeRange {
  const lines = code.slice(start, end).split(/\r\n?|\n/);
  const endColumn = (lines.length > 1 ? 1 : column) + lines.at(-1)!.length;
  return { startLineNumber: line, startColumn: column, endLineNumber: line + lines.length - 1, endColumn };
}

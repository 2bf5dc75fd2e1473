import type { CodeFile, LanguageId } from "../../workspace/workspace.ts";

/** A stretch of the code, as Monaco takes it. Columns count from 1, and the last is excluded. */
export interface CodeRange {
  startLineNumber: number;
  startColumn: number;
  endLineNumber: number;
  endColumn: number;
}

/** A message about one line of the code. Lines count from 1 within the file, here and in all of the editor's props. */
export interface LineMessage {
  line: number;
  message: string;
  /** The part that it is about, if that is known. */
  range?: CodeRange;
}

export interface RevealRequest {
  line: number;
  column?: number;
  /** Scrolls there, and leaves the focus where it is. */
  isQuiet?: boolean;
}

export interface EditorProps {
  /** The text and the name of the file that is shown. */
  code: string;
  fileName: string;
  /** All the program's files, with the main one first. */
  files: readonly CodeFile[];
  language: LanguageId;
  onChange(code: string): void;
  /** Changes when another document is opened, which resets the undo history and the scroll position. */
  documentId: string;
  /** Changes when another tab's version takes the document's place, which the editor's undo must not take back. */
  generation: number;
  theme: "light" | "dark";
  /** The accessible name. */
  label: string;
  isReadOnly: boolean;
  /** The last run's error. */
  error?: LineMessage;
  /** Tinted and scrolled into view, leaving the caret and the focus where they are. */
  highlightedLine?: number;
  /** Tinted in place of that line. */
  highlightedRanges?: readonly CodeRange[];
  /** While true, the highlight moves with the edited text until the next run gives its line. */
  keepsHighlight: boolean;
  /** Each new object moves the caret to its line and takes the focus. */
  revealRequest?: RevealRequest;
  /** Called when the user places the caret by click or keys, but not as typing moves it along. */
  onCursorLine(line: number, column: number): void;
  onTypeErrors(errors: LineMessage[]): void;
}

/** Where the user was in the plain editor when Monaco took over. */
export interface Place {
  /** Offsets into the text: where the selection began, and where the caret is. */
  anchor: number;
  caret: number;
  scrollTop: number;
  hasFocus: boolean;
}

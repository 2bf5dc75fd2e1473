/** A message about one line of the code. Lines count from 1, here and in all of the editor's props. */
export interface LineMessage {
  line: number;
  message: string;
}

export interface RevealRequest {
  line: number;
}

export interface EditorProps {
  code: string;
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
  /** Until the next run names the line, the tint stays on the one that typing carries along. */
  keepsHighlight: boolean;
  /** Each new object moves the caret to its line and takes the focus. */
  revealRequest?: RevealRequest;
  /** Called when the user places the caret by click or keys, but not as typing moves it along. */
  onCursorLine(line: number): void;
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

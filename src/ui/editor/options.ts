import type { LanguageId } from "../../workspace/workspace.ts";
import type { monaco } from "./monaco.ts";

/** A line of SQL often ends in a whole word, where Enter should start a new line and not just close the suggestions. */
export const LANGUAGE_OPTIONS: Record<LanguageId, monaco.editor.IEditorOptions> = {
  typescript: { acceptSuggestionOnEnter: "on" },
  sql: { acceptSuggestionOnEnter: "smart" },
  java: { acceptSuggestionOnEnter: "smart" },
};

/** A compact look for a narrow pane. The font, gutter and padding match `.editor-plain` in editor.css. */
export const options: monaco.editor.IStandaloneEditorConstructionOptions = {
  fontSize: 12,
  lineHeight: 18,
  padding: { top: 8, bottom: 8 },
  lineNumbersMinChars: 3,
  lineDecorationsWidth: 8,
  folding: false,
  wordWrap: "on",
  wrappingIndent: "indent",
  tabSize: 2,
  detectIndentation: false,
  automaticLayout: true,
  fixedOverflowWidgets: true,
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  guides: { indentation: false },
  renderFinalNewline: "on",
  // The only tinted lines are the chosen one and the failed one.
  renderLineHighlight: "none",
  scrollBeyondLastLine: false,
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  scrollbar: { verticalScrollbarSize: 8, useShadows: false, alwaysConsumeMouseWheel: false },
  // Faded names are too pale to read.
  showUnused: false,
  wordBasedSuggestions: "off",
  // Chinese punctuation in comments and strings is no mistake.
  unicodeHighlight: { ambiguousCharacters: false },
  // Takes input through a text area in every browser, so that the page's shortcuts can tell that the user is typing.
  editContext: false,
};

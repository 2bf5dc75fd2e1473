import type { CodeFile } from "../../workspace/workspace.ts";
import { checkJava } from "./java-language.ts";
import { monaco } from "./monaco.ts";
import { LANGUAGE_OPTIONS, options } from "./options.ts";
import { createPipelineModel, folderOf, MONACO_LANGUAGES, setImportable } from "./pipeline-model.ts";
import { setFilesAround } from "./program-files.ts";
import type { CodeRange, EditorProps, LineMessage, Place } from "./props.ts";
import { letTabLeaveAfterEscape } from "./tab-escape.ts";
import { passOnSpareSwipes } from "./touch-scrolling.ts";
import { clearTypeErrors, watchTypeErrors } from "./type-errors.ts";

type CodeDocument = Pick<EditorProps, "documentId" | "generation" | "fileName" | "files" | "language">;
type Listeners = Pick<EditorProps, "onChange" | "onCursorLine" | "onTypeErrors">;

/** A file that was shown before, with its undo history, caret and scroll position. */
interface HiddenFile {
  model: monaco.editor.ITextModel;
  view: monaco.editor.ICodeEditorViewState | null;
}

const { CursorChangeReason, MouseTargetType, ScrollType } = monaco.editor;

/** One Monaco editor, in terms of documents and lines. */
export class CodeView {
  private model: monaco.editor.ITextModel;
  private readonly hidden = new Map<string, HiddenFile>();
  private readonly editor: monaco.editor.IStandaloneCodeEditor;
  private readonly errorTint: monaco.editor.IEditorDecorationsCollection;
  private readonly highlightTint: monaco.editor.IEditorDecorationsCollection;
  private readonly typeErrorWatch: monaco.IDisposable;
  private shown: CodeDocument;
  private isReplacingText = false;

  constructor(host: HTMLElement, shown: CodeDocument, listeners: Listeners) {
    this.shown = shown;
    this.model = createPipelineModel(fileOf(shown), shown.language);
    const { fontFamily } = getComputedStyle(host);
    this.editor = monaco.editor.create(host, {
      ...options,
      ...LANGUAGE_OPTIONS[shown.language],
      fontFamily,
      model: this.model,
    });
    this.errorTint = this.editor.createDecorationsCollection();
    this.highlightTint = this.editor.createDecorationsCollection();
    this.typeErrorWatch = watchTypeErrors(this.editor, listeners.onTypeErrors);
    letTabLeaveAfterEscape(this.editor);
    passOnSpareSwipes(this.editor);
    this.informCheckers();

    // An error's box takes room from the editor, and must not cover the line that is being typed.
    let { height } = this.editor.getLayoutInfo();
    this.editor.onDidLayoutChange((layout) => {
      const caret = this.editor.getPosition()!;
      const top = this.editor.getScrolledVisiblePosition(caret)?.top ?? -1;
      if (layout.height < height && top >= 0 && top < height && this.editor.hasTextFocus())
        this.editor.revealPosition(caret, ScrollType.Immediate);
      height = layout.height;
    });
    this.editor.onDidChangeModelContent(() => {
      if (!this.isReplacingText) listeners.onChange(this.model.getValue());
    });
    this.editor.onDidChangeCursorPosition(({ reason, source, position }) => {
      const isByUser = reason === CursorChangeReason.Explicit && (source === "keyboard" || source === "mouse");
      if (isByUser) listeners.onCursorLine(position.lineNumber, position.column);
    });
    // A click on the spot where the caret already is moves nothing, but still chooses that line.
    this.editor.onMouseDown(({ target: { type, position } }) => {
      const isOnCode = type === MouseTargetType.CONTENT_TEXT || type === MouseTargetType.CONTENT_EMPTY;
      if (isOnCode && position) listeners.onCursorLine(position.lineNumber, position.column);
    });
  }

  resumeAt({ anchor, caret, scrollTop, hasFocus }: Place): void {
    const caretPosition = this.model.getPositionAt(caret);
    this.editor.setSelection(monaco.Selection.fromPositions(this.model.getPositionAt(anchor), caretPosition));
    this.editor.setScrollTop(scrollTop);
    if (hasFocus) this.editor.focus();
  }

  show(shown: CodeDocument): void {
    const old = this.shown;
    const code = fileOf(shown).text;
    const isOtherProgram = shown.documentId !== old.documentId || shown.language !== old.language;
    // Another program takes over the model, so that the editor's undo takes back a paste that switched the language.
    const keepsModel = isOtherProgram
      ? folderOf(shown.fileName) === folderOf(old.fileName)
      : shown.fileName === old.fileName;
    this.isReplacingText = true;
    if (!keepsModel) this.turnTo(shown, isOtherProgram || shown.generation !== old.generation);
    this.forgetHidden(
      (name) =>
        isOtherProgram || shown.generation !== old.generation || !shown.files.some((file) => file.name === name),
    );
    if (shown.documentId !== old.documentId) this.open(code);
    else if (shown.generation !== old.generation) this.replaceForGood(code);
    else if (code !== this.model.getValue()) this.replaceUndoably(code);
    this.isReplacingText = false;
    if (shown.language !== old.language) {
      monaco.editor.setModelLanguage(this.model, MONACO_LANGUAGES[shown.language]);
      this.editor.updateOptions(LANGUAGE_OPTIONS[shown.language]);
      clearTypeErrors(this.model);
      this.editor.setScrollTop(0);
    }
    this.shown = shown;
    this.informCheckers();
  }

  configure(ariaLabel: string, readOnly: boolean): void {
    this.editor.updateOptions({ ariaLabel, readOnly, domReadOnly: readOnly });
  }

  markError(error: LineMessage | undefined): void {
    const markers = error
      ? [{ ...(error.range ?? this.textOf(error.line)), message: error.message, severity: monaco.MarkerSeverity.Error }]
      : [];
    monaco.editor.setModelMarkers(this.model, "run", markers);
    this.errorTint.set(this.tint(error?.line, "editor-error-line"));
  }

  highlight(line: number | undefined, ranges?: readonly CodeRange[]): void {
    const tinted = this.highlightTint.getRange(0);
    if (ranges)
      this.highlightTint.set(ranges.map((range) => ({ range, options: { className: "editor-highlighted-line" } })));
    else if (line !== tinted?.startLineNumber || tinted?.isEmpty() === false)
      this.highlightTint.set(this.tint(line, "editor-highlighted-line"));
  }

  /** Scrolls to these lines, unless the user is typing and needs to see the caret. */
  bringIntoSight(line: number | undefined, lastLine = line): void {
    if (line !== undefined && !this.editor.hasTextFocus()) this.scrollTo(line, lastLine);
  }

  moveCaretTo(line: number, column?: number): void {
    this.editor.setSelection(column ? new monaco.Range(line, column, line, column) : this.startOf(line));
    this.scrollTo(line);
    this.editor.focus();
    // On a narrow screen the editor may be out of sight, and Monaco takes the focus without scrolling.
    this.editor.getContainerDomNode().scrollIntoView({ block: "nearest" });
  }

  dispose(): void {
    this.typeErrorWatch.dispose();
    this.editor.dispose();
    this.model.dispose();
    this.forgetHidden(() => true);
  }

  private turnTo(shown: CodeDocument, startsAfresh: boolean): void {
    this.markError(undefined);
    this.highlightTint.clear();
    const known = startsAfresh ? undefined : this.hidden.get(shown.fileName);
    if (known) this.hidden.delete(shown.fileName);
    this.hidden.set(this.shown.fileName, { model: this.model, view: this.editor.saveViewState() });
    this.model = known?.model ?? createPipelineModel(fileOf(shown), shown.language);
    this.editor.setModel(this.model);
    if (known) this.editor.restoreViewState(known.view);
  }

  private forgetHidden(isGone: (name: string) => boolean): void {
    for (const [name, { model }] of this.hidden) {
      if (!isGone(name)) continue;
      model.dispose();
      this.hidden.delete(name);
    }
  }

  private informCheckers(): void {
    const { files, fileName, language } = this.shown;
    setFilesAround(this.model, { files, index: files.indexOf(fileOf(this.shown)) });
    setImportable(language === "typescript" && files.length > 1 ? files : [], fileName);
    if (language === "java") checkJava(this.model);
  }

  private scrollTo(line: number, lastLine = line): void {
    this.editor.revealRangeInCenterIfOutsideViewport(
      this.startOf(line).plusRange(this.startOf(lastLine)),
      ScrollType.Immediate,
    );
  }

  private open(code: string): void {
    // `setValue` also drops the undo history.
    this.model.setValue(code);
    this.editor.setScrollTop(0);
    clearTypeErrors(this.model);
  }

  /** Replaces the text and clears the undo history, since undoing would take back another tab's change. */
  private replaceForGood(code: string): void {
    if (code === this.model.getValue()) return;
    const view = this.editor.saveViewState();
    this.model.setValue(code);
    this.editor.restoreViewState(view);
  }

  private replaceUndoably(code: string): void {
    const view = this.editor.saveViewState();
    this.highlightTint.clear();
    this.editor.pushUndoStop();
    this.editor.executeEdits("page", [{ range: this.model.getFullModelRange(), text: code }]);
    this.editor.pushUndoStop();
    this.editor.restoreViewState(view);
  }

  private tint(line: number | undefined, className: string): monaco.editor.IModelDeltaDecoration[] {
    return line === undefined ? [] : [{ range: this.startOf(line), options: { isWholeLine: true, className } }];
  }

  private startOf(line: number): monaco.Range {
    return this.textOf(line).collapseToStart();
  }

  /** A line without its indentation. The line may come from a run of older, longer code. */
  private textOf(line: number): monaco.Range {
    const { lineNumber } = this.model.validatePosition({ lineNumber: line, column: 1 });
    const start = this.model.getLineFirstNonWhitespaceColumn(lineNumber) || 1;
    return new monaco.Range(lineNumber, start, lineNumber, this.model.getLineMaxColumn(lineNumber));
  }
}

function fileOf({ files, fileName }: CodeDocument): CodeFile {
  return files.find(({ name }) => name === fileName)!;
}

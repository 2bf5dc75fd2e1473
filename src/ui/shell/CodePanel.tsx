import { FilePlus } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { LANGUAGES } from "../../languages/languages.ts";
import { lacksRows, type RunResult } from "../../runner/run-result.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { IconButton } from "../components/IconButton.tsx";
import { moduleOnDemand } from "../components/lazy-module.ts";
import { ConnectorsButton } from "../connectors/ConnectorsButton.tsx";
import { SkipLink } from "../course/SkipLink.tsx";
import { Editor } from "../editor/Editor.tsx";
import { rangeOf } from "../editor/positions.ts";
import type { LineMessage } from "../editor/props.ts";
import { ExportMenu } from "../export/ExportMenu.tsx";
import { localize } from "../messages/localize.ts";
import { text } from "../messages/text.ts";
import { actions, usePage, workspaces } from "../page/page.ts";
import { useTheme } from "../platform/theme.ts";
import { placeOfLine } from "../store/code-places.ts";
import { hasSameCode, isEdited } from "../store/document.ts";
import {
  currentCodeFiles,
  currentDocument,
  currentEntry,
  isEmbedded,
  isRunning,
  latestFailure,
  latestResult,
  shownCodeFile,
} from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";
import { FailureBox } from "./FailureBox.tsx";
import { LanguageSwitch } from "./LanguageSwitch.tsx";

const useCodeTabs = moduleOnDemand(() => import("./CodeTabs.tsx"));

/** The operator in view, but only while the run is of the current code, since edits move its line. */
function operatorInCode(state: PageState): OperatorInfo | undefined {
  const { traced } = state.run;
  const isOfThisCode = traced && hasSameCode(traced.contents, currentDocument(state)) && !latestFailure(state);
  return isOfThisCode ? traced.job.operators[state.view.operator] : undefined;
}

/** The operator's line in the shown file, if it is there. */
function highlightedLineOf(state: PageState): number | undefined {
  const line = operatorInCode(state)?.line;
  const place = line === undefined ? undefined : placeOfLine(currentDocument(state), line);
  return place?.file.name === shownCodeFile(state).name ? place.line : undefined;
}

/** The part of a failure to underline in the file with this name and text. */
function errorIn(result: RunResult | undefined, fileName: string, code: string): LineMessage | undefined {
  // Nothing is wrong with the code of a table that has no rows yet.
  if (result?.kind !== "failed" || result.failure.line === undefined || lacksRows(result.failure)) return undefined;
  const { span, message, coded, file: dataFile } = result.failure;
  const { file, line } = placeOfLine(result.contents, result.failure.line);
  // After an edit, an exact place would point at other words.
  if (file.name !== fileName || (span && file.text !== code)) return undefined;
  // A bad row is no reason to underline all of its table.
  const range =
    span && !dataFile ? rangeOf(code, { ...span, line: placeOfLine(result.contents, span.line).line }) : undefined;
  return { line, message: localize(message, coded), range };
}

export function CodePanel(): ReactElement {
  const id = usePage((state) => state.documents.currentId);
  const files = usePage(currentCodeFiles);
  const { name: fileName, text: code } = usePage(shownCodeFile);
  const canReset = usePage((state) => isEdited(currentDocument(state)));
  const generation = usePage((state) => currentEntry(state).generation);
  const language = usePage((state) => currentDocument(state).language);
  const highlightedLine = usePage(highlightedLineOf);
  const clauses = usePage((state) =>
    language === "sql" || files.length === 1 ? operatorInCode(state)?.table?.clauses : undefined,
  );
  const highlightedRanges = useMemo(
    () => (clauses?.length ? clauses.map((span) => rangeOf(code, span)) : undefined),
    [clauses, code],
  );
  const isAwaitingLine = usePage((state) => isRunning(state) && operatorInCode(state)?.line === undefined);
  const failed = usePage((state) => latestFailure(state) && latestResult(state));
  const failure = usePage(latestFailure);
  const isLocked = usePage((state) => state.shell.embedding?.isLocked ?? false);
  const isInFrame = usePage(isEmbedded);
  const [typeErrors, setTypeErrors] = useState<LineMessage[]>([]);
  const revealRequest = usePage((state) => state.view.revealRequest);
  const error = useMemo(() => errorIn(failed, fileName, code), [failed, fileName, code]);
  // Java always has tabs, because a file's name matters there and the tab bar holds the program's arguments.
  const hasTabs = files.length > 1 || (language === "java" && !isLocked);
  const tabs = useCodeTabs(hasTabs);
  const isLesson = usePage((state) => currentDocument(state).lesson !== undefined);
  const offersFile = !hasTabs && !isInFrame && !isLesson && LANGUAGES[language].hasModules;
  const [typeError] = typeErrors;

  return (
    <section className="panel code-panel" aria-label={text.code.title}>
      <header className="panel-head">
        <h2>{text.code.title}</h2>
        <LanguageSwitch />
        {offersFile && (
          <IconButton icon={FilePlus} label={text.code.addFile} onClick={() => actions.showDialog("addCode")} />
        )}
        <span className="spacer" />
        {isLocked && <span className="muted">{text.share.lockedCaption}</span>}
        {typeError && (
          <button
            className="link type-errors"
            title={typeError.message}
            onClick={() => actions.revealLine(fileName, typeError.line)}
          >
            {text.code[language === "java" ? "error" : "typeError"](typeError.line, typeErrors.length)}
          </button>
        )}
        {canReset && (
          <button className="link" title={text.code.resetHint} onClick={actions.resetDocument}>
            {text.code.reset}
          </button>
        )}
        {!isInFrame && <ConnectorsButton />}
        {!isInFrame && <ExportMenu />}
      </header>
      {hasTabs && <div className="code-tabs">{tabs && <tabs.CodeTabs key={id} />}</div>}
      <Editor
        code={code}
        fileName={fileName}
        files={files}
        language={language}
        onChange={(edited) => workspaces.editCode(edited)}
        documentId={id}
        generation={generation}
        theme={useTheme()}
        label={text.code.label}
        isReadOnly={isLocked}
        error={error}
        highlightedLine={highlightedLine}
        highlightedRanges={highlightedRanges}
        keepsHighlight={isAwaitingLine}
        revealRequest={revealRequest}
        onCursorLine={actions.showOperatorAtCursor}
        onTypeErrors={setTypeErrors}
      />
      <SkipLink />
      {failure && <FailureBox failure={failure} />}
    </section>
  );
}

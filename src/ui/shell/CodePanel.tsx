import { type ReactElement, useMemo, useState } from "react";
import type { Failure } from "../../engine/outcome.ts";
import { lacksCapture, lacksRows } from "../../runner/run-result.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { ConnectorsButton } from "../connectors/ConnectorsButton.tsx";
import { Editor } from "../editor/Editor.tsx";
import { rangeOf } from "../editor/positions.ts";
import type { LineMessage } from "../editor/props.ts";
import { ExportMenu } from "../export/ExportMenu.tsx";
import { localize } from "../messages/localize.ts";
import { text } from "../messages/text.ts";
import { actions, usePage, workspaces } from "../page/page.ts";
import { useTheme } from "../platform/theme.ts";
import { isEdited } from "../store/document.ts";
import {
  currentDocument,
  currentEntry,
  isEmbedded,
  isRunning,
  latestFailure,
  latestResult,
} from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";
import { LanguageSwitch } from "./LanguageSwitch.tsx";

/** Lines move as the code changes, so an operator's is shown only while the run is of this code. */
function operatorInCode(state: PageState): OperatorInfo | undefined {
  const { traced } = state.run;
  const isOfThisCode = traced?.contents.code === currentDocument(state).code && !latestFailure(state);
  return isOfThisCode ? traced.job.operators[state.view.operator] : undefined;
}

export function CodePanel(): ReactElement {
  const id = usePage((state) => state.documents.currentId);
  const code = usePage((state) => currentDocument(state).code);
  const canReset = usePage((state) => isEdited(currentDocument(state)));
  const generation = usePage((state) => currentEntry(state).generation);
  const language = usePage((state) => currentDocument(state).language);
  const highlightedLine = usePage((state) => operatorInCode(state)?.line);
  const clauses = usePage((state) => operatorInCode(state)?.table?.clauses);
  const highlightedRanges = useMemo(
    () => (clauses?.length ? clauses.map((span) => rangeOf(code, span)) : undefined),
    [clauses, code],
  );
  const isAwaitingLine = usePage((state) => isRunning(state) && operatorInCode(state)?.line === undefined);
  const failedCode = usePage((state) => latestFailure(state) && latestResult(state)!.contents.code);
  const failure = usePage(latestFailure);
  const isLocked = usePage((state) => state.shell.embedding?.isLocked ?? false);
  const isInFrame = usePage(isEmbedded);
  const [typeErrors, setTypeErrors] = useState<LineMessage[]>([]);
  const revealRequest = usePage((state) => state.view.revealRequest);
  // After an edit, an exact place would point at other words.
  const isMisplaced = failure?.span !== undefined && failedCode !== code;
  const error = useMemo(
    () =>
      // Nothing is wrong with the code of a table that has no rows yet.
      failure?.line === undefined || isMisplaced || lacksRows(failure)
        ? undefined
        : {
            line: failure.line,
            message: localize(failure.message, failure.coded),
            // A bad row is no reason to underline all of its table.
            range: failure.span && !failure.file ? rangeOf(failedCode!, failure.span) : undefined,
          },
    [failure, failedCode, isMisplaced],
  );
  const [typeError] = typeErrors;

  return (
    <section className="panel code-panel" aria-label={text.code.title}>
      <header className="panel-head">
        <h2>{text.code.title}</h2>
        <LanguageSwitch />
        <span className="spacer" />
        {isLocked && <span className="muted">{text.share.lockedCaption}</span>}
        {typeError && (
          <button
            className="link type-errors"
            title={typeError.message}
            onClick={() => actions.revealLine(typeError.line)}
          >
            {text.code.typeError(typeError.line, typeErrors.length)}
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
      <Editor
        code={code}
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
      {failure && <FailureBox failure={failure} onReveal={actions.revealLine} />}
    </section>
  );
}

function FailureBox({
  failure,
  onReveal,
}: {
  failure: Failure;
  onReveal(line: number, column?: number): void;
}): ReactElement {
  const operator = usePage((state) => latestResult(state)?.job?.operators[failure.operator]);
  const isUncaptured = lacksCapture(failure);
  const isInFrame = usePage(isEmbedded);
  const { message, coded, line, span, record, row, file, key, window, timer } = failure;
  const words = text.run;
  const facts = [
    [words.record, record],
    [words.from, file ? words.fileLine(file.name, file.line) : row && words.row(row)],
    [words.key, key],
    [words.window, window],
    [words.timer, timer],
    [words.operator, lacksRows(failure) ? undefined : operator?.name],
  ].filter(([, value]) => value !== undefined);
  return (
    <div className="failure" data-mild={isUncaptured || lacksRows(failure)} role="alert">
      <p>
        {line !== undefined && (
          <button className="link" onClick={() => onReveal(line, span?.column)}>
            {span ? words.lineAndColumn(line, span.column) : words.line(line)}
          </button>
        )}{" "}
        {isUncaptured && isInFrame ? text.connectors.uncapturedInEmbed : localize(message, coded)}
      </p>
      {isUncaptured && !isInFrame && (
        <button className="button primary" onClick={() => actions.showDialog("connectors")}>
          {text.connectors.capture}
        </button>
      )}
      <dl className="facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

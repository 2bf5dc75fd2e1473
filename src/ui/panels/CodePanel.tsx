import { type ReactElement, useMemo, useState } from "react";
import type { Failure } from "../../engine/outcome.ts";
import { ConnectorsButton } from "../connectors/ConnectorsButton.tsx";
import { Editor } from "../editor/Editor.tsx";
import type { LineMessage } from "../editor/props.ts";
import { ExportMenu } from "../export/ExportMenu.tsx";
import { text } from "../messages/text.ts";
import { change, setCode } from "../state/documents.ts";
import { currentDocument, isEdited, type PageState, showDialog, usePage } from "../state/store.ts";
import { useTheme } from "../state/theme.ts";
import { revealLine, showOperatorAtLine } from "../state/view.ts";

/** Lines move as the code changes, so an operator's is shown only while the picture is of this code. */
function lineOfShownOperator({ picture, operator, isBusy, lastRun }: PageState): number | undefined {
  return isBusy || lastRun.failure ? undefined : picture?.trace.job.operators[operator]?.line;
}

export function CodePanel(): ReactElement {
  const document = usePage(currentDocument);
  const { id, code, original } = document;
  const failure = usePage((state) => state.lastRun.failure);
  const isLocked = usePage((state) => state.embedding?.isLocked ?? false);
  const isEmbedded = usePage((state) => state.embedding !== undefined);
  const [typeErrors, setTypeErrors] = useState<LineMessage[]>([]);
  const revealRequest = usePage((state) => state.revealRequest);
  const error = useMemo(
    () => (failure?.line === undefined ? undefined : { line: failure.line, message: text.fromEngine(failure.message) }),
    [failure],
  );
  const [typeError] = typeErrors;

  return (
    <section className="panel" aria-label={text.code.title}>
      <header className="panel-head">
        <h2>{text.code.title}</h2>
        {isLocked && <span className="muted">{text.share.lockedCaption}</span>}
        {typeError && (
          <button className="link type-errors" title={typeError.message} onClick={() => revealLine(typeError.line)}>
            {text.code.typeError(typeError.line, typeErrors.length)}
          </button>
        )}
        {isEdited(document) && (
          <button className="link" title={text.code.resetHint} onClick={() => change(() => original)}>
            {text.code.reset}
          </button>
        )}
        {!isEmbedded && <ConnectorsButton />}
        {!isEmbedded && <ExportMenu />}
      </header>
      <Editor
        code={code}
        onChange={setCode}
        documentId={id}
        theme={useTheme()}
        label={text.code.label}
        isReadOnly={isLocked}
        error={error}
        highlightedLine={usePage(lineOfShownOperator)}
        revealRequest={revealRequest}
        onCursorLine={showOperatorAtLine}
        onTypeErrors={setTypeErrors}
      />
      {failure && <FailureBox failure={failure} onReveal={revealLine} />}
    </section>
  );
}

function FailureBox({ failure, onReveal }: { failure: Failure; onReveal(line: number): void }): ReactElement {
  const operator = usePage((state) => state.lastRun.job?.operators[failure.operator]);
  const lacksCapture = usePage((state) => state.lastRun.lacksCapture);
  const isEmbedded = usePage((state) => state.embedding !== undefined);
  const { message, line, record, row, file, key, window, timer } = failure;
  const words = text.run;
  const facts = [
    [words.record, record],
    [words.from, file ? words.fileLine(file.name, file.line) : row && words.row(row)],
    [words.key, key],
    [words.window, window],
    [words.timer, timer],
    [words.operator, operator?.name],
  ].filter(([, value]) => value !== undefined);
  return (
    <div className="failure" data-mild={lacksCapture} role="alert">
      <p>
        {line !== undefined && (
          <button className="link" onClick={() => onReveal(line)}>
            {words.line(line)}
          </button>
        )}{" "}
        {text.fromEngine(message)}
      </p>
      {lacksCapture && !isEmbedded && (
        <button className="button primary" onClick={() => showDialog("connectors")}>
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

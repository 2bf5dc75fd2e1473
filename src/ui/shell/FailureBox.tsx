import type { ReactElement } from "react";
import type { Failure, StackFrame } from "../../engine/outcome.ts";
import { lacksCapture, lacksRows, missingClassOf } from "../../runner/run-result.ts";
import { CodeLink } from "../components/CodeLink.tsx";
import { localize, localizeMessage } from "../messages/localize.ts";
import { text } from "../messages/text.ts";
import { actions, usePage } from "../page/page.ts";
import { hasInterruptions, isEmbedded, latestResult } from "../store/selectors.ts";

/** A stack overflow repeats the same few calls, so only the first are shown. */
const MOST_FRAMES = 12;

export function FailureBox({ failure }: { failure: Failure }): ReactElement {
  const operator = usePage((state) => latestResult(state)?.job?.operators[failure.operator]);
  const isUncaptured = lacksCapture(failure);
  const missingClass = missingClassOf(failure);
  const isInFrame = usePage(isEmbedded);
  const { message, coded, line, span, record, row, file, key, window, timer, frames = [], causes = [] } = failure;
  const isAboutRecovery =
    usePage(hasInterruptions) &&
    !isInFrame &&
    [coded, failure.remark].some((each) => each?.code.startsWith("recovery."));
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
    <div className="failure" data-mild={isUncaptured || lacksRows(failure) || missingClass !== undefined} role="alert">
      <p>
        {line !== undefined && <CodeLink line={line} column={span?.column} />}{" "}
        {isUncaptured && isInFrame ? text.connectors.uncapturedInEmbed : localize(message, coded)}
      </p>
      {failure.remark && <p>{localizeMessage(failure.remark)}</p>}
      {(frames.length > 1 || causes.length > 0) && (
        <ul className="stack" aria-label={text.code.stack}>
          <Frames frames={frames} />
          {causes.map((cause, place) => (
            <Frames key={place} {...cause} />
          ))}
        </ul>
      )}
      {isUncaptured && !isInFrame && (
        <button className="button primary" onClick={() => actions.showDialog("connectors")}>
          {text.connectors.capture}
        </button>
      )}
      {missingClass && !isInFrame && (
        <button className="button primary" onClick={() => actions.showDialog("pasteClass")}>
          {text.code.pasteClass(missingClass)}
        </button>
      )}
      {isAboutRecovery && (
        <button className="button" onClick={() => actions.showSideTab("recovery")}>
          {text.recovery.openTab}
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

/** The stack trace is worded as Java words it, and is not translated. */
function Frames({ text: cause, frames }: { text?: string; frames: readonly StackFrame[] }): ReactElement {
  return (
    <>
      {cause !== undefined && <li className="cause">{`Caused by: ${cause}`}</li>}
      {frames.slice(0, MOST_FRAMES).map(({ method, line }, place) => (
        <li key={place}>
          {`at ${method} `}
          <CodeLink line={line} />
        </li>
      ))}
      {frames.length > MOST_FRAMES && <li>…</li>}
    </>
  );
}

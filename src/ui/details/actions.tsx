import type { ReactElement } from "react";
import type { Finding } from "../../explain/findings/finding.ts";
import { type Fix, settingsFor } from "../../explain/fixes.ts";
import type { Wait } from "../../explain/waiting.ts";
import { applyFix } from "../../workspace/code-edits.ts";
import { text } from "../messages/text.ts";
import { change } from "../state/documents.ts";
import { clocksFor } from "../state/hooks.ts";
import { eventSender } from "../state/retiming.ts";
import { type PageState, usePage } from "../state/store.ts";
import { revealLine } from "../state/view.ts";
import { Prose } from "./parts.tsx";

/** Advice goes by the lines of the code that ran, so it is not taken while that is not the code in the editor. */
export const isOutOfDate = ({ isBusy, lastRun }: PageState): boolean => isBusy || lastRun.failure !== undefined;

export function FixButton({ fix }: { fix: Fix }): ReactElement | null {
  const code = applyFix(
    usePage((state) => state.picture!.document.code),
    fix,
  );
  const isDisabled = usePage(isOutOfDate);
  if (code === undefined) return null;
  return (
    <button
      className="button"
      disabled={isDisabled}
      onClick={() =>
        change(({ settings }) => ({ code, settings: { ...settings, ...settingsFor(fix, settings.wait) } }))
      }
    >
      {text.details.fix(fix)}
    </button>
  );
}

export function SendButton({ wait }: { wait: Wait }): ReactElement | null {
  const picture = usePage((state) => state.picture!);
  const isDisabled = usePage((state) => isOutOfDate(state) || state.playhead < Infinity);
  const sender = eventSender(picture, wait);
  if (!sender) return null;
  return (
    <button className="button" disabled={isDisabled} onClick={sender.send}>
      {text.details.sendEvent(clocksFor(picture.trace).event.show(sender.time))}
    </button>
  );
}

export function FindingCard({ finding: { level, title, body, line, fix } }: { finding: Finding }): ReactElement {
  const rest = (
    <>
      <Prose sentences={[body]} />
      <div className="actions">
        {fix && <FixButton fix={fix} />}
        {line !== undefined && (
          <button className="link" onClick={() => revealLine(line)}>
            {text.run.line(line)}
          </button>
        )}
      </div>
    </>
  );
  if (level === "note") {
    return (
      <details className="note">
        <summary>{title}</summary>
        {rest}
      </details>
    );
  }
  return (
    <article className="card warning" aria-label={title}>
      <h3>{title}</h3>
      {rest}
    </article>
  );
}

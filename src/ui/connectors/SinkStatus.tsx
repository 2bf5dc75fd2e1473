import type { ReactElement } from "react";
import { text } from "../messages/text.ts";
import { actions, usePage } from "../page/page.ts";
import { isEmbedded, shownRun } from "../store/selectors.ts";
import { useWritings } from "./writings.ts";

const words = text.connectors;

/** A notice above the results of a connector's sink, which could otherwise be mistaken for sent. */
export function SinkStatus(): ReactElement {
  const results = usePage(shownRun)?.results;
  const isInFrame = usePage(isEmbedded);
  const writings = Object.values(useWritings());
  const isSending = writings.some(({ outcome }) => outcome.kind === "sending");
  const isSent = writings.some(({ run, outcome }) => results && run.deref() === results && outcome.kind !== "refused");
  return (
    <div className="panel-note sink-status">
      {isSending ? words.sending : isSent ? words.sent : words.notSent}
      {!isInFrame && (
        <button className="button" onClick={() => actions.showDialog("sinks")}>
          {isSending || isSent ? words.report : words.review}
        </button>
      )}
    </div>
  );
}

import type { ReactElement } from "react";
import { text } from "../messages/text.ts";
import { showDialog, usePage } from "../state/store.ts";
import { shownResults, useWritings } from "./writings.ts";

const words = text.connectors;

/** Stands over results that a connector's sink was given, which could be taken for sent. */
export function SinkStatus(): ReactElement {
  const results = usePage(shownResults);
  const isEmbedded = usePage((state) => state.embedding !== undefined);
  const writings = Object.values(useWritings());
  const isSending = writings.some(({ outcome }) => outcome.kind === "sending");
  const isSent = writings.some(({ run, outcome }) => results && run.deref() === results && outcome.kind !== "refused");
  return (
    <div className="sink-status">
      {isSending ? words.sending : isSent ? words.sent : words.notSent}
      {!isEmbedded && (
        <button className="button" onClick={() => showDialog("sinks")}>
          {isSending || isSent ? words.report : words.review}
        </button>
      )}
    </div>
  );
}

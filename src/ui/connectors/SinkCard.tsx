import { type ReactElement, useMemo, useState } from "react";
import type { Target } from "../../connectors/requests.ts";
import type { ResultLine } from "../../engine/outcome.ts";
import { isUndone } from "../../trace/recovery.ts";
import { localizeError } from "../messages/localize.ts";
import { text } from "../messages/text.ts";
import { usePage } from "../page/page.ts";
import { latestResult } from "../store/selectors.ts";
import { BridgeButton } from "./BridgeButton.tsx";
import { ConnectorCard, Problem } from "./ConnectorCard.tsx";
import type { Connector } from "./job-connectors.ts";
import { formatOutcome } from "./outcome-text.ts";
import { PreviewList } from "./PreviewList.tsx";
import { previewOrError, useFirstUnsendable } from "./previews.ts";
import { words } from "./words.ts";
import { writableIn, write } from "./write.ts";
import { useWritings, type Writing } from "./writings.ts";

export function SinkCard({ sink }: { sink: Connector<Target> }): ReactElement {
  const { operator, json, request } = sink;
  const results = usePage(writableIn);
  const key = usePage(({ documents }) => `${documents.currentId} ${operator.id} ${json}`);
  const writing = useWritings((writings) => writings[key]);
  const outcome = writing && <Outcome writing={writing} isEarlier={writing.run.deref() !== results} />;
  return (
    <ConnectorCard connector={sink}>
      {typeof results === "string" || request instanceof Error ? (
        <>
          <p className="muted">{typeof results === "string" && words.obstacles[results]}</p>
          {outcome}
        </>
      ) : (
        <SinkWrites sink={sink} target={request} results={results} writing={writing} writingKey={key}>
          {outcome}
        </SinkWrites>
      )}
    </ConnectorCard>
  );
}

interface SinkWritesProps {
  sink: Connector<Target>;
  target: Target;
  results: readonly ResultLine[];
  writing: Writing | undefined;
  writingKey: string;
  /** What became of the last write. */
  children: ReactElement | undefined;
}

function SinkWrites({ sink, target, results, writing, writingKey, children }: SinkWritesProps): ReactElement {
  const { id } = sink.operator;
  const attempts = usePage((state) => {
    const result = latestResult(state);
    return result?.kind === "failed" ? undefined : result?.attempts;
  });
  const [writesRepeats, setWritesRepeats] = useState(false);
  const { writes, undone } = useMemo(() => {
    const own = results.filter(({ operator }) => operator === id);
    const kept = own.filter((result) => !attempts || !isUndone(attempts, result));
    return {
      writes: (writesRepeats ? own : kept).map((result) => result.write ?? ""),
      undone: own.length - kept.length,
    };
  }, [results, attempts, id, writesRepeats]);
  const unsendable = useFirstUnsendable(target, writes);
  const isSending = writing?.outcome.kind === "sending";
  const isRepeat = writing?.run.deref() === results && !isSending && writing.outcome.kind !== "refused";
  const flaw = unsendable !== undefined && unsendable >= 0 && previewOrError(target, writes[unsendable]!);
  return (
    <>
      {writes.length > 0 && <PreviewList target={target} writes={writes} />}
      {undone > 0 && (
        <label className="check">
          <input type="checkbox" checked={writesRepeats} onChange={({ target }) => setWritesRepeats(target.checked)} />
          {text.recovery.writeRepeats(undone)}
        </label>
      )}
      {flaw instanceof Error && <Problem>{words.unsendable(unsendable! + 1, localizeError(flaw))}</Problem>}
      {children}
      {writes.length === 0 && <p className="muted">{words.noWrites}</p>}
      {writes.length > 0 && !flaw && (
        <div className="connector-foot">
          <p className="muted">{isRepeat ? words.aboutRepeat : words.aboutWrite(writes.length, target.batchSize)}</p>
          <BridgeButton
            isPrimary={!isRepeat}
            isWaiting={isSending || unsendable === undefined}
            onPress={() => void write(writingKey, results, sink.json, writes)}
          >
            {isRepeat ? words.writeAgain(writes.length) : words.write(writes.length)}
          </BridgeButton>
        </div>
      )}
    </>
  );
}

function toneOf(outcome: Writing["outcome"]): "waiting" | "good" | "caution" | "bad" {
  if (outcome.kind === "sending") return "waiting";
  if (outcome.kind !== "reported" || outcome.report.failure) return "bad";
  return outcome.report.note ? "caution" : "good";
}

function Outcome({ writing: { outcome }, isEarlier }: { writing: Writing; isEarlier: boolean }): ReactElement {
  const tone = toneOf(outcome);
  return (
    <p className="write-outcome" data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      {tone === "waiting" && <progress aria-label={words.outcome.sending} />}
      {[...(isEarlier ? [words.outcome.earlier] : []), ...formatOutcome(outcome)].join(
        text.explain.marks.betweenSentences,
      )}
    </p>
  );
}

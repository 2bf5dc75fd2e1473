import { type ReactElement, useMemo, useState } from "react";
import type { TracedRun } from "../../../runner/run-result.ts";
import { isCheapToRerun } from "../../../runner/trials.ts";
import { text } from "../../messages/text.ts";
import { usePage } from "../../page/page.ts";
import type { Subject } from "../layout/view.ts";
import { DelayChart } from "./DelayChart.tsx";
import { DelayList } from "./DelayList.tsx";
import "./delays.css";
import { limitsOf, withLength } from "./limits.ts";
import type { DelayModel } from "./model.ts";
import { Percentiles } from "./Percentiles.tsx";
import { percentileLine, summaryOf } from "./summary.ts";
import { type Moved, useLimitEditor } from "./use-limit-editor.ts";

interface DelayViewProps {
  run: TracedRun;
  subject: Subject;
  model: DelayModel;
  /** Reports whether the records are drawn as a density map, so that the legend can explain that. */
  onDense(isDense: boolean): void;
}

/** Shows how far each record is behind the newest event time, and how many records each bound would keep. */
export function DelayView({ run, subject, model, onDense }: DelayViewProps): ReactElement {
  const showsText = usePage((state) => state.view.showsText);
  const [chosen, choose] = useState<number>();
  // An edit may leave fewer partitions.
  const focus = model.names.length > Math.max(1, chosen ?? 0) ? chosen : undefined;
  const editor = useLimitEditor(run);
  const [dragged, setDragged] = useState<Moved>();
  const moved = dragged ?? editor.pending;
  const limits = useMemo(() => {
    const ofRun = limitsOf(model.delays, focus);
    return moved ? withLength(ofRun, moved.key, moved.millis) : ofRun;
  }, [model, focus, moved]);
  const summary = summaryOf(model, focus, limits);

  return (
    <>
      {showsText ? (
        <DelayList {...{ subject, model, focus }} />
      ) : (
        <DelayChart
          {...{ subject, model, focus, limits, editor, onDense }}
          isLive={isCheapToRerun(run)}
          notes={[...percentileLine(model, focus), ...summary]}
          onDrag={setDragged}
        />
      )}
      <p className="delay-summary">{summary.join(text.explain.marks.betweenSentences)}</p>
      <Percentiles {...{ model, focus, editor }} onFocus={choose} />
    </>
  );
}

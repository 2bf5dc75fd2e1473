import type { ReactNode } from "react";
import type { Subject } from "../layout/view.ts";
import { alignedFeedersOf, describePauses, pausedIn } from "./paused-feeders.ts";
import "./pauses.css";

/** Says what is paused at the playhead. It keeps to one line, so that the chart below it does not jump. */
export function PauseNote({ subject: { model, moment } }: { subject: Subject }): ReactNode {
  if (alignedFeedersOf(model).length === 0) return null;
  const note = describePauses(model, moment);
  return (
    <p className="pause-note" data-paused={pausedIn(model, moment).length > 0} title={note}>
      {note}
    </p>
  );
}

import type { ReactElement } from "react";
import type { Emission } from "../../trace/history.ts";
import type { Trace } from "../../trace/trace.ts";
import { showValue } from "../../types/show.ts";
import { text } from "../messages/text.ts";
import { recordName, windowName } from "../naming.ts";
import { useComparison } from "../state/hooks.ts";
import { type Picture, usePage } from "../state/store.ts";
import { List } from "./parts.tsx";

const words = text.compare;

function describeResult(trace: Trace, record: number): string {
  const { cause, sideOutput } = trace.thing(record) as Emission;
  return [
    sideOutput,
    cause?.kind === "firing" && windowName(trace, cause.window),
    showValue(trace.valueOf(record), 100),
  ]
    .filter(Boolean)
    .join(" ");
}

export function ComparePanel({ picture }: { picture: Picture }): ReactElement {
  const pinned = usePage((state) => state.pinned);
  const comparison = useComparison();
  const { fates } = text.timeline;
  return (
    <>
      {!pinned && <p>{words.intro}</p>}
      <div className="actions">
        {pinned !== picture && (
          <button className="button" onClick={() => usePage.setState({ pinned: picture })}>
            {words.pin}
          </button>
        )}
        {pinned && (
          <button className="button" onClick={() => usePage.setState({ pinned: undefined })}>
            {words.unpin}
          </button>
        )}
      </div>
      {pinned && !comparison && <p>{words.noTwin}</p>}
      {pinned && comparison && (
        <>
          {comparison.fates.length + comparison.onlyBefore.length + comparison.onlyAfter.length === 0 && (
            <p>{words.same}</p>
          )}
          <List
            title={words.fates}
            items={comparison.fates}
            render={({ after, was, is }) =>
              `${recordName(picture.trace, after.record)}${text.explain.marks.colon}${fates[was]} → ${fates[is]}`
            }
          />
          <List
            title={words.onlyBefore}
            items={comparison.onlyBefore}
            render={(record) => describeResult(pinned.trace, record)}
          />
          <List
            title={words.onlyAfter}
            items={comparison.onlyAfter}
            render={(record) => describeResult(picture.trace, record)}
          />
        </>
      )}
    </>
  );
}

import type { ReactElement } from "react";
import "../components/form-switch.css";
import { text } from "../messages/text.ts";
import { actions } from "../page/page.ts";
import type { ChartKind } from "../store/state.ts";

const words = text.timeline.views;

export function ViewSwitch({ shown }: { shown: ChartKind }): ReactElement {
  return (
    <div className="form-switch" role="group" aria-label={words.title}>
      {(["timeline", "delays"] as const).map((kind) => (
        <button
          key={kind}
          title={words.hints[kind]}
          aria-pressed={kind === shown}
          onClick={() => actions.showChart(kind)}
        >
          {words.names[kind]}
        </button>
      ))}
    </div>
  );
}

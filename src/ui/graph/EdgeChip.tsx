import type { ReactElement } from "react";
import { byteWords } from "../messages/byte-words.ts";
import { actions, usePage } from "../page/page.ts";
import type { Box } from "./layout.ts";
import type { EdgeLook } from "./looks.ts";

/** The label on an edge. A click opens the edge's bytes, even if the label is empty. */
export function EdgeChip({ index, look, box }: { index: number; look: EdgeLook; box: Box }): ReactElement {
  const isShown = usePage((state) => state.view.edge === index);
  const { lines, label, hint = label, isGeneric, needsReturns } = look;
  return (
    <button
      className="chip"
      style={{ left: box.x, top: box.y, width: box.width, height: box.height }}
      aria-label={label}
      title={hint}
      aria-pressed={isShown}
      data-generic={isGeneric}
      onClick={() => actions.showEdge(isShown ? undefined : index)}
    >
      {lines.map(({ text, isStrong }, place) =>
        isStrong ? (
          <strong key={place}>
            {text}
            {needsReturns && <mark>{byteWords.javaMark}</mark>}
          </strong>
        ) : (
          <span key={place}>{text}</span>
        ),
      )}
    </button>
  );
}

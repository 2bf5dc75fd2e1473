import type { CSSProperties, ReactElement } from "react";
import type { EdgeType } from "../../trace/edge-types.ts";
import { shortName, typeName } from "../../types/physical.ts";
import { originName, typeRemarks } from "../bytes/edge-text.ts";
import { byteWords } from "../messages/byte-words.ts";
import { actions, usePage } from "../page/page.ts";
import { widthOf } from "../timeline/labels.ts";

const CHIP_FONT_SIZE = 10;
const WIDEST_CHIP = 90;

function chipName({ type }: EdgeType): string {
  return type.kind === "generic" ? byteWords.forms.generic : shortName(type);
}

export function chipWidth(edgeType: EdgeType): number {
  const nameWidth = widthOf(chipName(edgeType), true, CHIP_FONT_SIZE) + (edgeType.erasure ? 15 : 0);
  return Math.min(
    WIDEST_CHIP,
    Math.ceil(Math.max(nameWidth, widthOf(originName(edgeType), false, CHIP_FONT_SIZE))) + 10,
  );
}

interface EdgeChipProps {
  index: number;
  edgeType: EdgeType;
  ends: [from: string, to: string];
  style: CSSProperties;
}

/** An edge's type and where that came from. It opens the edge's bytes. */
export function EdgeChip({ index, edgeType, ends, style }: EdgeChipProps): ReactElement {
  const isShown = usePage((state) => state.view.edge === index);
  const label = byteWords.edge(...ends, typeName(edgeType.type), originName(edgeType), edgeType.erasure !== undefined);
  return (
    <button
      className="chip"
      style={style}
      aria-label={label}
      title={[label, ...typeRemarks(edgeType)].join("\n")}
      aria-pressed={isShown}
      data-generic={edgeType.fallbacks.length > 0}
      onClick={() => actions.showEdge(isShown ? undefined : index)}
    >
      <strong>
        {chipName(edgeType)}
        {edgeType.erasure && <mark>{byteWords.javaMark}</mark>}
      </strong>
      <span>{originName(edgeType)}</span>
    </button>
  );
}

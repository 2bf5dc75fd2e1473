import type { ScaleLinear } from "d3";
import type { ReactElement } from "react";
import type { TimeStyle } from "../../../explain/clocks.ts";
import { widthOf } from "../layout/labels.ts";
import { timeTicks } from "../layout/time-ticks.ts";
import { MARGIN } from "../layout/view.ts";

interface StripTicksProps {
  style: TimeStyle;
  scale: ScaleLinear<number, number>;
  /** The bottom of the strip. */
  y: number;
}

/** The axis of a strip that shows a whole run. */
export function StripTicks({ style, scale, y }: StripTicksProps): ReactElement {
  const [left, right] = scale.range() as [number, number];
  const ticks = timeTicks(style, scale, left, right);
  return (
    <g className="strip-ticks">
      <path d={ticks.map(({ x }) => `M${x} ${y}v3`).join("")} />
      {ticks.map(({ x, label }) => (
        <text key={x} x={Math.min(x, right + MARGIN - widthOf(label) / 2)} y={y + 8}>
          {label}
        </text>
      ))}
    </g>
  );
}

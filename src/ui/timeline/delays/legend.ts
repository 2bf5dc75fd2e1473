import { delayWords as words } from "../../messages/delay-words.ts";
import { text } from "../../messages/text.ts";
import { DENSITY_GLYPH } from "../scene/density.ts";
import type { LegendEntry } from "../scene/table-drawing.ts";
import { delayMark, UNDONE_OPACITY } from "./marks.ts";
import type { DelayModel } from "./model.ts";

export function delayLegend({ delays, receptions, all }: DelayModel, isDense: boolean): LegendEntry[] {
  const { timeline, recovery } = text;
  const { operator } = delays.attempts.at(-1)!.history;
  const entries: (LegendEntry | false)[] = isDense
    ? [[timeline.density, DENSITY_GLYPH], all.lost > 0 && [words.tooLate, delayMark("dropped", 6, true)]]
    : [
        ...receptions.map((reception): LegendEntry => [
          reception === "behind" && operator.window ? timeline.behindButCounted : timeline.receptions[reception],
          delayMark(reception, 6, reception === "dropped" || (reception === "sideOutput" && all.lost > 0)),
        ]),
        delays.isUndone.includes(1) && [
          recovery.timeline.lostWork,
          { ...delayMark("onTime", 6, false), opacity: UNDONE_OPACITY },
        ],
      ];
  return entries.filter((entry) => entry !== false);
}

import { text } from "../../messages/text.ts";
import { delayWords as words } from "../../messages/delay-words.ts";
import { DENSITY_FROM } from "../density.ts";
import { boxAround, rectangle } from "../shapes.ts";
import type { LegendEntry } from "../table-drawing.ts";
import { delayMark } from "./marks.ts";
import type { DelayModel } from "./model.ts";

export function delayLegend({ delays, receptions, all }: DelayModel): LegendEntry[] {
  const { timeline, recovery } = text;
  const { operator } = delays.attempts.at(-1)!.history;
  const entries = receptions.map((reception): LegendEntry => {
    const name = reception === "behind" && operator.window ? timeline.behindButCounted : timeline.receptions[reception];
    return [name, delayMark(reception, 6, reception === "dropped" || (reception === "sideOutput" && all.lost > 0))];
  });
  if (delays.length >= DENSITY_FROM) {
    entries.unshift([timeline.density, { d: rectangle(boxAround(0, 0, 5)), fill: "key-0" }]);
    if (all.lost > 0 && !receptions.includes("dropped")) entries.push([words.tooLate, delayMark("dropped", 6, true)]);
  } else if (delays.isUndone.includes(1))
    entries.push([recovery.timeline.lostWork, { ...delayMark("onTime", 6, false), opacity: 0.3 }]);
  return entries;
}

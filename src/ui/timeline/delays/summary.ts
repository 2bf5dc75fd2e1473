import { boundFor, countWithin, percentage, SHARES } from "../../../explain/delays/percentiles.ts";
import { describeMillis } from "../../../time/duration.ts";
import { NONE } from "../../../trace/events.ts";
import { delayWords } from "../../messages/delay-words.ts";
import type { Limit } from "./limits.ts";
import type { DelayModel } from "./model.ts";

const words = delayWords.summary;

/** Describes what the bound and the lateness are expected to keep, and what the run measured. */
export function summaryOf(model: DelayModel, focus: number | undefined, limits: readonly Limit[]): string[] {
  const { generators } = model.delays;
  const distribution = model.byGenerator[focus ?? NONE] ?? model.all;
  const records = distribution.neededBounds.length;
  const own = focus === undefined ? generators : [generators[focus]!];
  const bounds = limits.filter(({ kind }) => kind === "bound");
  const lateness = limits.find(({ kind, millis }) => kind === "lateness" && millis > 0);
  const left = model.unmeasured > 0 ? [words.unmeasured(model.unmeasured)] : [];
  if (records === 0) return [words.noRecords, ...left];
  if (own.some(({ rule }) => rule.kind !== "trailing")) return [words.noBound, ...left];
  if (bounds.length !== 1) return [words.severalBounds, ...left];

  const { millis } = bounds[0]!;
  const within = countWithin(distribution, millis + (lateness?.millis ?? 0));
  const setting = words.setting(describeMillis(millis), lateness && describeMillis(lateness.millis));
  const share = percentage(within, records);
  const ofOthers = !model.canLose ? words.decidedLater : distribution.lost > 0 ? words.someLost : words.noneLost;
  const rest = within === records ? [] : [ofOthers];
  if (!model.canLose) return [words.putsAhead(setting, share), ...rest, ...left];
  const promise =
    within === records
      ? words.keepsAll(setting)
      : within === 0
        ? words.keepsNone(setting)
        : words.keeps(setting, share);
  return [promise, ...rest, ...left];
}

/** Returns the focused row of the percentile table as text, for a downloaded picture. */
export function percentileLine(model: DelayModel, focus: number | undefined): string[] {
  const distribution = model.byGenerator[focus ?? NONE] ?? model.all;
  const parts = SHARES.flatMap((share) => {
    const bound = boundFor(distribution, share);
    return bound === undefined ? [] : `${percentage(share, 1000)}: ${describeMillis(bound)}`;
  });
  return [...(focus === undefined ? [] : [model.names[focus]!]), `${delayWords.table.keeps}  ${parts.join(" · ")}`];
}

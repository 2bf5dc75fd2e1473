import { sqlWindowMessages } from "../../../messages/en/sql-window.ts";
import { windowMessages } from "../../../messages/en/windows.ts";
import { describeMillis } from "../../../time/duration.ts";
import { MOST_WINDOWS_PER_RECORD } from "../../../windowing/aligned-windows.ts";
import type { WindowDefinition } from "../../resolve/relation.ts";
import type { TableSettings } from "../../settings.ts";
import { SqlError } from "../../span.ts";
import type { AggregateNode } from "./aggregation.ts";
import { strideOf } from "./alignment.ts";
import { allowedLatenessOf } from "./emit-strategy.ts";

/** Refuses lengths that no operator takes. */
export function checkWindow(window: WindowDefinition): void {
  const lengths = window.kind === "session" ? [window.gap] : [window.size, strideOf(window)];
  if (lengths.some((length) => length <= 0)) throw new SqlError(sqlWindowMessages.notPositive(), window.sizeSpan);
  if (window.kind === "session") return;
  const stride = strideOf(window);
  const [sizeText, strideText] = [describeMillis(window.size), describeMillis(stride)];
  if (window.kind === "cumulate" && window.size % stride !== 0)
    throw new SqlError(sqlWindowMessages.unevenCumulate(sizeText, strideText), window.sizeSpan);
  if (window.kind === "tumble" && Math.abs(window.offset) >= window.size)
    throw new SqlError(windowMessages.offsetBeyondSize(sizeText, describeMillis(window.offset)), window.span);
  const overlap = Math.ceil(window.size / stride);
  if (overlap > MOST_WINDOWS_PER_RECORD)
    throw new SqlError(
      windowMessages.tooMuchOverlap(sizeText, strideText, overlap, MOST_WINDOWS_PER_RECORD),
      window.span,
    );
}

/** Refuses the windows and settings that Flink cannot aggregate with. */
export function checkWindowAggregate({ kind, windowing }: AggregateNode, settings: TableSettings): void {
  const { window } = windowing;
  if (kind === "GroupWindowAggregate") return checkEmitStrategy(window, windowing.clock === "event", settings);
  if (window.kind === "hop" && window.size % window.slide !== 0) {
    const message = sqlWindowMessages.unevenHop(describeMillis(window.size), describeMillis(window.slide));
    throw new SqlError(message, window.sizeSpan);
  }
}

function checkEmitStrategy({ kind, span }: WindowDefinition, isEventTime: boolean, settings: TableSettings): void {
  const { earlyFireDelay, lateFireDelay } = settings;
  if (kind === "session" && (earlyFireDelay ?? lateFireDelay) !== undefined)
    throw new SqlError(sqlWindowMessages.sessionFiresOnce(), span);
  if (lateFireDelay === undefined) return;
  const lateness = allowedLatenessOf(settings);
  if (isEventTime && lateness <= 0) throw new SqlError(sqlWindowMessages.noLateness(), span);
  if (lateFireDelay > lateness)
    throw new SqlError(
      sqlWindowMessages.delayBeyondLateness(describeMillis(lateFireDelay), describeMillis(lateness)),
      span,
    );
}

import { extent, format, maxIndex } from "d3";
import { DAY, type TimeStyle } from "../../explain/clocks.ts";
import { allFeedersOf } from "../../explain/feeders.ts";
import type { Formatter } from "../../explain/formatter.ts";
import { type Figures, isSkewed, type WaitKind } from "../../explain/operator-figures.ts";
import type { WatermarkPath } from "../../explain/watermark-path.ts";
import { number } from "../../messages/en/grammar.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { graphWords as words } from "../messages/graph-words.ts";
import { text } from "../messages/text.ts";

/** One figure in a node. Each kind has its sign and colour. */
export interface Stat {
  kind: "flow" | "dropped" | "lateAside" | "watermark" | WaitKind;
  text: string;
}

const WAIT_KINDS = ["windows", "timers", "rows"] as const;
const MOST_LISTED = 3;
const { short, facts } = words;
const abbreviated = format(".3~s");

/** A node's two lines of figures: what has passed through it, and its watermark and what waits. */
export function statsOf(formatter: Formatter, operator: OperatorInfo, figures: Figures, isDense: boolean): Stat[][] {
  const { watermark, waiting, isIdle } = figures;
  const write = (value: number): string => (isDense && value >= 10_000 ? abbreviated(value) : number(value));
  const stat = (kind: Exclude<Stat["kind"], "flow" | "watermark">, value: number): Stat[] =>
    value === 0 ? [] : [{ kind, text: isDense ? write(value) : short[kind](write(value)) }];
  const waitKind = waitKindsOf(operator).find((kind) => waiting[kind] > 0);
  const standing: Stat[] = waitKind ? stat(waitKind, waiting[waitKind]) : [];
  if (watermark !== undefined)
    standing.unshift({
      kind: "watermark",
      text: isIdle ? short.idle : shortWatermark(formatter, operator, watermark, isDense),
    });
  const flow: Stat = {
    kind: "flow",
    text: flowText(operator, write(figures.received), write(figures.emitted), isDense),
  };
  return [[flow, ...stat("dropped", figures.dropped), ...stat("lateAside", figures.lateAside)], standing];
}

/** A window without an end fires again and again, so only its rows tell what waits. */
function waitKindsOf({ window }: OperatorInfo): readonly WaitKind[] {
  return window?.shape.kind === "count" || window?.shape.kind === "global" ? ["rows"] : WAIT_KINDS;
}

function flowText({ kind }: OperatorInfo, received: string, emitted: string, isDense: boolean): string {
  if (kind === "source") return short.read(emitted);
  if (kind === "print" || kind === "sink") return short.written(received);
  return isDense ? `${received} → ${emitted}` : short.inAndOut(received, emitted);
}

function watermarkText(style: TimeStyle, watermark: number): string {
  return watermark === -Infinity ? short.noWatermark : style.show(watermark);
}

/** Formats a watermark briefly, with a date cut short as on a clock. The node's description has the full time. */
function shortWatermark(
  { clocks, trace }: Formatter,
  operator: OperatorInfo,
  watermark: number,
  isDense: boolean,
): string {
  const style = clocks.eventIn(operator);
  const exact = watermarkText(style, watermark);
  const [, year, day, minute, second] = /^(?:(\d{4})-(\d\d-\d\d) )?(\d\d:\d\d)(:\d\d)/.exec(exact) ?? [];
  if (!style.zone || !minute) return exact;
  if (!day) return isDense ? minute + second : exact;
  // The run's other timestamps may be far from these, such as a topic's own, which an assigner replaces.
  const newest = allFeedersOf(trace, operator).flatMap(({ leaders }) =>
    leaders.length > 0 ? [0, leaders.length - 1].map((place) => leaders.get(place)!.timestamp) : [],
  );
  const [first, last] = extent([watermark, ...newest.filter(Number.isFinite)]) as [number, number];
  if (last - first > 300 * DAY) return `${year}-${day}`;
  if (style.dateOf(first) === style.dateOf(last)) return isDense ? minute + second : exact.replace(/^\S+ /, "");
  return `${day} ${minute}${isDense ? "" : second}`;
}

/** All of a node's figures, exactly and in words. */
export function describeFigures(formatter: Formatter, operator: OperatorInfo, figures: Figures): string[] {
  const { received, emitted, dropped, lateAside, bySubtask, watermark, waiting, isIdle } = figures;
  const { list } = formatter.words.marks;
  const busiest = maxIndex(bySubtask);
  const waits = waitKindsOf(operator).flatMap((kind) => (waiting[kind] > 0 ? short[kind](number(waiting[kind])) : []));
  return [
    flowText(operator, number(received), number(emitted), false),
    dropped > 0 && facts.dropped(dropped),
    lateAside > 0 && facts.lateAside(lateAside),
    bySubtask.length > 1 && facts.bySubtask(bySubtask.map(number).join(" / ")),
    isSkewed(figures) && facts.skew(busiest, Math.floor((100 * bySubtask[busiest]!) / received)),
    watermark !== undefined && facts.watermark(watermarkText(formatter.clocks.eventIn(operator), watermark)),
    isIdle && facts.idle,
    restingTag(operator, figures),
    waits.length > 0 && facts.waiting(waits.join(list)),
  ].filter((fact) => typeof fact === "string");
}

/** A tag for the partitions that are idle or paused. */
export function restingTag({ source }: OperatorInfo, { partitions }: Figures): string | undefined {
  if ((source?.partitions ?? 1) === 1) return partitions.paused.length > 0 ? short.paused : undefined;
  const parts = (["paused", "idle"] as const)
    .filter((why) => partitions[why].length > 0)
    .map((why) => words[why](listOf("partitions", partitions[why])));
  return parts.join(text.explain.marks.comma) || undefined;
}

function listOf(part: "partitions" | "subtasks", numbers: readonly number[]): string {
  const listed = [...numbers.slice(0, MOST_LISTED), ...(numbers.length > MOST_LISTED ? ["…"] : [])];
  return words[part](listed.join(text.explain.marks.list), numbers.length);
}

/** Which part of an operator holds the watermark back, if any does. */
export function holderTag({ holders }: WatermarkPath, { id, parallelism, source }: OperatorInfo): string | undefined {
  const own = holders.filter(({ operator }) => operator.id === id);
  if (own.length === 0) return undefined;
  const distinct = (numbers: number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);
  if ((source?.partitions ?? 1) > 1 && own.every(({ partition }) => partition !== undefined))
    return words.partHolds(listOf("partitions", distinct(own.map(({ partition }) => partition!))));
  return parallelism > 1
    ? words.partHolds(listOf("subtasks", distinct(own.map(({ subtask }) => subtask))))
    : words.holds;
}

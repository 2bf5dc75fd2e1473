import { remembered } from "../formats/remembered.ts";
import type { OperatorInfo } from "../trace/job.ts";
import type { Trace } from "../trace/trace.ts";
import { offsetsIn } from "./zones.ts";

const SECOND = 1000;
const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
/** Times this far from zero are dates, so that epoch seconds taken for milliseconds show as January 1970. */
const CALENDAR_FROM = 5 * DAY;
const LAST_DATE = 8e15;

/**
 * How times are displayed: `"auto"` (durations for small times, UTC dates for real ones), `"relative"`, `"epoch"`, or a
 * zone's name.
 */
export type TimeDisplay = string;

/** A display for SQL's `TIMESTAMP`, which is a date and a time of day in no zone. */
const WALL_CLOCK = "";

/** Formats the times of one clock, all in one style and never rounded. */
export class TimeStyle {
  /** The time zone, if times are shown as dates. Its name is empty for dates in no zone. */
  readonly zone: { name: string; offsetAt(time: number): number } | undefined;
  /** The time that durations are counted from. */
  readonly origin: number;
  private readonly isInSeconds: boolean;
  /** The day on which all the clock's times fall, if there is one. */
  readonly day: string | undefined;
  /** The length from the clock's first time to its last. */
  readonly span: number;

  constructor(
    first: number,
    last: number,
    readonly display: TimeDisplay = "auto",
  ) {
    this.span = last - first;
    this.origin = display === "relative" ? first : 0;
    const reach = Math.max(Math.abs(first - this.origin), Math.abs(last - this.origin));
    const isDated = display === "auto" ? reach >= CALENDAR_FROM : display !== "relative" && display !== "epoch";
    const name = display === "auto" ? "UTC" : display;
    if (isDated && reach < LAST_DATE / 2) this.zone = { name, offsetAt: offsetsIn(name === WALL_CLOCK ? "UTC" : name) };
    this.isInSeconds = reach < 1000 * SECOND || reach >= LAST_DATE / 2;
    if (this.zone && this.dateOf(first) === this.dateOf(last)) this.day = this.dateOf(first);
  }

  /** How far the zone's clocks are ahead of UTC. */
  offsetAt(time: number): number {
    return (Math.abs(time) < LAST_DATE && this.zone?.offsetAt(time)) || 0;
  }

  dateOf(time: number): string {
    return new Date(time + this.offsetAt(time)).toISOString().replace(/T.*/, "");
  }

  /** Formats a time, without the date if all the run's times share it. */
  show(time: number): string {
    if (!Number.isFinite(time)) return time > 0 ? "∞" : "−∞";
    if (this.display === "epoch") return String(time).replace("-", "−");
    if (this.zone && Math.abs(time) < LAST_DATE)
      return (this.dateOf(time) === this.day ? "" : `${this.dateOf(time)} `) + this.timeOfDay(time);
    const sign = time < this.origin ? "−" : this.display === "relative" ? "+" : "";
    const length = Math.abs(time - this.origin);
    if (this.isInSeconds || length >= LAST_DATE) return `${sign}${Math.floor(length / SECOND)}${fraction(length)} s`;
    return `${sign}${Math.floor(length / HOUR)}${clockFace(length).slice(2)}`;
  }

  /** Formats an axis label: the time of day without zero seconds, or at midnight the date. */
  tick(time: number): string {
    if (!this.zone) return this.show(time);
    const clock = this.timeOfDay(time);
    return clock === "00:00:00" ? this.dateOf(time) : clock.replace(/^(\d\d:\d\d):00$/, "$1");
  }

  /** Formats a range that includes its start and excludes its end. */
  range(start: number, end: number): string {
    const sharesDate =
      this.zone && Math.abs(start) + Math.abs(end) < LAST_DATE && this.dateOf(start) === this.dateOf(end);
    return `[${this.show(start)}, ${sharesDate ? this.timeOfDay(end) : this.show(end)})`;
  }

  private timeOfDay(time: number): string {
    return clockFace(time + this.offsetAt(time));
  }
}

function clockFace(time: number): string {
  return new Date(time).toISOString().replace(/.*T|(\.000)?Z/g, "");
}

function fraction(millis: number): string {
  return `.${String(millis % SECOND).padStart(3, "0")}`.replace(/\.?0*$/, "");
}

export interface Clocks {
  event: TimeStyle;
  processing: TimeStyle;
  /**
   * An operator's style for event times. It differs from `event` only in a SQL job that has event times both with and
   * without a zone.
   */
  eventIn(operator: OperatorInfo): TimeStyle;
}

/** The zone in which a SQL operator with an event time cuts and prints its windows. */
function eventZoneOf({ table }: OperatorInfo): string | undefined {
  const column = table?.columns.find(({ clock }) => clock === "event");
  if (table?.time?.clock === "event") return table.time.isLocalZoned ? table.zone : WALL_CLOCK;
  return column && (column.logical.kind === "TIMESTAMP_LTZ" ? table!.zone : WALL_CLOCK);
}

export function clocksOf(trace: Trace, display: TimeDisplay): Clocks {
  const { moments } = trace;
  const [first, last] = moments.last > 0 ? [moments.timeOf(1), moments.timeOf(moments.last)] : [0, 0];
  // A clock that starts at 0 has no meaningful date in any zone.
  const isStopwatch = Math.abs(last) < CALENDAR_FROM && display !== "epoch";
  const { operators } = trace.job;
  // SQL prints the bounds of a window as dates, whichever clock it goes by.
  const windowZone = operators.find(({ table, window }) => window && table?.time?.clock === "processing")?.table!.zone;
  const eventStyleIn = remembered((zone: string | undefined) => {
    const isChosen = display === "relative" || display === "epoch" || (display !== "auto" && zone !== WALL_CLOCK);
    return new TimeStyle(...trace.timestampRange(), isChosen ? display : (zone ?? display));
  });
  const mainZone = operators.map(eventZoneOf).find((zone) => zone !== undefined);
  return {
    processing: new TimeStyle(first, last, (display === "auto" && windowZone) || (isStopwatch ? "auto" : display)),
    event: eventStyleIn(mainZone),
    eventIn: (operator) => eventStyleIn(eventZoneOf(operator) ?? mainZone),
  };
}

import type { Trace } from "../trace/trace.ts";

const SECOND = 1000;
const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** Times this far from zero are dates. It is the spring of 1970, so that seconds taken for milliseconds stay lengths. */
const CALENDAR_FROM = 100 * DAY;
const LAST_DATE = 8.64e15;

/** Spells the times of one clock, all in one style and never rounded. */
export class TimeStyle {
  readonly isCalendar: boolean;
  private readonly isInSeconds: boolean;
  /** The day on which all its times fall, if there is one. */
  private readonly day: number | undefined;

  constructor(first: number, last: number) {
    const reach = Math.max(Math.abs(first), Math.abs(last));
    this.isCalendar = reach >= CALENDAR_FROM && reach < LAST_DATE / 2;
    this.isInSeconds = reach < 1000 * SECOND || reach >= LAST_DATE / 2;
    if (Math.floor(first / DAY) === Math.floor(last / DAY)) this.day = Math.floor(first / DAY);
  }

  /** Leaves out the date where all the run's times share it. */
  show(time: number): string {
    if (!Number.isFinite(time)) return time > 0 ? "∞" : "−∞";
    const sign = time < 0 ? "−" : "";
    const length = Math.abs(time);
    if (this.isInSeconds || length > LAST_DATE) return `${sign}${Math.floor(length / SECOND)}${fraction(length)} s`;
    if (this.isCalendar)
      return Math.floor(time / DAY) === this.day ? timeOfDay(time) : `${dateOf(time)} ${timeOfDay(time)}`;
    return `${sign}${Math.floor(length / HOUR)}${timeOfDay(length).slice(2)}`;
  }

  /** For an axis, where the ticks around it give the context. */
  tick(time: number): string {
    if (!this.isCalendar) return this.show(time);
    return time % DAY === 0 ? dateOf(time) : timeOfDay(time).replace(/^(\d\d:\d\d):00$/, "$1");
  }

  /** For a narrow column, best first: exact, with the date where that changes, or else marked as approximate. */
  spellings(time: number, above: number | undefined): string[] {
    if (!this.isCalendar) return [this.show(time), `~${this.show(Math.floor(time / SECOND) * SECOND)}`];
    const isNewDay = this.day === undefined && (above === undefined || dateOf(above) !== dateOf(time));
    return isNewDay ? [dateOf(time).slice(5)] : [timeOfDay(time), `~${timeOfDay(time).slice(0, 8)}`];
  }

  /** With its start included and its end not. */
  range(start: number, end: number): string {
    const sharesDate = this.isCalendar && Number.isFinite(end) && Math.floor(start / DAY) === Math.floor(end / DAY);
    return `[${this.show(start)}, ${sharesDate ? timeOfDay(end) : this.show(end)})`;
  }
}

export function dateOf(time: number): string {
  return new Date(time).toISOString().replace(/T.*/, "");
}

function timeOfDay(time: number): string {
  return new Date(time).toISOString().replace(/.*T|(\.000)?Z/g, "");
}

function fraction(millis: number): string {
  return `.${String(millis % SECOND).padStart(3, "0")}`.replace(/\.?0*$/, "");
}

export interface Clocks {
  event: TimeStyle;
  processing: TimeStyle;
}

export function clocksOf(trace: Trace): Clocks {
  const { moments } = trace;
  const processing =
    moments.last > 0 ? new TimeStyle(moments.timeOf(1), moments.timeOf(moments.last)) : new TimeStyle(0, 0);
  return { processing, event: new TimeStyle(...trace.timestampRange()) };
}

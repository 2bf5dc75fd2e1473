import { javaClass } from "../../runtime/declare.ts";
import { type Long, multiplyLongs, wrapLong } from "../../runtime/long.ts";
import { JavaObject } from "../../runtime/object.ts";
import { currentTimeMillis } from "../lang/system.ts";
import type { TimeUnit } from "../time/time-unit.ts";
import { illegalState } from "../util/iteration.ts";
import { LANG_2, LANG_3 } from "./classes.ts";

/** A stopwatch on the run's clock, on which work takes no time. */
class StopWatch extends JavaObject {
  state: "new" | "running" | "suspended" | "stopped" = "new";
  private startedAt = 0;
  private earlierMillis = 0;

  getTime(): number {
    return this.earlierMillis + (this.state === "running" ? currentTimeMillis() - this.startedAt : 0);
  }

  isStarted(): boolean {
    return this.state === "running" || this.state === "suspended";
  }

  change(state: StopWatch["state"], isAllowed: boolean, problem: string): this {
    if (!isAllowed) throw illegalState(problem);
    this.earlierMillis = state === "new" ? 0 : this.getTime();
    this.startedAt = currentTimeMillis();
    this.state = state;
    return this;
  }

  start(): this {
    const problem =
      this.state === "stopped" ? "Stopwatch must be reset before being restarted. " : "Stopwatch already started. ";
    return this.change("running", this.state === "new", problem);
  }

  override toString(): string {
    const millis = this.getTime();
    const hours = String(Math.floor(millis / 3_600_000)).padStart(2, "0");
    return hours + new Date(millis).toISOString().slice(13, -1);
  }
}

javaClass(`class ${LANG_3}.time.StopWatch`, StopWatch, {
  "StopWatch()": () => new StopWatch(),
  "static StopWatch create()": () => new StopWatch(),
  "static StopWatch createStarted()": () => new StopWatch().start(),
  "void start()": "start",
  "void stop()"(): void {
    this.change("stopped", this.isStarted(), "Stopwatch is not running. ");
  },
  "void suspend()"(): void {
    this.change("suspended", this.state === "running", "Stopwatch must be running to suspend. ");
  },
  "void resume()"(): void {
    this.change("running", this.state === "suspended", "Stopwatch must be suspended to resume. ");
  },
  "void reset()"(): void {
    this.change("new", true, "");
  },
  "boolean isStarted()": "isStarted",
  "boolean isStopped()"(): boolean {
    return !this.isStarted();
  },
  "long getTime()": "getTime",
  "long getNanoTime()"(): Long {
    return multiplyLongs(this.getTime(), 1_000_000);
  },
  "long getTime(TimeUnit)"(unit: TimeUnit): Long {
    return wrapLong((BigInt(this.getTime()) * 1_000_000n) / unit.value);
  },
  "String formatTime()": "toString",
}).alsoKnownAs(`${LANG_2}.time.StopWatch`);

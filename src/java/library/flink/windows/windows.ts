import { hashOfWindow } from "../../../../engine/window/window-hash.ts";
import { GlobalWindow, TimeWindow, Window } from "../../../../windowing/windows.ts";
import { javaClass } from "../../../runtime/declare.ts";
import { type Long, MAX_LONG, subtractLongs } from "../../../runtime/long.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { construct } from "../../util/collection.ts";
import { hashSetOf } from "../../util/hash-set.ts";
import { itemsOf, type JavaIterable } from "../../util/iteration.ts";
import type { JavaFunction } from "../functions/adapter.ts";
import { toEngineTime, toJavaTime } from "../time/instants.ts";

export const WINDOWING = "org.apache.flink.streaming.api.windowing";

export abstract class JavaWindow extends JavaObject {
  abstract maxTimestamp(): Long;
}

class JavaTimeWindow extends JavaWindow {
  constructor(
    readonly start: Long,
    readonly end: Long,
  ) {
    super();
  }

  maxTimestamp(): Long {
    return subtractLongs(this.end, 1);
  }

  toEngine(): TimeWindow {
    return new TimeWindow(toEngineTime(this.start), toEngineTime(this.end));
  }

  override equals(other: unknown): boolean {
    return other instanceof JavaTimeWindow && other.start === this.start && other.end === this.end;
  }

  override hashCode(): number {
    return hashOfWindow(this.toEngine());
  }

  override toString(): string {
    return `TimeWindow{start=${this.start}, end=${this.end}}`;
  }
}

class JavaGlobalWindow extends JavaWindow {
  maxTimestamp(): Long {
    return MAX_LONG;
  }

  override equals(other: unknown): boolean {
    return other instanceof JavaGlobalWindow;
  }

  override hashCode(): number {
    return 0;
  }

  override toString(): string {
    return "GlobalWindow";
  }
}

const GLOBAL_WINDOW = new JavaGlobalWindow();

/** A window of the user's own class. */
export class CustomWindow extends Window {
  constructor(readonly java: JavaWindow) {
    super();
  }

  maxTimestamp(): number {
    return toEngineTime(this.java.maxTimestamp());
  }

  override toString(): string {
    return this.java.toString();
  }
}

export function toJavaWindow(window: Window): JavaWindow {
  if (window instanceof TimeWindow)
    return new JavaTimeWindow(toJavaTime(window.getStart()), toJavaTime(window.getEnd()));
  return window instanceof CustomWindow ? window.java : GLOBAL_WINDOW;
}

export function toEngineWindow(window: JavaWindow): Window {
  if (window instanceof JavaTimeWindow && window.constructor === JavaTimeWindow) return window.toEngine();
  return window instanceof JavaGlobalWindow ? GlobalWindow.get() : new CustomWindow(window);
}

javaClass(`abstract class ${WINDOWING}.windows.Window`, JavaWindow, {
  "Window()": construct,
  "abstract long maxTimestamp()": "maxTimestamp",
});

javaClass(`class ${WINDOWING}.windows.TimeWindow extends Window`, JavaTimeWindow, {
  "TimeWindow(long, long)"(start: Long, end: Long) {
    return new this(start, end);
  },
  "static long getWindowStartWithOffset(long, long, long)": (timestamp: Long, offset: Long, size: Long) =>
    toJavaTime(TimeWindow.getWindowStartWithOffset(toEngineTime(timestamp), Number(offset), Number(size))),
  "static void mergeWindows(Collection<TimeWindow>, MergingWindowAssigner.MergeCallback<TimeWindow>)"(
    windows: JavaIterable<JavaTimeWindow>,
    callback: JavaFunction,
  ): void {
    TimeWindow.mergeWindows(
      itemsOf(windows).map((window) => window.toEngine()),
      {
        merge: (members, result) => callback.merge!(hashSetOf(members.map(toJavaWindow)), toJavaWindow(result)),
      },
    );
  },
  "long getStart()"(): Long {
    return this.start;
  },
  "long getEnd()"(): Long {
    return this.end;
  },
  "long maxTimestamp()": "maxTimestamp",
  "boolean intersects(TimeWindow)"(other: JavaTimeWindow): boolean {
    return this.toEngine().intersects(other.toEngine());
  },
  "TimeWindow cover(TimeWindow)"(other: JavaTimeWindow): JavaWindow {
    return toJavaWindow(this.toEngine().cover(other.toEngine()));
  },
});

javaClass(`class ${WINDOWING}.windows.GlobalWindow extends Window`, JavaGlobalWindow, {
  "static GlobalWindow get()": () => GLOBAL_WINDOW,
  "long maxTimestamp()": "maxTimestamp",
});

for (const name of ["TimeWindow", "GlobalWindow"])
  javaClass(`class ${WINDOWING}.windows.${name}.Serializer extends TypeSerializer<${name}>`, {
    "Serializer()": construct,
  });

import type { Ambient } from "../engine/context.ts";
import type { LogLevel } from "../engine/outcome.ts";
import { recordClockReading } from "../types/values/clock-readings.ts";
import { showText } from "../types/text/show.ts";

const LONGEST_LOGGED_VALUE = 10_000;

let current: Ambient | undefined;

/** Returns the clock, random numbers and log of the subtask or script whose code is running. */
export const currentAmbient = (): Ambient | undefined => current;

const RealDate = Date;
export const virtualNow = (): number => recordClockReading(current?.currentTime() ?? RealDate.now());

const VirtualDate = new Proxy(RealDate, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [virtualNow()], newTarget),
  apply: () => new RealDate(virtualNow()).toString(),
  get: (target, name) => (name === "now" ? virtualNow : Reflect.get(target, name)),
});

const realRandom = Math.random;
const virtualRandom = (): number => current?.random() ?? realRandom();

function logger(level: LogLevel): (...values: unknown[]) => void {
  return (...values) => current?.log(level, formatLog(values));
}

/** As in a browser's console, placeholders such as `%s` in the first value are filled with the values after it. */
function formatLog(values: unknown[]): string {
  const show = (value: unknown): string => showText(value, LONGEST_LOGGED_VALUE);
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(show).join(" ");
  const filled = first.replace(/%[sdifoO]/g, (placeholder) => (rest.length > 0 ? show(rest.shift()) : placeholder));
  return [filled, ...rest].map(show).join(" ");
}

const virtualConsole = {
  ...console,
  ...Object.fromEntries(["log", "info", "debug", "dir", "table", "trace"].map((name) => [name, logger("log")])),
  warn: logger("warn"),
  error: logger("error"),
};

/** Points `Date`, `Math.random` and `console` at a subtask or a script, until the returned function is called. */
export function enterAmbient(ambient: Ambient): () => void {
  const outer = { ambient: current, Date, console, random: Math.random };
  current = ambient;
  globalThis.Date = VirtualDate;
  globalThis.console = virtualConsole;
  Math.random = virtualRandom;
  return () => {
    current = outer.ambient;
    globalThis.Date = outer.Date;
    globalThis.console = outer.console;
    Math.random = outer.random;
  };
}

export function withinAmbient<T>(ambient: Ambient, action: () => T): T {
  const leave = enterAmbient(ambient);
  try {
    return action();
  } finally {
    leave();
  }
}

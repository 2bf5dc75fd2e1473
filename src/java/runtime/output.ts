import type { LogLevel } from "../../engine/outcome.ts";
import { javaRunMessages } from "../../messages/en/java-run.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import { currentAmbient } from "../../runtime/ambient.ts";

function write(level: LogLevel, text: string): void {
  if (text.endsWith("\n")) currentAmbient()?.log(level, text.slice(0, -1));
  else if (text !== "") currentAmbient()?.log(level, text, { continues: true });
}

/** Writes to `System.out`. The text has a line break only where the program wrote one. */
export function writeOut(text: string): void {
  write("out", text);
}

export function writeErr(text: string): void {
  write("error", text);
}

/** A whole line of a logger's. */
export function writeLog(level: Exclude<LogLevel, "out">, line: string): void {
  currentAmbient()?.log(level, line);
}

/** A note of our own in the log. */
export function remark(coded: Message): void {
  currentAmbient()?.log("warn", coded.text, { coded });
}

/** Thrown by `System.exit`. Java cannot catch it, and with status 0 it ends `main` quietly. */
export class Exit extends CodedError {
  constructor(readonly status: number) {
    super(javaRunMessages.exited(status));
  }
}

export function exit(status: number): never {
  throw new Exit(status);
}

import { exception, Throwable } from "./throwable.ts";

/** Each JavaScript engine has its own words for these errors. The first entry that matches is used. */
const ENGINE_ERRORS: [name: RegExp, message: RegExp, className: string, text: string | null][] = [
  [/^(Range|Internal)Error$/, /call stack|too much recursion/i, "StackOverflowError", null],
  [
    /^(Range|Internal)Error$/,
    /Invalid (string|array) length|allocation|memory/i,
    "OutOfMemoryError",
    "Java heap space",
  ],
  [/^TypeError$/, /\bnull\b/, "NullPointerException", null],
];

/** The Java exception for a JavaScript error. Refusals and the engine's signals have none. */
export function asThrowable(error: unknown): Throwable | undefined {
  if (error instanceof Throwable) return error;
  if (!(error instanceof Error)) return undefined;
  const match = ENGINE_ERRORS.find(([name, message]) => name.test(error.name) && message.test(error.message));
  return match && Object.assign(exception(match[2], match[3]), { stack: error.stack });
}

/** What a `catch` gets. Anything that is not a Java exception is rethrown. */
export function caught(error: unknown): Throwable {
  const throwable = asThrowable(error);
  if (throwable) return throwable;
  throw error;
}

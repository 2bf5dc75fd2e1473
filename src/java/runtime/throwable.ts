import { runtimeClass } from "./declare.ts";
import { classOf, identityHash } from "./object.ts";

/** A Java exception is a JavaScript error, whose stack gives its lines. */
export class Throwable extends Error {
  /** `message` is never null, so Java's own is kept apart. */
  detailMessage: string | null;
  /** The cause is undefined until it is set, which can be done only once. */
  javaCause: Throwable | null | undefined;
  suppressed: Throwable[] = [];

  constructor(message: string | null = null, cause?: Throwable | null) {
    // eslint-disable-next-line tidemark/coded-errors -- The words of an exception are Java's, or the user's.
    super(message ?? "");
    this.detailMessage = message;
    this.javaCause = cause;
  }

  getMessage(): string | null {
    return this.detailMessage;
  }

  getLocalizedMessage(): string | null {
    return this.getMessage();
  }

  getCause(): Throwable | null {
    return this.javaCause ?? null;
  }

  equals(other: unknown): boolean {
    return this === other;
  }

  hashCode(): number {
    return identityHash(this);
  }

  override toString(): string {
    const message = this.getLocalizedMessage();
    return message === null ? classOf(this).name : `${classOf(this).name}: ${message}`;
  }
}

/** An exception of the library, by its simple or qualified name. */
export function exception(className: string, message: string | null = null, cause?: Throwable | null): Throwable {
  const Exception = runtimeClass(className).instances as typeof Throwable;
  return new Exception(message, cause);
}

export function requireNonNull<T>(value: T | null, message: string | null = null): T {
  if (value === null) throw exception("NullPointerException", message);
  return value;
}

import type { Span } from "../messages/span.ts";
import { PlanError } from "../engine/plan.ts";
import type { Message } from "../messages/message.ts";

export type { Span };

/** A mistake in a piece of SQL, or something that is not supported, with its place in that text. */
export class SqlError extends PlanError {
  constructor(
    message: Message,
    readonly span: Span,
  ) {
    super(message, span.line);
  }
}

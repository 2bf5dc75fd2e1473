import { CodedError, type Message } from "../../messages/message.ts";
import type { Span } from "../../messages/span.ts";

/** A mistake in the text of one Java file, with its place in that file. */
export class JavaSyntaxError extends CodedError {
  readonly span: Span;

  constructor(message: Message, { start, end, line, column }: Span) {
    super(message);
    this.span = { start, end, line, column };
  }
}

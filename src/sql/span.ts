import type { Span } from "../messages/span.ts";
import { PlanError } from "../engine/plan.ts";
import { sqlApiMessages } from "../messages/en/sql-api.ts";
import type { Message } from "../messages/message.ts";

export type { Span };

/** A mistake in a piece of SQL, or something that is not supported, with its place in that text. */
export class SqlError extends PlanError {
  constructor(
    message: Message,
    override readonly span: Span,
  ) {
    super(withPlace(message, span), span.within ? span.within.line : span.line);
  }
}

const LONGEST_EXCERPT = 40;

/** The editor can only mark the line of a call, so the message says where in its string the mistake is. */
function withPlace(message: Message, { start, line, column, within }: Span): Message {
  if (within?.text === undefined) return message;
  const [rest] = within.text.slice(start).split(/[\r\n]/, 1) as [string];
  const excerpt = rest.length > LONGEST_EXCERPT ? `${rest.slice(0, LONGEST_EXCERPT)}…` : rest;
  return sqlApiMessages.inString(message, line, column, excerpt.trim() || `…${within.text.trimEnd().slice(-20)}`);
}

import { sqlSyntaxMessages } from "../../messages/en/sql-syntax.ts";
import { SqlError } from "../span.ts";
import type { TokenList } from "./token-list.ts";

export function diagnose(list: TokenList, position: number, expected: ReadonlySet<string>): SqlError {
  const message = sqlSyntaxMessages.unexpected(list.tokens[position]?.text ?? ";", [...expected].join(" "));
  return new SqlError(message, list.spanOf({ start: position, end: position + 1 }));
}

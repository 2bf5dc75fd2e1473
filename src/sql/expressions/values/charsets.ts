import { type Encoding, STANDARD_ENCODINGS, standardEncoding } from "../../../jdk/charsets.ts";
import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { quote } from "../../../types/text/show.ts";

export function charsetNamed(name: string, functionName: string): Encoding {
  const encoding = standardEncoding(name);
  if (encoding) return encoding;
  const names = STANDARD_ENCODINGS.map((each) => each.name).join(", ");
  throw new CodedError(sqlExpressionMessages.badArgument(functionName, quote(name), names));
}

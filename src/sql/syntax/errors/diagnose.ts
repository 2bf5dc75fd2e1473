import { sqlSyntaxMessages } from "../../../messages/en/sql-syntax.ts";
import type { Message } from "../../../messages/message.ts";
import type { SqlError } from "../../span.ts";
import { copiedOutput, strayCharacter, unclosedQuote } from "./characters.ts";
import { type Diagnosis, type Mismatch, quoted } from "./mismatch.ts";
import * as slips from "./slips.ts";
import { unknownType, unsupportedClause, unsupportedStatement } from "./unsupported.ts";

/** The diagnoses, from the surest to the most speculative. */
const DIAGNOSES: Diagnosis[] = [
  unsupportedStatement,
  unclosedQuote,
  strayCharacter,
  copiedOutput,
  slips.anglePlaceholder,
  unsupportedClause,
  unknownType,
  slips.missingSemicolon,
  slips.earlySemicolon,
  slips.reservedWord,
  slips.nameInQuotes,
  slips.hyphenInName,
  slips.trailingComma,
  slips.badInterval,
  slips.misspelledKeyword,
  slips.unevenBrackets,
  slips.misplacedClause,
  slips.unquotedOption,
  slips.missingComma,
];

/** A terminal that shows what kind of thing the parser wanted, and what that is called. */
const CATEGORIES: [string, () => Message][] = [
  ["CREATE", sqlSyntaxMessages.aStatement],
  ["CASE", sqlSyntaxMessages.anExpression],
  ["UNNEST", sqlSyntaxMessages.aTable],
  ["SELECT", sqlSyntaxMessages.aQuery],
  ["BIGINT", sqlSyntaxMessages.aType],
  ["DAYS", sqlSyntaxMessages.aTimeUnit],
  ["<unit>", sqlSyntaxMessages.aTimeUnit],
  ["<integer>", sqlSyntaxMessages.aWholeNumber],
  ["<name>", sqlSyntaxMessages.aName],
  ["<string>", sqlSyntaxMessages.aString],
];
/** The tokens that can continue any expression, call, string or type. Listing them in an error does not help. */
const CONTINUATIONS = new Set(
  "+ - * / % || AND OR = <> < <= > >= IS NOT BETWEEN IN LIKE SIMILAR [ . => ESCAPE OVERLAPS FILTER OVER IGNORE RESPECT UESCAPE TO ARRAY MULTISET".split(
    " ",
  ),
);
const MOST_LISTED = 6;

/** The error that says best what is wrong, and how to mend it. */
export function diagnose(mismatch: Mismatch): SqlError {
  for (const diagnosis of DIAGNOSES) {
    const error = diagnosis(mismatch);
    if (error) return error;
  }
  const wanted = describeWanted(mismatch.expected);
  const found = mismatch.text() || sqlSyntaxMessages.theEnd();
  if (!wanted) return mismatch.error(sqlSyntaxMessages.unexpected(found));
  if (mismatch.isAtEnd && mismatch.position > 0)
    return mismatch.error(sqlSyntaxMessages.endsEarly(wanted, mismatch.text(-1)), -1);
  return mismatch.error(sqlSyntaxMessages.expected(wanted, found));
}

function describeWanted(expected: ReadonlySet<string>): Message | undefined {
  const couldEnd = expected.has(",") || expected.has(";");
  const category = couldEnd ? undefined : CATEGORIES.find(([terminal]) => expected.has(terminal));
  if (category) return category[1]();
  const words = [...expected].filter((word) => !/^<\w/.test(word));
  const telling = words.length > MOST_LISTED ? words.filter((word) => !CONTINUATIONS.has(word)) : words;
  // Only in BETWEEN does the parser expect nothing but a continuation.
  const listed = telling.length === 0 && expected.has("AND") ? ["AND"] : telling;
  if (listed.length === 0 || listed.length > MOST_LISTED) return undefined;
  return sqlSyntaxMessages.oneOf(listed.map(quoted));
}

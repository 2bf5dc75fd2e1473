// Flink SQL, over tokens. No two alternatives may both descend into the same brackets: a mistake deep inside them would
// then take exponential time. Where the first token does not decide, a lookahead or the token list does.

{{
import { applyOperators, call, negatedIf } from "./operators.ts";
import { hexDigits, stringValue } from "./strings.ts";
import { nameOf, spanOver } from "./tokens.ts";
import { decimalType, intervalPrecision, rowType, sizedType, timestampType } from "./types.ts";

/** Peggy gives null for an optional part that is not there, and the syntax tree leaves it out. */
const node = (parts) => Object.fromEntries(Object.entries(parts).filter(([, part]) => (part ?? null) !== null));
}}

{
const { list } = options;
const span = () => list.spanOf(range());
const words = () => list.wordsOf(range());
const token = () => list.tokens[offset()];
const keyword = (word = words()) => ({ kind: "keyword", word, span: span() });
}

WholeStatement = @Statement ";"?

WholeExpression = Expression

WholeType = Type

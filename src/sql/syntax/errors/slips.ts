import { sqlSyntaxMessages } from "../../../messages/en/sql-syntax.ts";
import { closestName } from "../../../messages/closest-name.ts";
import type { SqlError } from "../../span.ts";
import { KEYWORDS, RESERVED_WORDS, TYPE_NAMES } from "../keywords.ts";
import { CLOSERS } from "../token-list.ts";
import { type Mismatch, quoted, shortened } from "./mismatch.ts";

const STATEMENT_STARTS =
  "SELECT CREATE INSERT SET RESET DROP EXPLAIN EXECUTE BEGIN SHOW DESCRIBE USE ALTER ADD WITH".split(" ");
const CLAUSES = "FROM JOIN LEFT RIGHT INNER FULL CROSS WHERE GROUP HAVING QUALIFY ORDER LIMIT".split(" ");
const UNITS = ["YEAR", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND"];
const SET_OPERATORS = ["UNION", "INTERSECT", "EXCEPT"];
/** A keyword that is followed by one of these tokens was meant as a name. */
const AFTER_NAME = new Set([..."; , ) . = => <> != < <= > >= / || AS FROM IS".split(" "), ...TYPE_NAMES]);

export function missingSemicolon(mismatch: Mismatch): SqlError | undefined {
  const word = mismatch.word();
  if (word === "END" && mismatch.expected.has(";") && mismatch.list.tokens.some((each) => each.word === "BEGIN"))
    return mismatch.error(sqlSyntaxMessages.missingSemicolon(word));
  if (!mismatch.expected.has(";") || !STATEMENT_STARTS.includes(word) || mismatch.word(1) === "(") return undefined;
  return mismatch.error(sqlSyntaxMessages.missingSemicolon(word));
}

export function earlySemicolon(mismatch: Mismatch): SqlError | undefined {
  const first = mismatch.list.wordAt(0);
  const goesOn = [...CLAUSES, ...SET_OPERATORS, "AND", "OR", "ON"].includes(first);
  const isOptions = first === "WITH" && mismatch.list.wordAt(1) === "(";
  const isEarly = goesOn ? mismatch.expected.has("CREATE") : isOptions && mismatch.position === 1;
  return isEarly ? mismatch.error(sqlSyntaxMessages.earlySemicolon(first), -mismatch.position) : undefined;
}

export function reservedWord(mismatch: Mismatch): SqlError | undefined {
  const { expected } = mismatch;
  const error = (offset: number): SqlError =>
    mismatch.error(sqlSyntaxMessages.reservedWord(mismatch.text(offset), `\`${mismatch.text(offset)}\``), offset);
  const endsName = (offset: number): boolean => !mismatch.token(offset) || AFTER_NAME.has(mismatch.word(offset));
  const [before, word] = [mismatch.word(-1), mismatch.word()];

  // The parser reads these words as the start of a literal or a clause, and fails at the next token.
  const startsLiteral =
    ["DATE", "TIME", "TIMESTAMP"].includes(before) && expected.has("<string>") && !expected.has("(");
  const isKeywordBefore = /^(INTERVAL|ARRAY|WATERMARK|CONSTRAINT|PRIMARY|TABLE|GROUP|ORDER|VALUES)$/.test(before);
  const isItem = ["SELECT", ",", "(", "FROM"].includes(mismatch.word(-2));
  if (startsLiteral || (isKeywordBefore && isItem && endsName(0))) return error(-1);

  if (!expected.has("<name>") || !RESERVED_WORDS.has(word)) return undefined;
  // Where an alias may stand, a keyword is more likely out of place, and a call more likely lacks its comma.
  if (expected.has("AS") && (KEYWORDS.includes(word) ? !UNITS.includes(word) : mismatch.word(1) === "("))
    return undefined;
  if (before === "." && !CLAUSES.includes(word)) return error(0);
  if (word === "ORDER" || word === "GROUP") return mismatch.word(1) === "BY" ? undefined : error(0);
  if (!KEYWORDS.includes(word) || UNITS.includes(word)) return error(0);
  if (word === "END" && (before === "THEN" || before === "ELSE")) return undefined;
  const isLast = !mismatch.token(1) || mismatch.word(1) === ";";
  return endsName(1) && !(isLast && CLAUSES.includes(word)) ? error(0) : undefined;
}

export function nameInQuotes(mismatch: Mismatch): SqlError | undefined {
  const token = mismatch.token();
  // After an item of a list, a string is more likely the next item.
  if (!token?.text.startsWith("'") || !mismatch.expected.has("<name>") || mismatch.expected.has(",")) return undefined;
  return mismatch.error(sqlSyntaxMessages.nameInQuotes(`\`${shortened(token.text.slice(1, -1))}\``));
}

/** Manuals write `<table name>` for what the reader is to fill in. */
export function anglePlaceholder(mismatch: Mismatch): SqlError | undefined {
  if (mismatch.word() !== "<") return undefined;
  let last = 1;
  while (mismatch.token(last)?.kind === "word") last++;
  if (last === 1 || mismatch.word(last) !== ">") return undefined;
  return mismatch.error(sqlSyntaxMessages.placeholder(`<${mismatch.text(1)}${last > 2 ? " …" : ""}>`), 0, last);
}

export function hyphenInName(mismatch: Mismatch): SqlError | undefined {
  const parts = [mismatch.token(-1), mismatch.token(), mismatch.token(1)];
  if (mismatch.word() !== "-" || parts[0]?.kind !== "word" || parts[0].end + 1 !== parts[2]?.start) return undefined;
  let last = 1;
  while (mismatch.word(last + 1) === "-" && mismatch.token(last + 2)) last += 2;
  const name = Array.from({ length: last + 2 }, (_, place) => mismatch.token(place - 1)!.text).join("");
  return mismatch.error(sqlSyntaxMessages.hyphenInName(`\`${shortened(name)}\``), -1, last);
}

export function trailingComma(mismatch: Mismatch): SqlError | undefined {
  const closesList = mismatch.isAtEnd || [...CLAUSES, ...SET_OPERATORS, ")", "]", ">", ","].includes(mismatch.word());
  const endsViews = mismatch.word() === "SELECT" && !mismatch.expected.has("(");
  if (mismatch.word(-1) !== "," || !(closesList || endsViews)) return undefined;
  return mismatch.error(sqlSyntaxMessages.trailingComma(mismatch.text() || sqlSyntaxMessages.theEnd()), -1);
}

export function unevenBrackets(mismatch: Mismatch): SqlError | undefined {
  const { list, position, expected } = mismatch;
  const opener = list.unclosedBefore(position);
  const closer = CLOSERS.get(opener?.word ?? "");
  if (opener && closer && expected.has(closer))
    return mismatch.error(sqlSyntaxMessages.unclosed(quoted(opener.word), opener.line, quoted(closer)));
  const isExtra = [")", "]"].includes(mismatch.word()) && expected.has(";");
  return isExtra ? mismatch.error(sqlSyntaxMessages.unopened(mismatch.text())) : undefined;
}

export function misspelledKeyword(mismatch: Mismatch): SqlError | undefined {
  const { list, position, expected } = mismatch;
  // A misspelled clause is taken for an alias, and a misspelled WATERMARK or PRIMARY for a column.
  const hidden = expected.has("BIGINT") ? ["WATERMARK", "PRIMARY"] : [...CLAUSES, "UNION", "INTERVAL", "DISTINCT"];
  const words = [...expected].filter((word) => /^[A-Z]/.test(word));
  for (const [offset, known] of [[0, words] as const, [-1, hidden] as const]) {
    const isWord = mismatch.token(offset)?.kind === "word" && list.isName(position + offset);
    const meant = isWord ? closestName(mismatch.word(offset), known) : undefined;
    if (meant && meant !== mismatch.word(offset))
      return mismatch.error(sqlSyntaxMessages.misspelled(mismatch.text(offset), meant), offset);
  }
  return undefined;
}

export function badInterval(mismatch: Mismatch): SqlError | undefined {
  if (mismatch.word(-1) === "INTERVAL") return mismatch.error(sqlSyntaxMessages.badInterval(), -1, 0);
  if (mismatch.word(-2) !== "INTERVAL" || !mismatch.expected.has("SECOND")) return undefined;
  if (/^(MILLI|MICRO|NANO|MS$)/.test(mismatch.word()))
    return mismatch.error(sqlSyntaxMessages.intervalUnit(mismatch.word()));
  return /[a-z]/i.test(mismatch.text(-1)) ? mismatch.error(sqlSyntaxMessages.badInterval(), -2, -1) : undefined;
}

export function misplacedClause(mismatch: Mismatch): SqlError | undefined {
  const { list, position, expected } = mismatch;
  const word = mismatch.word();
  if (word === "/*+") return mismatch.error(sqlSyntaxMessages.misplacedHint());
  if (mismatch.reads("FOR SYSTEM_TIME") && list.isName(position - 1))
    return mismatch.error(sqlSyntaxMessages.aliasBeforeAsOf(), 0, 1);
  if ((word === "SELECT" || word === "VALUES") && (expected.has("CASE") || expected.has("UNNEST")))
    return mismatch.error(sqlSyntaxMessages.bareSubquery(word));
  if (mismatch.word(-1) === "TABLE" && list.opensQuery(position) && ["(", "=>"].includes(mismatch.word(-2)))
    return mismatch.error(sqlSyntaxMessages.tableBeforeSubquery(), -1);
  if (word === "INSERT" && list.wordAt(0) === "WITH") return mismatch.error(sqlSyntaxMessages.insertAfterWith());
  if (expected.has("INSERT") && !expected.has("SELECT")) return mismatch.error(sqlSyntaxMessages.statementSet());
  const isInQuery = list.tokens.slice(0, position).some((each) => each.word === "FROM");
  if (!isInQuery || !(expected.has(";") || expected.has("UNION") || expected.has("OFFSET") || expected.has("FETCH")))
    return undefined;
  if (SET_OPERATORS.includes(word)) return mismatch.error(sqlSyntaxMessages.orderBeforeUnion(word));
  return CLAUSES.includes(word) ? mismatch.error(sqlSyntaxMessages.clauseOrder(word)) : undefined;
}

export function unquotedOption(mismatch: Mismatch): SqlError | undefined {
  const { expected } = mismatch;
  const wantsText =
    expected.has("<string>") && expected.size <= 2 && ["(", ",", "=", "SET"].includes(mismatch.word(-1));
  return wantsText && !mismatch.isAtEnd ? mismatch.error(sqlSyntaxMessages.unquotedOption()) : undefined;
}

export function missingComma(mismatch: Mismatch): SqlError | undefined {
  const { list, position, expected } = mismatch;
  if (!expected.has(",")) return undefined;
  const isOnNewLine = (offset: number): boolean => mismatch.token(offset)?.line !== mismatch.token(offset - 1)?.line;
  const error = (offset: number): SqlError =>
    mismatch.error(sqlSyntaxMessages.missingComma(mismatch.text(offset)), offset);
  // The next item's first word may have been taken for an alias.
  const isAfterAlias = expected.has("FROM") && !expected.has("AS") && mismatch.word(-2) !== "AS";
  if (isAfterAlias && list.isName(position - 1) && isOnNewLine(-1)) return error(-1);
  const startsItem =
    list.isFunctionName(position) ||
    ["WATERMARK", "PRIMARY", "CONSTRAINT", "CASE", "CAST", "INTERVAL", "DESCRIPTOR"].includes(mismatch.word()) ||
    mismatch.token()?.kind === "string";
  // After a table, a name more likely starts a condition that has lost its ON or WHERE.
  return startsItem && !expected.has("JOIN") ? error(0) : undefined;
}

import { columnsOf, type Kind, type Relation, type Selected, type SqlDraft } from "./draft.ts";

type ScalarKind = Exclude<Kind, "other">;

/** A word in braces stands for an expression of that kind. None of these fails on any row. */
const FORMS: Record<ScalarKind, string[]> = {
  integer: [
    "({integer} + {integer})",
    "({integer} - {integer})",
    "({integer} * {integer})",
    "({integer} / NULLIF({integer}, 0))",
    "MOD({integer}, 3)",
    "ABS({integer})",
    "SIGN(CAST({integer} AS INT))",
    "CAST({integer} AS BIGINT)",
    "CAST({integer} AS TINYINT)",
    "CAST({decimal} AS INT)",
    "CAST({double} AS BIGINT)",
    "CAST({boolean} AS INT)",
    "TRY_CAST({text} AS INT)",
    "CHAR_LENGTH({text})",
    "POSITION('a' IN {text})",
    "ASCII({text})",
    "CARDINALITY({array})",
    "{array}[1]",
    "EXTRACT(SECOND FROM {time})",
    "HOUR({time})",
    "DAYOFWEEK({time})",
    "TIMESTAMPDIFF(MINUTE, TIMESTAMP '2026-03-01 00:00:00', CAST({time} AS TIMESTAMP(3)))",
    "GREATEST({integer}, {integer})",
    "JSON_VALUE({text}, '$.n' RETURNING INTEGER)",
  ],
  decimal: [
    "({decimal} + {decimal})",
    "({decimal} - {integer})",
    "({decimal} * {decimal})",
    "({decimal} / NULLIF({integer}, 0))",
    "({integer} / 3.0)",
    "ROUND({decimal}, 1)",
    "TRUNCATE({decimal}, 1)",
    "FLOOR({decimal})",
    "CEIL({decimal})",
    "CAST({double} AS DECIMAL(10, 1))",
    "CAST({decimal} AS DECIMAL(3, 1))",
    "TRY_CAST({text} AS DECIMAL(6, 3))",
  ],
  double: [
    "({double} + {double})",
    "({double} * {integer})",
    "({double} / 4)",
    "CAST({integer} AS DOUBLE)",
    "ROUND({double}, 0)",
    "FLOOR({double})",
    "POWER({integer}, 2)",
    "LEAST({double}, {double})",
  ],
  text: [
    "({text} || {text})",
    "CONCAT({text}, '-', {text})",
    "CONCAT_WS('/', {text}, {text})",
    "UPPER({text})",
    "LOWER({text})",
    "INITCAP({text})",
    "TRIM({text})",
    "REVERSE({text})",
    "SUBSTRING({text}, {integer}, 2)",
    "LEFT({text}, 2)",
    "LPAD({text}, 4, '*')",
    "REPLACE({text}, 'a', 'oo')",
    "SPLIT_INDEX({text}, ',', 1)",
    "REGEXP_EXTRACT({text}, '([a-z]+)', 1)",
    "REGEXP_REPLACE({text}, '[0-9]', '#')",
    "CAST({integer} AS STRING)",
    "CAST({decimal} AS STRING)",
    "CAST({double} AS STRING)",
    "CAST({boolean} AS STRING)",
    "CAST({time} AS STRING)",
    "CAST({array} AS STRING)",
    "DATE_FORMAT({time}, 'dd HH:mm:ss')",
    "JSON_OBJECT('n' VALUE {integer}, 't' VALUE {text})",
  ],
  boolean: [
    "({integer} > {integer})",
    "({integer} <= {decimal})",
    "({integer} <> {integer})",
    "({double} < {integer})",
    "({text} = {text})",
    "({text} >= 'b')",
    "({text} LIKE '%a%')",
    "({integer} BETWEEN 1 AND 6)",
    "({integer} IN (1, 2, 5))",
    "({integer} NOT IN (2, 7))",
    "({integer} IS DISTINCT FROM {integer})",
    "({text} IS NOT NULL)",
    "({integer} IS NULL)",
    "({boolean} AND {boolean})",
    "({boolean} OR {boolean})",
    "(NOT {boolean})",
    "({boolean} IS NOT FALSE)",
    "ARRAY_CONTAINS({array}, 2)",
  ],
  time: [
    "({time} + INTERVAL '90' MINUTE)",
    "({time} - INTERVAL '1' MONTH)",
    "FLOOR({time} TO HOUR)",
    "CEIL({time} TO DAY)",
    "TIMESTAMPADD(SECOND, 7, {time})",
    "CAST({time} AS TIMESTAMP(0))",
    "CAST({time} AS TIMESTAMP_LTZ(3))",
  ],
  array: ["ARRAY[CAST({integer} AS INT), 2]", "ARRAY_DISTINCT({array})", "ARRAY_REVERSE({array})"],
};

const CHOICES = [
  "CASE WHEN {boolean} THEN {same} ELSE {same} END",
  "COALESCE({same}, {same})",
  "NULLIF({same}, {same})",
];

/** The literals to use if a relation has no column of the kind. */
const STAND_INS: Record<ScalarKind, string[]> = {
  integer: ["0", "2", "5", "(-3)"],
  decimal: ["1.5", "0.25", "12.125"],
  double: ["2.5E0", "1E1"],
  text: ["'a'", "'b'"],
  boolean: ["(v > 3)", "(k <> 'c')"],
  time: ["TO_TIMESTAMP_LTZ(1772366400 + v * 4000, 0)"],
  array: ["ARRAY[CAST(v AS INT), CAST(g AS INT)]"],
};

export function expression(draft: SqlDraft, input: Relation, kind: ScalarKind, depth = draft.integer(0, 2)): string {
  if (depth === 0) {
    const columns = Object.entries(columnsOf(input)).flatMap(([name, each]) => (each === kind ? name : []));
    return draft.pick(...(columns.length > 0 && draft.chance(0.85) ? columns : STAND_INS[kind]));
  }
  const isChoice = kind !== "time" && kind !== "array" && draft.chance(0.15);
  return draft
    .pick(...(isChoice ? CHOICES : FORMS[kind]))
    .replace(/\{(\w+)\}/g, (_, part: ScalarKind | "same") =>
      expression(draft, input, part === "same" ? kind : part, draft.integer(0, depth - 1)),
    );
}

export function anyExpression(draft: SqlDraft, input: Relation): Selected {
  const kind = draft.pick(...(Object.keys(FORMS) as ScalarKind[]));
  return { kind, sql: expression(draft, input, kind, draft.integer(1, 3)) };
}

/** A condition that most rows pass. */
export function condition(draft: SqlDraft, input: Relation): string {
  return draft.pick(
    "v > 0",
    "v <> 4",
    "k IS NOT NULL",
    "k <> 'c'",
    "k = 'a'",
    "NOT (v < 2 OR v > 8)",
    `v > 4 OR ${expression(draft, input, "boolean", 2)}`,
  );
}

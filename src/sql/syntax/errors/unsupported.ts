import { sqlSyntaxMessages } from "../../../messages/en/sql-syntax.ts";
import type { Message } from "../../../messages/message.ts";
import type { SqlError } from "../../span.ts";
import { TYPE_NAMES } from "../keywords.ts";
import type { Mismatch } from "./mismatch.ts";

// What Flink has and Tidemark does not, and what people bring along from other dialects.

/** The unsupported statements, by their first words. The first pattern that matches decides. */
const STATEMENTS: [RegExp, (words: string) => Message][] = [
  [
    /^(CREATE|DROP|ALTER|USE|SHOW( CURRENT| CREATE)?|DESC(RIBE)?) (CATALOG|DATABASE|SCHEMA)S?\b/,
    (words) => sqlSyntaxMessages.catalogs(words),
  ],
  [/^ALTER (TABLE|VIEW|(TEMPORARY (SYSTEM )?)?FUNCTION)\b/, (words) => sqlSyntaxMessages.alter(words)],
  [/^(UPDATE|DELETE|MERGE|TRUNCATE|ANALYZE)\b/, (words) => sqlSyntaxMessages.batchOnly(words)],
  [/^(CREATE OR )?REPLACE( TEMPORARY)? TABLE\b/, (words) => sqlSyntaxMessages.unsupported(words, "CREATE TABLE")],
  [/^(CREATE( OR \w+)?|ALTER|DROP) MATERIALIZED \w+/, (words) => sqlSyntaxMessages.unsupported(words, "CREATE VIEW")],
  [/^CREATE (STREAM|SOURCE|SINK|EXTERNAL TABLE)\b/, (words) => sqlSyntaxMessages.otherDialect(words, "CREATE TABLE")],
  [/^CREATE TEMP\b/, (words) => sqlSyntaxMessages.otherDialect(words, "CREATE TEMPORARY")],
  [/^CREATE (UNIQUE )?INDEX\b/, (words) => sqlSyntaxMessages.notInFlink(words)],
  [/^UPSERT\b/, (words) => sqlSyntaxMessages.unsupported(words, "INSERT")],
  [/^SHOW (CREATE \w+|COLUMNS)\b/, (words) => sqlSyntaxMessages.unsupported(words, "DESCRIBE")],
  [
    /^((CREATE( TEMPORARY)?|ALTER|DROP|DESC(RIBE)?) (MODEL|CONNECTION)|(UN)?LOAD MODULE|USE MODULES|(COMPILE( AND EXECUTE)?|EXECUTE) PLAN|STOP JOB|SHOW (TABLES|VIEWS) \w+|SHOW (?!TABLES|VIEWS)(USER |FULL )?\w+|CALL|HELP|QUIT|EXIT|CLEAR)\b/,
    (words) => sqlSyntaxMessages.unsupportedStatement(words),
  ],
  [/^USE\b/, (words) => sqlSyntaxMessages.catalogs(words)],
];

export function unsupportedStatement(mismatch: Mismatch): SqlError | undefined {
  const head = mismatch.list.wordsOf({ start: 0, end: 6 });
  for (const [pattern, describe] of STATEMENTS) {
    const words = pattern.exec(head)?.[0];
    if (words)
      return mismatch.error(describe(words), -mismatch.position, words.split(" ").length - 1 - mismatch.position);
  }
  return undefined;
}

/** Each phrase, and what to write in its place. */
const UNSUPPORTED: Record<string, string> = {
  PIVOT: "SUM(a) FILTER (WHERE …)",
  UNPIVOT: "UNION ALL",
  TABLESAMPLE: "WHERE RAND() < 0.1",
  "WITHIN GROUP": "PERCENTILE(a, 0.5)",
  "UNIQUE (": "PRIMARY KEY (…) NOT ENFORCED",
  "GROUP BY DISTINCT": "GROUP BY",
  "CROSS APPLY": "CROSS JOIN",
  "OUTER APPLY": "LEFT JOIN … ON TRUE",
  "MULTISET [": "ARRAY[…]",
  "ARRAY (": "ARRAY[…]",
};
const OTHER_DIALECTS: Record<string, string> = {
  "::": "CAST(a AS type)",
  "= =": "=",
  "!=": "<>",
  "- >": "JSON_VALUE(a, '$.field')",
  ILIKE: "LOWER(a) LIKE …",
  RLIKE: "REGEXP(a, pattern)",
  MINUS: "EXCEPT",
  "DISTINCT ON": "ROW_NUMBER() OVER (PARTITION BY …)",
  "LATERAL VIEW": "CROSS JOIN UNNEST(…)",
  "SEMI JOIN": "WHERE EXISTS (…)",
  "ANTI JOIN": "WHERE NOT EXISTS (…)",
  "WITH TIME ZONE": "WITH LOCAL TIME ZONE",
  "AT TIME ZONE": "CONVERT_TZ(a, from, to)",
  "WINDOW TUMBLING": "FROM TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL …)",
  "WINDOW HOPPING": "FROM HOP(TABLE t, DESCRIPTOR(ts), INTERVAL …, INTERVAL …)",
  "INSERT INTO TABLE": "INSERT INTO",
  "INSERT OVERWRITE TABLE": "INSERT OVERWRITE",
  "SELECT TOP": "LIMIT",
  "STORED AS": "WITH ('format' = …)",
  TBLPROPERTIES: "WITH (…)",
};
const NOT_IN_FLINK = [
  "EMIT CHANGES",
  "WITH RECURSIVE",
  "FOREIGN KEY",
  "AUTO_INCREMENT",
  "AUTOINCREMENT",
  "COLLATE",
  "UNSIGNED",
  "ENGINE",
];
/** These are mistakes only after a column's type. Elsewhere they were meant as names. */
const COLUMN_CONSTRAINTS = ["DEFAULT", "UNIQUE", "CHECK", "REFERENCES"];

export function unsupportedClause(mismatch: Mismatch): SqlError | undefined {
  if (mismatch.word() === "MATCH_RECOGNIZE") return mismatch.error(sqlSyntaxMessages.matchRecognize());
  if (mismatch.reads("GROUP BY ALL", -3))
    return mismatch.error(sqlSyntaxMessages.otherDialect("GROUP BY ALL", "GROUP BY a, b"), -3, -1);
  if (mismatch.reads("PARTITIONED BY (", -4) && TYPE_NAMES.includes(mismatch.word()))
    return mismatch.error(sqlSyntaxMessages.typedPartition());
  const phrases = [...Object.keys(UNSUPPORTED), ...Object.keys(OTHER_DIALECTS), ...NOT_IN_FLINK];
  if (mismatch.expected.has("PRIMARY") && mismatch.expected.has(")")) phrases.push(...COLUMN_CONSTRAINTS);
  for (const phrase of phrases) {
    const { length } = phrase.split(" ");
    // The parser may have taken a phrase's first words for something else. It takes TOP for a column.
    const reach = phrase === "SELECT TOP" ? length : length - 1;
    for (let first = -reach; first <= 0; first++)
      if (mismatch.reads(phrase, first)) return mismatch.error(describeClause(phrase), first, first + length - 1);
  }
  return undefined;
}

function describeClause(phrase: string): Message {
  const written = phrase
    .replace(" (", "(…)")
    .replace(" [", "[…]")
    .replace(/(?<=\W) (?=\W)/, "");
  if (UNSUPPORTED[phrase]) return sqlSyntaxMessages.unsupported(written, UNSUPPORTED[phrase]);
  const instead = OTHER_DIALECTS[phrase];
  return instead ? sqlSyntaxMessages.otherDialect(written, instead) : sqlSyntaxMessages.notInFlink(written);
}

/** Each of Flink's types, and what other systems call it. */
const TYPE_SYNONYMS: Record<string, string[]> = {
  STRING: ["TEXT", "LONGTEXT", "MEDIUMTEXT", "STR", "CLOB", "NVARCHAR", "VARCHAR2", "UUID", "JSON", "JSONB", "ENUM"],
  INT: ["INT4", "INT32", "MEDIUMINT", "SERIAL"],
  BIGINT: ["LONG", "INT8", "INT64", "BIGSERIAL"],
  SMALLINT: ["SHORT", "INT2"],
  TINYINT: ["BYTE"],
  FLOAT: ["REAL", "FLOAT4", "FLOAT32"],
  DOUBLE: ["FLOAT8", "FLOAT64"],
  "DECIMAL(10, 2)": ["NUMBER", "MONEY", "BIGDECIMAL"],
  BOOLEAN: ["BOOL", "BIT"],
  BYTES: ["BLOB", "BYTEA"],
  "TIMESTAMP(3)": ["DATETIME", "TIMESTAMP_NTZ"],
  "TIMESTAMP_LTZ(3)": ["TIMESTAMPTZ", "INSTANT"],
  "ROW<a INT, b STRING>": ["STRUCT", "RECORD", "OBJECT"],
  "ARRAY<STRING>": ["LIST"],
};
const UNSUPPORTED_TYPES: Record<string, string> = {
  VARIANT: "STRING",
  RAW: "BYTES",
  STRUCTURED: "ROW",
  INTERVAL: "BIGINT",
};

export function unknownType(mismatch: Mismatch): SqlError | undefined {
  const word = mismatch.word();
  if (word === "(" && /INT|FLOAT|DOUBLE|STRING/.test(mismatch.word(-1)) && mismatch.expected.has("MULTISET"))
    return mismatch.error(sqlSyntaxMessages.unknownType(`${mismatch.word(-1)}(…)`, mismatch.word(-1)));
  if (!mismatch.expected.has("BIGINT")) return undefined;
  if (
    (word === "," || word === ")") &&
    mismatch.list.tokens.some((token, at) => token.word === "AS" && mismatch.list.wordAt(at + 1) === "SELECT")
  )
    return mismatch.error(
      sqlSyntaxMessages.unsupported("CREATE TABLE t (a, b) AS …", "CREATE TABLE t AS SELECT a, b …"),
      -1,
    );
  if (UNSUPPORTED_TYPES[word]) return mismatch.error(sqlSyntaxMessages.unsupported(word, UNSUPPORTED_TYPES[word]));
  const meant = Object.keys(TYPE_SYNONYMS).find((type) => TYPE_SYNONYMS[type]!.includes(word));
  return meant ? mismatch.error(sqlSyntaxMessages.unknownType(word, meant)) : undefined;
}

import fc from "fast-check";
import { expect, test } from "vitest";
import { sqlCases } from "../../../../conformance/sql-cases.ts";
import { damagedSql } from "../../../testing/damaged-sql.ts";
import { complete } from "./complete.ts";

const TABLES = `
  CREATE TABLE bids (item STRING, price DECIMAL(8, 2) NOT NULL, \`user\` ROW<id INT, tags ARRAY<ROW<k STRING, v INT>>>,
    ts AS PROCTIME(), WATERMARK FOR ts AS ts) WITH ('a' = 'b');
  CREATE TEMPORARY TABLE IF NOT EXISTS rates (rate DOUBLE, PRIMARY KEY (rate) NOT ENFORCED);
`;
const BIDS = "item price `user` ts";

/** The caret is at ‸. */
function completeAt(marked) {
  const script = TABLES + marked;
  return complete(script.replace("‸", ""), script.indexOf("‸"));
}

const textsAt = (marked, ...kinds) =>
  completeAt(marked)
    .suggestions.filter(({ kind }) => kinds.length === 0 || kinds.includes(kind))
    .map(({ text }) => text)
    .join(" ");

test.each([
  ["SELECT ‸ FROM bids", BIDS],
  ["SELECT item, SUM(pr‸ FROM rates", "rate"],
  ["SELECT ‸", `${BIDS} rate`],
  ["SELECT * FROM bids WHERE price > 1 AND (‸", BIDS],
  ["SELECT * FROM bids b JOIN rates AS r ON r.‸", "rate"],
  ["SELECT b.‸ FROM bids b, rates", BIDS],
  ["SELECT r.‸ FROM bids JOIN rates /*+ OPTIONS('a' = 'b') */ FOR SYSTEM_TIME AS OF bids.ts r ON TRUE", "rate"],
  ["SELECT rates.‸ FROM bids JOIN rates FOR SYSTEM_TIME AS OF bids.ts ON TRUE", "rate"],
  ["SELECT * FROM bids b JOIN rates FOR SYSTEM_TIME AS OF b.‸", BIDS],
  ["SELECT b.`user`.‸ FROM bids b", "id tags"],
  ["SELECT `user`.tags[1].‸ FROM bids", "k v"],
  ["SELECT nothing.‸ FROM bids", ""],
  ["SELECT item IS DISTINCT FROM ‸ FROM rates", "rate"],
  ["SELECT EXTRACT(DAY FROM ‸) FROM rates", "rate"],
  ["SELECT ‸ FROM TABLE(HOP(TABLE rates, DESCRIPTOR(ts)))", "rate window_start window_end window_time"],
  ["SELECT * FROM TUMBLE(DATA => TABLE rates) w GROUP BY w.‸", "rate window_start window_end window_time"],
  ["SELECT * FROM TABLE(TUMBLE(TABLE bids, DESCRIPTOR(‸", BIDS],
  ["SELECT * FROM SESSION(TABLE bids PARTITION BY ‸", BIDS],
  ["SELECT * FROM TUMBLE((SELECT ts FROM bids), DESCRIPTOR(‸))", "ts"],
  [
    "SELECT ‸ FROM (SELECT DISTINCT b.item, price * ts, SUM(price) total, r.*, 1 AS one_ FROM bids b, rates r)",
    "item total rate one_",
  ],
  ["SELECT * FROM bids, (SELECT ‸ FROM rates)", "rate"],
  ["SELECT * FROM rates WHERE EXISTS (SELECT 1 FROM bids WHERE ‸)", `${BIDS} rate`],
  ["SELECT item FROM bids UNION ALL SELECT ‸ FROM rates", "rate"],
  ["SELECT t.‸ FROM bids CROSS JOIN UNNEST(`user`.tags) AS t (a, b)", "a b"],
  ["SELECT * FROM bids CROSS JOIN UNNEST(`user`.‸)", "id tags"],
  ["SELECT rate AS r FROM rates ORDER BY ‸", "r rate"],
  ["WITH w AS (SELECT item FROM bids), x (y) AS (TABLE w) SELECT ‸ FROM w, x", "item y"],
  ["WITH w AS (SELECT item FROM bids), x AS (SELECT ‸ FROM w) SELECT 1", "item"],
  ["CREATE VIEW v AS SELECT *, 1 AS n FROM rates; SELECT ‸ FROM v", "rate n"],
  ["CREATE VIEW v AS SELECT ‸ FROM rates", "rate"],
  ["CREATE TABLE more (n INT) LIKE rates; SELECT ‸ FROM more", "rate n"],
  ["SELECT oops ((; SELECT ‸ FROM rates; SELECT * FROM bids", "rate"],
  ["INSERT INTO bids (item, ‸", BIDS],
  ["INSERT INTO bids SELECT ‸ FROM rates", "rate"],
  ["EXECUTE STATEMENT SET BEGIN INSERT INTO bids SELECT ‸ FROM rates; END", "rate"],
  ["CREATE TABLE t (a MAP<INT, INT>, b INT, WATERMARK FOR ‸", "a b"],
  ["CREATE TABLE t (a INT, b AS ABS(‸", "a b"],
  ["SELECT `u‸ FROM rates", "`rate`"],
])("%s offers the columns %s", (marked, columns) => expect(textsAt(marked, "column")).toBe(columns));

test.each([
  ["SELECT * FROM ‸", "bids rates"],
  ["SELECT * FROM bids LEFT JOIN r‸", "bids rates"],
  ["SELECT * FROM bids, ‸", "bids rates"],
  ["SELECT * FROM TABLE(TUMBLE(TABLE ‸", "bids rates"],
  ["WITH w AS (SELECT 1) SELECT * FROM ‸", "bids rates w"],
  ["DROP TABLE bids; CREATE VIEW `my view` AS SELECT 1; INSERT INTO ‸; CREATE TABLE later (a INT)", "rates `my view`"],
  ["CREATE TABLE t LIKE ‸", "bids rates"],
  ["SELECT ‸ FROM bids b, rates", "b rates"],
])("%s offers the tables %s", (marked, tables) => expect(textsAt(marked, "table")).toBe(tables));

test.each([
  ["SEL‸", "SELECT"],
  ["select * fro‸", "from"],
  ["SELECT * FROM bids GROUP B‸", "BEGIN BETWEEN BOTH BY"],
  ["SELECT * FROM TABLE(CUM‸", "CUMULATE"],
  ["CREATE TABLE t (a TIMES‸", "TIMESTAMP TIMESTAMP_LTZ"],
  ["SELECT CAST(item AS BI‸) FROM bids", "BIGINT BINARY"],
  ["SELECT * FROM bids o‸", ""],
  ["SELECT price AS p‸ FROM bids", ""],
  ["CREATE TABLE b‸", ""],
  ["SELECT 'it‸' FROM bids", ""],
  ["SELECT -- it‸\n FROM bids", ""],
  ["SELECT 1.‸ FROM bids", ""],
])("%s offers just %j", (marked, texts) => expect(textsAt(marked)).toBe(texts));

test("functions are offered where a value can stand", () => {
  expect(textsAt("SELECT ROW_N‸ FROM bids", "function")).toBe("ROW_NUMBER");
  expect(textsAt("SELECT upp‸ FROM bids", "function")).toBe("upper");
});

test("a column keeps its type through a view", () => {
  const { suggestions } = completeAt("CREATE VIEW v AS SELECT b.price AS p FROM bids b; SELECT v.‸ FROM v");
  expect(suggestions).toEqual([{ kind: "column", text: "p", detail: "DECIMAL(8, 2) NOT NULL" }]);
});

test("a suggestion replaces what is typed of a word, and both backticks of a quoted name", () => {
  const replaced = (marked) => {
    const { start, end } = completeAt(marked);
    return (TABLES + marked.replace("‸", "")).slice(start, end);
  };
  expect(["SELECT b.pr‸ FROM bids b", "SELECT `u‸` FROM bids", "SELECT (‸)"].map(replaced)).toEqual(["pr", "`u`", ""]);
});

test("any place in damaged SQL can be completed", () => {
  const property = fc.property(
    damagedSql(sqlCases.map(({ source }) => source)),
    fc.noBias(fc.nat()),
    (script, place) => {
      const offset = place % (script.length + 1);
      const { start, end } = complete(script, offset);
      return start <= offset && offset <= end;
    },
  );
  fc.assert(property, { seed: 16, numRuns: 300 });
});

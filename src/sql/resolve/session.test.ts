import { describe, expect, test } from "vitest";
import { logicalName } from "../../types/model/logical.ts";
import { checkSqlScript } from "../script.ts";
import { parseScript } from "../syntax/parse.ts";
import { Session } from "./session.ts";

// The columns here, and which statements are refused, are as Flink 2.2 has them.

const ANY = "WITH ('connector' = 'any')";
const TABLES = `CREATE TABLE t (k STRING, v INT, ts TIMESTAMP(3), r ROW<a INT, b ROW<c STRING>>, xs ARRAY<INT>, m MAP<STRING, INT>,
  pt AS PROCTIME(), WATERMARK FOR ts AS ts - INTERVAL '1' SECOND) ${ANY};
CREATE TABLE u (k STRING, w BIGINT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts) ${ANY};
CREATE TABLE o (k STRING NOT NULL, n BIGINT, c AS n + 1) PARTITIONED BY (k) ${ANY};
`;
const STATEMENTS = [...parseScript(TABLES)];
const MINUTE = "INTERVAL '1' MINUTE";

/** Resolves a script after those tables, and gives the last statement's result. Nothing is planned. */
function resolve(sql) {
  const session = new Session(() => {});
  return [...STATEMENTS, ...parseScript(sql)].map((statement) => session.execute(statement)).at(-1);
}

const columnsOf = (sql) =>
  resolve(sql)
    .statement.queries[0].relation.columns.map(
      ({ name, type }) => `${name} ${logicalName(type).replace(" NOT NULL", "!")}`,
    )
    .join(", ");

describe("columns", () => {
  test.each([
    ["SELECT k, v + 1, 'a', r.b.c, t.r.a, a FROM t", "k STRING, EXPR$1 INT, EXPR$2 CHAR(1)!, c STRING, a INT, a0 INT"],
    ["SELECT k, * FROM u", "k STRING, k0 STRING, w BIGINT, ts TIMESTAMP(3)"],
    ["SELECT t.r.b.* FROM t", "c STRING"],
    ["SELECT default_catalog.default_database.u.w FROM default_database.u", "w BIGINT"],
    ["SELECT PI, CURRENT_DATE", "PI DOUBLE!, CURRENT_DATE DATE!"],
    ["SELECT * FROM u AS x (a, b, c)", "a STRING, b BIGINT, c TIMESTAMP(3)"],
    ["VALUES (1, 'a'), (2.5, 'bc')", "EXPR$0 DECIMAL(11, 1)!, EXPR$1 VARCHAR(2)!"],
    ["SELECT v FROM t UNION ALL SELECT w FROM u", "v BIGINT"],
    ["WITH a AS (SELECT k FROM t), u (z) AS (SELECT k FROM a) SELECT * FROM u", "z STRING"],
    ["SELECT v + 1 + 2, COUNT(*) FROM t GROUP BY v + 1", "EXPR$0 INT, EXPR$1 BIGINT!"],
    ["SELECT * FROM (SELECT v, k FROM t) JOIN u USING (k)", "k STRING, v INT, w BIGINT, ts TIMESTAMP(3)"],
    ["SELECT k, u.k FROM t FULL JOIN u USING (k)", "k STRING, k0 STRING"],
    ["SELECT e.* FROM t, UNNEST(xs) WITH ORDINALITY AS e", "e INT, ORDINALITY INT!"],
    ["SELECT e.* FROM t, UNNEST(m) AS e", "KEY STRING, VALUE INT"],
    [
      "SELECT (SELECT COUNT(*) FROM u WHERE u.k = t.k), EXISTS (SELECT 1 FROM u) FROM t",
      "EXPR$0 BIGINT, EXPR$1 BOOLEAN!",
    ],
    [
      `SELECT window_end, window_time FROM HOP(DATA => TABLE t, TIMECOL => DESCRIPTOR(pt), SIZE => ${MINUTE}, SLIDE => ${MINUTE})`,
      "window_end TIMESTAMP(3)!, window_time TIMESTAMP_LTZ(3)!",
    ],
    [
      `SELECT TUMBLE_START(ts, ${MINUTE}), TUMBLE_ROWTIME(ts, ${MINUTE}) FROM t GROUP BY TUMBLE(ts, ${MINUTE})`,
      "EXPR$0 TIMESTAMP(3)!, EXPR$1 TIMESTAMP(3)",
    ],
    ["SELECT SUM(v) OVER (w ORDER BY ts) s FROM t WINDOW w AS (PARTITION BY k)", "s INT"],
    ["SELECT ROW_NUMBER() OVER (PARTITION BY k ORDER BY ts) n FROM t QUALIFY n = 1", "n BIGINT!"],
    ["SELECT v FROM u JOIN t FOR SYSTEM_TIME AS OF pt ON t.k = u.k", "v INT"],
    ["SELECT /*+ BROADCAST(t), STATE_TTL('x' = '1d') */ v FROM t", "v INT"],
    ["CREATE VIEW x (a, b) AS SELECT k, k FROM u; TABLE x", "a STRING, b STRING"],
    ["CREATE VIEW x AS TABLE u; CREATE TEMPORARY TABLE u (z INT); TABLE x", "z INT"],
    ["CREATE TABLE x (b AS a + 1, a INT PRIMARY KEY NOT ENFORCED); TABLE x", "b INT!, a INT!"],
    ["CREATE TABLE x (r ROW<t TIMESTAMP(3)>, t AS r.t, WATERMARK FOR t AS t); SELECT t FROM x", "t TIMESTAMP(3)"],
    ["CREATE TABLE x (a TIMESTAMP(0), b TIME(3), WATERMARK FOR a AS a); TABLE x", "a TIMESTAMP(3), b TIME(0)"],
    ["SELECT SUM(1) OVER (ORDER BY ts) a FROM t", "a INT!"],
    ["SELECT SUM(1) OVER (ORDER BY ts ROWS 1 PRECEDING) a FROM t", "a INT"],
    ["CREATE TABLE x (z INT) LIKE o (EXCLUDING GENERATED); TABLE x", "k STRING!, n BIGINT, z INT"],
    ["CREATE TABLE IF NOT EXISTS o (z INT); SELECT c FROM o", "c BIGINT"],
    ["CREATE TABLE x (w DOUBLE) AS SELECT k, w FROM u", "k STRING, w DOUBLE"],
    ["INSERT INTO o (k) VALUES ('a')", "k STRING!, n BIGINT"],
    ["INSERT INTO o PARTITION (k = 'a') SELECT v FROM t", "k STRING!, n BIGINT"],
  ])("%s", (sql, columns) => {
    expect(columnsOf(sql)).toBe(columns);
  });

  test("LIKE and an OPTIONS hint merge options, and the later wins", () => {
    const { table } =
      resolve(`CREATE TABLE x WITH ('a' = '1', 'b' = '1') LIKE u; CREATE TABLE y WITH ('b' = '2', 'c' = '2') LIKE x;
      INSERT INTO y /*+ OPTIONS('c' = '3') */ TABLE u`).statement.queries[0].destination;
    expect([...table.options.values()].map(({ key, value }) => key + value)).toEqual([
      "connectorany",
      "a1",
      "b2",
      "c3",
    ]);
    expect(table.watermark.column).toBe(2);
  });
});

const doubling = (count) =>
  Array.from({ length: count }, (_, n) => `v${n + 1} AS (TABLE v${n} UNION ALL TABLE v${n})`).join(", ");

/** « marks the place of the error. */
const REFUSALS = {
  names: [
    ["SELECT * FROM «T", "case-sensitive. Did you mean t?"],
    ["SELECT * FROM «hive.db.t", "Write plain t"],
    ["SELECT k,\n  «tss FROM t", "Did you mean ts?"],
    ["SELECT u.«v FROM u", "The choices are: k, w, ts."],
    ["SELECT «u.k FROM u AS x", "The choices are: x."],
    [`SELECT «u.k FROM TUMBLE(TABLE u, DESCRIPTOR(ts), ${MINUTE})`, "add an alias"],
    ["SELECT r.«z FROM t", "no field named z"],
    ["SELECT xs.«a FROM t", "Only a ROW has fields"],
    ["SELECT «k FROM t, u", "Write t.k or u.k."],
    ["SELECT «a FROM t, (SELECT w AS a FROM u) x", "Write x.a or t.a."],
    ["SELECT «* FROM (SELECT k, k FROM t)", "another name with AS"],
    ["WITH x AS («SELECT k, k FROM t) TABLE x", "another name with AS"],
    ["SELECT v FROM t, «t", "Give one of them an alias"],
    ["SELECT * FROM u «x (a)", "there must be 3"],
    ["SELECT * FROM u x (a, b, «a)", "listed twice"],
    ["SELECT v AS x FROM t WHERE «x > 1", "Repeat its expression"],
    ["SELECT «*", "needs a FROM"],
    ["SELECT «CUONT(v) FROM t", "Did you mean COUNT?"],
    ["CREATE FUNCTION f AS 'a.F'; SELECT «f(v) FROM t", "register a ScalarFunction"],
    ["SELECT k, «median_of(v) FROM t GROUP BY k", "no function named MEDIAN_OF. One from a jar"],
    ["SELECT «smooth(v) OVER (ORDER BY ts) FROM t", "no function named SMOOTH"],
    ["SELECT k, «COLLECT_SET(v) FROM t GROUP BY k", "ARRAY_AGG(DISTINCT a)"],
    ["SELECT z FROM t, LATERAL TABLE(«words_of(k)) AS e (z)", "CROSS JOIN UNNEST"],
    [`SELECT * FROM TUMBLE(TABLE u, DESCRIPTOR(«$rowtime), ${MINUTE})`, "METADATA FROM 'timestamp'"],
    ["CREATE TABLE x (a INT, WATERMARK FOR «$rowtime AS $rowtime)", "METADATA FROM 'timestamp'"],
    ["SELECT /*+ «BROADCST(t) */ v FROM t", "Did you mean BROADCAST?"],
    ["SELECT /*+ STATE_TTL(«'x' = '1d') */ v FROM t, u", "The choices are: t, u."],
    ["CREATE VIEW x AS TABLE u; SELECT * FROM x /*+ «OPTIONS('a' = 'b') */", "inside the view"],
  ],
  types: [
    ["SELECT k FROM t WHERE «v", "BOOLEAN, but this is INT"],
    ["SELECT «NULL", "CAST(NULL AS"],
    ["VALUES (1), («NULL)", "CAST(NULL AS"],
    ["INSERT INTO o SELECT k, «NULL FROM t", "CAST(NULL AS"],
    ["VALUES (1), («'a')", "Use CAST"],
    ["VALUES (1), («1, 2)", "this one has 2"],
    ["SELECT v FROM t UNION ALL «SELECT k FROM u", "Use CAST"],
    ["SELECT v FROM t EXCEPT «TABLE u", "this one has 3"],
  ],
  groups: [
    ["SELECT «k, COUNT(*) FROM t GROUP BY 1", "Add it to GROUP BY"],
    ["SELECT «r.a FROM t GROUP BY r", "Add it to GROUP BY"],
    ["SELECT k FROM t WHERE «SUM(v) > 1", "Move this condition to HAVING"],
    ["SELECT SUM(«COUNT(*)) FROM t", "in a subquery first"],
    ["SELECT «COUNT() FROM t", "write COUNT(*)"],
    ["SELECT «ABS(DISTINCT v) FROM t", "only goes with an aggregate"],
    ["SELECT GROUPING(«v) FROM t GROUP BY k", "only keys"],
    ["SELECT DISTINCT k FROM u ORDER BY «w LIMIT 1", "what is in the select list"],
    ["SELECT k FROM u ORDER BY «2", "names no column"],
  ],
  windows: [
    [`SELECT * FROM «TUMBEL(TABLE u, DESCRIPTOR(ts), ${MINUTE})`, "Did you mean TUMBLE?"],
    [`SELECT * FROM «HOP(TABLE u, DESCRIPTOR(ts), ${MINUTE})`, "HOP(TABLE t, DESCRIPTOR(time), slide, size[, offset])"],
    [`SELECT * FROM TUMBLE(TABLE u, «ts, ${MINUTE})`, "DESCRIPTOR(time)"],
    [`SELECT * FROM TUMBLE(TABLE u, DESCRIPTOR(«w), ${MINUTE})`, "TO_TIMESTAMP_LTZ(millis, 3)"],
    ["SELECT * FROM TUMBLE(TABLE u, DESCRIPTOR(ts), «10)", "INTERVAL '10' SECOND"],
    ["SELECT * FROM TUMBLE(TABLE u, DESCRIPTOR(ts), «INTERVAL '1' MONTH)", "Use days"],
    [`SELECT * FROM TUMBLE(TABLE u, DESCRIPTOR(ts), «${MINUTE} * 2)`, "does no arithmetic"],
    [`SELECT * FROM TUMBLE(TABLE u PARTITION BY «k, DESCRIPTOR(ts), ${MINUTE})`, "put the keys in GROUP BY"],
    [`SELECT * FROM TUMBLE(«data => TABLE u, TIMECOL => DESCRIPTOR(ts), SIZE => ${MINUTE})`, "Did you mean DATA?"],
    [`SELECT «TUMBLE(ts, ${MINUTE}) FROM t`, "TUMBLE_START and TUMBLE_END"],
    [`SELECT «TUMBLE_END(ts, INTERVAL '60' SECOND) FROM t GROUP BY TUMBLE(ts, ${MINUTE})`, "the same arguments"],
    [`SELECT 1 FROM t GROUP BY «HOP(ts, ${MINUTE})`, "HOP(time, slide, size)"],
    [`SELECT 1 FROM t GROUP BY TUMBLE(ts, ${MINUTE}), «SESSION(ts, ${MINUTE})`, "only one window"],
    [`SELECT 1 FROM t GROUP BY ROLLUP (k), «TUMBLE(ts, ${MINUTE})`, "Use a window table function"],
  ],
  over: [
    ["SELECT «LAG(v) FROM t", "needs an OVER clause"],
    ["SELECT k FROM t WHERE «ROW_NUMBER() OVER (ORDER BY ts) = 1", "Select it in a subquery"],
    ["SELECT SUM(v) OVER (ORDER BY ts), «SUM(v) OVER (PARTITION BY k ORDER BY ts) FROM t", "another query"],
    ["SELECT «SUM(v) OVER (PARTITION BY k) FROM t", "needs an ORDER BY"],
    ["SELECT LAG(v) OVER (ORDER BY ts «ROWS 1 PRECEDING) FROM t", "takes no ROWS"],
    ["SELECT SUM(v) FILTER (WHERE «v > 1) OVER (ORDER BY ts) FROM t", "SUM(CASE WHEN"],
    [`SELECT SUM(v) OVER (ORDER BY ts ROWS «${MINUTE} PRECEDING) FROM t`, "use RANGE"],
    ["SELECT SUM(v) OVER (ORDER BY ts «ROWS BETWEEN CURRENT ROW AND 1 PRECEDING) FROM t", "ends before it starts"],
    ["SELECT SUM(v) OVER «W FROM t WINDOW w AS (ORDER BY ts)", "Did you mean w?"],
    ["SELECT k FROM t «QUALIFY v > 1", "belong in WHERE"],
  ],
  joins: [
    ["SELECT v FROM t «JOIN u", "write CROSS JOIN"],
    ["SELECT v FROM t JOIN u USING («v)", "on both sides"],
    ["SELECT k FROM t JOIN u USING (k) WHERE «k = 'a'", "Write t.k or u.k."],
    ["SELECT «k FROM t NATURAL JOIN u", "Write t.k or u.k."],
    ["SELECT v FROM t FOR SYSTEM_TIME AS OF «ts", "right side of a join"],
    ["SELECT v FROM t JOIN u FOR SYSTEM_TIME AS OF «PROCTIME() ON TRUE", "declared AS PROCTIME()"],
    ["SELECT v FROM t «FULL JOIN u FOR SYSTEM_TIME AS OF t.ts ON TRUE", "an inner or a left join"],
    ["SELECT v FROM t, UNNEST(«k)", "an ARRAY, a MAP or a MULTISET"],
    ["SELECT v FROM t, «UNNEST(xs, xs)", "Join another UNNEST"],
    ["SELECT v FROM t LEFT JOIN UNNEST(xs) e (z) ON z > «v", "the elements alone"],
    ["SELECT v FROM t LEFT JOIN u ON NOT «EXISTS (SELECT w FROM u)", "in a view first"],
    ["SELECT v FROM t LEFT JOIN u ON w = «(SELECT MAX(n) FROM o WHERE o.k = t.k)", "in a view first"],
    ["SELECT v FROM t JOIN u FOR SYSTEM_TIME AS OF t.ts ON w = «(SELECT MAX(n) FROM o)", "Move it to WHERE"],
    ["SELECT (SELECT COUNT(*) FROM UNNEST(«t.xs)) FROM t", "CROSS JOIN UNNEST(t.xs)"],
    ["SELECT (SELECT n FROM («SELECT COUNT(*) n FROM u WHERE u.k = t.k)) FROM t", "Move the aggregate"],
    ["SELECT v FROM t LEFT JOIN u ON «w IN (SELECT w FROM u)", "in a view first"],
    ["SELECT v FROM t WHERE «k IN (SELECT * FROM u)", "must give 1 column"],
    ["SELECT v FROM t WHERE «(k, v) > ANY (SELECT k, w FROM u)", "Use EXISTS"],
    ["SELECT (SELECT MAX(w) + «v FROM u) FROM t", "not being grouped"],
    ["SELECT v FROM t WHERE EXISTS (SELECT 1 FROM u, o JOIN u x ON x.w = «v)", "Write this as a join"],
  ],
  declarations: [
    ["CREATE TABLE «t (a INT)", "add IF NOT EXISTS"],
    ["CREATE TABLE x (a INT, «a STRING)", "listed twice"],
    ["CREATE TABLE x (a INT, b AS a, c AS «b + 1)", "Repeat its expression"],
    ["CREATE TABLE x (a INT, b AS «(SELECT 1))", "Use a view"],
    ["CREATE TABLE x (a INT METADATA, «b INT METADATA FROM 'a')", "AS a"],
    ["CREATE TABLE x (a INT, «PRIMARY KEY (a))", "must say NOT ENFORCED"],
    ["CREATE TABLE x (a INT, b AS a, PRIMARY KEY («b) NOT ENFORCED)", "only have physical columns"],
    ["CREATE TABLE x (a INT PRIMARY KEY NOT ENFORCED, b INT «PRIMARY KEY NOT ENFORCED)", "PRIMARY KEY (a, b)"],
    ["CREATE TABLE x (a TIMESTAMP, WATERMARK FOR «a AS a)", "Declare it as TIMESTAMP(3)"],
    ["CREATE TABLE x (a TIMESTAMP(3), WATERMARK FOR a AS «NOW())", "a - INTERVAL '5' SECOND"],
    ["CREATE TABLE x (a AS PROCTIME(), WATERMARK FOR «a AS a)", "needs no WATERMARK"],
    ["CREATE TABLE x (r ROW<t TIMESTAMP(3)>, WATERMARK FOR «r.t AS r.t)", "computed column AS r.t"],
    ["CREATE TABLE x («WATERMARK FOR ts AS ts) LIKE u", "(OVERWRITING WATERMARKS)"],
    ["CREATE TABLE x («k INT) LIKE u", "already comes from u"],
    ["CREATE TABLE x LIKE u («OVERWRITING CONSTRAINTS)", "INCLUDING or EXCLUDING"],
    ["CREATE VIEW y AS TABLE u; CREATE TABLE x LIKE «y", "y is a view"],
    ["CREATE VIEW y AS TABLE u; DROP TABLE «y", "write DROP VIEW"],
    ["CREATE VIEW y AS TABLE «u; DROP TABLE u; TABLE y", "no table or view named u"],
    ["«CREATE TEMPORARY VIEW u AS TABLE u; TABLE u", "reads itself"],
  ],
  inserts: [
    ["«INSERT INTO o SELECT k FROM t", "takes 2 columns here (k, n)"],
    ["INSERT INTO o SELECT «v, k FROM t", "matched by position"],
    ["«INSERT INTO o (n) VALUES (1)", "cannot be left out"],
    ["INSERT INTO o (k, «c) VALUES ('a', 1)", "computed or virtual"],
    ["INSERT INTO o PARTITION («n = 1) SELECT k FROM t", "PARTITIONED BY"],
    ["CREATE VIEW y AS TABLE u; INSERT INTO «y TABLE u", "y is a view"],
    ["«INSERT OVERWRITE o SELECT k, v FROM t", "needs batch mode"],
  ],
  settings: [
    ["SET 'execution.runtime-mode' = «'BATCH'", "no batch mode"],
    ["SET 'table.exec.state.ttl' = «'1 week'", "'2 d'"],
    ["SET 'parallelism.default' = «'0'", "from 1 to"],
    ["SET 'table.exec.emit.late-fire.enabled' = «'yes'", "'true' or 'false'"],
    ...["UTC+8", "+08:00", "EST", "Asia/SHANGHAI", "Mars/Olympus"].map((zone) => [
      `SET 'table.local-time-zone' = «'${zone}'`,
      "'GMT+08:00'",
    ]),
    [
      `SET «'table.exec.emit.early-fire.enabled' = 'true'; SELECT 1 FROM t GROUP BY TUMBLE(ts, ${MINUTE})`,
      "early-fire.delay' must be set",
    ],
  ],
  limits: [
    [`WITH v0 AS (TABLE u), ${doubling(9)}, x AS (TABLE v9 «UNION ALL TABLE v9) TABLE x`, "over 2,000 steps"],
    [
      `SELECT 1 FROM t GROUP BY «CUBE (${Array.from({ length: 11 }, (_, n) => `v + ${n}`)})`,
      "over 1,024 grouping sets",
    ],
  ],
};

describe.each(Object.entries(REFUSALS))("refusals of %s", (_, cases) => {
  test.each(cases)("%s", (marked, advice) => {
    const lines = marked.slice(0, marked.indexOf("«")).split("\n");
    expect(() => resolve(marked.replace("«", ""))).toThrow(
      expect.objectContaining({
        message: expect.stringContaining(advice),
        span: expect.objectContaining({ line: lines.length, column: lines.at(-1).length + 1 }),
      }),
    );
  });
});

describe("settings", () => {
  const settingsOf = (options) =>
    resolve(
      `${Object.entries(options)
        .map(([key, value]) => `SET '${key}' = '${value}';`)
        .join("")} SELECT 1`,
    ).statement.settings;

  test.each([
    [{ "table.local-time-zone": "Asia/Kolkata" }, { zone: "Asia/Kolkata" }],
    [{ "table.local-time-zone": "GMT-3" }, { zone: "UTC-03:00" }],
    [{ "table.exec.source.idle-timeout": "1 min" }, { idleTimeout: 60_000 }],
    [{ "table.exec.state.ttl": "1500" }, { stateTtl: 1500 }],
    [{ "pipeline.auto-watermark-interval": "PT2S" }, { watermarkInterval: 2000 }],
    [{ "table.exec.resource.default-parallelism": 3, "parallelism.default": 2 }, { parallelism: 3 }],
    [{ "table.exec.resource.default-parallelism": -1, "parallelism.default": 2 }, { parallelism: 2 }],
    [{ "table.exec.emit.early-fire.delay": "1s" }, { earlyFireDelay: undefined }],
    [{ "table.exec.emit.late-fire.enabled": "TRUE", "table.exec.emit.late-fire.delay": "0s" }, { lateFireDelay: 0 }],
  ])("%j takes effect", (options, settings) => {
    expect(settingsOf(options)).toMatchObject(settings);
  });

  test("each statement has those that stand before it, and others are noted at their places", () => {
    const { plans, ignored } = checkSqlScript(`SELECT 1; SET 'table.exec.state.ttl' = '1h'; SELECT 2;
      SET 'execution.runtime-mode' = 'streaming'; SET 'pipeline.name' = 'a'; RESET 'table.exec.state.ttl'; SELECT 3`);
    expect(plans.map(({ settings }) => settings.stateTtl)).toEqual([0, 3_600_000, 0]);
    expect(ignored).toMatchObject([{ setting: "pipeline.name", span: { line: 2, column: 55 } }]);
  });
});

test("DESCRIBE marks time attributes, also in a view, and SHOW lists names", () => {
  const cells = (sql) => resolve(sql).text.replace(/ +/g, " ");
  expect(cells("DESCRIBE t")).toContain("| ts | TIMESTAMP(3) *ROWTIME* | TRUE | | | ts - 1 s |");
  expect(cells("DESCRIBE t")).toContain("| pt | TIMESTAMP_LTZ(3) *PROCTIME* | FALSE | | AS PROCTIME() | |");
  expect(cells("CREATE VIEW x AS SELECT ts AS a, ts + INTERVAL '1' DAY AS b FROM u; DESCRIBE x")).toMatch(
    /a \| TIMESTAMP\(3\) \*ROWTIME\* \|[^]*b \| TIMESTAMP\(3\) \|/,
  );
  expect(cells("CREATE VIEW x AS TABLE u; SHOW VIEWS")).toMatch(/\| x \|\n.*\n1 row in set$/);
});

import { describe, expect, test } from "vitest";
import { logicalName } from "../../types/model/logical.ts";
import { parseExpression, parseScript, parseType } from "./parse.ts";

const parseOne = (text) => parseScript(text).next().value;
const nameOf = ({ parts }) => parts.map(({ name }) => name).join(".");

/** A tree in brackets, with its operators first. */
function show(node) {
  switch (node.kind) {
    case "call":
      return `(${[node.name, ...node.args.map(show)].join(" ")})`;
    case "name":
      return nameOf(node);
    case "number":
      return node.text;
    case "string":
      return `'${node.value}'`;
    case "keyword":
      return `<${node.word}>`;
    case "cast":
      return `(${node.isTry ? "try" : "cast"} ${show(node.operand)} ${logicalName(node.type)})`;
    case "field":
      return `(. ${show(node.row)} ${node.field.name})`;
    case "table":
      return node.name ? nameOf(node.name) : `(table ${[node.query, ...node.partitionBy].map(show).join(" ")})`;
    case "set":
      return `(${node.operator}${node.isAll ? " ALL" : ""} ${show(node.left)} ${show(node.right)})`;
    case "join":
      return `(${node.type} ${show(node.left)} ${show(node.right)})`;
    case "function":
      return show(node.call);
    case "query":
    case "subquery":
    case "ordered":
      return `(${node.kind} ${show(node.query)})`;
    default:
      return node.kind;
  }
}

describe("expressions", () => {
  test.each([
    ["a + b * c - d", "(- (+ a (* b c)) d)"],
    ["a + b || c", "(+ a (|| b c))"],
    ["-a * -1 - 2", "(- (* (- a) -1) 2)"],
    ["a OR b AND NOT c = d AND e OR f", "(OR a (AND b (NOT (= c d)) e) f)"],
    ["a = b IS NOT NULL", "(IS NOT NULL (= a b))"],
    ["NOT a IS TRUE", "(NOT (IS TRUE a))"],
    ["a IS NULL = b", "(= (IS NULL a) b)"],
    ["a <> b IN (1, 2)", "(<> a (IN b 1 2))"],
    ["a IS NOT DISTINCT FROM b + 1", "(IS NOT DISTINCT FROM a (+ b 1))"],
    ["a NOT BETWEEN b - 1 AND c + 1 AND d", "(AND (NOT (BETWEEN a (- b 1) (+ c 1))) d)"],
    ["a BETWEEN SYMMETRIC 1 AND 2", "(BETWEEN SYMMETRIC a 1 2)"],
    ["a || b NOT LIKE c || '%' ESCAPE '!'", "(NOT (LIKE (|| a b) (|| c '%') '!'))"],
    ["a IS NOT JSON ARRAY", "(NOT (IS JSON a <ARRAY>))"],
    ["CASE a WHEN 1 THEN b WHEN 2, 3 THEN c END", "(CASE (= a 1) b (IN a 2 3) c null)"],
    ["case when a then 1 else 2 end", "(CASE a 1 2)"],
    ["t.a[1].b['k']", "(ITEM (. (ITEM t.a 1) b) 'k')"],
    ["(a, ROW(b), ARRAY[1], MAP['k', 2])", "(ROW a (ROW b) (ARRAY 1) (MAP 'k' 2))"],
    ["(a, b) OVERLAPS (c, d)", "(OVERLAPS a b c d)"],
    ["((SELECT 1) + 1)", "(+ (subquery select) 1)"],
    ["((SELECT 1) UNION (SELECT 2))", "(subquery (UNION select select))"],
    ["a NOT IN (SELECT 1)", "(NOT inQuery)"],
    ["TRY_CAST(a AS DECIMAL(5, 2))", "(try a DECIMAL(5, 2))"],
    ["EXTRACT(DOW FROM a)", "(EXTRACT <DOW> a)"],
    ["CEILING(a TO HOUR) > FLOOR(b)", "(> (CEIL a <HOUR>) (FLOOR b))"],
    ["TIMESTAMPDIFF(SQL_TSI_DAY, a, b)", "(TIMESTAMPDIFF <DAY> a b)"],
    ["a + INTERVAL 5 SECOND - INTERVAL (b + 1) DAY", "(- (+ a (* 5 interval)) (* (+ b 1) interval))"],
    ["TRIM(LEADING a)", "(TRIM <LEADING> ' ' a)"],
    ["(a - b) DAY TO HOUR", "(- a b <HOUR>)"],
    ["TRIM(a)", "(TRIM <BOTH> ' ' a)"],
    ["TRIM(LEADING FROM a)", "(TRIM <LEADING> ' ' a)"],
    ["TRIM('x' FROM a)", "(TRIM <BOTH> 'x' a)"],
    ["SUBSTRING(a FROM 1 FOR 2) = SUBSTRING(a, 1)", "(= (SUBSTRING a 1 2) (SUBSTRING a 1))"],
    ["POSITION('x' IN a FROM 2)", "(POSITION 'x' a 2)"],
    ["OVERLAY(a PLACING 'x' FROM 1 FOR 2)", "(OVERLAY a 'x' 1 2)"],
    [
      "JSON_VALUE(a, '$' RETURNING INT DEFAULT 0 ON EMPTY ERROR ON ERROR)",
      "(JSON_VALUE a '$' <RETURNING> (cast null INT) <DEFAULT ON EMPTY> 0 <ERROR ON ERROR>)",
    ],
    [
      "JSON_QUERY(a, '$' WITH WRAPPER EMPTY ARRAY ON EMPTY)",
      "(JSON_QUERY a '$' <WITH UNCONDITIONAL ARRAY WRAPPER> <EMPTY ARRAY ON EMPTY>)",
    ],
    [
      "JSON_OBJECT(KEY 'a' VALUE 1, key VALUE 2, 'c': 3 ABSENT ON NULL)",
      "(JSON_OBJECT 'a' 1 key 2 'c' 3 <ABSENT ON NULL>)",
    ],
    ["JSON_ARRAY(NULL NULL ON NULL) = JSON_ARRAY()", "(= (JSON_ARRAY null <NULL ON NULL>) (JSON_ARRAY))"],
    ["lag(a, 1) IGNORE NULLS", "(LAG a 1 <IGNORE NULLS>)"],
    ["LEFT(a, YEAR(CURRENT_DATE))", "(LEFT a (YEAR (CURRENT_DATE)))"],
    ["`a``b`.`select` + 温度", "(+ a`b.select 温度)"],
    ["'it''s \\n' -- one\n' more'", "'it's \\n more'"],
    ["E'a\\tb\\x41\\'' || U&'#00E9' UESCAPE '#'", "(|| 'a\tbA'' 'é')"],
    ["1. /* a */ + .5e-3 // b", "(+ 1. .5e-3)"],
  ])("%j is %j", (text, tree) => expect(show(parseExpression(text))).toBe(tree));

  test("an interval keeps its sign, units and precisions", () => {
    expect(parseExpression("INTERVAL -'1 02:03:04' DAYS(3) TO SECOND(2)")).toMatchObject({
      text: "-1 02:03:04",
      from: "DAY",
      to: "SECOND",
      precision: 3,
      fraction: 2,
    });
  });

  test("an aggregate has its filter and its window", () => {
    const text = "COUNT(DISTINCT a) FILTER (WHERE b) OVER (PARTITION BY k ORDER BY t DESC NULLS LAST ROWS 2 PRECEDING)";
    expect(parseExpression(text)).toMatchObject({
      isDistinct: true,
      filter: { kind: "name" },
      over: {
        partitionBy: [{ kind: "name" }],
        orderBy: [{ isDescending: true, nulls: "last" }],
        frame: { unit: "ROWS", start: { kind: "preceding", offset: { text: "2" } } },
      },
      span: { start: 0, end: text.length },
    });
  });

  test("a span includes the brackets of its operands", () => {
    expect(parseExpression(" (a + b) * (c) ").span).toEqual({ start: 1, end: 14, line: 1, column: 2 });
  });
});

test.each([
  ["integer not null", "INT NOT NULL"],
  ["VARCHAR", "STRING"],
  ["VARCHAR(2147483647)", "STRING"],
  ["CHAR", "CHAR(1)"],
  ["BINARY VARYING(4)", "VARBINARY(4)"],
  ["NUMERIC", "DECIMAL(10, 0)"],
  ["DOUBLE PRECISION", "DOUBLE"],
  ["TIME(3)", "TIME(0)"],
  ["DECIMAL(40, 2)", "DECIMAL(38, 2)"],
  ["TIMESTAMP(12)", "TIMESTAMP(9)"],
  ["TIMESTAMP WITHOUT TIME ZONE", "TIMESTAMP(6)"],
  ["TIMESTAMP(3) WITH LOCAL TIME ZONE", "TIMESTAMP_LTZ(3)"],
  ["INT NOT NULL ARRAY MULTISET", "MULTISET<ARRAY<INT NOT NULL>>"],
  [
    "MAP<STRING, ARRAY<ROW<a INT 'note', `b c` ROW(d BYTES)>>>",
    "MAP<STRING, ARRAY<ROW<`a` INT, `b c` ROW<`d` BYTES>>>>",
  ],
])("the type %s is %s", (text, name) => expect(logicalName(parseType(text))).toBe(name));

describe("queries", () => {
  test.each([
    ["TABLE a UNION ALL TABLE b INTERSECT TABLE c EXCEPT TABLE d", "(EXCEPT (UNION ALL a (INTERSECT b c)) d)"],
    ["(TABLE a LIMIT 1) UNION TABLE b ORDER BY x", "(ordered (UNION (ordered a) b))"],
  ])("%s is %s", (text, tree) => expect(show(parseOne(text).query)).toBe(tree));

  test.each([
    ["a, b LEFT OUTER JOIN c ON x JOIN d USING (k)", "(inner (left (cross a b) c) d)"],
    ["a FULL JOIN (b CROSS JOIN c) ON x", "(full a (cross b c))"],
    ["((SELECT 1) AS a JOIN b ON x)", "(inner (query select) b)"],
    ["a CROSS JOIN UNNEST(a.tags) WITH ORDINALITY AS t (tag, n)", "(cross a unnest)"],
    ["TABLE(TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '1' DAY))", "(TUMBLE (table t) descriptor interval)"],
    ["SESSION(TABLE t PARTITION BY (a, b), DESCRIPTOR(ts), 1) s", "(SESSION (table t a b) descriptor 1)"],
    ["SESSION((SELECT 1) PARTITION BY a, DESCRIPTOR(ts), 1)", "(SESSION (table select a) descriptor 1)"],
  ])("FROM %s is %s", (text, tree) => expect(show(parseOne(`SELECT * FROM ${text}`).query.from)).toBe(tree));

  test("each clause has its own span", () => {
    const text = "SELECT a, t.* FROM t JOIN u ON x WHERE b GROUP BY ROLLUP (a, (b, c)), () HAVING d QUALIFY e";
    const { itemsSpan, from, where, groupBy, having, qualify } = parseOne(text).query;
    const spans = [itemsSpan, ...[from, where, groupBy, having, qualify].map(({ span }) => span)];
    expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual([
      "SELECT a, t.*",
      "JOIN u ON x",
      "WHERE b",
      "GROUP BY ROLLUP (a, (b, c)), ()",
      "HAVING d",
      "QUALIFY e",
    ]);
    expect(groupBy.items[0].items.map(({ expressions }) => expressions.length)).toEqual([1, 2]);
  });

  test("hints, versions and named arguments are kept", () => {
    const { hints, from } = parseOne(`
      SELECT /*+ STATE_TTL('o' = '1d'), broadcast(r) */ *
      FROM HOP(DATA => TABLE o, SIZE => 1) JOIN r /*+ OPTIONS(k = 'v') */ FOR SYSTEM_TIME AS OF o.t AS x ON TRUE`).query;
    expect(hints).toMatchObject([
      { name: "STATE_TTL", options: [{ key: "o", value: "1d" }] },
      { name: "BROADCAST", options: [] },
    ]);
    expect(from.left.call.argNames.map(({ name }) => name)).toEqual(["DATA", "SIZE"]);
    expect(from.right).toMatchObject({
      hints: [{ options: [{ key: "k" }] }],
      asOf: { kind: "name" },
      alias: { name: { name: "x" } },
    });
  });

  test("OFFSET and FETCH are a limit", () => {
    expect(parseOne("TABLE t OFFSET 2 ROWS FETCH NEXT 3 ROWS ONLY").query).toMatchObject({ offset: 2, limit: 3 });
  });
});

describe("statements", () => {
  test("CREATE TABLE has every kind of element", () => {
    const table = parseOne(`
      CREATE TEMPORARY TABLE IF NOT EXISTS t (
        id INT PRIMARY KEY NOT ENFORCED COMMENT 'a',
        ts TIMESTAMP_LTZ(3) METADATA FROM 'timestamp' VIRTUAL,
        p AS PROCTIME(),
        WATERMARK FOR ts AS ts,
        CONSTRAINT k PRIMARY KEY (id)
      ) COMMENT 'b' DISTRIBUTED BY HASH (id) INTO 4 BUCKETS PARTITIONED BY (id)
      WITH ('a' = 'b') LIKE u (EXCLUDING ALL INCLUDING GENERATED)`);
    expect(table).toMatchObject({
      isTemporary: true,
      ifNotExists: true,
      columns: [{ kind: "physical" }, { kind: "metadata", key: "timestamp", isVirtual: true }, { kind: "computed" }],
      primaryKeys: [{ isEnforced: false }, { isEnforced: true }],
      watermarks: [{ expression: { kind: "name" } }],
      partitionedBy: [{ name: "id" }],
      options: [{ key: "a", value: "b" }],
      like: { options: [{ action: "EXCLUDING" }, { feature: "GENERATED" }] },
    });
  });

  test("INSERT tells its columns from a query in brackets", () => {
    expect(parseOne("INSERT INTO t (a) (SELECT 1)").columns).toMatchObject([{ name: "a" }]);
    expect(parseOne("INSERT INTO t (SELECT 1)")).not.toHaveProperty("columns");
    expect(parseOne("INSERT INTO t VALUES (1, 2), ROW(3), 4").query.rows.map((row) => row.length)).toEqual([2, 1, 1]);
  });

  test("SET takes a key and a value with or without quotes", () => {
    expect(parseOne("SET 'a.b-c' = 'x;y'").option).toMatchObject({ key: "a.b-c", value: "x;y" });
    expect(parseOne("SET a.b-c=file://x;").option).toMatchObject({ key: "a.b-c", value: "file://x" });
    expect(parseOne("RESET a.b-c").key).toBe("a.b-c");
  });

  test("semicolons end statements, except in strings, comments and statement sets", () => {
    const script = `\uFEFF;; -- a;\r
      SELECT ';' /* ; */;
      BEGIN STATEMENT SET; INSERT INTO a SELECT CASE WHEN x THEN 1 END; INSERT INTO b TABLE a; END;
      EXPLAIN CHANGELOG_MODE EXECUTE STATEMENT SET BEGIN INSERT INTO a TABLE b; END;
      CREATE VIEW v (a) AS WITH w AS (SELECT 1) TABLE w; DROP VIEW IF EXISTS v; ADD JAR 'a.jar';
      CREATE TEMPORARY SYSTEM FUNCTION f AS 'F' LANGUAGE JAVA; USE default_database; SHOW TABLES; DESC t`;
    expect(Array.from(parseScript(script), ({ kind }) => kind).join(" ")).toBe(
      "query statementSet explain createView drop ignored createFunction ignored show describe",
    );
  });

  test("a statement is given before a mistake in a later one is found", () => {
    const statements = parseScript("SELECT 1; SELECT 'a");
    expect(statements.next().value.kind).toBe("query");
    expect(() => statements.next()).toThrow("no closing quote");
  });
});

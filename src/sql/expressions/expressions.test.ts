import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { expressionRunner, outcomeOf } from "../../testing/sql-expressions.ts";
import { SqlError } from "../span.ts";
import { FUNCTION_NAMES } from "./typing.ts";

// Each line of a recording is `expression → outcome`, as Flink 2.2.0 on Java 17 gave it for the rows of
// testing/sql-expressions.ts. Where Flink gave an error, the outcome says when ours comes. A first line without an arrow
// names the session's zone.
const folder = new URL("recorded/", import.meta.url);
const recordings = readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder), "utf8")]);

test.each(recordings)("gives Flink's types and values for %s", (_, recording) => {
  const lines = recording.trimEnd().split("\n");
  const runner = expressionRunner(lines[0].includes(" → ") ? "UTC" : lines.shift());
  const expressions = lines.map((line) => line.split(" → ")[0]);
  expect(expressions.map((each) => `${each} → ${outcomeOf(each, runner)}`)).toEqual(lines);
});

test("has a recording of each function that does not need a running job", () => {
  const recorded = recordings.map(([, text]) => text).join("\n");
  const missing = FUNCTION_NAMES.filter((name) => !new RegExp(String.raw`\b${name}\b.* → [A-Z]`).test(recorded));
  expect(missing).toEqual(["CURRENT_WATERMARK", "PROCTIME"]);
});

const runner = expressionRunner();

function errorOf(text) {
  try {
    runner(text).run();
  } catch (error) {
    if (!(error instanceof SqlError)) throw error;
    return `${`SELECT ${text}`.slice(error.span.start, error.span.end)}: ${error.message}`;
  }
}

describe("an error names its cause and its place", () => {
  test.each([
    ["UPER(s)", "UPER(s): There is no function named UPER. Did you mean UPPER?"],
    ["NVL(i, 0)", "NVL(i, 0): There is no function named NVL. Write COALESCE(a, b) instead."],
    ["PARSE_JSON(j)", "PARSE_JSON(j): Flink's function PARSE_JSON is not supported here. Write JSON_VALUE"],
    [
      "1 + LPAD(i, 3, '0')",
      "LPAD(i, 3, '0'): Flink does not accept LPAD(INT, INT, CHAR(1)). It accepts LPAD(STRING, INT, STRING).",
    ],
    ["ts > dt", "ts > dt: TIMESTAMP(3) cannot be compared with DATE. Cast one of them."],
    [
      "ts + INTERVAL '3600' SECOND(4)",
      "INTERVAL '3600' SECOND(4): Flink cannot compute with an interval of more than 3 digits.",
    ],
    ["JSON_VALUE(j, '$[?(@.k)]')", 'The JSON path "$[?(@.k)]" is not supported here.'],
    ["n + 10 / i", "10 / i: Division by zero."],
    ["1 + CAST(s AS INT)", 'CAST(s AS INT): "Green tea" cannot be cast to INT. TRY_CAST gives null'],
    ["DATE_FORMAT(ts, 'yyyy-MM-ddTHH')", '"yyyy-MM-ddTHH" is not a valid pattern for times.'],
    ["TO_DATE(s, 'yyyy')", '"Green tea" is not a time of the form yyyy.'],
    ["FROM_UNIXTIME(i, 'zzzz')", "The letters zzzz are not supported here"],
    ["REGEXP(s, '\\X')", "\\X is not supported here in a regular expression."],
    ["PRINTF('%tY', b)", "%t is not supported here in the format of PRINTF."],
    ["REPEAT(s, 2000000000)", "REPEAT(s, 2000000000): REPEAT failed:"],
  ])("%s", (text, message) => {
    expect(errorOf(text)).toContain(message);
  });
});

describe("a pattern cannot hang a run", () => {
  test("nested repetitions get their answer", () => {
    expect(outcomeOf("REGEXP(REPEAT('a', 5000) || '!', '^(a+)+$')", runner)).toBe("BOOLEAN NOT NULL: false");
    expect(outcomeOf(`REPEAT('a', 2000) LIKE '${"%a_".repeat(20)}b'`, runner)).toBe("BOOLEAN NOT NULL: false");
    expect(outcomeOf("CHAR_LENGTH(REGEXP_EXTRACT(REPEAT('ab', 50000), '(a|b)*'))", runner)).toBe("INT: 100000");
  });

  test("one that would take for ever is stopped", () => {
    expect(errorOf("REGEXP(REPEAT('a', 60) || '!' || v, '^(a+)+\\1$')")).toContain(
      "was stopped, because it tries too many ways",
    );
  });

  test("one that is too large or too deep is refused", () => {
    expect(errorOf("REGEXP(s, '((a{999}){999}){999}')")).toContain("This regular expression is too large.");
    expect(errorOf("REGEXP(s, REPEAT('(', 50000))")).toContain("This regular expression is too large.");
  });
});

test("text from a query never becomes code", () => {
  const text = "\"'`); throw 1; /* ${process.exit()} \\";
  const literal = `'${text.replaceAll("'", "''")}'`;
  const name = `\`${text.replaceAll("`", "``")}\``;
  const firstValue = (expression) => runner(expression).run()[0];
  expect(firstValue(`v || ${literal}`)).toBe(`12${text}`);
  expect(firstValue(`MAP[${literal}, v][${literal}]`)).toBe("12");
  expect(firstValue(`v IN (${literal}, 'a', 'b', 'c', '12')`)).toBe("true");
  expect(firstValue(`DATE_FORMAT(ts, 'yyyy''${text.replaceAll("'", "''''")}''')`)).toBe(`2026${text}`);
  expect(JSON.parse(firstValue(`JSON_STRING(CAST(ROW(i) AS ROW<${name} INT>))`))).toEqual({ [text]: 7 });
  expect(firstValue(`TYPEOF(CAST(ROW(i) AS ROW<${name} INT>))`)).toContain(name);
});

test("names that JavaScript's objects have are plain text", () => {
  expect(outcomeOf("JSON_VALUE('{\"__proto__\": 1}', '$.__proto__')", runner)).toBe("STRING: 1");
  expect(outcomeOf("JSON_EXISTS('{}', '$.constructor')", runner)).toBe("BOOLEAN: false");
  expect(errorOf("s SIMILAR TO '[[:constructor:]]'")).toContain("is not a valid pattern");
});

test("the clocks read processing time in the session's zone", () => {
  const inShanghai = expressionRunner("Asia/Shanghai");
  expect(outcomeOf("CONCAT_WS(' ', CAST(NOW() AS STRING), CAST(LOCALTIMESTAMP AS STRING))", inShanghai)).toBe(
    "STRING NOT NULL: 1970-01-01 08:00:00.000 1970-01-01 08:00:00.000",
  );
  expect(inShanghai("ROW(CURRENT_DATE, CURRENT_TIME, UNIX_TIMESTAMP())").run()[0]).toBe("+I[1970-01-01, 08:00, 0]");
});

import { describe, expect, test } from "vitest";
import { RowText } from "./row-text.ts";
import { findTimeField } from "./time-field.ts";

describe("rows", () => {
  const parse = (text, format = "csv") => RowText.parse("f", new TextEncoder().encode(text), { format, options: {} });

  test("editing one leaves titles, the header and other rows as they were written", () => {
    const rows = parse('Report\n\nid;v\n007;1,5\n"two\nlines";2\n');
    expect(rows.withCell(0, "id", 'a;"b"').moved(0, 1).text).toBe('Report\n\nid;v\n"two\nlines";2\n"a;""b""";1,5\n');
  });

  test("in JSON, text stays text and a number stays a number", () => {
    expect(parse('{"id":"7","v":1}', "jsonl").withCell(0, "id", "8").withCell(0, "v", "2").text).toBe(
      '{"id":"8","v":2}\n',
    );
  });

  test("in JSON, text that strayed among numbers can be corrected to a number", () => {
    expect(parse('{"v":9}\n{"v":"8ooo"}', "jsonl").withCell(1, "v", "8000").text).toBe('{"v":9}\n{"v":8000}\n');
  });

  test("the document around a JSON list stays as it is", () => {
    const { text } = parse('{"total": 2, "hits": [\n  {"v": 1},\n  {"v": 2}\n]}', "json")
      .withCell(0, "v", "5")
      .moved(0, 1);
    expect(JSON.parse(text)).toEqual({ total: 2, hits: [{ v: 2 }, { v: 5 }] });
  });

  test("inline records become CSV only if that reads back the same", () => {
    const formOf = (records) =>
      RowText.fileOf(
        records,
        (read) => JSON.stringify(read) === JSON.stringify(records) && !records.includes(undefined),
      )?.extension;
    expect([[{ k: "a", v: 1 }], [{ k: "1", v: 1 }], [["a", 1]], [undefined]].map(formOf)).toEqual([
      "csv",
      "jsonl",
      "jsonl",
      undefined,
    ]);
  });

  test.each([
    [["s_1, 1547718199, 35.8"], [1547718199000], 1547718205000, "s_1, 1547718205, 35.8"],
    [["a,1000,1000", "a,7,2000"], [1000, 2000], 1500, "a,1000,1500"],
    [
      ["x,2026-01-05T08:49:16+08:00"],
      [Date.parse("2026-01-05T00:49:16Z")],
      Date.parse("2026-01-05T16:00:00.5Z"),
      "x,2026-01-06T00:00:00.500+08:00",
    ],
  ])("the time in %j is rewritten in its own spelling", (texts, times, to, expected) => {
    expect(findTimeField(texts.map((text, row) => ({ text, time: times[row] }))).retimed(texts[0], times[0], to)).toBe(
      expected,
    );
  });

  test("a time that the code computes is not guessed at", () => {
    expect(findTimeField([{ text: "a,5", time: 300000 }])).toBeUndefined();
  });
});

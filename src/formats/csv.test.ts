import { readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { parseFile } from "./parsers.ts";
import { describeRemark } from "./remark.ts";

function read(name, bytes, options) {
  const parsed = parseFile("csv", name, bytes, options);
  return { ...parsed, remarks: parsed.remarks.map((remark) => describeRemark(name, remark).text) };
}
const sample = (name) => read(name, readFileSync(new URL(`samples/${name}`, import.meta.url)), {});
const parse = (text, options = {}) => read("t.csv", new TextEncoder().encode(text), options);

test("a file without a header names its columns by position", () => {
  const { records } = sample("orders.csv");
  expect(records).toHaveLength(5);
  expect(records[0]).toEqual({ f0: 501, f1: "create", f2: null, f3: 1700000042 });
});

test("numbers may lack a leading zero or be negative, and times stay text", () => {
  expect(sample("rides.csv").records[1]).toEqual({
    vendor: 2,
    pickup: "2020-06-30 23:58:01",
    dropoff: "2020-07-01 00:04:10",
    distance: 0.5,
    total: -4.8,
  });
});

test("a German spreadsheet reads, and says what it decided", () => {
  const { records, lines, remarks } = sample("halle.csv");
  expect(records.map((row) => [row.Sensor, row.Temperatur])).toEqual([
    ["Kühlung", 4.5],
    ["Ofen", 1180],
    ["Kühlung", null],
  ]);
  expect(lines).toEqual([4, 5, 7]);
  expect(remarks).toEqual([
    expect.stringContaining('line 1: skipped "Messwerte Halle 3"'),
    expect.stringContaining('line 4: "4,5" is read as 4.5'),
  ]);
});

test.each(
  Object.entries({
    "a byte order mark": "\ufeffid,v\na b,1.5\nc,2",
    "old Mac line ends": "id,v\ra b,1.5\rc,2\r",
    "mixed line ends": "id,v\r\na b,1.5\nc,2\r\n",
    tabs: "id\tv\na b\t1.5\nc\t2",
    bars: "id|v\na b|1.5\nc|2",
    "decimal commas": "id;v\na b;1,5\nc;2",
    "quoted decimal commas": 'id,v\na b,"1,5"\nc,2',
    "spaces around cells": ' id , v\n "a b" , 1.5\nc, "2"',
    "blank rows": "\nid,v\n\na b,1.5\n,\nc,2\n\n",
    "a padded title": "Report,\n,\nid,v\na b,1.5\nc,2",
    "a title with a label": "Report:,Clicks\nid,v\na b,1.5\nc,2",
    "padded titles of two cells": "Report:,Clicks,\nFrom:,2024-05-03,\nid,v,\na b,1.5,\nc,2,",
    "spaces inside quotes around names and numbers": '" id ","v "\na b," 1.5 "\nc,2',
    "Excel's hint": "sep=;\nid;v\na b;1,5\nc;2",
    "empty columns on the right": "id,v,,\na b,1.5,,\nc,2,,",
    "a delimiter that ends each row": "id,v\na b,1.5,\nc,2,",
  }),
)("%s give the same records", (_, text) => {
  expect(parse(text).records).toEqual([
    { id: "a b", v: 1.5 },
    { id: "c", v: 2 },
  ]);
});

test.each([
  ["007", "12"],
  ["1234567890123456789", "12"],
  ["0.12345678901234567891", "12"],
  ["1e999", "12"],
  ["0x10", "12"],
])("%s keeps its digits, and so its column is text", (odd, plain) => {
  expect(parse(`id,n\n${odd},1\n${plain},2`).records.map(({ id }) => id)).toEqual([odd, plain]);
});

test("every digit that a number holds is kept", () => {
  expect(parse("v\n0.30000000000000004\n9007199254740991\n1e-7").records).toEqual([
    { v: 0.1 + 0.2 },
    { v: 2 ** 53 - 1 },
    { v: 1e-7 },
  ]);
});

test("one cell of text in a column of numbers is pointed out", () => {
  expect(parse("id,v\na,1\nb,n/a\nc,8ooo\nd,3")).toMatchObject({
    records: [{ v: "1" }, { v: "n/a" }, { v: "8ooo" }, { v: "3" }],
    remarks: [expect.stringMatching(/line 4: "8ooo" is not a number.*columnTypes/)],
  });
});

test.each([
  "NA",
  "n/a",
  "N/A",
  "NULL",
  "\\N",
  "NaN",
  "#N/A",
  "None",
  "<NA>",
  "-",
  "n.a.",
  "?",
  "#NV",
  "[NULL]",
  "-nan",
  "undefined",
])("%s among numbers is null, with a remark", (marker) => {
  expect(parse(`id;v\na;9\nb;10\nc;${marker}`)).toMatchObject({
    records: [{ v: 9 }, { v: 10 }, { v: null }],
    remarks: [`t.csv, line 4: ${JSON.stringify(marker)} in the column "v" is read as null.`],
  });
});

test("a marker stays text among text, and does not make a header of the first row", () => {
  expect(parse("land,all,n\nNA,NA,1\nDE,NA,2").records[0]).toEqual({ land: "NA", all: "NA", n: 1 });
  expect(parse("a,1,NA\nb,2,5\nc,3,6").records[0]).toEqual({ f0: "a", f1: 1, f2: null });
});

test("columnTypes settles what a column is", () => {
  const text = "id,v\n1,007\n2,8ooo\n3,NA\n4,5";
  const columnTypes = { id: "text", v: "number" };
  expect(() => parse(text, { columnTypes })).toThrow('line 3: "8ooo" in the column "v" is not a number');
  expect(parse(text, { columnTypes, skipBadRows: true })).toMatchObject({
    records: [
      { id: "1", v: 7 },
      { id: "3", v: null },
      { id: "4", v: 5 },
    ],
    lines: [2, 4, 5],
  });
  expect(() => parse(text, { columnTypes: { w: "text" } })).toThrow('no column "w"');
  expect(() => parse(text, { columnTypes: { v: "int" } })).toThrow("The option columnTypes takes");
});

test("quotes around part of a cell are kept, and spoil no other row", () => {
  expect(parse('item,n\n"Big" monitor,1\n24" screen,2\n"a, b",3')).toMatchObject({
    records: [{ item: '"Big" monitor' }, { item: '24" screen' }, { item: "a, b" }],
    remarks: [expect.stringContaining("line 2: the quotes in")],
  });
});

test.each([
  ['n,item\n1,"a"\n2,"b\nb"\n3,"cut', [2, 3], [5]],
  ['n,item\n1,"cut\n2,"b"\n3,c', [3, 4], [2]],
])("in %j, only the row with the open quote is bad", (text, lines, bad) => {
  const parsed = parse(text, { skipBadRows: true });
  expect([parsed.lines, parsed.badRows.map(({ line }) => line)]).toEqual([lines, bad]);
});

test("spaces inside quotes are kept", () => {
  expect(parse('k,n\n " a " ,1\n" ",2').records.map(({ k }) => k)).toEqual([" a ", " "]);
});

test("columns of one name are told apart, and that is said", () => {
  expect(parse("v,v,v_2,v\n1,2,3,4")).toMatchObject({
    records: [{ v: 1, v_3: 2, v_2: 3, v_4: 4 }],
    remarks: [expect.stringContaining('column 2 is read as "v_3"'), expect.stringContaining('"v_4"')],
  });
});

test("a padded title stands above the header, but a header with an unnamed column is no title", () => {
  expect(parse("Report:,Clicks,\nuser,url,n\na,/,1").records).toEqual([{ user: "a", url: "/", n: 1 }]);
  expect(parse("Report:,Clicks,\nuser,url,kind\na,/,x").records).toEqual([{ user: "a", url: "/", kind: "x" }]);
  expect(parse("user,url,\na,/,1\nb,/x,2", { header: true }).records[0]).toEqual({ user: "a", url: "/", f2: 1 });
});

test("rows that omit empty last cells are filled on request", () => {
  const text = "k,n,note\na,1\nb,2,x\nc,3";
  expect(() => parse(text)).toThrow(/line 2: .*fillShortRows: true/);
  expect(parse(text, { fillShortRows: true }).records.map(({ note }) => note)).toEqual([null, "x", null]);
  expect(parse("a,1\nb,2,x\nc,3", { fillShortRows: true }).records.map(({ f2 }) => f2)).toEqual([null, "x", null]);
});

test.each([
  ["t.xlsx", [0x50, 0x4b, 3, 4, 0x14], /spreadsheet.*as CSV/],
  ["t.xls", [0xd0, 0xcf, 0x11, 0xe0], /spreadsheet.*as CSV/],
  ["t.zip", [0x50, 0x4b, 3, 4, 0x14], /Unpack it/],
  ["t.csv.gz", [0x1f, 0x8b, 8], /Unpack it/],
])("%s is named for what it is, in any encoding", (name, bytes, message) => {
  for (const encoding of ["utf-8", "windows-1252"])
    expect(() => parseFile("csv", name, Uint8Array.from(bytes), { encoding })).toThrow(message);
});

test("typographic signs and full-width digits are numbers", () => {
  expect(parse("id,v\na,−4.8\nb,９．３").records.map(({ v }) => v)).toEqual([-4.8, 9.3]);
});

test.each([
  ["id,v\na,(4.8)\nb,$5", 'line 2: "(4.8)" is not a number'],
  ["id,v\na,1\nTotal,1", "line 3: this looks like a row of totals"],
])("%j is read as it stands, with a remark", (text, remark) => {
  expect(parse(text).remarks).toContainEqual(expect.stringContaining(remark));
});

test("a table of text alone takes its first row for the header, and says so", () => {
  expect(parse("who,what\nann,click")).toMatchObject({
    records: [{ who: "ann", what: "click" }],
    remarks: [expect.stringContaining("header: false")],
  });
  expect(parse("ann,click\nbo,click").records).toHaveLength(2);
});

test("a column may be named __proto__", () => {
  expect(Object.entries(parse("__proto__,v\na,1").records[0])).toEqual([
    ["__proto__", "a"],
    ["v", 1],
  ]);
});

test.each([
  ['id,v\n"a\nb",1\nc,2,3', /line 4: this row has 3 cells, but line 1 has 2/],
  ["id,v,w\na,1,2\nb,3,4\n2 rows", /line 4: this row has 1 cell/],
  ['id,v\na,1\n"b,2\nc,3', /line 3: a quoted cell is not closed/],
  ["id;v\na;1.180", /line 2: "1.180" could be 1.18 .* or 1180/],
  ['id,v\na,"1,180"', /line 2: "1,180" could be 1180 .* or 1.18/],
  ["id,2023\n1,5\n2,6", /line 1: this could be a header/],
])("%j is refused with its line", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test("options settle what is ambiguous", () => {
  expect(parse("id;v\na;1.180", { decimal: "," }).records).toEqual([{ id: "a", v: 1180 }]);
  expect(parse("id,2023\n1,5", { header: true }).records).toEqual([{ id: 1, 2023: 5 }]);
  expect(parse("x y\nid v\na 1", { skipLines: 1, delimiter: " " })).toMatchObject({
    records: [{ id: "a", v: 1 }],
    lines: [3],
  });
});

test("another encoding is refused until it is named", () => {
  const gbk = Uint8Array.of(0x6b, 0x2c, 0x76, 0x0a, 0xb3, 0xb1, 0x2c, 0x31);
  expect(() => parseFile("csv", "t.csv", gbk, {})).toThrow(/not UTF-8 text.*encoding/);
  expect(parseFile("csv", "t.csv", gbk, { encoding: "gbk" }).records).toEqual([{ k: "潮", v: 1 }]);
});

test("an empty file has no records", () => {
  expect(parse("").records).toEqual([]);
});

test("any table comes back as it was written", () => {
  const word = fc
    .string({ unit: fc.constantFrom("a", "潮", ",", ";", '"', "\n", " ", "|"), maxLength: 6 })
    .chain((text) => fc.constantFrom(`w${text}z`, ` w${text} `, `"w${text}`));
  const rows = fc.array(fc.record({ name: word, n: fc.integer(), note: fc.option(word) }, { noNullPrototype: true }), {
    minLength: 1,
  });
  fc.assert(
    fc.property(rows, fc.constantFrom(",", ";", "\t"), (records, delimiter) => {
      expect(parse(Papa.unparse(records, { delimiter })).records).toEqual(records);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test("a marker that would name no column shows that the first row is no header", () => {
  expect(parse("a,n/a\nb,9\nc,10").records.map(({ f1 }) => f1)).toEqual([null, 9, 10]);
  expect(parse("game,NA\nb,9").records).toEqual([{ game: "b", NA: 9 }]);
});

test("a time with spaces inside its quotes is no header", () => {
  expect(parse('"a"," 2024-01-01 10:00"\n"b"," 2024-01-01 10:01"').lines).toEqual([1, 2]);
});

test("a note beside a stray cell does not make titles of the rows above", () => {
  const { records } = parse("k,v,\na,1,\nb,broken,ask Ann\nc,3,\nd,4,");
  expect(records.map(({ k, v }) => k + v)).toEqual(["a1", "bbroken", "c3", "d4"]);
  expect(parse("Exported,2024-05-03,\nk,ts,n\na,5,1").records).toEqual([{ k: "a", ts: 5, n: 1 }]);
});

test("names that all end in a colon are a header", () => {
  expect(parse("Name:,Age:,\nann,3,x").records).toEqual([{ "Name:": "ann", "Age:": 3, f2: "x" }]);
});

test.each(["|", ";"])("a single column may have %s in some cells", (mark) => {
  const cells = [`a${mark}b`, "c", `d${mark}e`, "f", "g"];
  expect(parse(["tags", ...cells].join("\n")).records.map(({ tags }) => tags)).toEqual(cells);
});

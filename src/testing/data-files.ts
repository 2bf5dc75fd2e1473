// Untidy data files, for properties of their readers.
import fc from "fast-check";
import type { ChunkSource } from "../formats/data-file.ts";
import type { FileFormat } from "../formats/parsed-file.ts";
import type { FileOptions } from "../formats/parsers.ts";

export interface SampleFile {
  format: FileFormat;
  bytes: Uint8Array;
  options: FileOptions;
}

const mostly = <T>(usual: fc.Arbitrary<T>, rare: fc.Arbitrary<T>, weight = 12): fc.Arbitrary<T> =>
  fc.oneof({ arbitrary: usual, weight }, { arbitrary: rare, weight: 1 });
const sometimes = <T>(...values: T[]): fc.Arbitrary<T | undefined> =>
  mostly<T | undefined>(fc.constant(undefined), fc.constantFrom(...values), 3);

const ODD_CELLS = ["", " ", "NA", "n/a", "007", "8ooo", "$5", "1.180", '"1,180"', '"open', '"a" b', "Total", "Note:"];
const COLUMNS = [
  ["1", "20", "-3", "0", "400"],
  ["1.5", "0.25", "-0.0", "7", "1e3"],
  ['"1,5"', '"20,25"', "3"],
  ["ebb", "厦门", "🌊", '"two\nlines"', '"say ""hi"""', '"a,b;c"'],
  ["2024-01-02", "2024-03-04 05:06:07"],
];

const csvLines = fc
  .tuple(fc.array(fc.constantFrom(...COLUMNS), { minLength: 1, maxLength: 3 }), fc.constantFrom(",", ";", "\t", "::"))
  .chain(([columns, delimiter]) => {
    const cells = fc.tuple(...columns.map((usual) => mostly(fc.constantFrom(...usual), fc.constantFrom(...ODD_CELLS))));
    const anyRow = fc.array(fc.constantFrom(...ODD_CELLS, "1"), { maxLength: 4 });
    const header = mostly<string[][]>(fc.constant([["a", "b", "c"].slice(0, columns.length)]), fc.constant([]), 4);
    const titles = mostly<string[][]>(fc.constant([]), fc.array(anyRow, { maxLength: 3 }), 4);
    return fc
      .tuple(titles, header, fc.array(mostly<string[]>(cells, anyRow), { maxLength: 30, size: "medium" }))
      .map((parts) => parts.flat().map((row) => row.join(delimiter)));
  });

const csvOptions = fc.record({
  header: sometimes(true, false),
  delimiter: sometimes("::", ","),
  decimal: sometimes<"." | ",">(".", ","),
  skipLines: sometimes(0, 1, 3),
  fillShortRows: sometimes(true),
  columnTypes: sometimes<FileOptions["columnTypes"]>({ a: "number" }, { a: "number", b: "number" }, { a: "text" }),
});

const jsonValue = mostly(
  fc.constantFrom('{"n":1,"s":"厦门"}', '{"n":2.5,"s":"🌊"}', '{"s":"x","n":null}', '{"n":"n/a"}', '{"n":"7"}'),
  fc.constantFrom("", " ", "{", '{"n":NaN}', '{"n":12345678901234567890}', "[1]", "7", '{"n":"x"}', '{"n":"y"}'),
  3,
);
const jsonLines = fc.array(jsonValue, { maxLength: 30, size: "medium" });

const contents = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(fc.constant<FileFormat>("csv"), csvLines, csvOptions) },
  { weight: 2, arbitrary: fc.tuple(fc.constantFrom<FileFormat>("jsonl", "text"), jsonLines, fc.constant({})) },
  {
    weight: 1,
    arbitrary: fc.oneof(
      jsonLines.map((lines) => ["jsonl", lines.map((line) => `Offset:1\t${line}`), { kafkaConsole: true }] as const),
      jsonLines.map((lines) => ["json", `[${lines.join(",\n")}]`.split("\n"), {}] as const),
    ),
  },
);

const saving = fc.record({
  lineBreak: fc.constantFrom("\n", "\r\n", "\r"),
  start: fc.constantFrom("", "\ufeff"),
  end: fc.constantFrom("", "\n", "\n \n"),
  encoding: sometimes("utf-16le"),
  damage: mostly<readonly number[]>(fc.constant([]), fc.constantFrom([0xff], [0xe5, 0x8e]), 30),
  skipBadRows: fc.boolean(),
});

export const sampleFiles: fc.Arbitrary<SampleFile> = fc
  .tuple(contents, saving)
  .map(([[format, lines, options], { lineBreak, start, end, encoding, damage, skipBadRows }]) => {
    const text = `${start}${lines.join("\n")}${end}`.replaceAll("\n", lineBreak);
    const bytes = Uint8Array.from([...Buffer.from(text, encoding ? "utf16le" : "utf8"), ...damage]);
    return { format, bytes, options: { ...options, encoding, skipBadRows } };
  });

export const chunkSizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 4 });

/** Cuts bytes into chunks that have these sizes in turn. */
export function inChunks(bytes: Uint8Array, sizes: readonly number[]): ChunkSource {
  return function* () {
    for (let start = 0, turn = 0; start < bytes.length; turn++)
      yield bytes.subarray(start, (start += sizes[turn % sizes.length]!));
  };
}

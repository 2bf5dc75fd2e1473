import fc from "fast-check";
import { expect, test } from "vitest";
import { chunkSizes, inChunks, sampleFiles } from "../testing/data-files.ts";
import { DataFile } from "./data-file.ts";
import { LineSplitter } from "./line-splitter.ts";
import { joinBatches, READERS } from "./parsers.ts";
import { StrayCells } from "./stray-cells.ts";

const encode = (text) => new TextEncoder().encode(text);

function read(format, contents, options = {}) {
  try {
    const { count, batches, remarks, badRows, strayColumns } = READERS[format](new DataFile("f", contents), options);
    return { count, ...joinBatches(batches), remarks: [...remarks, ...badRows.remarks()], strayColumns };
  } catch (error) {
    return { error: error.message };
  }
}

test("where chunks end changes no record, line, remark or error", () => {
  let readable = 0;
  const property = fc.property(sampleFiles, chunkSizes, ({ format, bytes, options }, sizes) => {
    const whole = read(format, bytes, options);
    expect(read(format, inChunks(bytes, sizes), options)).toEqual(whole);
    expect(whole.count).toBe(whole.records?.length);
    if (whole.count > 0) readable++;
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(readable).toBeGreaterThan(200);
});

test("pieces of text are split as the whole of it is, by any delimiter", () => {
  const text = (maxLength) => fc.string({ unit: fc.constantFrom("a", "b"), minLength: 1, maxLength });
  const property = fc.property(fc.array(text(5)), text(4), (pieces, delimiter) => {
    const splitter = new LineSplitter(delimiter);
    const lines = pieces.flatMap((piece) => splitter.push(piece));
    expect([...lines, splitter.rest]).toEqual(pieces.join("").split(delimiter));
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test("a spreadsheet and a character of GBK are recognised byte by byte", () => {
  expect(read("csv", inChunks(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), [1])).error).toContain("a spreadsheet");
  const gbk = inChunks(Uint8Array.of(0xd0, 0xcf, 0xcf, 0xc3), [1]);
  expect(read("text", gbk, { encoding: "gbk" }).records).toEqual(["邢厦"]);
});

test("a quote that stays open for ten million characters spoils only its own line", () => {
  const bytes = encode(`n,text\n1,"open\n${`2,${"x".repeat(99_997)}\n`.repeat(101)}3,inch"\n`);
  for (const contents of [bytes, inChunks(bytes, [bytes.length])]) {
    const { count, remarks } = read("csv", contents, { skipBadRows: true });
    expect([count, remarks.map(({ line }) => line)]).toEqual([102, [2]]);
  }
});

test("a stray column with too many values to list is still guarded", () => {
  const bytes = encode(`n\n${Array.from({ length: 100_100 }, (_, n) => n).join("\n")}\n8ooo`);
  const [column] = read("csv", bytes).strayColumns;
  expect(column.values.size).toBe(100_001);
  const cells = new StrayCells();
  cells.add(column);
  for (const text of ["100050", "8ooo"]) expect(() => cells.checkNotText(text)).toThrow("line 100102");
  expect(() => cells.checkNotText("ebb")).not.toThrow();
});

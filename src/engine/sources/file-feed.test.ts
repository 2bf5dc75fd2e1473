import fc from "fast-check";
import { expect, test } from "vitest";
import { chunkSizes, inChunks } from "../../testing/data-files.ts";
import { feedsOf, takeFrom } from "../../testing/feeds.ts";
import { run } from "../../testing/run.ts";

const encode = (text) => new TextEncoder().encode(text);
const chunked = (bytes, sizes) => ({ bytes: new Uint8Array(), chunks: inChunks(bytes, sizes) });

const logged = (name, body) => `${name}: (row, index) => { console.log("${name}", row, index); ${body} }`;
const options = fc.tuple(
  fc.constantFrom(
    "",
    logged("check", "if (row.n === 3) throw new Error('three');"),
    logged("check", "if (row.n === 2) row.seen = [Math.random()];"),
  ),
  fc.constantFrom(
    "",
    logged("arrival", "return (index >> 1) * 700;"),
    logged("arrival", "delete row.word; return Math.floor(Math.random() * 3);"),
  ),
  fc.constantFrom("", logged("partition", "return row.word === 'ebb' ? 2 : 0;")),
  fc.constantFrom("", "skipBadRows: true"),
);
const rows = fc.array(
  fc.tuple(fc.constantFrom(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, "8ooo"), fc.constantFrom("ebb", "涨")),
);
const ENDINGS = [
  "",
  ".keyBy(() => 0).sum('n')",
  ".map((row) => ({ n: row.n === 4 ? 'x' : 1 })).keyBy(() => 0).sum('n')",
];

test("a file that is read in chunks gives the results, calls and failures of one that is held", async () => {
  const property = fc.asyncProperty(
    rows,
    options,
    fc.constantFrom("a.csv", "a.jsonl"),
    fc.constantFrom(...ENDINGS),
    chunkSizes,
    async (rows, options, name, ending, sizes) => {
      const lines = name === "a.csv" ? ["n,word", ...rows] : rows.map(([n, word]) => JSON.stringify({ n, word }));
      const bytes = encode(lines.join("\n\n"));
      const source = `PartitionedSource.of("${name}", { ${["partitions: 3", ...options.filter(Boolean)]} })`;
      const job = `env.fromSource(${source}, WatermarkStrategy.noWatermarks()).setParallelism(2)${ending}.print();`;
      const outcomeOf = async (input) => {
        const { lines, failure } = await run(job, { workers: 1, readInput: async () => input });
        return { lines, failure };
      };
      expect(await outcomeOf(chunked(bytes, sizes))).toEqual(await outcomeOf({ bytes }));
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 120 });
});

test("what check changes in a record reaches the job, and the rows that it refuses do not", async () => {
  const job = `env.readJsonLines("a", { skipBadRows: true, check: (row) => void row.list.push(row.list[0] * 2) }).print();`;
  const input = chunked(encode('{"list":[1]}\n{}\n{"list":[3]}'), [5]);
  const { printed, logged } = await run(job, { readInput: async () => input });
  expect(printed).toEqual(["{ list: [1, 2] }", "{ list: [3, 6] }"]);
  expect(logged).toEqual([expect.stringContaining("a, line 2")]);
});

test("a file is read only as far as its records are delivered", async () => {
  const chunks = inChunks(encode("ebb\n".repeat(1000)), [40]);
  let read = 0;
  function* counted() {
    for (const chunk of chunks()) yield (read++, chunk);
  }
  const [feed] = await feedsOf(`env.readTextFile("a").print();`, { a: { bytes: new Uint8Array(), chunks: counted } });
  read = 0;
  expect(takeFrom(feed, 25)).toHaveLength(25);
  expect(read).toBe(3);
});

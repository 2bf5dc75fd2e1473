import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { translate } from "../messages/message.ts";
import { translations } from "../messages/zh/translations.ts";
import { formatArguments, parseArguments } from "./arguments.ts";
import { fromData, fromFile, toFile } from "./format.ts";
import { pack, parseFragment, formatFragment, unpack } from "./link.ts";
import { WorkspaceError } from "./workspace-error.ts";
import { PLAIN_SETTINGS, textFile } from "./workspace.ts";

const fixture = (name, version = 1) => readFileSync(new URL(`fixtures/v${version}/${name}`, import.meta.url));
const encode = (text) => new TextEncoder().encode(text);
const LEAST = { format: "tidemark-workspace", version: 1, code: "" };
const LEAST_2 = { ...LEAST, version: 2, language: "sql", code: [{ name: "job.sql", text: "" }] };
const AS_TYPESCRIPT = { language: "typescript", codeName: "pipeline.ts", otherCode: [] };

describe("version 1", () => {
  const TIDES = {
    name: "Tides 潮汐",
    ...AS_TYPESCRIPT,
    code: expect.stringContaining('env.readCsv("潮汐.csv")'),
    files: [
      { name: "ports.csv", bytes: Uint8Array.from(Buffer.from("port,ts,n\nBüsum,1000,1\nBüsum,2000,2\n", "latin1")) },
      textFile("潮汐.csv", "\ufeffport,ts,n\r\n厦门,1500,4\r\n厦门,7000,8\r\n"),
    ],
    sockets: { "localhost:9999": ["Kiel 3000", "Kiel 8000"] },
    settings: { bounded: false, watermarkPerRecord: true, wait: 10_000, cutOff: 20_000, segmentBytes: 128 },
    view: { playhead: { time: 1000, nth: 0 }, operator: 4, time: "epoch" },
  };

  test("its file opens whole", () => expect(fromFile(fixture("tides.tidemark"))).toEqual(TIDES));

  test("its link, which Python made, opens whole", async () => {
    expect(await unpack(parseFragment(String(fixture("link.txt")).trim()).packed)).toEqual(TIDES);
  });

  test("it is written again as version 4, with nothing lost", () => {
    const written = toFile(fromFile(fixture("tides.tidemark")));
    expect([JSON.parse(written).version, fromFile(encode(written))]).toEqual([4, TIDES]);
  });

  test("only the code is needed", () => {
    expect(fromData(LEAST)).toEqual({
      ...AS_TYPESCRIPT,
      code: "",
      files: [],
      sockets: {},
      settings: { watermarkPerRecord: false, wait: 0, cutOff: 60_000, segmentBytes: 32_768 },
      view: {},
    });
  });
});

describe("version 2", () => {
  const TIDES = {
    name: "Tides in SQL 潮汐",
    language: "sql",
    codeName: "tides.sql",
    code: expect.stringContaining("'path' = '潮汐.jsonl'"),
    otherCode: [
      { name: "pipeline.ts", text: expect.stringContaining("env.socketTextStream") },
      { name: "notes.txt", text: "High water at 12:04.\n" },
    ],
    files: [
      textFile(
        "潮汐.jsonl",
        '{"port":"厦门","n":4,"ms":1500}\r\n{"port":"厦门","n":3,"ms":2500}\r\n{"port":"Büsum","n":8,"ms":7000}\r\n',
      ),
      { name: "ports.csv", bytes: Uint8Array.from(Buffer.from("port\nBüsum\n", "latin1")) },
    ],
    sockets: { "localhost:9999": ["Kiel 3000"] },
    settings: { bounded: true, watermarkPerRecord: true, wait: 10_000, cutOff: 20_000, segmentBytes: 128 },
    view: { operator: 0, time: "epoch" },
  };

  test("its file opens whole", () => expect(fromFile(fixture("tides.tidemark", 2))).toEqual(TIDES));

  test("its link, which Python made, opens whole", async () => {
    expect(await unpack(parseFragment(String(fixture("link.txt", 2)).trim()).packed)).toEqual(TIDES);
  });
});

describe("version 3", () => {
  const TIDES = {
    name: "Tides in Java 潮汐",
    language: "java",
    codeName: "Tides.java",
    code: expect.stringContaining('readTextFile("input/潮汐.txt")'),
    otherCode: [
      { name: "model/Port.java", text: expect.stringContaining("class Port") },
      { name: "job.sql", text: "SELECT 1;\n" },
    ],
    files: [textFile("潮汐.txt", "厦门,4\r\nBüsum,8\r\n")],
    sockets: { "localhost:9999": ["Kiel 3000"] },
    settings: {
      bounded: true,
      pace: "1s",
      args: ["--unit", "m above zero"],
      watermarkPerRecord: true,
      wait: 10_000,
      cutOff: 20_000,
      segmentBytes: 128,
    },
    view: { operator: 0, time: "epoch" },
  };

  test("its file opens whole", () => expect(fromFile(fixture("tides.tidemark", 3))).toEqual(TIDES));

  test("its link, which Python made, opens whole", async () => {
    expect(await unpack(parseFragment(String(fixture("link.txt", 3)).trim()).packed)).toEqual(TIDES);
  });
});

describe("version 4", () => {
  const TIDES = {
    name: "Tides with a failure 潮汐",
    ...AS_TYPESCRIPT,
    code: expect.stringContaining('print("after")'),
    files: [textFile("潮汐.csv", "port,n\r\n厦门,4\r\nBüsum,8\r\n厦门,1\r\nBüsum,2\r\n")],
    sockets: {},
    settings: {
      ...PLAIN_SETTINGS,
      failAt: [1500],
      savepoint: {
        at: 2700,
        parallelism: 2,
        allowsNonRestoredState: true,
        stopped: {
          language: "typescript",
          code: [{ name: "pipeline.ts", text: expect.stringContaining('print("before")') }],
        },
      },
    },
    view: {},
    steps: [{ text: "The job fails here.", panel: "recovery" }],
  };

  test("its file opens whole", () => expect(fromFile(fixture("tides.tidemark", 4))).toEqual(TIDES));

  test("its link, which Python made, opens whole", async () => {
    expect(await unpack(parseFragment(String(fixture("link.txt", 4)).trim()).packed)).toEqual(TIDES);
  });
});

test("arguments come back from how they are shown", () => {
  expect(parseArguments(` --in 'a b'  --path=C:\\in "" --say="it's" `)).toEqual([
    "--in",
    "a b",
    "--path=C:\\in",
    "",
    "--say=it's",
  ]);
  expect(parseArguments('--in "a b')).toBeUndefined();
  const args = fc.array(fc.string({ unit: fc.constantFrom(..."a\\ '\"\n-") }));
  fc.assert(
    fc.property(args, (given) => void expect(parseArguments(formatArguments(given))).toEqual(given)),
    { seed: 6 },
  );
});

test("any workspace comes back from its file and from its link, byte for byte", async () => {
  const text = fc.string({ unit: "binary" });
  const file = fc.record({
    name: fc.stringMatching(/^[\w .潮]{1,8}$/u),
    bytes: fc.oneof(fc.uint8Array(), text.map(encode), fc.constant(encode("\ufeffa\r\n\ufffd"))),
  });
  const workspaces = fc.record({
    name: text,
    language: fc.constantFrom("typescript", "sql", "java"),
    code: text,
    codeName: fc.constantFrom("job.sql", "潮.ts"),
    otherCode: fc.uniqueArray(fc.record({ name: fc.constantFrom("a.ts", "b.sql", "c", "lib/D.java"), text }), {
      selector: ({ name }) => name,
    }),
    files: fc.uniqueArray(file, { selector: ({ name }) => name }),
    sockets: fc.dictionary(fc.constantFrom("localhost:1", "b:2"), fc.array(text)),
    settings: fc.record({
      bounded: fc.option(fc.boolean(), { nil: undefined }),
      wait: fc.nat(),
      pace: fc.constantFrom(undefined, "1s", "burst"),
      failAt: fc.option(fc.array(fc.integer()), { nil: undefined }),
      args: fc.option(fc.array(text), { nil: undefined }),
    }),
    view: fc.record({ playhead: fc.record({ time: fc.integer(), nth: fc.nat() }) }, { requiredKeys: [] }),
  });
  await fc.assert(
    fc.asyncProperty(workspaces, async (drawn) => {
      const workspace = { ...drawn, settings: { ...PLAIN_SETTINGS, ...drawn.settings } };
      expect(fromFile(encode(toFile(workspace)))).toEqual(workspace);
      const packed = await pack(workspace);
      expect(await unpack(parseFragment(formatFragment({ packed })).packed)).toEqual(workspace);
      expect(JSON.parse(gunzipSync(Buffer.from(packed, "base64url"))).code[0].text).toBe(workspace.code);
    }),
    { seed: 6, numRuns: 100 },
  );
});

test.each([
  [{ ...LEAST, version: 5, code: 5, more: true }, "made by a newer Tidemark, in format version 5"],
  [{ ...LEAST_2, version: 3, settings: { failAt: [1] } }, "no field named settings.failAt"],
  [{ ...LEAST_2, version: 4, settings: { failAt: Array(21).fill(1) } }, "At settings.failAt"],
  [{ ...LEAST_2, version: 4, settings: { savepoint: { at: 1, parallelism: 0 } } }, "At settings.savepoint.parallelism"],
  [{ ...LEAST_2, settings: { pace: "burst" } }, "no field named settings.pace"],
  [{ ...LEAST_2, version: 3, settings: { pace: "2s" } }, "At settings.pace"],
  ...["../A.java", "/A.java", "a//A.java", "a/", "a\\A.java"].map((name) => [
    { ...LEAST_2, version: 3, code: [{ name, text: "" }] },
    "A code file needs a name",
  ]),
  [{ ...LEAST, language: "sql" }, "no field named language"],
  [{ ...LEAST_2, language: "cobol" }, "its language is “cobol”"],
  [{ ...LEAST_2, language: undefined }, "language is missing"],
  [{ ...LEAST_2, code: "SELECT 1;" }, "At code"],
  [{ ...LEAST_2, code: [] }, "At code"],
  [{ ...LEAST_2, code: [...LEAST_2.code, ...LEAST_2.code] }, "same name"],
  [{ name: "a package" }, "not a Tidemark workspace"],
  [null, "not a Tidemark workspace"],
  [{ ...LEAST, code: undefined }, "code is missing"],
  [{ ...LEAST, setings: {} }, "no field named setings"],
  [{ ...LEAST, settings: { wait: -1 } }, "At settings.wait"],
  [{ ...LEAST, files: [{ name: "a" }] }, "At files.0: A file has either text or base64"],
  [{ ...LEAST, files: [{ name: "a", base64: "A" }] }, "Base64 of a is incomplete"],
  [{ ...LEAST, files: [{ name: "../a", text: "" }] }, "no folder"],
  [{ ...LEAST, files: Array(2).fill({ name: "a", text: "" }) }, "same name"],
])("%j is refused: %s", (data, message) => expect(() => fromFile(encode(JSON.stringify(data)))).toThrow(message));

test.each([
  ["[]", "这不是 Tidemark 工作区。"],
  ["{", /^内容已损坏。它不是合法的 JSON：./],
  [{ code: undefined }, "内容已损坏。缺少 code。"],
  [{ files: [{ name: "a/b", text: "" }] }, "内容已损坏。files.0.name 处有误：文件必须有名称，且名称中不能带目录。"],
  [{ settings: { wait: -1 } }, "内容已损坏。settings.wait 处有误：未通过取值检查：应为 >=0，实际却是 -1"],
  [{ steps: "x".repeat(1000) }, /^内容已损坏。steps 处有误：未通过类型检查：应为 Array，实际却是 "x{159}$/],
])("a refusal is worded in Chinese (%#)", async (data, chinese) => {
  const file = encode(typeof data === "string" ? data : JSON.stringify({ ...LEAST, ...data }));
  const { coded } = await Promise.resolve(file)
    .then(fromFile)
    .catch((error) => error);
  expect(translate(coded, translations)).toMatch(chinese);
});

test("a file or a link that is cut short or altered anywhere is refused by name, or opens", async () => {
  const [file, { packed }] = [fixture("tides.tidemark"), parseFragment(String(fixture("link.txt")).trim())];
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.nat(255), async (place, byte) => {
      await expect(unpack(packed.slice(0, place % (packed.length - 4)))).rejects.toThrow("cut short");
      expect(() => fromFile(file.subarray(0, place % (file.length - 2)))).toThrow("it is damaged");
      const altered = Promise.resolve(Uint8Array.from(file).with(place % file.length, byte)).then(fromFile);
      await altered.catch((error) => expect(error).toBeInstanceOf(WorkspaceError));
    }),
    { seed: 6, numRuns: 300 },
  );
});

test("a link that unpacks past the limit is refused before the rest is looked at", async () => {
  const gzipped = gzipSync(Buffer.alloc(64 * 2 ** 20, " "));
  await expect(unpack(gzipped.subarray(0, -1000).toString("base64url"))).rejects.toThrow("more than the 8 MiB");
});

test("no link is made that would be too long, or that could not be opened", async () => {
  const holding = (bytes) => pack({ ...fromData(LEAST), files: [{ name: "a", bytes }] });
  expect(await holding(new Uint8Array(7 * 2 ** 20).fill(97))).toHaveProperty("length");
  expect(await holding(new Uint8Array(8 * 2 ** 20).fill(97))).toBeUndefined();
  expect(
    await holding(Uint8Array.from(fc.sample(fc.noBias(fc.nat(255)), { seed: 6, numRuns: 200_000 }))),
  ).toBeUndefined();
});

test("a fragment names the panes to embed", () => {
  const fragment = { packed: "abc", embedding: { panes: ["timeline", "code"], isLocked: true } };
  expect(formatFragment(fragment)).toBe("#embed=timeline,code&locked&workspace=abc");
  expect(parseFragment("#workspace=abc&embed=code,later,timeline&locked")).toEqual(fragment);
  expect(parseFragment("#workspace=abc&embed").embedding).toMatchObject({ panes: { length: 6 }, isLocked: false });
  expect(parseFragment("#section")).toBeUndefined();
});

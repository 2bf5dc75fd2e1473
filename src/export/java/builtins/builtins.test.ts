// What is refused or noted of JavaScript's library, and where the Java has to fail. The cases in flink/cases have the rest.
import { describe, expect, test } from "vitest";
import { exportMessages as messages } from "../../../messages/en/export.ts";
import { runJava } from "../../../testing/java.ts";
import { ValueSummary } from "../types/carried.ts";
import { translateJob } from "../job.ts";

const HEAD = `import { StreamExecutionEnvironment } from "tidemark";
interface Order { id: string; cents: number; note?: string; items?: { sku: string }[] }
const env = StreamExecutionEnvironment.getExecutionEnvironment();`;

/** `seen` is what the run carried, and `lines` what the job is given. */
function translate(chain, seen = [], lines = ["a"]) {
  const documents = new ValueSummary();
  for (const text of seen) documents.add(JSON.parse(text));
  const output = { line: 4, kind: "source", records: new ValueSummary(), texts: seen, documents, isPartial: false };
  return translateJob({
    code: `${HEAD}\nenv.fromData(${JSON.stringify(lines)})${chain}.print();\nenv.execute();`,
    title: "Test",
    packageName: "jobs",
    className: "Job",
    files: [],
    carried: () => [output],
  });
}

async function run(chain, seen, lines) {
  const { classes, refusals } = translate(chain, seen, lines);
  expect(refusals).toEqual([]);
  const files = Object.fromEntries(Object.entries(classes).map(([name, text]) => [`${name}.java`, text]));
  const { stdout, failure } = await runJava(files, { workers: 1 });
  return failure?.message ?? stdout;
}

const ORDER = '{"id":"a","cents":1}';
const SKIPPING = `.flatMap<string>((line, out) => {
  try { const order: Order = JSON.parse(line); out.collect(order.id + order.cents); } catch { out.collect("skipped"); }
})`;

describe("a value that does not fit its field fails the job, also inside a try", () => {
  test.each([
    ['{"id":"a","cents":0.25}', "$.cents must be a whole number that fits a long, but is 0.25"],
    ['{"id":"a","cents":1e19}', "$.cents must be a whole number that fits a long"],
    ['{"id":"a","cents":"1"}', '$.cents must be a number, but is "1"'],
    ['{"id":7,"cents":1}', "$.id must be a string, but is 7"],
    ['{"id":"a"}', "$.cents must be a number, but is missing"],
    ['{"id":null,"cents":1}', "$.id must be a string, but is null"],
    ['{"id":"a","cents":1,"items":[{"sku":[]}]}', "$.items[0].sku must be a string, but is an array"],
    ["42", "$ must be an object, but is 42"],
  ])("%s", async (line, message) => {
    expect(await run(SKIPPING, [ORDER], [line])).toContain(message);
  });
});

test("a missing part of a line fails the job where it is read, and never becomes null", async () => {
  const chain = `.map((s) => { const [a, b] = s.split(" "); if (a === "skip") return a; return a + b; })`;
  expect(await run(chain, [], ["skip", "a b"])).toBe("skip\nab\n");
  expect(await run(chain, [], ["a"])).toContain("NullPointerException");
});

test("the exported Java also runs here", async () => {
  expect(await run(SKIPPING, [ORDER], ['{"id":"a","cents":1e3}', "{} x", ""])).toBe("a1000\nskipped\nskipped\n");
  const chain = `.map((s) => [
    JSON.stringify({ "the order": JSON.parse('${ORDER}') as Order }),
    decodeURIComponent(s.match(/q=(?<the_text>.*)/)!.groups!.the_text),
    new Date(0).toLocaleString("en-CA", { timeZone: "America/New_York" }),
  ].join(" | "))`;
  expect(await run(chain, [ORDER], ["q=a+%E6%BD%AE"])).toBe(
    `{"the order":${ORDER}} | a+潮 | 1969-12-31, 7:00:00 p.m.\n`,
  );
});

test.each([
  ["{ const o = JSON.parse(s); return { id: o.id }; }", messages.undeclaredJson()],
  ["{ const { id } = JSON.parse(s); return id; }", messages.undeclaredJson()],
  ["JSON.parse(s) as any", messages.undeclaredJson()],
  ["JSON.parse(s) as { at: Date }", messages.unparsedType("Date")],
  ["JSON.parse(s) as { tags: Set<string> }", messages.unparsedType("Set")],
  ["s.match(/(?:(a)|b)+/)", messages.inexactPattern("(a)")],
  ["s.match(/(a*)?/)", messages.inexactPattern("(a*)?")],
  ["/(a)?\\1/.test(s)", messages.inexactPattern("\\1")],
  ["/(?<=a+)b/.test(s)", messages.inexactPattern("a+")],
  ["/\\p{Emoji}/u.test(s)", messages.inexactPattern("\\p{Emoji}")],
  ["/a/g.exec(s)", messages.lastIndex()],
  ["(s.match(/(?<a>a)/) ?? s.match(/(?<b>b)(?<a>a)/))!.groups!.a", messages.unknownGroups()],
  ["new Date(0).getHours()", messages.machineZone()],
  ["new Date(0).toLocaleDateString('en-CA')", messages.machineZone()],
  ["new Date(new Date(0).toLocaleString('en-US', { timeZone: 'UTC' }))", messages.machineZone()],
  ["new Date(0).toLocaleString(s, { timeZone: 'UTC' })", messages.fixedDateFormat()],
  ["new Date(0).toLocaleString('en-US', { timeZone: s, timeZoneName: 'short' })", messages.datePart("timeZoneName")],
  ["new Date(0).toLocaleDateString('th-TH', { timeZone: s })", messages.datePart("calendar")],
  ["{ const a = new Date(0); const b = a; a.setUTCHours(1); return b; }", messages.sharedDate()],
  [
    "{ const o = s ? { a: 1, b: 2 } : { b: 3, a: 4 }; return JSON.stringify({ ...o }); }",
    messages.unsupported("JSON.stringify({ ...o })"),
  ],
])("%s is refused", (body, message) => {
  expect(translate(`.map((s) => ${body})`).refusals[0].coded).toEqual(message);
});

const PARSED = ".map((s) => JSON.parse(s) as Order)";
const FRACTION = '{"id":"a","cents":0.5}';

test.each([
  [PARSED, FRACTION, [messages.droppedKeys("Order, Item")]],
  [`${PARSED}.map((o) => o.id)`, '{"id":"a","cents":0.5,"shop":"x"}', []],
  [
    `${PARSED}.map((o) => JSON.stringify(o))`,
    '{"id":"a","cents":0.5,"shop":"x"}',
    [messages.droppedKnownKeys("Order, Item", "shop")],
  ],
  [
    `${PARSED}.filter((o) => typeof o.cents === "number").map((o) => o.id)`,
    FRACTION,
    [messages.uncheckedFields("id, sku"), messages.checkedTypes("cents")],
  ],
  [
    ".map((s) => { try { return (JSON.parse(s) as Order).id; } catch (e) { return `${e}`; } })",
    FRACTION,
    [messages.parserMessage()],
  ],
  [
    ".map((s) => { try { return (JSON.parse(s) as Order).id; } catch (e) { return (e as Error).name; } })",
    FRACTION,
    [],
  ],
  [".map((s) => s.replace(/[^a-z]/g, '_'))", FRACTION, [messages.halfCharacter("[^a-z]")]],
  [".map((s) => s.replace(/[^a-z]/g, '').replace(/[^a-z]/gu, '_').replace(/[^a-z]+/g, '_'))", FRACTION, []],
])("the notes on %s with %s", (chain, seen, expected) => {
  const { notes, refusals } = translate(chain, [seen]);
  expect(refusals).toEqual([]);
  expect(new Set(notes.map(({ coded }) => coded))).toEqual(new Set(expected));
});

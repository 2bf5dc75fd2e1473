import { expect, test } from "vitest";
import { DEFAULT_GENERATOR } from "../generator.ts";
import { generateLines } from "./lines.ts";

const [SECONDS, MILLIS, NUMBER] = [String.raw`17723664\d\d`, String.raw`17723664\d{5}`, String.raw`\d(\.5)?`];
const VISIT = `@Data public class Visit {
  private static final long serialVersionUID = 1L;
  private Long userId; // Who it was; or not.
  @JSONField(name = "action_type") private String action = "none";
  private Place place;
  private List<String> tags;
  private long seen;
  public Visit(long seen, Long userId, String action) { this.seen = seen; }
  static class Place { double lat; }
}`;

function linesFor(code, standIn = undefined, settings = {}) {
  const files = [
    { name: "Job.java", text: `class Job {\n${code}\n}` },
    { name: "Visit.java", text: VISIT },
  ];
  return generateLines(files, 2, standIn, { ...DEFAULT_GENERATOR, rows: 5, ...settings })
    .trimEnd()
    .split("\n");
}

test.each([
  ["words", `source.flatMap((s, out) -> { for (String w : s.split("\\\\s+")) out.collect(w); });`, "[a-c] [a-c] [a-c]"],
  ["whole lines", "source.print();", "[a-c]"],
  ["numbers", "source.map(Integer::parseInt);", String.raw`\d`],
  [
    "a tuple with seconds",
    `source.map(s -> { String[] f = s.split("\\\\|"); return Tuple3.of(f[0], Long.valueOf(f[1].trim()), Long.parseLong(f[2])); })
      .withTimestampAssigner((t, old) -> t.f1 * 1000L);`,
    String.raw`[a-c]\|${SECONDS}\|\d`,
  ],
  [
    "a constructor's parameters",
    `source.map(s -> { var p = s.split("\\t"); return new Visit(Long.valueOf(p[2]), new Long(p[0]), p[1]); })
      .filter(v -> "buy".equals(v.getAction())).withTimestampAssigner((v, old) -> v.getSeen());`,
    `[1-3]\t(buy|[a-c])\t${MILLIS}`,
  ],
  [
    "setters, and a check of the length",
    `source.map(s -> { String[] f = s.split(","); if (f.length != 4) return null;
      r.setLevel(Double.parseDouble(f[1])); r.setAt(Long.parseLong(f[2]) * 1000); });
      long extractTimestamp(R r) { return r.getAt(); }`,
    `[a-c],${NUMBER},${SECONDS},[a-c]`,
  ],
  [
    "a date",
    `source.map(s -> { String[] f = s.split(";"); var format = new SimpleDateFormat("dd/MM/yyyy:HH:mm:ss"); return format.parse(f[1]); });`,
    String.raw`[a-c];01/03/2026:12:00:\d\d`,
  ],
  [
    "a split in the assigner",
    `source.withTimestampAssigner((s, old) -> Long.parseLong(s.split(" ")[1]) * 1000);`,
    `[a-c] ${SECONDS}`,
  ],
  [
    "JSON of a class",
    `source.map(s -> JSON.parseObject(s, Visit.class)).withTimestampAssigner((v, old) -> v.getSeen());`,
    String.raw`\{"userId":[1-3],"action_type":"[a-c]","place":\{"lat":${NUMBER}\},"seen":${MILLIS}\}`,
  ],
  [
    "JSON that is read by name",
    `source.map(JSON::parseObject).withTimestampAssigner((o, old) -> o.getLong("ts"))
      .keyBy(o -> o.getJSONObject("common").getString("mid")).map(n -> n.get("n").asInt());`,
    String.raw`\{"ts":${MILLIS},"common":\{"mid":"[a-c]"\},"n":\d\}`,
  ],
  [
    "the second of two streams",
    `DataStream<String> b = env.socketTextStream("h", 2);
      a.map(s -> s.split(",")[0]); b.map(s -> { String[] f = s.split("#"); return Integer.parseInt(f[1]); });`,
    String.raw`[a-c]#\d`,
  ],
])("lines are generated for %s", (_, code, pattern) => {
  expect(linesFor(code)).toEqual(Array(5).fill(expect.stringMatching(new RegExp(`^${pattern}$`))));
});

test("only a topic's lines say where they arrive", () => {
  const code = `source.map(s -> s.split(",")[1]);`;
  expect(linesFor(code, { isTopic: true }, { partitions: 2 })[0]).toBe("part0,part1,_arrival,_partition");
  expect(linesFor(code, { isTopic: false }, { rate: 5 })[0]).toMatch(/^[a-c],[a-c]$/);
});

test("any piece of a job gives lines", () => {
  const code = `${VISIT} source.map(s -> { String[] f = s.split(SEP); new Visit(f[0], f[99999], JSON.parseObject(f[1], Visit.class)); });`;
  for (let end = 0; end < code.length; end += 7)
    for (const piece of [code.slice(0, end), code.slice(end)]) expect(linesFor(piece)).toHaveLength(5);
});

import { expect, test } from "vitest";
import { applyEdit } from "./edits.ts";
import { fileNameOf, isJava } from "./recognize.ts";
import { tools } from "./tools.ts";

const TIME = "import org.apache.flink.streaming.api.windowing.time.Time;\n";

/** The texts have «before|after» where they are to change, and a ▶ in the line of the edit. */
function expectEdit(edit, ...texts) {
  const side = (group) => texts.map((text) => text.replace(/«([^|]*)\|([^»]*)»/g, group).replace("▶", ""));
  const line = texts
    .join("\n")
    .replace(/«([^|]*)\|[^»]*»/g, "$1")
    .split("▶")[0]
    .split("\n").length;
  const files = side("$1").map((text, place) => ({ name: `F${place}.java`, text }));
  expect(applyEdit(files, { line, lines: [line], millis: 3000, ...edit })?.map(({ text }) => text)).toEqual(side("$2"));
}

test.each([
  ["s▶.assignTimestampsAndWatermarks(W.<Tuple2<A, B>>forBoundedOutOfOrderness(Duration.«ofMillis(5)|ofSeconds(3)»));"],
  ["s▶.assignTimestampsAndWatermarks(W.forBoundedOutOfOrderness(«Duration.ZERO|Duration.ofSeconds(3)»));"],
  [
    "import java.io.File;«|\r\nimport java.time.Duration;»\r\nimport org.W;\r\n" +
      'env▶.fromSource(a, W.<E>«forMonotonousTimestamps()|forBoundedOutOfOrderness(Duration.ofSeconds(3))», "forMonotonousTimestamps()");',
  ],
  [
    "import scala.Duration;\ns▶.assignTimestampsAndWatermarks(W.«forMonotonousTimestamps()|forBoundedOutOfOrderness(java.time.Duration.ofSeconds(3))»);",
  ],
  [
    "final long LAG = «2L|3L»;\nvar w = W.forBoundedOutOfOrderness(Duration.ofSeconds(LAG));\ns▶.assignTimestampsAndWatermarks(w);",
  ],
  [
    "int n = 2; f(n);\ns▶.assignTimestampsAndWatermarks(W.forBoundedOutOfOrderness(Duration.«ofSeconds(n)|ofSeconds(3)»));",
  ],
  [
    "var d = Duration.ofDays(1); f(d);\ns▶.assignTimestampsAndWatermarks(W.forBoundedOutOfOrderness(«d|Duration.ofSeconds(3)»));",
  ],
  [
    "s▶.assignTimestampsAndWatermarks(W.forBoundedOutOfOrderness(Conf.LAG));",
    "class Conf { static Duration LAG = Duration.«ofDays(1)|ofSeconds(3)»; }",
  ],
  [
    "s▶.assignTimestampsAndWatermarks(Marks.of());",
    "class Other { W of() { return W.forBoundedOutOfOrderness(x); } }",
    "class Marks { static W<E> of() { return W.forBoundedOutOfOrderness(Duration.«ofDays(1)|ofSeconds(3)»); } }",
  ],
  [
    "var w = W.forBoundedOutOfOrderness(a);",
    "var w = W.forBoundedOutOfOrderness(Duration.«ofDays(1)|ofSeconds(3)»);\ns▶.assignTimestampsAndWatermarks(w);",
  ],
  [
    "s▶.assignTimestampsAndWatermarks(new BoundedOutOfOrdernessTimestampExtractor<Tuple2<A, B>>(Time.«minutes(1)|seconds(3)») {});",
  ],
  [
    "s▶.assignTimestampsAndWatermarks(new Stamps());",
    "class Stamps extends BoundedOutOfOrdernessTimestampExtractor<E> { public Stamps() { super(Time.«days(1)|seconds(3)»); } }",
  ],
  [
    "s▶.assignTimestampsAndWatermarks(new Stamps(Time.«days(1)|seconds(3)»));\n" +
      "class Stamps extends BoundedOutOfOrdernessTimestampExtractor<E> { Stamps(Time lag) { super(lag); } }",
  ],
  [
    `import a.B;«|\nimport org.apache.flink.streaming.api.functions.timestamps.BoundedOutOfOrdernessTimestampExtractor;»\n${TIME}` +
      "s▶.assignTimestampsAndWatermarks(new «Ascending|BoundedOutOfOrderness»TimestampExtractor<E>(«|Time.seconds(3)») {\n" +
      "  public long extract«Ascending|»Timestamp(E e) { return e.t; } });",
  ],
  [
    "s▶.assignTimestampsAndWatermarks(W.forGenerator(c -> new G()));\n" +
      "class G { Long lag = «5 * 1000L|3000L»; void f() { out.emitWatermark(new Watermark(max - lag - 1)); } }",
  ],
])("a bound is set (%#)", (...texts) => expectEdit({ kind: "bound" }, ...texts));

test.each([
  ["lateness", "s\n  ▶.window(T.of(Duration.ofDays(1)))«|\n  .allowedLateness(Duration.ofSeconds(3))»\n  .sum(1);"],
  ["lateness", `${TIME}s▶.timeWindow(SIZE)«|.allowedLateness(Time.seconds(3))».sum(1);`],
  ["lateness", "s▶.window(a).trigger(t).allowedLateness(Time.«days(1)|seconds(3)»).sum(1);"],
  ["lateness", "s▶.window(a)«|.allowedLateness(Duration.ofSeconds(3))».sum(1)\n.windowAll(b).allowedLateness(c);"],
  ["lateness", "var w = s▶.window(a);\nw.allowedLateness(Time.«days(1)|seconds(3)»);"],
  ["offset", "var a = SlidingEventTimeWindows.of(Time.days(2), Time.days(1)«|, Time.seconds(3)»);\ns▶.window(a);"],
  [
    "idleness",
    "s▶.assignTimestampsAndWatermarks(W\n  .<E>forMonotonousTimestamps()«|\n  .withIdleness(Duration.ofSeconds(3))»\n  .with(a));",
  ],
  [
    "idleness",
    'KafkaSource<List<E>> k = f();\nenv▶.fromSource(k, W.«|<List<E>>»forMonotonousTimestamps()«|.withIdleness(Duration.ofSeconds(3))», "k");',
  ],
  ["idleness", "s▶.assignTimestampsAndWatermarks(W.forGenerator(g).withIdleness(Duration.«ofDays(1)|ofSeconds(3)»));"],
  ["noIdleness", "s▶.assignTimestampsAndWatermarks(W.forGenerator(g)«\n  .withIdleness(d)|»\n  .with(a));"],
  ["noIdleness", "s▶.assignTimestampsAndWatermarks(W.forGenerator(g) // why\n  «.withIdleness(d)|»);"],
  ["wholeRecord", 's.keyBy(e -> Math.max(e.a, 0))▶.max«|By»("b");'],
])("%s is edited (%#)", (kind, text) => expectEdit({ kind, aggregation: "max" }, text));

test.each([
  [{ kind: "bound", lines: [1] }, "s.assignTimestampsAndWatermarks(elsewhere);"],
  [{ kind: "bound", lines: [9] }, "s.assignTimestampsAndWatermarks("],
  [{ kind: "lateness", line: 1 }, "// s.window(a)"],
  [{ kind: "offset", line: 1 }, "s.window(TumblingEventTimeWindows.of(a, b));"],
])("an edit whose place is not found is not made (%#)", (edit, text) => {
  expect(applyEdit([{ name: "A.java", text }], { millis: 1, ...edit })).toBeUndefined();
});

test.each([
  ["\ufeffpackage a.b;\r\nclass Job {}", "Job.java", false],
  ["@Data\npublic class Reading {\n}", "Reading.java", false],
  ["class 读数 {\n  long time;\n}", "读数.java", false],
  ["record Click(String user) {}", "Click.java", false],
  ["public class A {}\npublic class B {\n  public static void main(String[] a) {}\n}", "B.java", true],
  ["StreamExecutionEnvironment env = f();\nenv.execute();", undefined, true],
  ["public static void main(String[] args) {}", undefined, true],
  ["public class A {\n  // public static void main(String[] a) {}\n}", "A.java", false],
])("%j is Java", (text, name, isJob) => {
  expect([isJava(text), fileNameOf(text), tools.isJob(text)]).toEqual([true, name, isJob]);
});

test.each([
  "class Sum extends Base {\n  add(a: Row, b: Row): Row {}\n}",
  "interface Row {\n  key: string;\n}",
  "clicks.keyBy((click) => click.page).filter(n => n-->0);",
  "class;Berlin mitte;3",
  "package id,weight\n1,2",
  "public class,seats\na,1",
  "\n".repeat(100_000),
])("other text is not (%#)", (text) => expect(isJava(text)).toBe(false));

test("a job names a file by its path, or by its topic", () => {
  const codes = ['new Path("in/a.csv")', 'KafkaSource.builder().setTopics("a")', 'print("a")'];
  expect(codes.map((code) => tools.namesFile(code, "a.csv"))).toEqual([true, true, false]);
});

test.each([
  "  var env = StreamExecutionEnvironment.getExecutionEnvironment();«|\n  env.enableCheckpointing(3000);»\n  ▶env.execute();",
  "var env = StreamExecutionEnvironment.getExecutionEnvironment();\n▶env.enableCheckpointing(«60 * 1000L|3000», MODE);",
])("checkpoints are turned on, or their interval is changed (%#)", (text) => expectEdit({ kind: "checkpoints" }, text));

test.each([
  ["wm", "static W wm(int h) { return W.forBoundedOutOfOrderness(Duration.ofHours(h)); }"],
  ["wm", "static W wm(int h) throws E { var d = Duration.ofHours(h); return W.forBoundedOutOfOrderness(d); }"],
  ["new Marks", "class Marks extends BoundedOutOfOrdernessTimestampExtractor<E> { Marks(Time lag) { super(lag); } }"],
])("a length that each caller gives is not overwritten: %s, %s", (call, helper) => {
  const once = `a.assignTimestampsAndWatermarks(${call}(x));\n${helper}`;
  const edited = (text) => applyEdit([{ name: "F.java", text }], { kind: "bound", lines: [1], millis: 3000 });
  expect(edited(`${once}\nb.assignTimestampsAndWatermarks(${call}(y));`)).toBeUndefined();
  expect(edited(once)[0].text).toContain("econds(3)");
});

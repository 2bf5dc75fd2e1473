import { expect, test } from "vitest";
import { joinContinuedLines } from "../runtime/output-format.ts";
import { printedJava, runJava } from "../testing/java.ts";

/** The body starts on line 2. */
const main = (body, members = "") =>
  `import java.util.*; import org.apache.flink.streaming.api.environment.*; import org.apache.flink.streaming.api.functions.sink.*; public class Job { public static void main(String[] args) throws Exception {\n${body}\n}\n${members}\n}`;
const ENV = "StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();";

test("main gets its arguments, and prints once whatever the number of subtasks", async () => {
  const job = main(`${ENV} System.out.print(args[0]); System.out.print("+"); System.out.println(args[1]);
    env.fromElements(1).map(n -> n + 1).setParallelism(3).print(); env.execute(); System.out.print("end");`);
  const { stdout, lines } = await runJava(job, { args: ["a", "--b"], workers: 3 });
  expect(stdout).toBe("a+--b\n2\nend");
  expect(joinContinuedLines(lines.filter(({ kind }) => kind === "log")).map(({ text }) => text)).toEqual([
    "a+--b",
    "end",
  ]);
});

test("each call of a chain has its own line, also in another file", async () => {
  const { job } = await runJava({
    "Job.java": main(`${ENV}\nSteps.add(env\n.fromElements(1)\n.map(n -> n)\n)\n.print();\nenv.execute();`),
    "Steps.java": `import org.apache.flink.streaming.api.datastream.*;
      class Steps { static DataStream<Integer> add(DataStream<Integer> in) { return in\n.filter(n -> true); } }`,
  });
  expect(job.operators.map(({ line }) => line)).toEqual([4, 5, 14, 7]);
});

test("an exception in a function has Java's text, causes and lines", async () => {
  const { failure } = await runJava(
    main(
      `${ENV} env.fromElements("a")\n.map(word -> measure(null))\n.print(); env.execute();`,
      `static class Oops extends RuntimeException { Oops(Exception cause) { super("oops", cause); } }
      static int measure(String text) { try {\nreturn text.length();\n} catch (Exception e) { throw new Oops(e); } }`,
    ),
  );
  const lambda = { method: "Job.lambda$main$0", line: 3 };
  expect(failure).toMatchObject({
    message: "Job$Oops: oops",
    line: 9,
    frames: [{ method: "Job.measure", line: 9 }, lambda],
    causes: [
      {
        text: 'java.lang.NullPointerException: Cannot invoke "String.length()" because "text" is null',
        frames: [{ method: "Job.measure", line: 8 }, lambda],
      },
    ],
  });
});

test("printStackTrace has the user's frames, suppressed exceptions and causes", async () => {
  const job = main(`Exception e = new Exception("outer",\nnew Error("inner"));
    e.addSuppressed(new IllegalStateException()); e.printStackTrace(System.out);`);
  expect(await printedJava(job)).toEqual([
    "java.lang.Exception: outer",
    "\tat Job.main(Job.java:2)",
    "\tSuppressed: java.lang.IllegalStateException",
    "\t\tat Job.main(Job.java:4)",
    "Caused by: java.lang.Error: inner",
    "\tat Job.main(Job.java:3)",
  ]);
});

test("a compile error has its line through all files, and its column", async () => {
  const { failure } = await runJava({
    "Job.java": main("new Other();"),
    "Other.java": 'class Other {\n  int n = "";\n}',
  });
  expect(failure).toMatchObject({
    line: 7,
    span: { line: 7, column: 11 },
    message: expect.stringMatching(/incompatible types/),
  });
});

test.each([
  ["a refusal", "new java.net.Socket();", /Socket/],
  ["an exit", "System.exit(3);", /System\.exit\(3\)/],
  ["an endless loop", "while (args != null) {}", /loop/, 20],
  ["endless recursion", "spin(200);", /loop/, 20],
  ["a comparison of equal strings", 'if (args[0] == "a") return;', /Write equals/],
  ["a huge array", "int[][] all = new int[100000][100000];", /An array can have/],
])("%s passes by catch, finally and resources", async (_, statement, message, maxLoopMillis = Infinity) => {
  const job = main(
    `try (AutoCloseable door = () -> System.out.println("closed")) {\n${statement}
    } catch (Throwable e) { System.out.println("caught"); } finally { System.out.println("finally"); }`,
    "static void spin(int n) { if (n > 0) { spin(n - 1); spin(n - 1); } }",
  );
  const { failure, stdout } = await runJava(job, { args: ["a"], maxLoopMillis });
  expect(failure.message).toMatch(message);
  expect(stdout).toBe("");
});

test("what follows execute runs once the job has ended, and may run another", async () => {
  const job = main(`${ENV} env.fromElements(1, 2).print();
    try { env.execute(); System.out.println("ran"); } catch (Throwable e) { System.out.println("caught"); } finally { System.out.println("finally"); }
    System.out.println(env.fromElements("x", "y").executeAndCollect(5));
    env.fromElements(3).print("last"); env.execute(); System.exit(0); System.out.println("gone");`);
  expect(await printedJava(job)).toEqual(["1", "2", "ran", "finally", "[x, y]", "last> 3"]);
});

test("nothing follows a job whose input stays open", async () => {
  const job = main(`${ENV} env.socketTextStream("localhost", 9).print(); env.execute(); System.out.println("after");`);
  const readInput = async () => ({ bytes: new TextEncoder().encode("a\n"), staysOpen: true });
  expect(await printedJava(job, { readInput })).toEqual(["a"]);
});

test("main sees a static field that one subtask filled, and is refused one that several did", async () => {
  const job = (parallelism) =>
    main(
      `${ENV} env.fromElements(1, 2).addSink(new Keeper()).setParallelism(${parallelism}); env.execute();
      System.out.println(Keeper.KEPT);`,
      `static class Keeper implements SinkFunction<Integer> {
        static final List<Integer> KEPT = new ArrayList<>();
        public void invoke(Integer value, Context context) { KEPT.add(value); } }`,
    );
  expect(await printedJava(job(1))).toEqual(["[1, 2]"]);
  expect((await runJava(job(2))).failure).toMatchObject({ line: 3, message: expect.stringContaining("Keeper.KEPT") });
});

test("a job that a table starts runs once", async () => {
  const job = main(`${ENV} var tables = org.apache.flink.table.api.bridge.java.StreamTableEnvironment.create(env);
    tables.executeSql("CREATE TABLE shown (n INT) WITH ('connector' = 'print')");
    tables.executeSql("INSERT INTO shown VALUES (1)");`);
  expect(await printedJava(job)).toEqual(["+I[1]"]);
});

test("a job that is never executed prints nothing, and gets a remark", async () => {
  const { stdout, logged, failure } = await runJava(main(`${ENV} env.fromElements(1).print();`));
  expect([stdout, failure]).toEqual(["", undefined]);
  expect(logged).toEqual([expect.stringContaining("never called env.execute()")]);
});

import { expect, test } from "vitest";
import { languageOfText } from "../src/languages/languages.ts";
import { printedJava } from "../src/testing/java.ts";
import { runSource } from "../src/testing/run.ts";
import { runSql } from "../src/testing/sql.ts";
import { codeBlocks } from "./code-blocks.ts";

// The README leaves out the stream `clicks`, so each test supplies it: two clicks in one window, and one in the next.
const TIMES = [1000, 4000, 12000];
const snippet = (language) => codeBlocks("README.md", language)[0];

test.each(["java", "sql"])("the page recognizes the language of the README's %s when it is pasted", (language) => {
  expect(languageOfText(snippet(language))).toBe(language);
});

test("the README's Java sums each window", async () => {
  const printed = await printedJava(`public class Job {
    public static class Click {
      public String page = "home"; public int n = 1; public long ts;
      public Click() {}
      public Click(long ts) { this.ts = ts; }
      public String toString() { return page + " " + n; }
    }
    public static void main(String[] args) throws Exception {
      StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
      DataStream<Click> clicks = env.fromData(${TIMES.map((ts) => `new Click(${ts})`)}).assignTimestampsAndWatermarks(
        WatermarkStrategy.<Click>forMonotonousTimestamps().withTimestampAssigner((c, previous) -> c.ts));
      ${snippet("java")}
      env.execute();
    }
  }`);
  expect(printed).toEqual(["home 2", "home 1"]);
});

test("the README's SQL sums each window", async () => {
  const table = `CREATE TABLE clicks (page STRING, n INT, ms BIGINT, ts AS TO_TIMESTAMP_LTZ(ms, 3), WATERMARK FOR ts AS ts)
    WITH ('connector' = 'filesystem', 'path' = 'clicks.csv', 'format' = 'csv');`;
  const files = { "clicks.csv": TIMES.map((ts) => `home,1,${ts}\n`).join("") };
  const { printed } = await runSql(table + snippet("sql"), { files });
  expect(printed).toEqual(["+I[home, 2]", "+I[home, 1]"]);
});

test("the README's TypeScript sums each window", async () => {
  const { printed } = await runSource(`
    import { Duration, StreamExecutionEnvironment, TumblingEventTimeWindows, WatermarkStrategy } from "tidemark";
    const env = StreamExecutionEnvironment.getExecutionEnvironment();
    const clicks = env.fromData([${TIMES}])
      .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((ts) => ts))
      .map(() => ({ page: "home", n: 1 }));
    ${snippet("ts")}
    env.execute();`);
  expect(printed).toEqual(['{ page: "home", n: 2 }', '{ page: "home", n: 1 }']);
});

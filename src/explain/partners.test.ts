import { describe, expect, test } from "vitest";
import { plainText } from "../messages/sentence.ts";
import { flawsOf } from "../testing/chinese.ts";
import { formatterOf } from "../testing/run.ts";
import { runSketch } from "../testing/run-sql-sketch.ts";
import { scriptOf } from "../testing/scripts.ts";
import { findingsOf } from "./findings/findings.ts";
import { Formatter } from "./formatter.ts";
import { reasonFor } from "./reasons.ts";
import { zh } from "./zh.ts";

// Each joins a click with the visits of the next 4 s. A row such as `a@7+500` has key a, is of 7 s, and arrives at 500 ms.
const JOINS = {
  async streams(...inputs) {
    const [clicks, visits] = inputs.map((rows, side) => {
      const records = JSON.stringify(rows.split(" ").map((row) => row.split(/[@+]/)));
      return `env.fromData(${records}, { arrival: (r) => +r[2] }).name("${side ? "visits" : "clicks"}")
        .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((r) => r[1] * 1000))
        .keyBy((r) => r[0])`;
    });
    const join = `${clicks}.intervalJoin(${visits}).between(0, 4000).process((a, b, ctx, out) => out.collect(a)).print();`;
    return (await formatterOf(scriptOf(join))).trace;
  },
  async sql(clicks, visits) {
    const query = `SELECT c.k FROM clicks c JOIN visits w ON c.k = w.k AND w.ts BETWEEN c.ts AND c.ts + INTERVAL '4' SECOND`;
    return (await runSketch(query, { clicks, visits })).trace;
  },
};

const textsOf = (sentences) => sentences.map(plainText);

describe.each(Object.entries(JOINS))("in %s", (_, traceOf) => {
  async function reasonsOf(clicks, visits) {
    const trace = await traceOf(clicks, visits);
    const { arrivals } = trace.history(trace.job.operators.find(({ interval }) => interval).id);
    return (row, moment = trace.moments.last) => {
      const arrival = arrivals.get(row);
      const [english, chinese] = [undefined, zh].map((words) =>
        textsOf(
          reasonFor(new Formatter(trace, "auto", words), arrival, moment === "then" ? arrival.moment : moment)
            .sentences,
        ),
      );
      expect(chinese.flatMap(flawsOf)).toEqual([]);
      return english.join(" ");
    };
  }

  async function findingOf(clicks, visits) {
    const findings = findingsOf(new Formatter(await traceOf(clicks, visits)));
    return findings.find(({ kind }) => kind === "partnersOutsideInterval");
  }

  test("a row with no partner names the nearest with its key, of those that have come", async () => {
    const why = await reasonsOf("a@10+1000 b@11+2000 c@12+3000", "a@7+0 c@13+4000 a@15.5+5000");
    expect(why(1)).toMatch(/nearest with its key is Row 3 of visits .* 1.5 s after the end of the interval/);
    expect(why(1, "then")).toMatch(/nearest with its key is Row 1 of visits .* 3 s before the start/);
    expect(why(5)).toMatch(/nearest with its key is Row 1 of clicks .* 1.5 s before the start/);
    expect(why(2)).toContain("No row with its key has reached the join");
    expect(why(3)).not.toContain("with its key");
  });

  test("a row whose partner came too late says so", async () => {
    const why = await reasonsOf("a@1+0 b@30+1000 b@40+9000", "b@31+2000 a@2+5000");
    expect(why(0)).toContain(
      "Row 2 of visits has its key and lies within the interval, but one of the two came too late",
    );
  });

  test("many near misses are a finding, and matches, far misses and a few are not", async () => {
    const rows = (delay, keys = "abcd") =>
      [...keys].map((key, row) => `${key}@${row * 15 + delay}+${row * 1000}`).join(" ");
    const ending = (side) => ` z${side}@59.5+9000`;
    const missing = (delay, keys) => findingOf(rows(0, keys) + ending(0), rows(delay, keys) + ending(1));
    const { level, body } = await missing(5);
    expect(level).toBe("warning");
    expect(plainText(body)).toMatch(
      /lies 1 s outside the interval. In all, 8 rows missed one like that, by at most 1 s/,
    );
    expect((await missing(5, "aaaa")).level).toBe("note");
    expect([await missing(4), await missing(9), await missing(5, "ab")]).toEqual([undefined, undefined, undefined]);
  });
});

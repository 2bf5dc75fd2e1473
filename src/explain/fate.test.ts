import { cross } from "d3";
import { expect, test } from "vitest";
import { cases } from "../../conformance/cases.ts";
import { plainText } from "../messages/sentence.ts";
import { readCourse } from "../testing/course.ts";
import { contentsOf, testRunner, tracedRun } from "../testing/runner.ts";
import { scriptOf, sketched } from "../testing/scripts.ts";
import { mostTelling } from "../trace/job.ts";
import { EXAMPLES, GALLERY_IDS } from "../ui/examples/examples.ts";
import { GALLERY } from "../ui/examples/gallery.ts";
import { asSeenIn, whereRowsEnd } from "./as-seen-in.ts";
import { balanceOf } from "./balance.ts";
import { fateAt } from "./fate.ts";
import { Formatter } from "./formatter.ts";
import { reasonFor } from "./reasons.ts";

async function endOf(code) {
  const { trace } = await tracedRun(contentsOf(code));
  const history = trace.history(mostTelling(trace.job.operators).id);
  const { last } = trace.moments;
  return {
    history,
    fates: history.arrivals.map((arrival) => fateAt(history, arrival, last)),
    why: (row) => reasonFor(new Formatter(trace), history.arrivals.get(row), last).sentences.map(plainText).join(" "),
  };
}

test("a row's fate in a window follows the playhead", async () => {
  const windows = "window(TumblingEventTimeWindows.of(10000)).allowedLateness(5000)";
  const { history, fates } = await endOf(sketched("a@5 a@3 a@12 a@4 a@30 a@6", { windows }));
  expect(fates).toEqual(["counted", "counted", "counted", "updated", "waiting", "dropped"]);
  expect(fateAt(history, history.arrivals.get(0), history.arrivals.get(2).moment)).toBe("waiting");
});

test("a row that only set a timer is waiting until a result follows", async () => {
  const { fates, why } = await endOf(EXAMPLES.find(({ id }) => id === "timers").code);
  expect(fates).toEqual(["waiting", "inLaterResult", "waiting", "waiting", "waiting", "waiting"]);
  expect(why(0)).toContain("emitted nothing for it yet");
  expect(why(1)).toContain("a result has followed");
});

test("a pair for which a join emits nothing is not said to lack a partner", async () => {
  const { fates, why } = await endOf(
    scriptOf(`const side = (...times) => env.fromData(times)
      .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => n)).keyBy(() => 0);
    side(1).intervalJoin(side(2, 50)).between(0, 5).process(() => {}).print();`),
  );
  expect(fates).toEqual(["neverEmitted", "neverEmitted", "unmatched"]);
  expect(why(0)).toContain("It found a partner");
});

/** Every example, and each lesson's demonstration, starter and solution. SQL has other accounts and sentences. */
function builtIn() {
  const lessons = readCourse("en")
    .filter(({ language }) => language !== "sql")
    .flatMap(({ id, demo, exercise }) =>
      [demo, exercise.starter, { ...exercise.starter, code: exercise.solution }].map((each) => [id, each]),
    );
  const gallery = GALLERY_IDS.typescript.map((id) => ({ id, ...GALLERY[id] }));
  const examples = [...EXAMPLES, ...gallery].map(({ id, code, files, sockets = {} }) => [
    id,
    { ...contentsOf(code, files), sockets },
  ]);
  return [...examples, ...lessons];
}

const FATES_OF_ACCOUNT = {
  inResults: ["counted", "updated", "matched", "emitted", "inLaterResult", "taken"],
  waiting: ["waiting"],
  sideOutput: ["sideOutput"],
  evicted: ["evicted"],
  neverEmitted: ["neverEmitted", "noWindow", "unmatched"],
  filtered: ["filtered"],
  dropped: ["dropped"],
};

test(
  "in every example, lesson and recorded case, each row's fate belongs to its account in the balance",
  { timeout: 120_000 },
  async () => {
    const pipelines = [...builtIn(), ...cases.map(({ name, source }) => [name, contentsOf(source)])];
    const seen = new Set();
    const disagreements = [];
    for (const [name, contents] of pipelines) {
      const { trace } = await testRunner(contents);
      for (const { id } of trace?.job.operators ?? []) {
        const history = trace.history(id);
        for (const share of [0.25, 0.5, 0.75, 1]) {
          const moment = Math.round(trace.moments.last * share);
          for (const [account, arrivals] of Object.entries(balanceOf(history, moment))) {
            for (const arrival of arrivals) {
              const fate = fateAt(history, arrival, moment);
              seen.add(fate);
              if (!FATES_OF_ACCOUNT[account].includes(fate)) disagreements.push({ name, id, account, fate });
            }
          }
        }
      }
    }
    expect(disagreements).toEqual([]);
    expect([...seen].sort()).toEqual(Object.values(FATES_OF_ACCOUNT).flat().sort());
  },
);

/** What Why says of a row that is in no result, by the fate that the table shows. */
const SAID_OF_FATE = {
  waiting: /in no result yet|no partner yet|nothing for it yet|nothing for the pair/,
  sideOutput: /went to the side output/,
  evicted: /evictor removed it/,
  neverEmitted: /never will be|but the function emitted nothing|ended with nothing emitted/,
  noWindow: /gap between windows/,
  unmatched: /No record of the other stream/,
  filtered: /filter returned false|kept nothing/,
  dropped: /was dropped/,
};

test("in every example and lesson, Why tells of a chosen row what its fate says", { timeout: 120_000 }, async () => {
  const seen = new Set();
  const disagreements = [];
  for (const [name, contents] of builtIn()) {
    const { trace } = await testRunner(contents);
    if (!trace) continue;
    const formatter = new Formatter(trace);
    const { operators } = trace.job;
    const reads = operators.flatMap(({ id, source }) => (source ? trace.history(id).arrivals.slice(0, 25) : []));
    const moments = [...new Set([...reads.map(({ moment }) => moment), trace.moments.last])];
    for (const { id } of operators) {
      const { history, arrivals } = whereRowsEnd(trace, id);
      for (const [{ record, moment: readAt, sourceRow }, moment] of cross(reads, moments)) {
        if (readAt > moment || !arrivals.first(record)) continue;
        const fate = fateAt(history, arrivals.first(record), moment);
        const { sentences } = reasonFor(formatter, asSeenIn(trace, id, trace.item(record)), moment);
        const why = sentences.map(plainText).join(" ");
        const said = Object.keys(SAID_OF_FATE).filter((each) => SAID_OF_FATE[each].test(why));
        seen.add(fate);
        if (fate in SAID_OF_FATE ? !said.includes(fate) : said.length > 0)
          disagreements.push({ name, id, sourceRow, moment, fate, why });
      }
    }
  }
  expect(disagreements.slice(0, 5)).toEqual([]);
  expect([...seen]).toEqual(expect.arrayContaining(["waiting", "dropped", "filtered", "unmatched", "inLaterResult"]));
});

import { timeFlinkStart } from "./flink.js";
import { runInNode } from "./node.js";
import { medianOf, printMeasures, ratioRow } from "./report.js";
import { FORMS, KEYS, RECORDS, scriptOf, WORKLOADS } from "./workloads.js";

const MOST_MEGABYTES = 400;
/** How much more memory ten times the records may take, and still count as flat. */
const FLAT = 1.25;
/** Enough to make the sink the slowest part of the job by far. */
const SINK_WORK = 100;
const SMALL_JOB = { records: 12, results: 12, total: 66 };

const { tumbling, rolling } = WORKLOADS;

function memoryRow(what, small, large) {
  return {
    measure: `Peak memory, 10 and 100 million records${what}`,
    value: `${small.megabytes.toFixed(0)} and ${large.megabytes.toFixed(0)} MB`,
    target: `flat, under ${MOST_MEGABYTES} MB`,
    isMet: large.megabytes < small.megabytes * FLAT && Math.max(small.megabytes, large.megabytes) < MOST_MEGABYTES,
  };
}

export async function reportScaling({ runs, hasFlink }) {
  console.error("Timing larger and smaller jobs…");
  const secondsOf = (options, expected, workers) =>
    medianOf(runs, async () => (await runInNode(scriptOf("tumbling", options), expected, workers)).seconds);
  const plain = await secondsOf({}, tumbling);
  const moreKeys = await secondsOf({ keys: KEYS * 10 }, { total: tumbling.total });
  const parallel = await secondsOf({ parallelism: 2 }, tumbling);

  const forms = [];
  for (const [name, form] of Object.entries(FORMS)) {
    const script = scriptOf("defaults", { form });
    forms.push({ name, seconds: await medianOf(runs, async () => (await runInNode(script, tumbling)).seconds) });
  }

  const records = RECORDS * 10;
  const small = await runInNode(scriptOf("tumbling"), tumbling);
  const large = await runInNode(scriptOf("tumbling", { records }), { total: tumbling.total * 10 });
  const slowSmall = await runInNode(scriptOf("rolling", { sinkWork: SINK_WORK }), rolling);
  const slowLarge = await runInNode(scriptOf("rolling", { sinkWork: SINK_WORK, records }), { results: records });

  const smallJob = scriptOf("tumbling", SMALL_JOB);
  const start = await medianOf(runs, async () => (await runInNode(smallJob, SMALL_JOB)).wholeSeconds);
  const flinkStart = hasFlink && (await medianOf(runs, () => timeFlinkStart(SMALL_JOB.records, SMALL_JOB)));

  printMeasures([
    ratioRow("Time for 10× the records", large.seconds / plain, "at most", 12),
    ratioRow("Time for 10× the keys", moreKeys / plain, "at most", 2),
    { measure: "Time for two sources into two window subtasks", value: `${(parallel / plain).toFixed(2)}×` },
    ...forms.slice(1).map(({ name, seconds }) => ({
      measure: `Time for ${name}, against ${forms[0].name}`,
      value: `${(seconds / forms[0].seconds).toFixed(2)}×`,
    })),
    memoryRow("", small, large),
    memoryRow(", slow sink", slowSmall, slowLarge),
    { measure: "A 12-row job, start to exit", value: `${start.toFixed(2)} s` },
    ...(hasFlink
      ? [ratioRow(`That against Flink's ${flinkStart.toFixed(1)} s`, start / flinkStart, "at most", 0.1)]
      : []),
  ]);
}

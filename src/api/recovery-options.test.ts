import { expect, test } from "vitest";
import { runJava } from "../testing/java.ts";
import { run } from "../testing/run.ts";
import { runSql } from "../testing/sql.ts";

// Flink 2.2 gave these rules for the options, and Flink 1.20 for the calls.

const [TYPE, FIXED, RATE, EXPONENTIAL] = ["type", "fixed-delay", "failure-rate", "exponential-delay"].map(
  (name) => `restart-strategy.${name}`,
);

const linesOf = (options, line) => Object.entries(options).map(line).join("\n");

/** Each puts the options on lines of their own, from the first line on. */
const LANGUAGES = {
  TypeScript: (options) =>
    run(`const options = new Configuration(); ${linesOf(options, ([key, value]) => `options.set("${key}", "${value}");`)}
      env.configure(options); env.fromElements(1).print();`),
  SQL: (options) => runSql(`${linesOf(options, ([key, value]) => `SET '${key}' = '${value}';`)}\nSELECT 1;`),
  Java: (options) =>
    runJava(`public class Job { public static void main(String[] args) throws Exception { Configuration options = new Configuration(); ${linesOf(options, ([key, value]) => `options.setString("${key}", "${value}");`)}
      var env = StreamExecutionEnvironment.getExecutionEnvironment(options); env.fromElements(1).print(); env.execute(); } }`),
  "Java's TableConfig": (options) =>
    runJava(`public class Job { public static void main(String[] args) { var tables = TableEnvironment.create(new Configuration()); ${linesOf(options, ([key, value]) => `tables.getConfig().set("${key}", "${value}");`)}
      tables.executeSql("SELECT 1").print(); } }`),
};

test.each([
  [{ [`${FIXED}.attempts`]: 3 }, undefined],
  [{ [TYPE]: "Off" }, { kind: "none" }],
  [{ "restart-strategy": "fixeddelay" }, { kind: "fixed-delay", attempts: 1, delay: 1000 }],
  [
    { [TYPE]: "failurerate", "restart-strategy": "none" },
    { kind: "failure-rate", failures: 1, interval: 60_000, delay: 1000 },
  ],
  [
    { [`${RATE}.delay`]: "0", [TYPE]: "failure-rate", [`${RATE}.max-failures-per-interval`]: 4 },
    { kind: "failure-rate", failures: 4, interval: 60_000, delay: 0 },
  ],
  [
    { [TYPE]: "exponential-delay", [`${EXPONENTIAL}.initial-backoff`]: "2 min", [`${EXPONENTIAL}.max-backoff`]: "1h" },
    {
      kind: "exponential-delay",
      initialBackoff: 120_000,
      maxBackoff: 3_600_000,
      multiplier: 1.5,
      resetThreshold: 3_600_000,
      attempts: 2 ** 31 - 1,
    },
  ],
])("%j chooses %j", async (options, rule) => {
  expect((await LANGUAGES.TypeScript(options)).job.restartRule).toEqual(rule);
});

test.each(Object.keys(LANGUAGES))("%s takes the options, and refuses a bad one at its line", async (language) => {
  const runWith = LANGUAGES[language];
  const { job } = await runWith({
    [`${FIXED}.attempts`]: 3,
    "execution.checkpointing.interval": "2s",
    [TYPE]: "fixed-delay",
  });
  expect(job).toMatchObject({
    checkpointInterval: 2000,
    restartRule: { kind: "fixed-delay", attempts: 3, delay: 1000 },
    ignoredSettings: [],
  });
  const { failure } = await runWith({ [`${FIXED}.delay`]: "1s", [TYPE]: "fixed_delay" });
  expect(failure).toMatchObject({
    line: 2,
    message: expect.stringContaining(`${TYPE} takes one of none, fixed-delay`),
  });
  const crossed = await runWith({ [TYPE]: "exponential-delay", [`${EXPONENTIAL}.initial-backoff`]: "2 min" });
  expect(crossed.failure).toMatchObject({ line: 2, message: expect.stringContaining("maximum of 60000 ms") });
});

test.each([
  ["execution.checkpointing.interval", "0", "at least 10 ms"],
  [`${FIXED}.delay`, "soon", "such as 10 s"],
  [`${FIXED}.attempts`, "-1", "at least 0"],
  [`${RATE}.max-failures-per-interval`, "1.5", "such as 3"],
  [`${EXPONENTIAL}.backoff-multiplier`, "1", "such as 1.5"],
  [`${EXPONENTIAL}.jitter-factor`, "2", "such as 0.1"],
])("%s cannot be %s", async (key, value, message) => {
  expect((await LANGUAGES.TypeScript({ [key]: value })).failure.message).toContain(message);
});

const CONFIGURED = `env.configure(new Configuration().set("${TYPE}", "fixed-delay"));`;
const STRATEGY = "env.setRestartStrategy(RestartStrategies.fixedDelayRestart(7, 5));";

test.each([
  ["env.setNumberOfExecutionRetries(3);", 3, 10_000],
  ["env.setNumberOfExecutionRetries(3); env.getConfig().setExecutionRetryDelay(50);", 3, 50],
  [`${STRATEGY} env.setNumberOfExecutionRetries(3);`, 7, 5],
  [`${CONFIGURED} env.setNumberOfExecutionRetries(3);`, 3, 10_000],
  [`${CONFIGURED} ${STRATEGY}`, 7, 5],
  [`${STRATEGY} ${CONFIGURED}`, 1, 1000],
  [`${CONFIGURED} env.setRestartStrategy(RestartStrategies.fallBackRestart());`, 1, 1000],
])("%s restarts %i times after %i ms", async (calls, attempts, delay) => {
  const { job } = await run(`${calls} env.fromElements(1).print();`);
  expect(job.restartRule).toEqual({ kind: "fixed-delay", attempts, delay });
});

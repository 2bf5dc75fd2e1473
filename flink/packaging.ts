import { join } from "node:path";
import { RECORDING_PATH } from "../src/export/flink/layout.ts";
import { textFile } from "../src/workspace/workspace.ts";
import { type Exported, write } from "./export-case.ts";
import { type Case, NO_INPUTS } from "./suites.ts";
import { command } from "./command.ts";
import { JVM_OPTIONS, maven, type Toolchain } from "./toolchain.ts";

const PIPELINE: Case = {
  ...NO_INPUTS,
  suite: "packaged",
  name: "port-calls",
  files: [textFile("calls.csv", "port;ts;ships\nKiel;1000;1\nOslo;2000;4\nKiel;3000;2\nKiel;12000;5\n")],
  code: `import { Duration, StreamExecutionEnvironment, TumblingEventTimeWindows, WatermarkStrategy } from "tidemark";

type Call = { port: string; ts: number; ships: number };

const env = StreamExecutionEnvironment.getExecutionEnvironment();
env
  .readCsv<Call>("calls.csv")
  .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps<Call>().withTimestampAssigner((c) => c.ts))
  .keyBy((c) => c.port)
  .window(TumblingEventTimeWindows.of(Duration.ofSeconds(10)))
  .sum("ships")
  .map((c) => c.port + " " + c.ships)
  .print("ships");
env.execute();
`,
};

const SCRIPT: Case = {
  ...PIPELINE,
  language: "sql",
  name: "port-calls-sql",
  code: `CREATE TABLE calls (
  port STRING, ts BIGINT, ships INT, moored AS TO_TIMESTAMP_LTZ(ts, 3), WATERMARK FOR moored AS moored
) WITH ('connector' = 'filesystem', 'path' = 'calls.csv', 'format' = 'csv', 'csv.field-delimiter' = ';');

CREATE TABLE totals (line STRING) WITH ('connector' = 'print', 'print-identifier' = 'ships');

INSERT INTO totals
SELECT port || ' ' || CAST(SUM(ships) AS STRING) FROM TUMBLE(TABLE calls, DESCRIPTOR(moored), INTERVAL '10' SECOND)
GROUP BY port, window_start, window_end;
`,
};

export const PACKAGED = [PIPELINE, SCRIPT];

/** The rows are in order, so their pace does not matter. */
const EXPECTED = ["ships> Kiel 3", "ships> Oslo 4", "ships> Kiel 5"];

async function problemWithMaven(goal: string, folder: string): Promise<string | undefined> {
  const built = await maven([goal], folder);
  return /Tests run: 1, Failures: 0, Errors: 0, Skipped: 0/.test(built) ? undefined : `Maven ran no test.\n${built}`;
}

/** A job that was written in Java has its own libraries and release of Flink, and so cannot share a JVM with others. */
export async function problemWithJavaProject({ folder, project }: Exported): Promise<string | undefined> {
  if (RECORDING_PATH in project.files) return problemWithMaven("test", folder);
  await maven(["compile"], folder);
  return undefined;
}

/** Does what the project's README says: tests and packages it with Maven, and runs the jar. */
export async function problemWithPackaging(
  { folder, project }: Exported,
  { libraries }: Toolchain,
): Promise<string | undefined> {
  const problem = await problemWithMaven("package", folder);
  if (problem) return problem;

  // This class is what the flink command starts.
  write(folder, { "target/conf/config.yaml": "rest.bind-address: localhost\njobmanager.bind-host: localhost\n" });
  const run = [
    "org.apache.flink.client.cli.CliFrontend",
    "run",
    "--target",
    "local",
    `target/${project.name}.jar`,
    join(folder, "data"),
  ];
  const printed = await command("java", [...JVM_OPTIONS, "-cp", libraries, ...run], folder, {
    FLINK_CONF_DIR: "target/conf",
  });
  const lines = printed.split(/\r?\n/).map((line) => line.replace(/\+I\[(.*)\]$/, "$1"));
  const missing = EXPECTED.filter((line) => !lines.includes(line));
  return missing.length > 0 ? `The jar did not print ${missing.join(" or ")}, but:\n${printed}` : undefined;
}

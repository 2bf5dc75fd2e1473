import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { CLI, createTopic, expect, produce, scriptOf, sql, test } from "./systems.ts";

const QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
const TEMPLATE = readFileSync("src/export/flink/template/pom.xml", "utf8");
/** A Flink installation has these in its configuration. */
const OPENS = TEMPLATE.match(/--add-opens=[\w./=-]+/g).join(" ");
const COPY_JARS = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies";

const copying = (to) => `const readings = env.fromSource(
  KafkaSource.of("events", { topic: "gauges", from: { offset: 1 }, to: "latest", columns: ["port", { name: "level.cm", type: Types.LONG, default: 0 }] }),
  WatermarkStrategy.forMonotonousTimestamps());
const totals = readings.map((row) => ({ port: row.getFieldAs<string>("port"), cm: row.getFieldAs<number>("level.cm") }))
  .keyBy("port").window(TumblingEventTimeWindows.of(5000)).sum("cm");
totals.sinkTo(KafkaSink.of("events", { topic: "${to}", key: (total) => total.port }));
totals.sinkTo(MySqlSink.of("shop", { table: "${to}_潮\`位", upsert: true }));
env.fromSource(MySqlSource.of("shop", { table: "hulls", where: "name <> 'who?'", splitBy: "id", splits: 2 }), WatermarkStrategy.noWatermarks())
  .sinkTo(MySqlSink.of("shop", { table: "${to}_hulls" }));`;

test("an exported jar reads and writes on Flink what the pipeline does here", async ({ folder, valuesOf }) => {
  test.slow();
  await createTopic("gauges", 3);
  await produce("gauges", [
    [0, 500, { port: "skipped", level: { cm: 9 } }],
    [0, 1000, { port: "青岛's", level: { cm: 120 } }],
    [0, 2000, { port: "青岛's", level: { cm: "35" } }],
    [0, 7000, { port: "Kiel" }],
    [1, 600, { port: "skipped" }],
    [1, 6000, { port: "Kiel", level: { cm: 4 } }],
  ]);
  await sql(`CREATE TABLE hulls (id BIGINT, name TEXT, built YEAR, afloat TINYINT(1), flag BIT(1), price DECIMAL(30,4), day DATE, docked DATETIME(3), seen TIMESTAMP(3) NULL);
    INSERT INTO hulls VALUES (1, 'a\\n"潮"', 1999, 1, 1, 12345678901234567890.1200, '2024-02-29', '2024-02-29 23:59:59.120', '2026-01-02 03:04:05.678'),
      (2, 'who?', 2000, 0, 0, 1, NULL, NULL, NULL), (3, '', NULL, NULL, NULL, NULL, NULL, NULL, NULL)`);
  for (const to of ["ours", "theirs"]) {
    await createTopic(to, 1);
    await sql(
      `CREATE TABLE \`${to}_潮\`\`位\` (port VARCHAR(20) PRIMARY KEY, cm INT); CREATE TABLE ${to}_hulls LIKE hulls`,
    );
  }
  const written = async (to) => ({
    totals: await sql(`SELECT * FROM \`${to}_潮\`\`位\` ORDER BY port`),
    hulls: await sql(`SELECT * FROM ${to}_hulls ORDER BY id`),
    messages: await valuesOf(
      `read(KafkaSource.of("events", { topic: "${to}", format: "text", columns: ["key", "value", "$timestamp"] })).print();`,
    ),
  });
  await valuesOf(copying("ours"));

  const project = join(folder, "project");
  const env = { ...process.env, MAVEN_OPTS: `${process.env.MAVEN_OPTS ?? ""} ${QUICK_START}` };
  const command = (cwd, name, args, more = {}) =>
    promisify(execFile)(name, args, { cwd, env: { ...env, ...more } }).catch((error) =>
      expect(error.stdout + error.stderr).toBe("success"),
    );
  writeFileSync(join(folder, "tides.ts"), scriptOf(copying("theirs")).replace(/const read = .*/, ""));
  const { stderr } = await command(folder, process.execPath, [CLI, "export", "tides.ts", "--out", project]);
  expect(stderr).not.toContain("not translated");
  await command(project, "mvn", ["--batch-mode", "--quiet", "package"]);
  expect(await written("theirs")).toEqual({ totals: [], hulls: [], messages: [] });

  // A project without connectors depends on just what a Flink installation has, so the jar has to bring the rest.
  writeFileSync(join(folder, "pom.xml"), TEMPLATE.replace(/\{\{\w+\}\}/g, "flink"));
  await command(folder, "mvn", ["--batch-mode", "--quiet", COPY_JARS, "-DoutputDirectory=lib"]);
  mkdirSync(join(project, "conf"));
  writeFileSync(join(project, "conf/config.yaml"), "rest.bind-address: localhost\njobmanager.bind-host: localhost\n");
  const flinkRun = "-cp ../lib/* org.apache.flink.client.cli.CliFrontend run --target local target/tides.jar";
  await command(project, "java", `${QUICK_START} ${OPENS} ${flinkRun}`.split(" "), { FLINK_CONF_DIR: "conf" });

  const ours = await written("ours");
  expect(ours.totals).toEqual([
    { port: "Kiel", cm: 4 },
    { port: "青岛's", cm: 155 },
  ]);
  expect(ours.hulls).toEqual(await sql("SELECT * FROM hulls WHERE id <> 2 ORDER BY id"));
  expect(ours.messages).toHaveLength(2);
  expect(await written("theirs")).toEqual(ours);
});

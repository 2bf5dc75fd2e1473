import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import * as kafka from "./exported/kafka.ts";
import * as mysql from "./exported/mysql.ts";
import { CLI, expect, scriptOf, test } from "./systems.ts";

const QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
const TEMPLATE = readFileSync("src/export/flink/template/pom.xml", "utf8");
/** A Flink installation has these JVM options in its configuration. */
const OPENS = TEMPLATE.match(/--add-opens=[\w./=-]+/g).join(" ");
const COPY_JARS = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies";

/** One job holds all the parts, since Maven and Flink are slow to start. To try one part, name it in TIDEMARK_PARTS. */
const PARTS = Object.entries({ kafka, mysql })
  .filter(([name]) => process.env.TIDEMARK_PARTS?.includes(name) ?? true)
  .map(([, part]) => part);
const copying = (run) => PARTS.map((part) => part.job(run)).join("\n");

test("an exported jar reads and writes on Flink what the pipeline does here", async ({ folder, valuesOf }) => {
  test.slow();
  await Promise.all(PARTS.map((part) => part.prepare(["ours", "theirs"])));
  const written = (run) => Promise.all(PARTS.map((part) => part.written(run, valuesOf)));
  const connections = Object.assign({}, ...PARTS.map((part) => part.environment?.()));
  await valuesOf(copying("ours"), [], connections);

  const project = join(folder, "project");
  // The zone of the machine that runs the jar must not matter.
  const env = {
    ...process.env,
    ...connections,
    TZ: "America/New_York",
    MAVEN_OPTS: `${process.env.MAVEN_OPTS ?? ""} ${QUICK_START}`,
  };
  const command = (cwd, name, args, more = {}) =>
    promisify(execFile)(name, args, { cwd, env: { ...env, ...more } }).catch((error) =>
      expect(error.stdout + error.stderr).toBe("success"),
    );
  writeFileSync(join(folder, "tides.ts"), scriptOf(copying("theirs")).replace(/const read = .*/, ""));
  const { stderr } = await command(folder, process.execPath, [CLI, "export", "tides.ts", "--out", project]);
  expect(stderr).not.toContain("not translated");
  await command(project, "mvn", ["--batch-mode", "--quiet", "package"]);
  expect((await written("theirs")).flat()).toEqual([]);

  // A project without connectors depends on just what a Flink installation has, so the jar has to bring the rest.
  writeFileSync(join(folder, "pom.xml"), TEMPLATE.replace(/\{\{\w+\}\}/g, "flink"));
  await command(folder, "mvn", ["--batch-mode", "--quiet", COPY_JARS, "-DoutputDirectory=lib"]);
  mkdirSync(join(project, "conf"));
  writeFileSync(join(project, "conf/config.yaml"), "rest.bind-address: localhost\njobmanager.bind-host: localhost\n");
  const flinkRun = "-cp ../lib/* org.apache.flink.client.cli.CliFrontend run --target local target/tides.jar";
  await command(project, "java", `${QUICK_START} ${OPENS} ${flinkRun}`.split(" "), { FLINK_CONF_DIR: "conf" });

  const ours = await written("ours");
  for (const [place, part] of PARTS.entries()) await part.check(ours[place]);
  expect(await written("theirs")).toEqual(ours);
});

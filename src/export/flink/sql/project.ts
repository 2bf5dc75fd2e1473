import { exportMessages } from "../../../messages/en/export.ts";
import { projectMessages } from "../../../messages/en/project.ts";
import { CodedError, type Message } from "../../../messages/message.ts";
import { checkSqlScript } from "../../../sql/script.ts";
import { type Token, tokenize } from "../../../sql/syntax/tokens.ts";
import { alignmentOf } from "../../../trace/job.ts";
import type { Remark } from "../../java/request.ts";
import { testFiles, testOf } from "../harness.ts";
import { namesFor, type ProjectNames } from "../names.ts";
import { withBundled, withTables } from "../pom.ts";
import type { FlinkProject } from "../project.ts";
import { DATA_ARGUMENT, filled, folderOf, readmeOf } from "../templates.ts";
import { dataFilesOf } from "./data-files.ts";
import { librariesFor } from "./libraries.ts";
import type { RecordedSqlRun } from "./recorded-run.ts";
import { sqlRecordingOf, tableWrittenBy } from "./recording.ts";
import { tablesReadBy } from "./tables.ts";

export const SCRIPT_PATH = "src/main/resources/job.sql";
/** These flush or commit at a checkpoint. */
const CHECKPOINTED_SINKS = ["kafka", "upsert-kafka", "jdbc", "filesystem"];
const BY_CHANCE = ["RAND", "RAND_INTEGER", "UUID"];

/** Text from a web page has other spaces between its words, which Flink refuses. */
function withPlainSpaces(sql: string, tokens: readonly Token[]): string {
  const gapBefore = (place: number): string =>
    sql.slice(tokens[place - 1]?.end, tokens[place]?.start).replace(/[^\t\r\n]/g, " ");
  return tokens.map(({ text }, place) => gapBefore(place) + text).join("") + gapBefore(tokens.length);
}

/** A project that runs the script as it is. */
export function sqlProject(
  run: RecordedSqlRun,
  names: ProjectNames = namesFor(run.title.replace(/\.sql$/i, "")),
): FlinkProject {
  const { plans } = checkSqlScript(run.sql);
  if (plans.length === 0) throw new CodedError(exportMessages.noQuery());
  const notes: Remark[] = [];
  const note = ({ line }: { line: number }, coded: Message): void =>
    void notes.push({ line, message: coded.text, coded });

  const read = tablesReadBy(plans);
  const written = plans.flatMap(({ sinks }) => sinks.flatMap((sink) => tableWrittenBy(sink) ?? []));
  const { libraries, unknown } = librariesFor([...read.map(({ table }) => table), ...written]);
  for (const { value, valueSpan } of unknown) note(valueSpan, exportMessages.noLibrary(value));
  for (const { name, options } of run.job.checkpointInterval > 0 ? [] : new Set(written)) {
    const connector = options.get("connector");
    if (connector && CHECKPOINTED_SINKS.includes(connector.value))
      note(connector.valueSpan, projectMessages.needsCheckpoints(name));
  }

  const tokens = tokenize(run.sql);
  const pom = withBundled(withTables(filled("pom.xml", names)), libraries);
  const files: Record<string, string> = {
    "pom.xml": pom,
    [SCRIPT_PATH]: withPlainSpaces(run.sql, tokens),
    [`${folderOf("main", names)}/${names.className}.java`]: filled("sql/Job.java", names),
    "src/main/java/script/SqlScript.java": filled("sql/script/SqlScript.java", names),
  };
  for (const each of read) {
    const [dataFiles, path] = [dataFilesOf(each, run), each.table.options.get("path")];
    if (dataFiles) Object.assign(files, Object.fromEntries(dataFiles));
    else if (path) note(path.valueSpan, exportMessages.noDataFile(path.value));
  }
  const aligned = run.job.operators.find(alignmentOf);
  if (run.hasRestarted) note({ line: 1 }, exportMessages.restarted());
  else if (aligned) note({ line: aligned.line ?? 1 }, exportMessages.alignedSql());
  else
    Object.assign(
      files,
      testFiles({ kind: "sql", pom, test: testOf("sql", names), recording: sqlRecordingOf(run, plans) }),
    );
  const hasTest = !run.hasRestarted && !aligned;
  const readsData = Object.keys(files).some((path) => path.startsWith("data/"));
  files["README.md"] = readmeOf(
    ["start", "sql", readsData && "data", "pace", hasTest && "test", hasTest && "test-sql"],
    names,
    {
      release: "2.2",
      jobPath: SCRIPT_PATH,
      argument: readsData ? DATA_ARGUMENT : "",
    },
  );

  for (const name of BY_CHANCE) {
    const call = tokens.find(({ word }, place) => word === name && tokens[place + 1]?.word === "(");
    if (call) note(call, exportMessages.byChance(name));
  }
  const watermark = read.find(({ table }) => table.watermark)?.table.watermark;
  if (watermark && run.settings.watermarkPerRecord) note(watermark.span, exportMessages.sqlWatermarkPerRecord());
  return {
    name: names.artifactId,
    files,
    jobPath: SCRIPT_PATH,
    refusals: [],
    notes: notes.sort((a, b) => a.line - b.line),
  };
}

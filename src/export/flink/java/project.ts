import "../../../java/library/index.ts";
import { decodeText } from "../../../formats/text-decoding.ts";
import { loadParser } from "../../../java/syntax/index.ts";
import type { Token } from "../../../java/syntax/tokens.ts";
import { exportMessages } from "../../../messages/en/export.ts";
import { projectMessages } from "../../../messages/en/project.ts";
import type { Message } from "../../../messages/message.ts";
import { javaProgramOf } from "../../../runtime/java-script.ts";
import type { Remark } from "../../java/request.ts";
import { testFiles } from "../harness.ts";
import { HARNESS_SOURCES, RECORDING_PATH } from "../layout.ts";
import { fileStemOf, namesFor } from "../names.ts";
import type { FlinkProject } from "../project.ts";
import type { RecordedRun } from "../recorded-run.ts";
import { CHECKPOINT_HOOK, recordingOf } from "../recording.ts";
import { filled, readmeOf } from "../templates.ts";
import { withLibraries } from "./libraries.ts";
import { releaseFor, removedNames } from "./releases.ts";
import { javaJobOf } from "./sources.ts";

const SOURCE_FOLDER = "src/main/java";
const LOCAL_ENVIRONMENT = `${HARNESS_SOURCES}/org/apache/flink/streaming/api/environment/LocalStreamEnvironment.java`;
/** A relative path to data, and not to something that Maven or Java would run. */
const PLAIN_PATH = /^(\w[\w.-]*\/)*\w[\w.-]*\.(csv|tsv|txt|json|jsonl|log|properties|conf|yaml|yml)$/;
/** These flush or commit at a checkpoint. */
const CHECKPOINTED_SINK = /^(KafkaSink|FlinkKafkaProducer\d*|JdbcSink|(Streaming)?FileSink)$/;
const BY_CHANCE = ["nextInt", "nextDouble", "currentTimeMillis", "nanoTime", "now", "random", "randomUUID"];

/**
 * The replay replaces the environment's sources and its `execute()`. Tables and collectors bypass those, so they cannot
 * be replayed.
 */
function isReplayable({ job }: RecordedRun, tokens: readonly Token[]): boolean {
  const hasTables = job.operators.some(({ table }) => table);
  return job.operators.length > 0 && !hasTables && !tokens.some(({ text }) => text === "executeAndCollect");
}

/** A file goes where the job will look for it, if that is inside the project. */
function placeOfFile(name: string, mayBeResource: boolean): string {
  const path = name.replace(mayBeResource ? /^\.?\// : /^\.\//, "");
  if (!PLAIN_PATH.test(path)) return `data/${fileStemOf(name)}${/\.\w+$/.exec(name)?.[0] ?? ""}`;
  return mayBeResource && !path.startsWith("src/") ? `src/main/resources/${path}` : path;
}

/** A project around the user's own classes. */
export async function javaProject(run: RecordedRun): Promise<FlinkProject> {
  await loadParser();
  const job = javaJobOf(javaProgramOf(run.code).files);
  const release = releaseFor(job);
  const className = job.mainClass.replace(/^.*[.$](?=.)/, "");
  const names = { ...namesFor(className), className };
  const template = (name: string): string => filled(name, names, { mainClass: job.mainClass });
  const notes: Remark[] = [];
  const note = ({ line }: { line: number }, coded: Message): void =>
    void notes.push({ line, message: coded.text, coded });

  const { pom, unknown } = withLibraries(template("pom.xml"), job.imports, release);
  for (const each of job.notes) note(each, each.coded);
  for (const each of unknown) note(each, exportMessages.noJavaLibrary(each.name));
  for (const each of removedNames(job.tokens, release))
    note(each, exportMessages.removedFromFlink(each.text, release.name));

  const sink = job.tokens.findLast(({ text }) => CHECKPOINTED_SINK.test(text));
  if (sink && run.job.checkpointInterval === 0) note(sink, projectMessages.needsCheckpoints(sink.text));

  const files: Record<string, string> = { "pom.xml": pom };
  for (const { path, text } of job.files) files[`${SOURCE_FOLDER}/${path}`] = text;
  const hasResources = job.tokens.some(({ text }) => text.startsWith("getResource"));
  for (const [name, bytes] of [...run.files, ...run.openedFiles]) {
    const path = placeOfFile(name, hasResources);
    // The project's own files win.
    files[path] ??= decodeText(name, bytes, {});
  }

  if (run.hasRestarted) note({ line: 1 }, exportMessages.restarted());
  else if (isReplayable(run, job.tokens)) {
    // Flink visits keys in an order of its own, which the test cannot change.
    const recording = recordingOf(run, !job.tokens.some(({ text }) => text === "applyToKeyedState"));
    notes.push(...recording.notes);
    const test = { "src/test/java/PlaygroundTest.java": template("java/JobTest.java") };
    Object.assign(
      files,
      testFiles({ kind: "datastream", major: release.major, pom, test, recording: recording.text }),
      {
        [LOCAL_ENVIRONMENT]: template("java/LocalStreamEnvironment.java"),
      },
    );
    const call = job.tokens.find(({ text }, place) => BY_CHANCE.includes(text) && job.tokens[place + 1]?.text === "(");
    if (call) note(call, exportMessages.wallClock(`${call.text}()`));
    const hook = job.tokens.find(({ text }) => CHECKPOINT_HOOK.test(text));
    if (hook && run.job.checkpointInterval > 0) note(hook, exportMessages.noCheckpoints(hook.text));
  } else note({ line: 1 }, exportMessages.untestedJava());

  const jobPath = `${SOURCE_FOLDER}/${job.files[0]!.path}`;
  const hasTest = RECORDING_PATH in files;
  const readsFiles = run.files.size + run.openedFiles.size > 0;
  files["README.md"] = readmeOf(
    ["start", "java", readsFiles && "java-files", hasTest && "test", hasTest && "test-java"],
    names,
    {
      release: release.name,
      jobPath,
      argument: "",
    },
  );

  return {
    name: names.artifactId,
    files,
    jobPath,
    refusals: [],
    notes: notes.sort((a, b) => a.line - b.line),
  };
}

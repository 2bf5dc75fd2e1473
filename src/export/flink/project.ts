import { exportMessages } from "../../messages/en/export.ts";
import { projectMessages } from "../../messages/en/project.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import { typescriptFilesOf } from "../../runtime/typescript-files.ts";
import { translateJob } from "../java/job.ts";
import type { Remark } from "../java/request.ts";
import { joinModules } from "../java/analysis/modules.ts";
import { HELPERS } from "../java/library/library.ts";
import { carriedBy } from "./carried.ts";
import { addressesOf, connectorsOf, withConnectors } from "./connectors.ts";
import { dataFilesOf } from "./data-files.ts";
import { testFiles, testOf } from "./harness.ts";
import { namesFor, type ProjectNames } from "./names.ts";
import type { RecordedRun } from "./recorded-run.ts";
import { CHECKPOINT_HOOK, recordingOf } from "./recording.ts";
import { DATA_ARGUMENT, filled, folderOf, readmeOf } from "./templates.ts";
import { withUsedMembers } from "./used-members.ts";

export interface FlinkProject {
  /** The name of its folder or archive. */
  name: string;
  /** The text of each file, by its path in the project. Paths are plain ASCII. */
  files: Record<string, string>;
  /** The path of the job's main class, or of its SQL. */
  jobPath: string;
  /** The code that has no translation, and became a method that throws. It is sorted by line. */
  refusals: Remark[];
  /** The code that was translated, but should be reviewed. It is sorted by line. */
  notes: Remark[];
}

const MOST_QUOTED = 60;

const byLine = (remarks: Remark[]): Remark[] => remarks.toSorted((a, b) => a.line - b.line);

/** Lists remarks for the README, whose reader may not have the script. A remark on the whole job is at line 1. */
function listOf(remarks: readonly Remark[], script: string): string {
  const lines = script.split("\n");
  const placeOf = (line: number): string => {
    const text = line > 1 ? (lines[line - 1] ?? "").trim().replaceAll("`", "'") : "";
    return text && `At \`${text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED - 1)}…` : text}\`: `;
  };
  return remarks.map(({ line, message }) => `- ${placeOf(line)}${message}`).join("\n");
}

/** This module brings the TypeScript compiler with it, so import it only when it is wanted. */
export function flinkProject(run: RecordedRun, names: ProjectNames = namesFor(run.title)): FlinkProject {
  if (run.job.operators.some(({ table }) => table)) throw new CodedError(exportMessages.tableEnvironment());
  const { artifactId, packageName, className } = names;
  const dataFiles = dataFilesOf(run);
  const connectors = connectorsOf(run);
  const { code, origins } = joinModules(typescriptFilesOf(run.code));
  const inScript = <T extends { line?: number }>(each: T): T => ({
    ...each,
    line: each.line && origins.lastIndexOf(each.line),
  });
  const inProgram = (remark: Remark): Remark => ({ ...remark, line: origins[remark.line]! });
  const job = translateJob({
    code,
    title: run.title,
    packageName,
    className,
    files: dataFiles.map(inScript),
    connectors: connectors.map(inScript),
    carried: () => carriedBy(run).map(inScript),
  });
  const mentions = (pattern: RegExp): boolean => Object.values(job.classes).some((text) => pattern.test(text));

  const main = folderOf("main", names);
  const classes = withUsedMembers(
    { Sources: filled("datastream/Sources.java", names), ...job.classes },
    (name) => name === "Sources" || HELPERS.has(name),
  );
  const pom = withConnectors(filled("pom.xml", names), Object.keys(classes));
  const addresses = addressesOf(connectors);
  const files: Record<string, string> = { "pom.xml": pom };
  for (const [name, text] of Object.entries(classes)) files[`${main}/${name}.java`] = text;
  for (const { path, text } of dataFiles) files[`data/${path}`] = text;
  for (const { capture, captureText } of connectors) if (capture) files[`data/${capture.path}`] = captureText!;

  const notes = job.notes.map(inProgram);
  const note = (line: number, coded: Message): void => void notes.push({ line, message: coded.text, coded });
  const uncovered = connectors.find(({ lacksCheckpoints }) => lacksCheckpoints);
  if (uncovered) note(uncovered.line ?? 1, projectMessages.addedCheckpoints());
  if (run.hasRestarted) note(1, exportMessages.restarted());
  else {
    // Flink visits keys in an order of its own, which the test cannot change.
    const recording = recordingOf(run, !mentions(/\.applyToKeyedState\(/));
    Object.assign(
      files,
      testFiles({ kind: "datastream", pom, test: testOf("datastream", names), recording: recording.text, addresses }),
    );
    notes.push(...recording.notes);
    const hook = run.job.checkpointInterval > 0 ? CHECKPOINT_HOOK.exec(code) : null;
    if (hook) note(origins[code.slice(0, hook.index).split("\n").length]!, exportMessages.noCheckpoints(hook[0]));
  }

  const refusals = byLine(job.refusals.map(inProgram));
  const jobPath = `${main}/${className}.java`;
  const readsData = "Sources" in classes || mentions(/\bStandIns\.capturedRows\(/);
  files["README.md"] = readmeOf(
    [
      "start",
      readsData && "data",
      addresses.size > 0 && "addresses",
      "pace",
      refusals.length > 0 && "refusals",
      notes.length > 0 && "notes",
      uncovered !== undefined && "checkpoints",
      !run.hasRestarted && "test",
      !run.hasRestarted && "test-typescript",
    ],
    names,
    {
      release: "2.2",
      jobPath,
      refusals: listOf(refusals, run.code),
      notes: listOf(byLine(notes), run.code),
      argument: readsData ? DATA_ARGUMENT : "",
      variables: Array.from(addresses.keys(), (name) => `\`${name}\``).join(", "),
    },
  );

  return {
    name: artifactId,
    files,
    jobPath,
    refusals,
    notes: byLine(notes),
  };
}

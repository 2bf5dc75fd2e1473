import { exportMessages } from "../../messages/en/export.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import { typescriptFilesOf } from "../../runtime/typescript-files.ts";
import { type Remark, translateJob } from "../java/job.ts";
import { joinModules } from "../java/modules.ts";
import { connectorsOf, withConnectors } from "./connectors.ts";
import { dataFilesOf } from "./data-files.ts";
import { namesFor, type ProjectNames } from "./names.ts";
import type { RecordedRun } from "./recorded-run.ts";
import { CHECKPOINT_HOOK, recordingOf } from "./recording.ts";
import { filled, folderOf, testFiles } from "./templates.ts";

export interface FlinkProject {
  /** For its folder or its archive. */
  name: string;
  /** The text of each file, by its path in the project. Paths are plain ASCII. */
  files: Record<string, string>;
  /** The path of the job's main class, or of its SQL. */
  jobPath: string;
  /** What has no translation, and so is a method that throws. By line. */
  refusals: Remark[];
  /** What was translated, but needs a look. By line. */
  notes: Remark[];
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
  });
  const mentions = (pattern: RegExp): boolean => Object.values(job.classes).some((text) => pattern.test(text));

  const main = folderOf("main", names);
  const pom = withConnectors(filled("pom.xml", names), Object.keys(job.classes));
  const files: Record<string, string> = { "README.md": filled("datastream/README.md", names), "pom.xml": pom };
  for (const [name, text] of Object.entries(job.classes)) files[`${main}/${name}.java`] = text;
  if (mentions(/\bSources\./)) files[`${main}/Sources.java`] = filled("datastream/Sources.java", names);
  for (const { path, text } of dataFiles) files[`data/${path}`] = text;
  for (const { capture, captureText } of connectors) if (capture) files[`data/${capture.path}`] = captureText!;

  const notes = job.notes.map(inProgram);
  const note = (line: number, coded: Message): void => void notes.push({ line, message: coded.text, coded });
  if (run.hasRestarted) note(1, exportMessages.restarted());
  else {
    // Flink visits keys in an order of its own, which the test cannot change.
    const recording = recordingOf(run, !mentions(/\.applyToKeyedState\(/));
    Object.assign(files, testFiles("datastream", names, recording.text));
    notes.push(...recording.notes);
    const hook = run.job.checkpointInterval > 0 ? CHECKPOINT_HOOK.exec(code) : null;
    if (hook) note(origins[code.slice(0, hook.index).split("\n").length]!, exportMessages.noCheckpoints(hook[0]));
  }

  const byLine = (remarks: Remark[]): Remark[] => remarks.toSorted((a, b) => a.line - b.line);
  return {
    name: artifactId,
    files,
    jobPath: `${main}/${className}.java`,
    refusals: byLine(job.refusals.map(inProgram)),
    notes: byLine(notes),
  };
}

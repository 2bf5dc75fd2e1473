import { type Remark, translateJob } from "../java/job.ts";
import { connectorsOf, withConnectors } from "./connectors.ts";
import { dataFilesOf } from "./data-files.ts";
import { namesFor, type ProjectNames } from "./names.ts";
import type { RecordedRun } from "./recorded-run.ts";
import { recordingOf } from "./recording.ts";

const TEMPLATES = import.meta.glob<string>("./template/**/*", { query: "?raw", import: "default", eager: true });
export const RECORDING_PATH = "src/test/resources/playground.json";

export interface FlinkProject {
  /** For its folder or its archive. */
  name: string;
  /** The text of each file, by its path in the project. Paths are plain ASCII. */
  files: Record<string, string>;
  /** The path of the job's main class. */
  jobPath: string;
  /** What has no translation, and so is a method that throws. By line. */
  refusals: Remark[];
  /** What was translated, but needs a look. By line. */
  notes: Remark[];
}

/** This module brings the TypeScript compiler with it, so import it only when it is wanted. */
export function flinkProject(run: RecordedRun, names: ProjectNames = namesFor(run.title)): FlinkProject {
  const { artifactId, packageName, className } = names;
  const dataFiles = dataFilesOf(run);
  const connectors = connectorsOf(run);
  const job = translateJob({ code: run.code, title: run.title, packageName, className, files: dataFiles, connectors });
  const mentions = (pattern: RegExp): boolean => Object.values(job.classes).some((text) => pattern.test(text));
  // Flink visits keys in an order of its own, which the test cannot change.
  const recording = recordingOf(run, !mentions(/\.applyToKeyedState\(/));

  const filled = (template: string): string =>
    TEMPLATES[`./template/${template}`]!.replace(/\{\{(\w+)\}\}/g, (_, name: keyof ProjectNames) => names[name]);
  const [main, test] = ["main", "test"].map((side) => `src/${side}/java/${packageName.replaceAll(".", "/")}`);
  const pom = withConnectors(filled("pom.xml"), Object.keys(job.classes));
  const files: Record<string, string> = { "README.md": filled("README.md"), "pom.xml": pom };
  for (const [name, text] of Object.entries(job.classes)) files[`${main}/${name}.java`] = text;
  if (mentions(/\bSources\./)) files[`${main}/Sources.java`] = filled("Sources.java");
  for (const { path, text } of dataFiles) files[`data/${path}`] = text;
  for (const { capture, captureText } of connectors) if (capture) files[`data/${capture.path}`] = captureText!;
  files[`${test}/${className}Test.java`] = filled("JobTest.java");
  files[RECORDING_PATH] = recording.text;
  for (const [path, text] of Object.entries(TEMPLATES))
    if (path.startsWith("./template/replay/")) files[path.replace("./template", "src/test/java")] = text;

  const byLine = (remarks: Remark[]): Remark[] => remarks.toSorted((a, b) => a.line - b.line);
  return {
    name: artifactId,
    files,
    jobPath: `${main}/${className}.java`,
    refusals: byLine(job.refusals),
    notes: byLine([...job.notes, ...recording.notes]),
  };
}

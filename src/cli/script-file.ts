import { basename, dirname, join, parse } from "node:path";
import { Connections } from "../connectors/connections.ts";
import { DEFAULT_SETTINGS, type RunSettings } from "../engine/settings.ts";
import type { Failure } from "../engine/outcome.ts";
import { decodeCode } from "../formats/text-decoding.ts";
import { codeFilesOf, languageOfFile, LANGUAGES, programOf, withCodeFiles } from "../languages/languages.ts";
import { type FileLine, fileLineOf } from "../messages/file-lines.ts";
import type { RunRequest } from "../runtime/coordinator.ts";
import { formatFailure } from "../runtime/output-format.ts";
import type { JobDescription, SourceInfo } from "../trace/job.ts";
import { isWorkspaceName } from "../workspace/format.ts";
import { inputBytes, type Program, stoppedProgramOf, type Workspace } from "../workspace/workspace.ts";
import { withImportedFiles, withPackageFiles } from "./code-files.ts";
import { readBytes } from "./files.ts";
import { inputReader, openWorkspace, workspaceReader } from "./inputs.ts";
import { ExternalSystems } from "./external-systems.ts";
import { Pipes } from "./pipes.ts";
import { UsageError } from "./usage-error.ts";

const LONGEST_EXCERPT = 240;

/** The options that every command which runs a pipeline takes. */
export interface InputOptions {
  workers: number;
  wait?: number;
  cutOff?: number;
  socket?: Record<string, string>;
  connections?: string;
  follow?: boolean;
  /** The arguments for Java's `main`. */
  args?: string[];
  /** The job that resumes from a savepoint of the main job. Both read the same files. */
  resumeWith?: string;
}

/** A script or a workspace, with the command's options applied. */
export interface ScriptFile extends Pick<RunRequest, "source" | "stoppedSource" | "readInput"> {
  title: string;
  program: Program;
  /** The workspace, if the file is a workspace. */
  workspace?: Workspace;
  settings: RunSettings;
  outside: ExternalSystems;
  pipes: Pipes;
  /** Formats a line as compilers do, so that an editor can jump there. */
  place(line: number | undefined): string;
  /** Formats a failure in full, after its place in the code. */
  report(failure: Failure, job: JobDescription | undefined): string;
}

export async function openScript(
  named: string,
  { wait, cutOff, socket = {}, connections, follow = false, args = [], resumeWith }: InputOptions,
): Promise<ScriptFile> {
  const { workspace, program: own } = await readProgram(named);
  const file = resumeWith ?? named;
  const program = resumeWith === undefined ? own : (await readProgram(resumeWith)).program;
  if (program.language !== own.language) throw new UsageError("A job can only be resumed by one in the same language.");
  const stopped = resumeWith === undefined ? workspace && stoppedProgramOf(workspace) : own;
  const compile = (each: Program): Promise<string> | string =>
    LANGUAGES[each.language].compile(codeFilesOf(each), args.length > 0 ? args : (workspace?.settings.args ?? []));
  const settings = { ...DEFAULT_SETTINGS, ...workspace?.settings };
  const outside = new ExternalSystems(new Connections(connections), follow);
  const pipes = new Pipes();
  const readOwn = workspace
    ? workspaceReader(workspace, socket, pipes)
    : inputReader(named, socket, wait !== undefined, pipes);
  const isCaptured = (source: Pick<SourceInfo, "origin" | "input">): boolean =>
    !follow && !!workspace && !!inputBytes(workspace, source);
  if (args.length > 0 && program.language !== "java") throw new UsageError("Only a job in Java takes arguments.");
  const files = codeFilesOf(program);
  function place(line: number | undefined): string {
    if (line === undefined) return file;
    const found = fileLineOf(files, line);
    if (found.file === files[0]) return `${file}:${found.line}`;
    return `${workspace ? `${file}/${found.file.name}` : join(dirname(file), found.file.name)}:${found.line}`;
  }
  function report(failure: Failure, job: JobDescription | undefined): string {
    const { line, span } = failure;
    const text = formatFailure(failure, job, (called) => basename(place(called)));
    if (!span || span.within) return `${place(line)}: ${text}`;
    const [first, ...rest] = text.split("\n");
    const excerpt = program.language === "java" ? excerptOf(fileLineOf(files, span.line), span.column) : [];
    return [`${place(span.line)}:${span.column}: ${first}`, ...excerpt, ...rest].join("\n");
  }
  return {
    outside,
    pipes,
    title: workspace?.name ?? parse(file).name,
    program,
    workspace,
    source: await compile(program),
    stoppedSource: stopped && (await compile(stopped)),
    settings: { ...settings, wait: wait ?? settings.wait, cutOff: cutOff ?? settings.cutOff },
    readInput: (source) =>
      source.query && !isCaptured(source) ? outside.read(source.input, source.query) : readOwn(source),
    place,
    report,
  };
}

async function readProgram(file: string): Promise<{ program: Program; workspace?: Workspace }> {
  const bytes = await readBytes(file).catch((error: Error) => Promise.reject(new UsageError(error.message)));
  if (!isWorkspaceName(file)) return { program: programOnDisk(file, decodeCode(file, bytes)) };
  const workspace = openWorkspace(file, bytes);
  return { program: workspace, workspace };
}

function programOnDisk(file: string, text: string): Program {
  const program = programOf(languageOfFile(file) ?? "typescript", text, basename(file));
  if (program.language === "sql") return program;
  const find = program.language === "java" ? withPackageFiles : withImportedFiles;
  return withCodeFiles(program, find(dirname(file), { name: program.codeName, text }));
}

/** A line of code, and a caret under one of its columns. */
function excerptOf({ file, line }: FileLine, column: number): string[] {
  const code = file.text.split(/\r\n?|\n/)[line - 1] ?? "";
  const start = Math.max(0, column - 1 - LONGEST_EXCERPT / 2);
  // A Chinese character takes two cells of a terminal.
  const indent = code.slice(start, column - 1).replace(/[\p{Script=Han}\u3000-\u303f\uff01-\uff60]/gu, "  ");
  return [code.slice(start, start + LONGEST_EXCERPT), `${indent.replace(/[^\t]/g, " ")}^`];
}

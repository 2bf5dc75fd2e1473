#!/usr/bin/env node
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import { DateTime } from "luxon";
import manifest from "../../package.json" with { type: "json" };
import { MOST_SUBTASKS } from "../api/graph-builder.ts";
import { Connections, CONNECTIONS_FILE } from "../connectors/connections.ts";
import { DEFAULT_SETTINGS } from "../engine/settings.ts";
import { describeMillis, parseMillis } from "../time/duration.ts";
import type { ExportOptions } from "./export.ts";
import { runFile, type RunOptions } from "./run.ts";
import type { ShrinkFileOptions } from "./shrink.ts";
import { UsageError } from "./usage-error.ts";

const WRONG_USAGE = 2;
const MOST_WORKERS = 64;

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${least} to ${most}.`);
  };
}

function duration(text: string): number {
  const millis = parseMillis(text);
  if (millis === undefined)
    throw new InvalidArgumentError("It takes a number and a unit, such as 500ms, 30s, 5m, 2h or 1d.");
  return millis;
}

function instant(text: string): number {
  // A time without a zone is in UTC, as in a data file.
  const date = /^\d{4}-\d\d-\d\d/.test(text) ? DateTime.fromISO(text, { zone: "UTC" }).toMillis() : NaN;
  const millis = parseMillis(text) ?? date;
  if (!Number.isNaN(millis)) return millis;
  throw new InvalidArgumentError("It takes a time from 0, such as 7s, or a date, such as 2026-03-01T12:00:07Z.");
}

function socket(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, port, file] = /^(\d+)=(.+)$/.exec(text) ?? [];
  if (!port || !file) throw new InvalidArgumentError("It takes a port and a file, as in 9999=lines.txt.");
  return { ...earlier, [port]: file };
}

function connectionsOption(): Option {
  const exists = (path: string): string => {
    if (existsSync(path)) return path;
    throw new InvalidArgumentError("There is no such file.");
  };
  return new Option("--connections <file>", `the addresses of other systems (default: ${CONNECTIONS_FILE})`).argParser(
    exists,
  );
}

function paceOption(): Option {
  const meaning = "how rows without an arrival time come (default: burst in Java, otherwise 1s)";
  return new Option("--pace <pace>", meaning).choices(["1s", "burst"]);
}

function pageAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError("It takes the address of the page, such as http://localhost:4173/.");
}

const program = new Command("tidemark")
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : WRONG_USAGE));

function pipelineCommand(name: string, description: string): Command {
  const command = program
    .command(name)
    .description(`${description} Like node, this trusts the file: it is not sandboxed.`)
    .argument(
      "<file>",
      "a TypeScript, SQL or Java file, whose data files are found beside it, or a .tidemark workspace",
    )
    .option("--workers <n>", "threads to run on", wholeNumber(1, MOST_WORKERS), Math.min(availableParallelism(), 4))
    .option("--wait <time>", "let the clock run on this long after the last record of an open input", duration)
    .option(
      "--cut-off <time>",
      `stop an endless source function or datagen table at this time (default: ${describeMillis(DEFAULT_SETTINGS.cutOff)})`,
      duration,
    )
    .option("--socket <port=file>", "take a socket's lines from a file, and not from standard input", socket)
    .addOption(connectionsOption())
    .argument("[args...]", "for the main method of a job in Java; after --, they may be spelt like these options");
  // Options that mean nothing to Tidemark are the job's own, as in --input rows.txt.
  return command.allowUnknownOption(process.argv.some((word) => /\.java$/i.test(word)));
}

pipelineCommand("run", "Run a pipeline.")
  .addOption(new Option("--format <format>", "how results are printed").choices(["text", "jsonl"]).default("text"))
  .addOption(paceOption())
  .addOption(
    new Option("--follow", "keep reading Kafka topics, on the wall clock, until Ctrl-C").conflicts([
      "explain",
      "failAt",
      "savepointAt",
    ]),
  )
  .option(
    "--fail-at <time>",
    "make the job fail at this time on its clock, and restart; may be repeated",
    (text, earlier: number[] = []) => [...earlier, instant(text)],
  )
  .option("--write-repeats", "also write to other systems what a failure undoes, as an at-least-once sink does")
  .option("--savepoint-at <time>", "stop with a savepoint at this time, and resume from that", instant)
  .option("--resume-with <file>", "the edited job that is resumed from the savepoint")
  .option("--resume-parallelism <n>", "the default parallelism of the resumed job", wholeNumber(1, MOST_SUBTASKS))
  .option("--allow-non-restored-state", "drop state in the savepoint that no operator of the resumed job takes")
  .option("--explain", "account for every row, and report pitfalls, on standard error")
  .action(async (file: string, args: string[], options: RunOptions) => {
    process.exitCode = await runFile(file, { ...options, args });
  });

pipelineCommand("export", "Run a pipeline, and write it as a Maven project for Flink that tests for the same results.")
  .requiredOption("--out <folder>", "where to write the project")
  .option("--force", "replace files that are there already")
  .action(async (file: string, args: string[], options: ExportOptions) => {
    // This module loads the TypeScript compiler, which the other commands should not wait for.
    const { exportFile } = await import("./export.ts");
    process.exitCode = await exportFile(file, { ...options, args });
  });

pipelineCommand(
  "shrink",
  "Cut a pipeline's input down to a few rows that still show a finding, a row's fate or a result.",
)
  .addOption(
    new Option("--finding <n>", "a finding, by its number in the list of choices").conflicts(["row", "result"]),
  )
  .addOption(
    new Option("--row <[source:]n>", "a row, counted from 1, after its file's name if there are several").conflicts(
      "result",
    ),
  )
  .option("--result <n>", "a result, counted from 1 as run prints them")
  .option("--neutral", "replace keys and text with neutral values, and list what remains")
  .option("--out <file>", "where to write the workspace (default: NAME-small.tidemark, unless --link is given)")
  .option("--link <address>", "print a link to the example, for the page at this address", pageAddress)
  .addOption(paceOption())
  .action(async (file: string, args: string[], options: ShrinkFileOptions) => {
    const { shrinkFile } = await import("./shrink.ts");
    process.exitCode = await shrinkFile(file, { ...options, args });
  });

program
  .command("serve")
  .description("Serve the page, and its bridge to other systems, to this machine only.")
  .option("--port <n>", "0 picks a free one", wholeNumber(0, 65535), 4173)
  .addOption(connectionsOption())
  .action(async ({ port, connections }: { port: number; connections?: string }) => {
    const { serve } = await import("./serve.ts");
    await serve(port, new Connections(connections));
  });

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = error instanceof UsageError ? WRONG_USAGE : 1;
}

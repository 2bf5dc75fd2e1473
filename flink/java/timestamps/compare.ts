// Reads generated times here, and with the exported project's helper on a JVM.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unreadPartOf } from "../../../src/export/java/builtins/timestamp-pattern.ts";
import { toTimestamp } from "../../../src/formats/timestamp.ts";
import { command, QUICK_START } from "../../command.ts";
import { type TimeCase, timeCaseOf } from "./cases.ts";

const SOURCES = [
  "flink/java/timestamps/ReadTimes.java",
  "src/export/java/helpers/Timestamps.java",
  "src/export/java/helpers/TimePattern.java",
];
const MOST_LISTED = 20;

/**
 * Each answer is milliseconds, or "throws" for an error that a script can catch, or "stops" for one that stops the job.
 */
async function answersOfJvm(cases: readonly TimeCase[]): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), "tidemark-times-"));
  const lines = cases.map(({ call, text, format = "\0", zone }) => `${[call, text, format, zone].join("\t")}\n`);
  try {
    writeFileSync(join(folder, "cases.txt"), lines.join(""));
    await command("javac", [
      ...QUICK_START.map((option) => `-J${option}`),
      "-encoding",
      "UTF-8",
      "-d",
      folder,
      ...SOURCES,
    ]);
    return (await command("java", [...QUICK_START, "-cp", folder, "ReadTimes", join(folder, "cases.txt")])).split("\n");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function answerHere({ call, text, format, zone }: TimeCase): number | "throws" {
  if (call === "Date.UTC") return Date.UTC(...(text.split(",").map(Number) as [number]));
  if (call === "Date.parse") {
    if (process.env.TZ !== zone) process.env.TZ = zone;
    return Date.parse(text);
  }
  try {
    return toTimestamp(text, { format, zone });
  } catch {
    return "throws";
  }
}

type Verdict = "gave the same time" | "failed in both" | "were refused at export" | "stopped only Java" | "differed";

function verdictOn({ call, format }: TimeCase, ours: number | "throws", theirs: string): Verdict {
  // If such a format is computed, the job has to stop, unless the zone has already failed in both.
  if (format !== undefined && unreadPartOf(format) !== undefined)
    return theirs === "stops" || theirs === ours ? "were refused at export" : "differed";
  if (theirs === "stops" && call === "Date.parse") return Number.isNaN(ours) ? "failed in both" : "stopped only Java";
  if (theirs === ours) return "failed in both";
  return Number.isInteger(ours) && theirs === String(BigInt(ours)) ? "gave the same time" : "differed";
}

/** Prints how many of each call's cases came to each verdict. Returns whether none differed. */
export async function compareTimes(seeds: readonly number[]): Promise<boolean> {
  // Changing the machine's zone is slow.
  const cases = seeds.map(timeCaseOf).sort((a, b) => a.zone.localeCompare(b.zone));
  const answers = await answersOfJvm(cases);
  const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const counts = new Map<string, Partial<Record<Verdict, number>>>();
  const differences: string[] = [];
  for (const [place, each] of cases.entries()) {
    const [ours, theirs] = [answerHere(each), answers[place]!];
    const verdict = verdictOn(each, ours, theirs);
    const tally = counts.get(each.call) ?? {};
    counts.set(each.call, { ...tally, [verdict]: (tally[verdict] ?? 0) + 1 });
    if (verdict === "differed") differences.push(`${JSON.stringify(each)}\n  JVM:  ${theirs}\n  here: ${ours}`);
  }
  process.env.TZ = ownZone;
  for (const difference of differences.slice(0, MOST_LISTED)) console.log(difference);
  for (const [call, tally] of counts)
    console.log(
      `${call}: ${Object.entries(tally)
        .map(([verdict, count]) => `${count} ${verdict}`)
        .join(", ")}`,
    );
  return differences.length === 0 && [...counts.values()].every((tally) => tally["gave the same time"]);
}

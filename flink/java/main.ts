import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { Command } from "commander";
import { runJava } from "../../src/testing/java.ts";
import { command, QUICK_START } from "../command.ts";
import { wholeNumber } from "../options.ts";
import { type Generator, outputsIn, programOf, RECORDED_SEEDS } from "./generator.ts";
import { GENERATORS } from "./generators.ts";
import { compareTimes } from "./timestamps/compare.ts";

/** A class has room for only so many constants. */
const CASES_PER_PROGRAM = 200;
/** Reading a time is far quicker than running a case. */
const TIMES_PER_CASE = 250;
const PROGRAMS = "src/java/programs";

const program = new Command("npm run test:java --")
  .description("Runs seeded random Java here and on a real JVM, and compares what they print.")
  .argument(
    "[pattern]",
    "a regular expression for the names of generators and timestamps, or with --record of programs too",
  )
  .option("--count <n>", "of cases from each generator", wholeNumber, CASES_PER_PROGRAM)
  .option("--seed <n>", "of the first case; each next one takes the next seed", wholeNumber, 1)
  .option("--record", "have the JVM write the recordings that the unit tests compare with")
  .parse();
const { count, seed, record } = program.opts<{ count: number; seed: number; record?: boolean }>();
const pattern = new RegExp(program.args[0] ?? "");
const generators = GENERATORS.filter(({ name }) => pattern.test(name));

/** With `-g`, as in Maven and in IDEs, a NullPointerException names local variables. */
async function printedByJvm(path: string): Promise<string> {
  const classes = mkdtempSync(join(tmpdir(), "tidemark-java-"));
  const settings = [
    "file.encoding=UTF-8",
    "stdout.encoding=UTF-8",
    "user.timezone=UTC",
    "user.language=en",
    "user.country=US",
  ];
  try {
    await command("javac", [
      ...QUICK_START.map((option) => `-J${option}`),
      "-g",
      "-encoding",
      "UTF-8",
      "-d",
      classes,
      path,
    ]);
    const options = [...QUICK_START, ...settings.map((setting) => `-D${setting}`)];
    return await command("java", [
      ...options,
      "-cp",
      [classes, process.env.CLASSPATH ?? []].flat().join(delimiter),
      basename(path, ".java"),
    ]);
  } finally {
    rmSync(classes, { recursive: true });
  }
}

function writeProgram(generator: Generator, seeds: readonly number[]): string {
  const path = `flink/target/java/${generator.name}-${seeds[0]}-${seeds.length}/Cases.java`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, programOf(generator, seeds));
  return path;
}

/** A refusal or a compile error stops a whole program, so one that fails is halved until its case is found. */
async function printedHere(generator: Generator, seeds: readonly number[]): Promise<Map<number, string>> {
  const { stdout, failure } = await runJava({ "Cases.java": programOf(generator, seeds) }, { workers: 1 });
  if (!failure) return outputsIn(stdout);
  if (seeds.length === 1) return new Map([[seeds[0]!, `Line ${failure.line}: ${failure.message}`]]);
  const half = seeds.length >> 1;
  return new Map([
    ...(await printedHere(generator, seeds.slice(0, half))),
    ...(await printedHere(generator, seeds.slice(half))),
  ]);
}

async function countDifferences(generator: Generator, seeds: readonly number[]): Promise<number> {
  const [theirs, ours] = await Promise.all([
    printedByJvm(writeProgram(generator, seeds)).then(outputsIn),
    printedHere(generator, seeds),
  ]);
  const differing = seeds.filter((each) => !theirs.has(each) || theirs.get(each) !== ours.get(each));
  for (const each of differing) {
    const [want, got] = [theirs, ours].map((outputs) => outputs.get(each)?.split("\n") ?? []) as [string[], string[]];
    const place = [...want, undefined].findIndex((line, at) => line !== got[at]);
    console.log(
      `${writeProgram(generator, [each])}, line ${place + 1} of its output:\n  JVM:  ${want[place]}\n  here: ${got[place]}`,
    );
  }
  return differing.length;
}

async function compare(generator: Generator): Promise<void> {
  const seeds = Array.from({ length: count }, (_, place) => seed + place);
  let differences = 0;
  for (let first = 0; first < count; first += CASES_PER_PROGRAM)
    differences += await countDifferences(generator, seeds.slice(first, first + CASES_PER_PROGRAM));
  console.log(`${generator.name}: ${count - differences} of ${count} matched`);
  if (differences > 0) process.exitCode = 1;
}

async function recordAll(): Promise<void> {
  for (const generator of generators)
    writeFileSync(
      `flink/java/recorded/${generator.name}.out`,
      await printedByJvm(writeProgram(generator, RECORDED_SEEDS)),
    );
  for (const name of readdirSync(PROGRAMS).filter((each) => each.endsWith(".java") && pattern.test(each)))
    writeFileSync(`${PROGRAMS}/${name.replace(/java$/, "out")}`, await printedByJvm(`${PROGRAMS}/${name}`));
}

if (record) await recordAll();
else {
  const readsTimes = pattern.test("timestamps");
  if (generators.length === 0 && !readsTimes) program.error(`Nothing matches ${pattern}.`);
  for (const generator of generators) await compare(generator);
  const seeds = Array.from({ length: count * TIMES_PER_CASE }, (_, place) => seed + place);
  if (readsTimes && !(await compareTimes(seeds))) process.exitCode = 1;
}

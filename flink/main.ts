import { relative, resolve } from "node:path";
import { Command } from "commander";
import { type Exported, exportCase } from "./export-case.ts";
import { failureJobs, FAILURES } from "./failures.ts";
import { helperJobs } from "./helper-members.ts";
import { type Job, jobOf, verdictsOn } from "./jvm.ts";
import { wholeNumber } from "./options.ts";
import { PACKAGED, problemWithJavaProject, problemWithPackaging } from "./packaging.ts";
import { randomAlignedCase } from "./random/aligned.ts";
import { randomCase } from "./random/pipelines.ts";
import { randomSqlCase } from "./random/sql/queries.ts";
import { type Case, fixedCases, idOf, sampleOf } from "./suites.ts";
import { Tally } from "./tally.ts";
import { problemWithTampered, TAMPERED, tamperedJobs } from "./tampering.ts";
import { prepareJava } from "./toolchain.ts";

const USUAL_COUNTS = { random: 20, randomSql: 60, randomAligned: 10 };
const SAMPLED_COUNTS = { random: 8, randomSql: 24, randomAligned: 3 };

interface Options {
  compileOnly?: boolean;
  sample?: boolean;
  random?: number;
  randomSql?: number;
  randomAligned?: number;
  seed: number;
  out: string;
}

function isOnlyRandom({ random, randomSql, randomAligned }: Options): boolean {
  return (random ?? randomSql ?? randomAligned) !== undefined;
}

async function offeredBy(options: Options): Promise<Case[]> {
  const { seed, sample } = options;
  const counts = isOnlyRandom(options) ? options : sample ? SAMPLED_COUNTS : USUAL_COUNTS;
  const { random = 0, randomSql = 0, randomAligned = 0 } = counts;
  return [
    ...(isOnlyRandom(options) ? [] : sample ? sampleOf(await fixedCases()) : await fixedCases()),
    ...Array.from({ length: random }, (_, index) => randomCase(seed + index)),
    ...Array.from({ length: randomSql }, (_, index) => randomSqlCase(seed + index)),
    ...Array.from({ length: randomAligned }, (_, index) => randomAlignedCase(seed + index)),
  ];
}

const program = new Command("npm run test:flink --")
  .description("Exports pipelines, and checks that real Flink gives the same results.")
  .argument(
    "[pattern]",
    "a regular expression for names such as conformance/late-allowed, tampered, failures, helpers or packaged",
  )
  .option("--compile-only", "translate and compile, but run nothing on Flink")
  .option("--sample", "take the part that CI runs")
  .option("--random <count>", "take this many random pipelines, and nothing else", wholeNumber)
  .option("--random-sql <count>", "take this many random SQL scripts, and nothing else", wholeNumber)
  .option(
    "--random-aligned <count>",
    "take this many random jobs with watermark alignment, and nothing else",
    wholeNumber,
  )
  .option("--seed <n>", "of the first random one; each next one takes the next seed", wholeNumber, 1)
  .option("--out <folder>", "where the projects are left", "flink/target/projects")
  .parse();
const options = program.opts<Options>();
const pattern = new RegExp(program.args[0] ?? "");
const root = resolve(options.out);

// SQL and Java are not translated, so they have nothing to compile.
const cases = (await offeredBy(options)).filter(
  (each) => pattern.test(idOf(each)) && !(options.compileOnly && each.language !== "typescript"),
);
const wants = (check: string): boolean => !options.compileOnly && !isOnlyRandom(options) && pattern.test(check);
if (cases.length === 0 && !["tampered", "failures", "helpers", "packaged"].some(wants))
  program.error(`Nothing matches ${pattern}.`);

const tally = new Tally();
const preparing = prepareJava();

async function exporting(testCase: Case): Promise<Exported | undefined> {
  try {
    return await exportCase(testCase, root);
  } catch (error) {
    tally.add(idOf(testCase), (error as Error).stack!.split("\n").slice(0, 8).join("\n"));
    return undefined;
  }
}

async function checkPackaging(): Promise<void> {
  for (const testCase of PACKAGED) {
    const exported = await exporting(testCase);
    if (exported) tally.add(exported.id, await problemWithPackaging(exported, await preparing).catch(String));
  }
}

const packaging = wants("packaged") ? checkPackaging() : undefined;
const projects = new Map<string, Exported>();
for (const testCase of cases) {
  const exported = await exporting(testCase);
  if (exported && testCase.language === "java")
    tally.add(exported.id, await problemWithJavaProject(exported).catch(String));
  else if (exported) projects.set(exported.id, exported);
}
const jobs: Job[] = [...projects.values()].map((each) =>
  jobOf(each, !options.compileOnly && each.project.refusals.length === 0),
);
for (const testCase of wants("tampered") ? TAMPERED : []) {
  const original = await exporting(testCase);
  if (original) jobs.push(jobOf(original, true), ...tamperedJobs(original));
}
if (wants("helpers")) jobs.push(...helperJobs(root));
const descriptions = new Map<string, RegExp>();
for (const [testCase, trials] of wants("failures") ? FAILURES : []) {
  const exported = await exporting(testCase);
  for (const { job, expected } of exported ? failureJobs(exported, trials) : []) {
    jobs.push(job);
    descriptions.set(job.id, expected);
  }
}

for await (const { id, problem } of verdictsOn(jobs, await preparing)) {
  const exported = projects.get(id);
  const expected = descriptions.get(id);
  if (expected) tally.add(id, expected.test(problem ?? "") ? undefined : `Expected ${expected}, but: ${problem}`);
  else if (exported?.project.jobPath.endsWith(".sql")) tally.addSql(id, exported.failure, problem);
  else if (/^tampered\/(?!original)/.test(id)) tally.add(id, problemWithTampered(problem));
  else tally.add(id, problem, exported?.project.refusals);
}
await packaging;
process.exitCode = tally.finish(options.compileOnly ? "compiled" : "matched") ? 0 : 1;
console.log(`The projects are in ${relative(".", root)}.`);

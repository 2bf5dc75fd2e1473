import { relative, resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { type Exported, exportCase } from "./export-case.ts";
import { type Job, jobOf, verdictsOn } from "./jvm.ts";
import { PACKAGED, problemWithPackaging } from "./packaging.ts";
import { randomCase } from "./random/pipelines.ts";
import { type Case, fixedCases, idOf, sampleOf } from "./suites.ts";
import { Tally } from "./tally.ts";
import { problemWithTampered, TAMPERED, tamperedJobs } from "./tampering.ts";
import { prepareJava } from "./toolchain.ts";

const USUAL_RANDOM_COUNT = 20;
const SAMPLED_RANDOM_COUNT = 8;

interface Options {
  compileOnly?: boolean;
  sample?: boolean;
  random?: number;
  seed: number;
  out: string;
}

function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It takes a whole number.");
}

function offeredBy({ random, seed, sample }: Options): Case[] {
  const length = random ?? (sample ? SAMPLED_RANDOM_COUNT : USUAL_RANDOM_COUNT);
  const generated = Array.from({ length }, (_, index) => randomCase(seed + index));
  return random !== undefined ? generated : [...(sample ? sampleOf(fixedCases()) : fixedCases()), ...generated];
}

const program = new Command("npm run test:flink --")
  .description("Exports pipelines, and checks that real Flink gives the same results.")
  .argument("[pattern]", "a regular expression for names such as conformance/late-allowed, tampered or packaged")
  .option("--compile-only", "translate and compile, but run nothing on Flink")
  .option("--sample", "take the part that CI runs")
  .option("--random <count>", "take this many random pipelines, and nothing else", wholeNumber)
  .option("--seed <n>", "of the first random pipeline; each next one takes the next seed", wholeNumber, 1)
  .option("--out <folder>", "where the projects are left", "flink/target/projects")
  .parse();
const options = program.opts<Options>();
const pattern = new RegExp(program.args[0] ?? "");
const root = resolve(options.out);

const cases = offeredBy(options).filter((each) => pattern.test(idOf(each)));
const wants = (check: string): boolean => !options.compileOnly && options.random === undefined && pattern.test(check);
if (cases.length === 0 && !wants("tampered") && !wants("packaged")) program.error(`Nothing matches ${pattern}.`);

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
  const exported = await exporting(PACKAGED);
  if (exported) tally.add(exported.id, await problemWithPackaging(exported, await preparing).catch(String));
}

const packaging = wants("packaged") ? checkPackaging() : undefined;
const projects = new Map<string, Exported>();
for (const testCase of cases) {
  const exported = await exporting(testCase);
  if (exported) projects.set(exported.id, exported);
}
const jobs: Job[] = [...projects.values()].map((each) =>
  jobOf(each, !options.compileOnly && each.project.refusals.length === 0),
);
const original = wants("tampered") ? await exporting(TAMPERED) : undefined;
if (original) jobs.push(jobOf(original, true), ...tamperedJobs(original));

for await (const { id, problem } of verdictsOn(jobs, await preparing)) {
  const isTampered = id.startsWith("tampered/") && id !== original?.id;
  tally.add(id, isTampered ? problemWithTampered(problem) : problem, projects.get(id)?.project.refusals);
}
await packaging;
process.exitCode = tally.finish(options.compileOnly ? "compiled" : "matched") ? 0 : 1;
console.log(`The projects are in ${relative(".", root)}.`);

// Exports each recorded TypeScript case to Java, runs that Java here, and compares its results with Flink's recording.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { difference } from "../../conformance/compare.js";
import type { SourceSpec } from "../../src/api/graph.ts";
import { GraphBuilder } from "../../src/api/graph-builder.ts";
import { formatAsJson, formatFailure } from "../../src/runtime/output-format.ts";
import { runJava } from "../../src/testing/java.ts";
import { parseMillis } from "../../src/time/duration.ts";
import { exportCase } from "../export-case.ts";
import { type Case, fixedCases } from "../suites.ts";

/** Java has no way to say when a listed record arrives, so each source borrows that from the script's own. */
let onSource: (spec: SourceSpec) => void = () => undefined;
const { add } = GraphBuilder.prototype;
GraphBuilder.prototype.add = function (name, spec, ...rest) {
  if (spec.kind === "source") onSource(spec);
  return add.call(this, name, spec, ...rest);
};

/** The recordings spell the ends of time as infinities. */
const parse = (line: string): { sink: string } =>
  JSON.parse(
    line.replaceAll('"-9223372036854775808"', '"-Infinity"').replaceAll('"9223372036854775807"', '"Infinity"'),
  );

type Verdict = "same" | "left out" | { problem: string };

async function readBack(testCase: Case): Promise<Verdict> {
  const [head, ...expected] = readFileSync(`conformance/cases/${testCase.name}.jsonl`, "utf8").trim().split("\n");
  const { compare, args = [] } = JSON.parse(head!) as { compare: string; args?: string[] };
  const failAt = args.filter((_, place) => args[place - 1] === "--fail-at").map((time) => parseMillis(time)!);
  const sources: SourceSpec[] = [];
  onSource = (spec) => void sources.push(spec);
  const { project } = await exportCase(testCase, "flink/target/read-back");
  // The export reads a topic's partitions as one, and says so.
  if (sources.some(({ options }) => options.partitions)) return "left out";

  let count = 0;
  onSource = (spec) => Object.assign(spec.options, sources[count++ % sources.length]!.options);
  const paths = [
    ...new Set([project.jobPath, ...Object.keys(project.files).filter((path) => path.startsWith("src/main/"))]),
  ];
  const code = Object.fromEntries(paths.map((path) => [basename(path), project.files[path]!]));
  const { failure, job, lines } = await runJava(code, {
    workers: 1,
    pace: "1s",
    format: "jsonl",
    args: ["data"],
    failAt,
  });
  if (failure) return { problem: `Line ${failure.line}: ${formatFailure(failure, job)}` };
  const results = lines.flatMap((line) => (line.kind === "result" ? parse(formatAsJson(line, job!)) : []));
  const problem = difference(compare, expected.map(parse), results);
  return problem === undefined ? "same" : { problem };
}

const pattern = new RegExp(process.argv[2] ?? "");
const cases = (await fixedCases()).filter(({ suite, name }) => suite === "conformance" && pattern.test(name));
const counts = { same: 0, "left out": 0, different: 0 };
for (const testCase of cases) {
  const verdict = await readBack(testCase);
  if (typeof verdict === "object") console.log(`${testCase.name}: ${verdict.problem}`);
  counts[typeof verdict === "object" ? "different" : verdict]++;
}
console.log(`Of ${cases.length} cases, ${counts.same} gave their recordings and ${counts.different} did not.`);
console.log(`${counts["left out"]} were left out for their partitions.`);
process.exitCode = counts.different > 0 || counts.same === 0 ? 1 : 0;

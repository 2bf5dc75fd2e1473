import type { Remark } from "../src/export/java/job.ts";

const LEAST_MATCHED_SHARE = 0.9;

type Verdict = "passed" | "refused" | "failed";

/** As `Runner.java` starts a problem that is no difference. */
const FLINK_FAILS = "Flink fails.";

/** The innermost cause, without its stack. */
function shortened(problem: string): string {
  const causes = problem.split("\n").filter((line) => /^(Flink fails\. )?[\w.$]+(Exception|Error)\b/.test(line));
  return `On Flink: ${(causes.at(-1) ?? problem).replace(/^(Flink fails\. )?(\w+\.)+/, "").slice(0, 300)}`;
}

/** Prints what is not a plain pass as it comes, and a count for each suite at the end. */
export class Tally {
  private readonly suites = new Map<string, Record<Verdict, number>>();

  add(id: string, problem: string | undefined, refusals: readonly Remark[] = []): void {
    const verdict = problem !== undefined ? "failed" : refusals.length > 0 ? "refused" : "passed";
    this.count(id, verdict, [...refusals.map(({ line, message }) => `line ${line}: ${message}`), problem ?? []].flat());
  }

  /** SQL that fails on Tidemark counts as refused if it fails on Flink too. Both reasons are shown. */
  addFailure(id: string, failure: string, problem = ""): void {
    if (problem.startsWith(FLINK_FAILS)) this.count(id, "refused", [failure, shortened(problem)]);
    else this.count(id, "failed", [failure, "Flink runs it."]);
  }

  private count(id: string, verdict: Verdict, details: string[]): void {
    const suite = id.split("/")[0]!;
    if (!this.suites.has(suite)) this.suites.set(suite, { passed: 0, refused: 0, failed: 0 });
    this.suites.get(suite)![verdict]++;
    if (verdict === "passed") return;
    console.log(`${verdict.toUpperCase()} ${id}\n${details.join("\n").replace(/^/gm, "    ")}`);
  }

  /** Returns whether all is well. */
  finish(passedMeans: string): boolean {
    for (const [suite, { passed, refused, failed }] of this.suites) {
      const word = suite === "tampered" || suite === "packaged" ? "passed" : passedMeans;
      const byWhom = suite.endsWith("sql") ? " by both" : "";
      console.log(`${suite.padEnd(12)} ${passed} ${word}, ${refused} refused${byWhom}, ${failed} failed`);
    }
    const { passed = 0, refused = 0 } = this.suites.get("conformance") ?? {};
    const isEnough = passed >= LEAST_MATCHED_SHARE * (passed + refused);
    if (!isEnough)
      console.log(`Over ${Math.round(100 * (1 - LEAST_MATCHED_SHARE))}% of the conformance cases were refused.`);
    return isEnough && [...this.suites.values()].every(({ failed }) => failed === 0);
  }
}

import type { Remark } from "../src/export/java/request.ts";

const LEAST_MATCHED_SHARE = 0.9;

type Verdict = "passed" | "refused" | "crashed" | "failed";

/** The words with which `Runner.java` starts a problem that is not a difference in results. */
const FLINK_FAILS = "Flink fails.";

/** Flink's own bugs, where it has no answer to compare with and no objection to the SQL. */
const FLINK_CRASHES =
  /This is a bug|unexpected correlate variable|Mismatch of function's argument|Error while applying rule[^]*\njava\.lang\.(NullPointerException|IllegalArgumentException: Type mismatch|AssertionError|\w*IndexOutOfBoundsException)/;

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
  addSql(id: string, failure: string | undefined, problem: string | undefined): void {
    const onFlink = problem?.startsWith(FLINK_FAILS) && shortened(problem);
    if (failure) this.count(id, onFlink ? "refused" : "failed", [failure, onFlink || "Flink runs it."]);
    else if (onFlink && id.startsWith("random-sql/") && FLINK_CRASHES.test(problem!))
      this.count(id, "crashed", [onFlink]);
    else this.add(id, problem);
  }

  private count(id: string, verdict: Verdict, details: string[]): void {
    const suite = id.split("/")[0]!;
    if (!this.suites.has(suite)) this.suites.set(suite, { passed: 0, refused: 0, crashed: 0, failed: 0 });
    this.suites.get(suite)![verdict]++;
    if (verdict === "passed") return;
    console.log(`${verdict.toUpperCase()} ${id}\n${details.join("\n").replace(/^/gm, "    ")}`);
  }

  /** Returns whether all is well. */
  finish(passedMeans: string): boolean {
    for (const [suite, { passed, refused, crashed, failed }] of this.suites) {
      const word = suite === "tampered" || suite === "packaged" ? "passed" : passedMeans;
      const ofSql = suite.endsWith("sql") ? ` by both, ${crashed} crashed Flink` : "";
      console.log(`${suite.padEnd(12)} ${passed} ${word}, ${refused} refused${ofSql}, ${failed} failed`);
    }
    const { passed = 0, refused = 0 } = this.suites.get("conformance") ?? {};
    const isEnough = passed >= LEAST_MATCHED_SHARE * (passed + refused);
    if (!isEnough)
      console.log(`Over ${Math.round(100 * (1 - LEAST_MATCHED_SHARE))}% of the conformance cases were refused.`);
    return isEnough && [...this.suites.values()].every(({ failed }) => failed === 0);
  }
}

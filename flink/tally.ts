import type { Remark } from "../src/export/java/job.ts";

const LEAST_MATCHED_SHARE = 0.9;

type Verdict = "passed" | "refused" | "failed";

/** Prints what is not a plain pass as it comes, and a count for each suite at the end. */
export class Tally {
  private readonly suites = new Map<string, Record<Verdict, number>>();

  add(id: string, problem: string | undefined, refusals: readonly Remark[] = []): void {
    const verdict = problem !== undefined ? "failed" : refusals.length > 0 ? "refused" : "passed";
    const suite = id.split("/")[0]!;
    if (!this.suites.has(suite)) this.suites.set(suite, { passed: 0, refused: 0, failed: 0 });
    this.suites.get(suite)![verdict]++;
    if (verdict === "passed") return;
    const details = [...refusals.map(({ line, message }) => `line ${line}: ${message}`), problem ?? []].flat();
    console.log(`${verdict.toUpperCase()} ${id}\n${details.join("\n").replace(/^/gm, "    ")}`);
  }

  /** Returns whether all is well. */
  finish(passedMeans: string): boolean {
    for (const [suite, { passed, refused, failed }] of this.suites) {
      const word = suite === "tampered" || suite === "packaged" ? "passed" : passedMeans;
      console.log(`${suite.padEnd(12)} ${passed} ${word}, ${refused} refused, ${failed} failed`);
    }
    const { passed = 0, refused = 0 } = this.suites.get("conformance") ?? {};
    const isEnough = passed >= LEAST_MATCHED_SHARE * (passed + refused);
    if (!isEnough)
      console.log(`Over ${Math.round(100 * (1 - LEAST_MATCHED_SHARE))}% of the conformance cases were refused.`);
    return isEnough && [...this.suites.values()].every(({ failed }) => failed === 0);
  }
}

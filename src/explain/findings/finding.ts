import type { History } from "../../trace/history.ts";
import type { Work } from "../../trace/work.ts";
import type { Wording } from "../en-findings.ts";
import type { Fix } from "../fixes.ts";
import type { Formatter, Words } from "../formatter.ts";
import type { SqlWords } from "../sql/en.ts";

/** A pitfall that a run fell into. */
export interface Finding extends Wording {
  kind: keyof Words["findings"] | keyof SqlWords["findings"] | keyof Words["recovery"]["findings"];
  /** A note is worth knowing, and is no mistake. */
  level: "warning" | "note";
  operator: number;
  line: number | undefined;
  /** The id of the thing that it is about. */
  subject?: number;
  fix?: Fix;
}

/** One operator, at the end of its run. */
export interface Scene {
  formatter: Formatter;
  history: History;
  end: number;
  /** For an operator of SQL, some of these are reworded. */
  words: Words["findings"];
  sql: SqlWords["findings"];
}

/** A detector returns this. The rest is filled in: a warning, at the operator's line, whose fix has to remove it. */
export type Found = Wording & Pick<Finding, "kind"> & Partial<Finding>;

/** One that goes through every row does so as `Work`, which can be paused. */
export type Detector = (scene: Scene) => Found | undefined | Work<Found | undefined>;

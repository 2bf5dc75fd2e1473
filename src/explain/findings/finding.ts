import { joined, type Sentence } from "../../messages/sentence.ts";
import type { History } from "../../trace/history.ts";
import type { Work } from "../../trace/work.ts";
import { findings, type FindingWords, type Wording } from "../en-findings.ts";
import type { Fix } from "../fixes.ts";
import type { Formatter, Words } from "../formatter.ts";
import type { SqlWords } from "../sql/en.ts";

/** A pitfall that a run fell into. */
export interface Finding extends Wording {
  kind: Exclude<keyof FindingWords, "parts"> | keyof SqlWords["findings"] | keyof Words["recovery"]["findings"];
  /** A note is worth knowing, but is not a mistake. */
  level: "warning" | "note";
  operator: number;
  line: number | undefined;
  /** The id of the trace item that the finding is about. */
  subject?: number;
  fix?: Fix;
  /** True for a note that does not affect the run as a whole. It is shown only beside its subject. */
  isAside?: boolean;
}

/** What a detector examines: one operator at the end of its run. */
export interface DetectorContext {
  formatter: Formatter;
  history: History;
  end: number;
  /** The findings' wording, some of which differs for a SQL operator. */
  words: FindingWords;
  sql: SqlWords["findings"];
}

/** What a detector returns. By default, a finding is a warning at the operator's line, whose fix has to remove it. */
export type Found = Wording & Pick<Finding, "kind"> & Partial<Finding>;

/** Looks for one kind of finding. A detector that goes through every row returns `Work`, which can be paused. */
export type Detector = (context: DetectorContext) => Found | undefined | Work<Found | undefined>;

export function findingWordsOf({ words }: Formatter): FindingWords {
  return words.findings ?? findings;
}

export function withSentences({ words }: Formatter, { title, body }: Wording, more: readonly Sentence[]): Wording {
  return { title, body: joined([body, ...more], words.marks.betweenSentences) };
}

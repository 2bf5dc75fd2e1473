import { count } from "../../messages/en/grammar.ts";
import { type Phrase, say, type Sentence } from "../../messages/sentence.ts";
import type { Wording } from "../en-findings.ts";

const wording = (title: string, body: Sentence): Wording => ({ title, body });
const others = (total: number, noun: string): string =>
  total > 1 ? ` The same goes for ${count(total - 1, `other ${noun}`)}.` : "";

/** The words about checkpoints, failures and savepoints. */
export const recovery = {
  /** Where a restart goes back to. */
  origin: (checkpoint: number | undefined, isSavepoint = false): string =>
    isSavepoint ? "the savepoint" : checkpoint === undefined ? "the start" : `checkpoint ${checkpoint}`,
  /** These phrases follow a balance, and describe the rows that are not in it. */
  besides: { undone: "undone by a failure", saved: "from before the savepoint" },
  why: {
    watermarkStartsOver: say`The job restarted here. Watermarks are not part of a checkpoint, so there is none until new ones come.`,
    fromSavedState: (operator: string, at: string): Sentence =>
      say`At ${at}, ${operator} emitted it for rows that had come before the savepoint.`,
    ofSavepoint: {
      before: say`This was before the savepoint.`,
      after: say`This goes by what came after the savepoint.`,
    },
    withSavedRows: (operator: string, records: number): Sentence =>
      say`For this row, ${operator} emitted ${records > 0 ? count(records, "row") : "nothing"} at once. It also has state from before the savepoint, so how that came about is not traced.`,
    undone: (at: string, origin: string): Sentence =>
      say`Then the job failed, at ${at}, and went back to ${origin}. That undid all of this, except for what had been printed.`,
    beforeSavepoint: (at: string): Sentence =>
      say`That is how it stood at ${at}, when the job was stopped with a savepoint. The resumed job goes on from that state.`,
    readAgain: (first: string): Sentence => say`This is a replay: the source had first read this row at ${first}.`,
    countsAfterRestart: (watermark: string): Sentence =>
      say`It counts only because the watermark started over. Before the restart, that had reached ${watermark}.`,
  },
  findings: {
    noCheckpoint: {
      off: (at: string) =>
        wording(
          "The job takes no checkpoints",
          say`When it failed at ${at}, there was nothing to go back to, so it started again with empty state. Without checkpoints or a restart strategy, Flink would not restart it at all.`,
        ),
      notYet: (at: string, first: string, interval: string) =>
        wording(
          "There was no checkpoint yet",
          say`The job failed at ${at}. With a checkpoint every ${interval}, the first was due at ${first}, so it started again with empty state.`,
        ),
    },
    cannotGoBack: {
      losesRows: (source: string, read: number, missed: number) =>
        wording(
          "A source cannot go back",
          say`${source} has no position to return to. The restart lost ${[read > 0 && `${count(read, "row")} that it had read since the checkpoint`, missed > 0 && `${count(missed, "row")} that came while the job was down`].filter(Boolean).join(", and ")}. A file or a topic can be read again.`,
        ),
      startsOver: (source: string, kept: number) =>
        wording(
          "A source cannot go back",
          say`${source} saves no position, so its function ran again from the beginning. The restored state already had ${count(kept, "row")} from it. Have it implement CheckpointedFunction, and keep its position in list state.`,
        ),
    },
    lateRowCounts: (rows: number, row: Phrase, watermark: string, window: Phrase, hadFired: boolean) =>
      wording(
        "The restart let a late row count",
        say`The watermark had reached ${watermark}, so ${row} was too late. But watermarks start over at a restart, and it went into ${window}.${hadFired ? " That window had already fired, and is now open a second time." : ""}${others(rows, "row")}`,
      ),
    lostField: (name: string, operator: string | undefined, was: string, is: string) =>
      wording(
        operator === undefined
          ? "A variable was lost, because it is not state"
          : "A field was lost, because it is not state",
        say`${operator === undefined ? `The variable “${name}”` : `The field “${name}” of ${operator}`} was ${was} at the checkpoint, and ${is} after the restart. Only state is saved. Keep it in keyed state, or in operator state with CheckpointedFunction.`,
      ),
    changedByReplay: (results: number, result: Phrase, at: string) =>
      wording(
        "The replay gave other results",
        say`${result} reached the sink at ${at}. A failure undid the work behind it, and the replay did not give it again.${others(results, "result")} A transactional sink would never have committed it.`,
      ),
    printedTwice: (results: number, result: Phrase, at: string) =>
      wording(
        "Results reached the sink twice",
        say`${result} came again at ${at}, because a restart cannot take back output.${others(results, "result")} State counts each row once. For output to do so, the sink has to be transactional or idempotent.`,
      ),
    droppedState: (operators: string) =>
      wording(
        "State in the savepoint was dropped",
        say`No operator of the resumed job took the state of ${operators}. That is allowed, so the job went on without it.`,
      ),
    missingUid: {
      byPlace: (operators: string) =>
        wording(
          "State is matched without a uid",
          say`There is no uid on ${operators}, so the savepoint knows that state only by its place in the graph. Adding an operator can make it unusable. Call uid() on every source and stateful operator.`,
        ),
      otherChains: (operators: string) =>
        wording(
          "Flink would not find this state without a uid",
          say`There is no uid on ${operators}, and the resumed job is chained in another way. Flink counts the chains as part of an operator's place, so it would refuse this savepoint. Call uid() on every source and stateful operator.`,
        ),
    },
  },
};

import { count, number } from "../../messages/en/grammar.ts";
import type { OperatorStateKind } from "../../trace/recovery.ts";

export const recovery = {
  title: "Recovery",
  failHere: "Fail here",
  failHereHint: "Make the job fail at the playhead, and restart from its last checkpoint",
  spreadOut: "The rows came all at once, which left no time between them. They now come one a second.",
  tooManyFailures: (most: number): string => `A run can have ${most} failures at most. Remove one first.`,
  strip: "Checkpoints and failures on the clock",
  stripLabel: "clock",
  failure: (place: number): string => `Failure ${place}`,
  handleHint: (name: string, at: string): string => `${name}, at ${at}. Drag it, or press Delete to remove it.`,
  every: (interval: string): string => `The job takes a checkpoint every ${interval}.`,
  noCheckpoints: {
    code: "The job takes no checkpoints. Call env.enableCheckpointing(5000) for one every 5 s.",
    sql: "The job takes no checkpoints. SET 'execution.checkpointing.interval' = '5 s' for one every 5 s.",
  },
  failures: "Failures",
  noFailures: "Move the playhead and press “Fail here” to see what a restart does.",
  didNotHappen: "The job was not running then, so it did not fail.",
  restartsFrom: (at: string, origin: string): string => `It restarts at ${at}, from ${origin}.`,
  removeFailure: (at: string): string => `Remove the failure at ${at}`,
  openTab: "Show the failures and the savepoint",
  compare: "Compare with the run that did not fail",
  cannotCompare: "Without those failures the job does not run to its end, so there is nothing to compare with.",
  comparedFromSavepoint: "Of a run with a savepoint, only what comes after that is compared.",
  writeRepeats: (records: number): string => `Also write the ${count(records, "record")} that a failure undid`,
  onlySinceSavepoint:
    "Rows and groups from before the savepoint are listed only once they change. Move the playhead back to see them.",
  comparedWithoutUndone: "Work that a failure undid is left out, as it is from a transactional sink.",
  textOfAttempt: (interruption: string, origin: string): string =>
    `${interruption}, and the job went on from ${origin}. Move the playhead back to read the earlier attempt.`,
  attempts: "In each attempt",
  attempt: (place: number, at: string): string => `Attempt ${place}, read at ${at}`,
  fates: { undone: "undone", lost: "lost in the restart", saved: "in the savepoint" },
  timeline: {
    checkpoints: (first: number, last: number): string =>
      first === last ? `checkpoint ${first}` : `checkpoints ${first}–${last}`,
    interruptions: {
      rehearsed: (at: string): string => `Failed at ${at}`,
      error: (at: string): string => `Error at ${at}`,
      savepoint: (at: string): string => `Savepoint at ${at}`,
    },
    restarted: (origin: string): string => `back to ${origin}`,
    resumed: (parallelism: number | undefined): string =>
      parallelism === undefined ? "resumed" : `resumed at parallelism ${parallelism}`,
    watermarkRestored: "watermark restored",
    watermarkStartsOver: "watermark starts over",
    lostWork: "undone",
    replayed: "replayed",
  },
  contents: {
    title: "What the checkpoint holds",
    choose: "Checkpoint",
    name: (id: number | undefined, at: string): string =>
      `${id === undefined ? "Savepoint" : `Checkpoint ${id}`}, at ${at}`,
    seeValues: "See the values",
    unmeasured:
      "This run has too much state to measure every checkpoint. Make it fail just after this one to measure it.",
    nothing: "No operator has any state in it.",
    empty: "nothing",
    total: "In all",
    totalWith: (more: number): string => `In all, with ${number(more)} more`,
    bytes: (bytes: number): string => `${number(bytes)} B`,
    position: (rows: number, partition: number | undefined): string =>
      partition === undefined ? `${count(rows, "row")} read` : `partition ${partition} at offset ${number(rows)}`,
    keys: (keys: number): string => count(keys, "key"),
    windows: (windows: number): string => count(windows, "window"),
    timers: (timers: number): string => count(timers, "timer"),
    state: (name: string, kind: "keyed" | OperatorStateKind, entries: number): string =>
      kind === "keyed"
        ? `“${name}” for ${count(entries, "key")}`
        : `${kind} state “${name}” with ${count(entries, "entry", "entries")}`,
  },
  savepoint: {
    title: "Savepoint",
    intro: "Stop the job, and resume it at another parallelism or with edited code.",
    take: "Take a savepoint at the playhead",
    remove: "Remove the savepoint",
    unedited: "Edits to the code apply from here on.",
    edited: "The earlier code runs up to here, and the edited code from here on.",
    sameCode: "The same code runs before and after it.",
    parallelism: "Resume at parallelism",
    allowNonRestored: "Allow state that is not restored",
    retake: "Take it again with this code",
  },
  keyGroups: {
    title: (operator: string): string => `Key groups of ${operator}`,
    moved: (moved: number, all: number, from: number, to: number): string =>
      `From parallelism ${from} to ${to}, ${number(moved)} of ${number(all)} key groups move, with their keys' state.`,
    handover: (first: number, last: number, from: number, to: number): string =>
      `${first}–${last}: ${from === to ? `stay on subtask ${from}` : `subtask ${from} → ${to}`}`,
    keys: (names: string, keys: number): string => `${keys === 1 ? "key" : "keys"} ${names}`,
  },
  output: {
    transactional: "As a transactional sink commits it",
    hint: "Such a sink shows a result only once the next checkpoint is complete, and never one that a failure undid",
    pending: (results: number): string => `${number(results)} not committed yet`,
    committed: "committed",
    atTheEnd: "at the end",
    replay: "replay",
    marks: { repeat: "repeat", undone: "undone" },
    markHints: {
      repeat: "The sink had been given this before the failure",
      undone: "A failure undid the work behind this, but it had been printed",
    },
  },
};

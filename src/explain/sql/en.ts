import { count } from "../../messages/en/grammar.ts";
import { type Phrase, say, type Sentence } from "../../messages/sentence.ts";
import { findings, rewordedFindings } from "./en-findings.ts";

const oneOrMany = (rows: number, first: Phrase): Sentence =>
  rows === 1 ? say`${first}` : say`${count(rows, "row")}, starting with ${first}`;

/** The words that explain the operators of SQL. */
export const sql = {
  findings,
  rewordedFindings,
  /** These replace the usual reasons of the same names. */
  reworded: {
    dropped: say`It was dropped, and SQL has no side output for such rows.`,
    wouldCount: (lateness?: string, bound?: string): Sentence =>
      say`It would count with ${[bound && `an out-of-orderness of ${bound} in the table's WATERMARK`, lateness && `'table.exec.emit.allow-lateness' at ${lateness}`].filter(Boolean).join(", or ")}.`,
    again: say`The window had fired before, so this updates its earlier result.`,
    custom: say`That takes a row for which the table's WATERMARK expression gives that time or a later one.`,
  },
  passing: {
    filtered: (condition: string): Sentence => say`It was filtered out, since ${condition} is false or unknown for it.`,
    meets: (condition: string): Sentence => say`It meets ${condition}, and was passed on at once.`,
    projected: say`Its columns were computed, and it was passed on at once.`,
    oldHalf: say`It is the old half of an update, which nothing downstream needs.`,
    passed: say`It was passed on at once.`,
    expanded: (sets: number): Sentence => say`It was passed on once for each of ${count(sets, "grouping set")}.`,
    unnested: (rows: number): Sentence =>
      rows > 0
        ? say`UNNEST made ${count(rows, "row")} of it.`
        : say`Its collection is empty or null, so it gave no row.`,
    windowed: (windows: number): Sentence =>
      windows > 0
        ? say`It falls in ${count(windows, "window")}, and was passed on at once with ${windows === 1 ? "its bounds" : "the bounds of each"}. The window function alone waits for nothing, and drops no row as late.`
        : say`Its time is null or falls between two windows, so it gave no row.`,
  },
  late: {
    overlapping: say`A row is late only when the last of its windows has fired.`,
    session: say`It touches no session that is still open.`,
    unboundedFrame: say`With an unbounded frame, every row at or behind the watermark is late.`,
    boundedFrame: (row: Phrase, time: string): Sentence =>
      say`With a bounded frame, a row is late once one of its partition with the same time or a later one is out, as ${row} (${time}) was.`,
    frameMovedOn: say`With a bounded frame, a row is late once the frame of its partition has moved on to its time. Here a timer for clearing state had moved it.`,
    before1970: say`A bounded frame starts at the first instant of 1970, and takes any time up to that for late.`,
    sorted: (row: Phrase, time: string): Sentence =>
      say`ORDER BY drops a row once one with the same time or a later one is out, as ${row} (${time}) was.`,
    firstRow: say`A deduplication that waits for the first row drops every row before the watermark.`,
    interval: (until: string): Sentence =>
      say`No partner of it was in state, and none could still come on time, since the last time for one is ${until}.`,
  },
  notLate: {
    ignored: say`The watermark plays no part in this operator, so no row is late for it.`,
    inOrder: say`That does not make it late here, since no row that it has to come before was out yet.`,
    atWatermark: say`A row that is exactly at the watermark is not late here.`,
    temporal: say`A temporal join drops no row as late, but of the versions up to the watermark it keeps only the latest.`,
  },
  waits: {
    watermark: (needed: string, current: string | undefined): Sentence =>
      say`It waits for the watermark to reach ${needed}. ${current ? `The watermark is at ${current}` : "There is no watermark yet"}.`,
    clock: (time: string): Sentence => say`It waits for the clock to reach ${time}. Waiting is enough.`,
    forOrder: say`Rows with earlier times could still come, and would have to go first.`,
    forFirst: say`It is the earliest row of its key so far, but an earlier one could still come.`,
    forVersion: say`The version that is valid at its time could still come.`,
    forPadding: say`Unless a partner comes, it will be emitted with nulls.`,
    byWatermark: (time: string): Sentence => say`Its wait ended once the watermark had reached ${time}.`,
    leastOfInputs: (input: string): Sentence =>
      say`That is the watermark of ${input}, which was then the input furthest behind.`,
    byNextWatermark: say`It was due at once, and went out with the next watermark.`,
    byClock: (time: string): Sentence => say`Its wait ended when the clock reached ${time}.`,
  },
  frames: {
    held: (rows: number, first: Phrase, last: Phrase): Sentence =>
      rows === 1
        ? say`Its frame held only itself.`
        : say`Its frame held ${count(rows, "row")}, from ${first} to ${last}.`,
    rows: (preceding: number): Sentence =>
      say`The frame is the row and up to ${count(preceding, "row")} before it in its partition.`,
    range: (from: string, to: string, length: string): Sentence =>
      say`The frame is the rows of its partition from ${from} to ${to}: its own time, and ${length} back.`,
    clockRange: (length: string): Sentence => say`The frame is the rows of its partition from the last ${length}.`,
    unbounded: (hasPeers: boolean): Sentence =>
      say`The frame is all the rows of its partition up to it${hasPeers ? ", with any others of the same time" : ""}.`,
    ordered: (changes: number): Sentence =>
      say`It took its place in its partition's order, and got its result at once${changes > 0 ? `. That changed the results of ${count(changes, "other row")}` : ""}.`,
  },
  groups: {
    opened: (result: Phrase): Sentence => say`It is the first row of its group, so it inserted ${result}.`,
    reopened: (ttl: string, result: Phrase): Sentence =>
      say`Its group had outlived its time to live of ${ttl}, so the group starts again, and it inserted ${result}.`,
    updated: (result: Phrase): Sentence => say`It updated its group's result to ${result}.`,
    emptied: (result: Phrase): Sentence => say`It took back the last row of its group, which gave ${result}.`,
    unchanged: say`It counts in its group, but the result stayed the same, so nothing was emitted.`,
    unchangedByRetraction: say`It takes a row back from its group, but the result stayed the same, so nothing was emitted.`,
    openedBy: (row: Phrase): Sentence => say`${row} is the first row of this group. A group gives its result at once.`,
    changedBy: (row: Phrase): Sentence => say`${row} changed this group's result.`,
    emptiedBy: (row: Phrase): Sentence => say`${row} took back the last row of this group.`,
  },
  keeping: {
    first: say`Its key had no row, so it was inserted.`,
    firstByTime: say`It is the first row of its key by time, and was emitted for good.`,
    takesOver: (row: Phrase): Sentence => say`It took the place of ${row} as its key's row.`,
    latest: say`It is the latest row for the sink's key, so it was passed on.`,
    duplicate: (row: Phrase, isLast: boolean, isByTime: boolean): Sentence =>
      say`It is a duplicate of ${row}, which was kept as the ${isLast ? "last" : "first"} of the two ${isByTime ? "by time" : "to arrive"}.`,
    same: (row: Phrase): Sentence => say`It has the same values as ${row}, its key's row, so nothing was emitted.`,
    failsCondition: (condition: string): Sentence =>
      say`It does not meet ${condition}, so it counts as a deletion of its key.`,
    replaced: (row: Phrase): Sentence => say`Later, ${row} replaced it.`,
    retracted: (row: Phrase): Sentence => say`Later, ${row} took it back.`,
    retracts: (row: Phrase): Sentence => say`It takes back ${row}.`,
    retractsNothing: say`The row that it would take back is not in state.`,
    ledTo: (changes: number): Sentence =>
      changes > 0 ? say`That gave ${count(changes, "change")}.` : say`The result stayed as it was.`,
    expired: (at: string): Sentence =>
      say`It outlived the time to live of its state, and was found to be gone at ${at}.`,
    forEver: say`It stays in state for as long as the job runs, unless it is taken back or replaced.`,
    forTtl: (ttl: string): Sentence => say`It stays in state for a time to live of ${ttl}.`,
  },
  ranks: {
    /** `orderBy` is empty for a `LIMIT` without an order. */
    name: (first: number, last: number | undefined, orderBy: string): string =>
      `${first === 1 ? `the top ${last ?? "N"}` : first === last ? `rank ${first}` : `ranks ${first} to ${last ?? "N"}`} by ${orderBy || "arrival"}`,
    entered: (ranks: string): Sentence => say`It entered ${ranks}.`,
    ahead: (ranks: string): Sentence => say`It ranked ahead of ${ranks}, so it was not emitted when it came.`,
    outside: (ranks: string): Sentence => say`It did not get into ${ranks}.`,
    behind: (ranks: string, row: Phrase): Sentence =>
      say`It did not get into ${ranks}, since it did not beat ${row}, which had the last place there. In a tie, the earlier row wins.`,
    pushedOut: (ranks: string, row: Phrase): Sentence => say`${row} pushed it out of ${ranks}.`,
    movedIn: (ranks: string, row: Phrase): Sentence => say`Because of ${row}, it moved into ${ranks}.`,
    kept: say`It stays in state, since rows ahead of it could still be taken back.`,
    soFar: (ranks: string): Sentence => say`So far, it is in the running for ${ranks}.`,
    won: (ranks: string): Sentence => say`When its window fired, it was in ${ranks}.`,
  },
  joins: {
    joined: (rows: number, first: Phrase): Sentence => say`It joined ${oneOrMany(rows, first)}.`,
    /** Where a partner has to be. */
    places: {
      anywhere: "of the other input",
      range: "of the other input in its range",
      window: "of the other input in its window",
    },
    /** What a partner has to do. */
    fit: (hasKeys: boolean, hasMore: boolean): string =>
      hasKeys
        ? `has its key${hasMore ? " and meets the rest of the join's condition" : ""}`
        : "meets the join's condition",
    noneYet: (place: string, fit: string): Sentence => say`So far, no row ${place} ${fit}.`,
    none: (place: string, fit: string): Sentence => say`It found no row ${place} that ${fit}.`,
    noExpired: say`Rows that have outlived their time to live do not count.`,
    nullKey: say`Its join key is null, which equals nothing, not even another null.`,
    paddedAtOnce: say`It had no partner when it came, so it was emitted at once with nulls.`,
    paddingTakenBack: say`That padded row was then taken back.`,
    paddedAgain: (row: Phrase): Sentence => say`${row} took back its last partner, so it was emitted with nulls.`,
    padded: say`So it was emitted with nulls.`,
    unmatched: say`So it gave no result.`,
    hasPartner: (row: Phrase, isKept: boolean): Sentence =>
      say`${row} is a partner of it, ${isKept ? "so it is in the result" : "which keeps it out of the result"}.`,
    keptWithoutPartner: say`That is what keeps it in the result.`,
    onlyDecides: say`Rows of this input are not emitted. They only decide which rows of the other are.`,
    range: (from: string, to: string): Sentence => say`A partner needs a time from ${from} to ${to}.`,
    keptUntil: (time: string, isEventTime: boolean): Sentence =>
      say`It is kept until the ${isEventTime ? "watermark" : "clock"} reaches ${time}, when no partner can come any more.`,
    overdue: say`Its time is over, but the join looks at it again only at its key's next timer or row.`,
    notKept: say`It was not kept, since no partner could still come on time.`,
    removed: (time: string, isEventTime: boolean): Sentence =>
      say`It was removed from state once the ${isEventTime ? "watermark" : "clock"} had reached ${time}.`,
    partnerGone: (row: Phrase): Sentence =>
      say`It would have joined ${row}, which had already been removed from state.`,
    delaysWatermark: (delay: string): Sentence =>
      say`On its way here, an interval join holds the watermark back by ${delay}.`,
    lookupRow: say`It is a row of the table in which the other input's rows are looked up.`,
    pair: (left: Phrase, right: Phrase, fit: string): Sentence => say`${left} joined ${right}, which ${fit}.`,
    withinRange: (time: string, from: string, to: string): Sentence =>
      say`The second row's time, ${time}, is within the first's range of ${from} to ${to}.`,
    partnerCame: (row: Phrase, partner: Phrase): Sentence => say`${partner} is the first partner of ${row}.`,
    partnerWent: (retraction: Phrase, row: Phrase): Sentence =>
      say`${retraction} took back a row that had joined ${row}.`,
    lastPartnerWent: (retraction: Phrase, row: Phrase): Sentence =>
      say`${retraction} took back the last partner of ${row}.`,
    withNulls: (row: Phrase): Sentence => say`It is ${row}, with nulls for the other input.`,
  },
  versions: {
    joined: (version: Phrase, from: string, until: string | undefined, time: string): Sentence =>
      say`At ${time}, its key's version was ${version}, valid from ${from} ${until ? `until ${until}` : "on"}.`,
    none: (time: string): Sentence => say`It found no version of its key from ${time} or earlier.`,
    deleted: (row: Phrase, time: string): Sentence => say`${row} had deleted its key at ${time}.`,
    failsCondition: say`With that version, it does not meet the rest of the join's condition.`,
    gone: (version: Phrase): Sentence => say`The version that was valid at its time, ${version}, had been removed.`,
    cameAfter: (version: Phrase): Sentence =>
      say`${version} is the version that was valid at its time, but came only after the join.`,
    valid: (from: string, until: string | undefined): Sentence =>
      say`It is its key's version from ${from} ${until ? `until ${until}, when the next one starts` : "on"}.`,
    deletion: (from: string): Sentence => say`It deletes its key's version, from ${from} on.`,
    used: (rows: number, first: Phrase): Sentence => say`It was joined by ${oneOrMany(rows, first)}.`,
    unused: say`No row has joined it.`,
    missed: (row: Phrase): Sentence => say`It came too late for ${row}, which had already been joined without it.`,
    overwritten: (row: Phrase): Sentence => say`${row} has the same time, and took its place.`,
    outdated: (row: Phrase): Sentence =>
      say`It was removed from state once the watermark had reached the next version, ${row}.`,
  },
  windows: {
    inTheRest: (watermark: string): Sentence =>
      say`It came behind the watermark (${watermark}), and counts only in those of its windows that had not fired.`,
    firesEarly: say`It is set to fire early too, by the clock.`,
    unchanged: say`Its window fired with it, but the result stayed the same, so nothing was emitted.`,
    firstSoFar: (isLast: boolean): Sentence =>
      say`So far, it is the ${isLast ? "last" : "first"} row of its key in its window.`,
    wasFirst: (isLast: boolean): Sentence =>
      say`When its window fired, it was the ${isLast ? "last" : "first"} row of its key there.`,
    sessionEnded: say`It was passed on when its session fired, since only then were the bounds known.`,
  },
  /** The parts of a key's state. */
  state: {
    left: "Rows of the left input",
    right: "Rows of the right input",
    versions: "Versions",
    waiting: "Rows that wait",
    table: "Rows of the table",
    rows: "Rows that are kept",
    frame: "The latest frame",
    folded: (rows: number): string => `the aggregates of ${count(rows, "row")}`,
    result: "Result",
    first: "First row",
    emitted: "emitted",
    count: "Rows so far",
  },
  changes: {
    isRow: (row: Phrase): Sentence => say`It comes from ${row}.`,
    movedBy: (row: Phrase, cause: Phrase): Sentence => say`It is about ${row}, whose place changed when ${cause} came.`,
    replacedBy: (row: Phrase, cause: Phrase): Sentence => say`${cause} took the place of ${row}.`,
    takesBack: (result: Phrase): Sentence => say`It takes back ${result}.`,
    overwrites: (result: Phrase): Sentence => say`It overwrites ${result}, which has the same key.`,
    takenBack: (change: Phrase): Sentence => say`It is no longer in the result, because of ${change}.`,
  },
};

export type SqlWords = typeof sql;

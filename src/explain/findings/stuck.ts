import { allFeedersOf, leaderAt, linesOf, stateOf } from "../feeders.ts";
import type { Fix } from "../fixes.ts";
import { joined, type Reference, type Sentence } from "../../messages/sentence.ts";
import type { Formatter } from "../formatter.ts";
import { dueTimeOf, type Pending, pendingAt, waitOf } from "../waiters.ts";
import { type Blocker, takesRecords } from "../waiting.ts";
import type { Detector, Scene } from "./finding.ts";

// Why windows, or rows in SQL, still wait for the watermark. The first of these that applies is the answer.

export const SUGGESTED_IDLENESS = 5000;
const MOST_LISTED = 3;
/** How many records another input must have had since, for an input to count as quiet. */
export const QUIET_RECORDS = 3;

export function waiting({ history, end }: Scene): Pending[] {
  return pendingAt(history, end);
}

export function nameOf(formatter: Formatter, item: Pending): Reference {
  return item.kind === "window" ? formatter.window(item) : formatter.record(item);
}

/** The watermark from which an input counts as well ahead: for a window, a whole window further. */
export function wellPast(item: Pending): number {
  return item.kind === "window" ? item.end + (item.end - item.start) : dueTimeOf(item);
}

/** The first that waits, and an input that holds it back for good. */
function blocked(scene: Scene, isIt: (blocker: Blocker) => boolean): { item: Pending; blocker: Blocker } | undefined {
  const [item] = waiting(scene);
  const blocker =
    item &&
    waitOf(scene.formatter.trace, item, scene.end).blockers.find(
      (each) => each.feeder.rule.idleTimeout === undefined && isIt(each),
    );
  return blocker && { item, blocker };
}

/** Lets every input that holds something back at a moment become idle. */
export function idlenessFix({ trace }: Formatter, item: Pending, moment: number): Fix {
  const feeders = waitOf(trace, item, moment).blockers.map(({ feeder }) => feeder);
  const lines = linesOf(feeders.filter(({ rule }) => rule.idleTimeout === undefined));
  return { kind: "idleness", lines, millis: SUGGESTED_IDLENESS, goals: [{ kind: "fires", item }] };
}

const noWatermarks: Detector = ({ formatter, history: { operator, arrivals }, words }) => {
  if (!operator.window?.eventTime || operator.window.trigger.kind !== "watermark" || arrivals.length === 0)
    return undefined;
  const silent = allFeedersOf(formatter.trace, operator).find(({ rule }) => rule.kind === "none");
  return silent && { kind: "noWatermarks", ...words.noWatermarks(formatter.streamName(silent.operator)) };
};

const spareSubtask: Detector = (scene) => {
  const found = blocked(scene, (blocker) => !takesRecords(blocker.feeder));
  if (!found) return undefined;
  const { feeder } = found.blocker;
  const { line, parallelism, source } = feeder.operator;
  const wording = scene.words.spareSubtask(scene.formatter.feeder(feeder), source!.partitions!, parallelism);
  return { kind: "spareSubtask", line, fix: idlenessFix(scene.formatter, found.item, scene.end), ...wording };
};

const emptyPartition: Detector = (scene) => {
  const found = blocked(scene, ({ feeder, records }) => feeder.partition !== undefined && records === 0);
  if (!found) return undefined;
  const { feeder } = found.blocker;
  const { line } = feeder.operator;
  const wording = scene.words.emptyPartition(scene.formatter.feeder(feeder), nameOf(scene.formatter, found.item));
  return {
    kind: "emptyPartition",
    line,
    subject: found.item.id,
    fix: idlenessFix(scene.formatter, found.item, scene.end),
    ...wording,
  };
};

const assignedAfterRebalance: Detector = (scene) => {
  const { formatter, history, end, words } = scene;
  const { operators } = formatter.trace.job;
  const found = blocked(
    scene,
    ({ feeder: { operator } }) =>
      operator.kind === "watermarks" && operator.parallelism > 1 && !operators[operator.task]!.source,
  );
  if (!found) return undefined;
  const { item, blocker } = found;
  const ahead = allFeedersOf(formatter.trace, history.operator).find(
    (feeder) => feeder.operator === blocker.feeder.operator && stateOf(feeder, end).watermark >= dueTimeOf(item),
  );
  const leader = ahead && leaderAt(ahead, end);
  if (!leader) return undefined;
  const wording = words.assignedAfterRebalance(
    formatter.record(leader),
    formatter.time(leader.timestamp),
    formatter.feeder(blocker.feeder),
    formatter.time(blocker.watermark),
    nameOf(formatter, item),
  );
  return { kind: "assignedAfterRebalance", line: blocker.feeder.operator.line, subject: item.id, ...wording };
};

/** One input being a little behind is normal. This one has had nothing while another went a whole window further. */
const quietInput: Detector = (scene) => {
  const { formatter, history, end, words } = scene;
  const found = blocked(scene, ({ records }) => records > 0);
  if (!found) return undefined;
  const { item, blocker } = found;
  const last = blocker.feeder.arrivals.at(-1)!;
  const ahead = allFeedersOf(formatter.trace, history.operator).find(
    (feeder) =>
      stateOf(feeder, end).watermark >= wellPast(item) &&
      feeder.arrivals.length - stateOf(feeder, last.moment).records >= QUIET_RECORDS,
  );
  if (!ahead) return undefined;
  const { line } = blocker.feeder.operator;
  const wording = words.quietInput(
    formatter.feeder(blocker.feeder),
    formatter.record(last),
    formatter.time(blocker.watermark),
    formatter.feeder(ahead),
    formatter.time(stateOf(ahead, end).watermark),
    nameOf(formatter, item),
  );
  const fix = idlenessFix(formatter, item, end);
  return { kind: "quietInput", line, subject: item.id, fix, ...wording };
};

const idlenessDoesNotFlush: Detector = (scene) => {
  const { formatter, end, words } = scene;
  const [item] = waiting(scene);
  const wait = item && waitOf(formatter.trace, item, end);
  const blocker = wait?.isAllIdle ? wait.blockers[0] : undefined;
  if (blocker?.event === undefined) return undefined;
  return {
    kind: "idlenessDoesNotFlush",
    line: blocker.feeder.operator.line,
    subject: item!.id,
    ...words.idlenessDoesNotFlush(nameOf(formatter, item!), formatter.time(blocker.event)),
  };
};

/** In one sentence, what would end a wait. */
export function needOf(formatter: Formatter, item: Pending, moment: number): Sentence {
  const { blockers, feederCount } = waitOf(formatter.trace, item, moment);
  const event = blockers[0]?.event;
  return formatter.words.findings.firesOnEvent(
    nameOf(formatter, item),
    event === undefined ? undefined : formatter.time(event),
    formatter.time(dueTimeOf(item)),
    feederCount > 1 ? blockers.map(({ feeder }) => formatter.feeder(feeder)) : [],
  );
}

const lastWindowWaits: Detector = (scene) => {
  const { formatter, history, end, words, sql } = scene;
  const items = waiting(scene);
  if (items.length === 0) return undefined;
  const needs = items.slice(0, MOST_LISTED).map((item) => needOf(formatter, item, end));
  return {
    kind: "lastWindowWaits",
    level: "note",
    subject: items[0]!.id,
    ...(history.operator.window ? words.lastWindowWaits : sql.rowsWait)(
      items.length,
      joined(needs, formatter.words.marks.betweenSentences),
    ),
  };
};

/** What keeps a watermark from starting at all comes first. */
export const NEVER_STARTED: Detector[] = [noWatermarks, spareSubtask];

export const STUCK: Detector[] = [
  emptyPartition,
  assignedAfterRebalance,
  quietInput,
  idlenessDoesNotFlush,
  lastWindowWaits,
];

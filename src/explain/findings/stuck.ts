import { allFeedersOf, stateOf } from "../feeders.ts";
import { joined, type Sentence } from "../sentence.ts";
import type { Voice } from "../voice.ts";
import { type Blocker, takesRecords, waitingWindows, waitOfWindow } from "../waiting.ts";
import type { WindowLife } from "../../trace/history.ts";
import type { Detector, Scene } from "./finding.ts";

// Why windows that go by the watermark have not fired. The first of these that applies is the answer.

export const SUGGESTED_IDLENESS = 5000;
const MOST_WINDOWS_LISTED = 3;
/** How many records another input must have had since, for an input to count as quiet. */
export const QUIET_RECORDS = 3;

function waiting({ history, end }: Scene): WindowLife[] {
  return history.operator.window?.trigger.kind === "watermark"
    ? waitingWindows(history, end).filter((window) => window.end < Infinity)
    : [];
}

/** The first waiting window, and an input that holds it back for good. */
function blocked(
  scene: Scene,
  isIt: (blocker: Blocker) => boolean,
): { window: WindowLife; blocker: Blocker } | undefined {
  const [window] = waiting(scene);
  const blocker =
    window &&
    waitOfWindow(scene.voice.trace, window, scene.end).blockers.find(
      (each) => each.feeder.rule.idleTimeout === undefined && isIt(each),
    );
  return blocker && { window, blocker };
}

const noWatermarks: Detector = ({ voice, history: { operator, arrivals }, words }) => {
  if (!operator.window?.eventTime || operator.window.trigger.kind !== "watermark" || arrivals.length === 0)
    return undefined;
  const silent = allFeedersOf(voice.trace, operator).find(({ rule }) => rule.kind === "none");
  return silent && { kind: "noWatermarks", ...words.noWatermarks(voice.streamName(silent.operator)) };
};

const spareSubtask: Detector = (scene) => {
  const { feeder } = blocked(scene, (blocker) => !takesRecords(blocker.feeder))?.blocker ?? {};
  if (!feeder) return undefined;
  const { line, parallelism, source } = feeder.operator;
  const wording = scene.words.spareSubtask(scene.voice.feeder(feeder), source!.partitions!, parallelism);
  return { kind: "spareSubtask", line, fix: { kind: "idleness", line, millis: SUGGESTED_IDLENESS }, ...wording };
};

const emptyPartition: Detector = (scene) => {
  const found = blocked(scene, ({ feeder, records }) => feeder.partition !== undefined && records === 0);
  if (!found) return undefined;
  const { feeder } = found.blocker;
  const { line } = feeder.operator;
  const wording = scene.words.emptyPartition(scene.voice.feeder(feeder), scene.voice.window(found.window));
  return {
    kind: "emptyPartition",
    line,
    subject: found.window.id,
    fix: { kind: "idleness", line, millis: SUGGESTED_IDLENESS },
    ...wording,
  };
};

const assignedAfterRebalance: Detector = (scene) => {
  const { voice, history, end, words } = scene;
  const { operators } = voice.trace.job;
  const found = blocked(
    scene,
    ({ feeder: { operator } }) =>
      operator.kind === "watermarks" && operator.parallelism > 1 && !operators[operator.task]!.source,
  );
  if (!found) return undefined;
  const { window, blocker } = found;
  const ahead = allFeedersOf(voice.trace, history.operator).find(
    (feeder) => feeder.operator === blocker.feeder.operator && stateOf(feeder, end).watermark >= window.end - 1,
  );
  const leader = ahead?.leaders.at(-1);
  if (!leader) return undefined;
  const wording = words.assignedAfterRebalance(
    voice.record(leader),
    voice.time(leader.timestamp),
    voice.feeder(blocker.feeder),
    voice.time(blocker.watermark),
    voice.window(window),
  );
  return { kind: "assignedAfterRebalance", line: blocker.feeder.operator.line, subject: window.id, ...wording };
};

/** One input being a little behind is normal. This one has had nothing while another went a whole window further. */
const quietInput: Detector = (scene) => {
  const { voice, history, end, words } = scene;
  const found = blocked(scene, ({ records }) => records > 0);
  if (!found) return undefined;
  const { window, blocker } = found;
  const last = blocker.feeder.arrivals.at(-1)!;
  const ahead = allFeedersOf(voice.trace, history.operator).find(
    (feeder) =>
      stateOf(feeder, end).watermark >= window.end + (window.end - window.start) &&
      feeder.arrivals.length - stateOf(feeder, last.moment).records >= QUIET_RECORDS,
  );
  if (!ahead) return undefined;
  const { line } = blocker.feeder.operator;
  const wording = words.quietInput(
    voice.feeder(blocker.feeder),
    voice.record(last),
    voice.time(blocker.watermark),
    voice.feeder(ahead),
    voice.time(stateOf(ahead, end).watermark),
    voice.window(window),
  );
  const fix = { kind: "idleness", line, millis: SUGGESTED_IDLENESS } as const;
  return { kind: "quietInput", line, subject: window.id, fix, ...wording };
};

const idlenessDoesNotFlush: Detector = (scene) => {
  const { voice, end, words } = scene;
  const [window] = waiting(scene);
  const wait = window && waitOfWindow(voice.trace, window, end);
  const blocker = wait?.isAllIdle ? wait.blockers[0] : undefined;
  if (blocker?.event === undefined) return undefined;
  return {
    kind: "idlenessDoesNotFlush",
    line: blocker.feeder.operator.line,
    subject: window!.id,
    ...words.idlenessDoesNotFlush(voice.window(window!), voice.time(blocker.event)),
  };
};

/** In one sentence, what would fire a window. */
export function needOf(voice: Voice, window: WindowLife, moment: number): Sentence {
  const { blockers, feederCount } = waitOfWindow(voice.trace, window, moment);
  const event = blockers[0]?.event;
  return voice.words.findings.firesOnEvent(
    voice.window(window),
    event === undefined ? undefined : voice.time(event),
    voice.time(window.end - 1),
    feederCount > 1 ? blockers.map(({ feeder }) => voice.feeder(feeder)) : [],
  );
}

const lastWindowWaits: Detector = (scene) => {
  const { voice, end, words } = scene;
  const windows = waiting(scene);
  if (windows.length === 0) return undefined;
  const needs = windows.slice(0, MOST_WINDOWS_LISTED).map((window) => needOf(voice, window, end));
  return {
    kind: "lastWindowWaits",
    level: "note",
    subject: windows[0]!.id,
    ...words.lastWindowWaits(windows.length, joined(needs, voice.words.marks.betweenSentences)),
  };
};

export const STUCK: Detector[] = [
  noWatermarks,
  spareSubtask,
  emptyPartition,
  assignedAfterRebalance,
  quietInput,
  idlenessDoesNotFlush,
  lastWindowWaits,
];

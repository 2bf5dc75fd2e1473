import { median } from "d3";
import { describeMillis } from "../../time/duration.ts";
import { NONE } from "../../trace/events.ts";
import type { History, WindowLife } from "../../trace/history.ts";
import { filtering, indicesWhere, prepared, sorting, type Work } from "../../trace/work.ts";
import type { Detector } from "./finding.ts";

// These detectors find sessions that differ from what the user probably expected.

/** A session that is still open after this many gap lengths is considered endless. */
const ENDLESS_GAPS = 10;
const ENOUGH_SESSIONS = 10;
const NEARLY_ALL = 0.9;
/** With fewer sessions than this for each key, the cause is that keys do not recur. */
const SESSIONS_FOR_A_KEY = 3;

/** The windows that merged into no other, by key and then by start. */
const sessionsIn = prepared(function* ({ operator, windows }: History): Work<number[]> {
  if (operator.window?.shape.kind !== "session") return [];
  const { merge, key, start } = windows;
  const sessions = yield* indicesWhere(windows.length, (window) => merge[window] === NONE);
  return yield* sorting(sessions, (a, b) => key[a]! - key[b]! || start[a]! - start[b]!);
});

/** Lists the pairs of consecutive sessions of each key. */
function* neighboursIn(history: History): Work<[before: number, after: number][]> {
  const sessions = yield* sessionsIn.ahead(history);
  const { key } = history.windows;
  const places = yield* indicesWhere(
    sessions.length - 1,
    (place) => key[sessions[place]!] === key[sessions[place + 1]!],
  );
  return places.map((place) => [sessions[place]!, sessions[place + 1]!]);
}

function gapOf({ operator: { window } }: History): number | undefined {
  return (window?.shape.kind === "session" && window.shape.gap) || undefined;
}

export const endlessSession: Detector = function* ({ formatter, history, words }) {
  const { windows, firings, steps } = history;
  const gap = gapOf(history);
  if (!gap) return undefined;
  const isUnfired = (window: WindowLife): boolean =>
    window.firings.every(({ row, isRepeat }) => !isRepeat && steps.watermarkAt(firings.watermark[row]!) === Infinity);
  const [row] = yield* filtering(
    yield* sessionsIn.ahead(history),
    (session) =>
      windows.end[session]! - windows.start[session]! > gap * ENDLESS_GAPS && isUnfired(windows.get(session)!),
  );
  const session = windows.get(row ?? NONE);
  // A key that has paused before will pause again.
  if (
    !session ||
    windows.findByRow((other) => windows.key[other] === windows.key[session.row] && windows.heir[other] !== session.row)
  )
    return undefined;
  const length = describeMillis(session.end - gap - session.start);
  const wording = words.endlessSession(formatter.window(session), length, describeMillis(gap));
  return { kind: "endlessSession", subject: session.id, ...wording };
};

export const sessionsOfOne: Detector = function* ({ history, words }) {
  const { windows, keys } = history;
  const gap = history.operator.window?.eventTime ? gapOf(history) : undefined;
  const sessions = gap ? yield* sessionsIn.ahead(history) : [];
  if (!gap || sessions.length < Math.max(ENOUGH_SESSIONS, keys.length * SESSIONS_FOR_A_KEY)) return undefined;
  const single = yield* filtering(sessions, (session) => windows.memberships.count(session) === 1);
  if (single.length < sessions.length * NEARLY_ALL) return undefined;
  const pause = median(yield* neighboursIn(history), ([a, b]) => windows.start[b]! - windows.end[a]! + gap)!;
  const wording = words.sessionsOfOne(
    single.length,
    sessions.length,
    describeMillis(gap),
    describeMillis(Math.round(pause)),
  );
  return { kind: "sessionsOfOne", level: "note", subject: windows.idAt(single[0]!), ...wording };
};

/** Detects two overlapping sessions of a key, where one had been removed before a row of the other came. */
export const sessionSplit: Detector = function* ({ formatter, history, words }) {
  const { windows } = history;
  const overlaps = yield* filtering(yield* neighboursIn(history), ([a, b]) => windows.start[b]! < windows.end[a]!);
  for (const pair of overlaps) {
    const [removed, other] = pair.sort((a, b) => a - b).map((row) => windows.get(row)!) as [WindowLife, WindowLife];
    const closed = windows.closedAt(removed.row);
    const row = other.memberships.find(({ moment, arrival }) => moment >= closed && arrival.timestamp < removed.end);
    if (!row) continue;
    const wording = words.sessionSplit(
      overlaps.length,
      formatter.record(row.arrival),
      formatter.window(removed),
      formatter.window(other),
    );
    return { kind: "sessionSplit", subject: row.arrival.id, ...wording };
  }
  return undefined;
};

/** Detects a session that has fired, takes a late row, and fires again with other bounds. */
export const sessionChanged: Detector = function* ({ formatter, history: { merges, windows }, words }) {
  const changed = yield* indicesWhere(merges.length, (merge) => {
    const part = merges.part[merge]!;
    return windows.firings.count(part) > 0 && windows.firings.count(windows.heir[part]!) > 0;
  });
  const part = changed[0] === undefined ? undefined : windows.get(merges.part[changed[0]]!)!;
  if (!part) return undefined;
  const wording = words.sessionChanged(formatter.window(part), formatter.window(part.heir));
  return { kind: "sessionChanged", level: "note", subject: part.heir.id, ...wording };
};

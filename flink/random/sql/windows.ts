import { aggregate, grouping, having, integerAggregate } from "./aggregates.ts";
import { narrowed, type Relation, type SqlDraft } from "./draft.ts";
import { condition } from "./expressions.ts";
import { rankOrder } from "./ranks.ts";
import { appendTable } from "./tables.ts";

const BOUNDS = "window_start, window_end";

/** Gives the same windows for whichever table it is called with. */
function windowFunction(draft: SqlDraft, takesSessions: boolean): (input: Relation) => string {
  const name = draft.pick("TUMBLE", "TUMBLE", "HOP", "CUMULATE", takesSessions ? "SESSION" : "TUMBLE");
  const step = draft.integer(1, 4);
  const lengths = name === "HOP" || name === "CUMULATE" ? [step, step * draft.integer(2, 3)] : [step];
  if (name === "TUMBLE") lengths[0] = draft.pick(2, 3, 4, 5, 6, draft.unit === "HOUR" ? 24 : 10);
  if (name !== "SESSION" && draft.chance(0.2)) lengths.push(draft.pick(1, 2, -1));
  const partition = name === "SESSION" ? draft.maybe(0.7, " PARTITION BY k") : "";
  const intervals = lengths.map((length) => draft.interval(length)).join(", ");
  return (input) => `TABLE(${name}(TABLE ${input.name}${partition}, DESCRIPTOR(ts), ${intervals}))`;
}

function traitsAfter({ time }: Relation): Omit<Relation, "name"> {
  return { others: {}, time, isAppendOnly: true, isOrdered: false };
}

/** A window aggregate whose rows keep the columns of their window, so that another window operator may follow. */
function aggregated(draft: SqlDraft, input: Relation, from: string): Relation {
  // Only by its partition's keys is a session aggregated as a window.
  const ofSession = from.includes("PARTITION BY")
    ? { keys: ["k"], list: "k, COUNT(*) AS g" }
    : { keys: [], list: "MIN(k) AS k, COUNT(*) AS g" };
  const { keys, list } = from.includes("SESSION") ? ofSession : grouping(draft);
  const more = draft.named(draft.several(0, 3, () => aggregate(draft, input)));
  return draft.view(
    `SELECT ${list}, ${integerAggregate(draft)} AS v, ${BOUNDS}, window_time${more.list}
FROM ${from}${draft.maybe(0.15, `\nWHERE ${condition(draft, input)}`)}
GROUP BY ${[BOUNDS, "window_time", ...keys].join(", ")}${having(draft)}`,
    { ...traitsAfter(input), time: undefined, others: more.others },
  );
}

/** Renames a window's columns, so that a window of another size may follow. */
function leavingWindow(draft: SqlDraft, input: Relation, from: string, others: Relation["others"] = {}): Relation {
  const bounds = draft.named([
    { sql: "window_start", kind: "time" },
    { sql: "window_end", kind: "time" },
  ]);
  return draft.view(
    `SELECT ${["k, g, v, window_time AS ts", ...Object.keys(others)].join(", ")}${bounds.list} FROM ${from}`,
    {
      ...traitsAfter(input),
      others: { ...others, ...bounds.others },
    },
  );
}

export function windowAggregate(draft: SqlDraft, input: Relation): Relation {
  const windows = windowFunction(draft, true)(input);
  let result = aggregated(draft, input, windows);
  // In a second aggregate of the same windows, Flink 2.2 crashes on processing time, and loses shifted windows.
  const isShifted =
    draft.settings.has("table.local-time-zone") || /TUMBLE.*(INTERVAL.*){2}|(INTERVAL.*){3}/.test(windows);
  if (input.time === "event" && !isShifted && !windows.includes("SESSION") && draft.chance(0.3))
    result = aggregated(draft, result, result.name);
  return leavingWindow(draft, input, result.name, result.others);
}

export function windowTable(draft: SqlDraft, input: Relation): Relation {
  return leavingWindow(draft, input, windowFunction(draft, true)(input));
}

/** Groups by only one of a window's bounds, which makes an ordinary aggregate. */
export function groupedByOneBound(draft: SqlDraft, input: Relation): Relation {
  const bound = draft.pick("window_start", "window_end");
  return draft.view(
    `SELECT k, COUNT(*) AS g, SUM(v) AS v, ${bound} AS ts FROM ${windowFunction(draft, false)(input)} GROUP BY k, ${bound}`,
    { others: {}, time: "plain", isAppendOnly: false, isOrdered: false },
  );
}

export function windowRank(draft: SqlDraft, input: Relation): Relation {
  const windows = windowFunction(draft, false)(input);
  const kind = draft.pick("rows", "totals", input.isOrdered ? "deduplication" : "rows");
  const totals = kind === "totals" ? aggregated(draft, input, windows) : undefined;
  const order =
    kind === "deduplication" ? `ts ${draft.pick("ASC", "DESC")}` : rankOrder(draft, narrowed(totals ?? input));
  const place = draft.name("place");
  const ranked = `(
  SELECT *, ROW_NUMBER() OVER (PARTITION BY ${BOUNDS}${draft.pick("", ", k", ", g")} ORDER BY ${order}) AS ${place}
  FROM ${totals?.name ?? windows}
) WHERE ${place} ${kind === "deduplication" ? "= 1" : draft.pick("= 1", "<= 2", "< 4", "= 2")}`;
  return leavingWindow(draft, input, ranked, draft.chance(0.6) ? { [place]: "integer" } : {});
}

export function windowJoin(draft: SqlDraft, input: Relation): Relation {
  const windowsOf = windowFunction(draft, false);
  const [left, right] = [input, draft.chance(0.2) ? input : appendTable(draft)].map((side) =>
    draft.chance(0.25) ? aggregated(draft, side, windowsOf(side)).name : `(SELECT * FROM ${windowsOf(side)})`,
  );
  const on = `l.window_start = r.window_start AND l.window_end = r.window_end${draft.maybe(0.85, " AND l.k = r.k")}${draft.maybe(0.3, " AND l.v <= r.v")}`;
  if (draft.chance(0.25))
    return leavingWindow(
      draft,
      input,
      `${left} l WHERE ${draft.maybe(0.5, "NOT ")}EXISTS (SELECT * FROM ${right} r WHERE ${on})`,
    );
  return draft.view(
    `SELECT COALESCE(l.k, r.k) AS k, l.v AS g, r.v AS v, COALESCE(l.window_end, r.window_end) AS ts
FROM ${left} l ${draft.pick("INNER", "LEFT", "RIGHT", "FULL")} JOIN ${right} r ON ${on}`,
    { ...traitsAfter(input), time: "plain" },
  );
}

export function groupWindow(draft: SqlDraft, input: Relation): Relation {
  const name = draft.pick("TUMBLE", "HOP", "SESSION");
  const lengths = name === "HOP" ? [draft.integer(1, 3), draft.integer(3, 7)] : [draft.integer(2, 6)];
  const call = (suffix: string): string =>
    `${name}${suffix}(ts, ${lengths.map((each) => draft.interval(each)).join(", ")})`;
  const firesAgain = draft.views.length === 0 && draft.chance(name === "SESSION" ? 0.05 : 0.4);
  if (firesAgain) {
    const when = draft.clock === "event" ? draft.pick("early", "late") : "early";
    draft.settings.set(`table.exec.emit.${when}-fire.enabled`, "true");
    draft.settings.set(`table.exec.emit.${when}-fire.delay`, draft.pick("0 s", "700 ms", "2 s"));
    if (when === "late")
      draft.settings.set("table.exec.emit.allow-lateness", `${draft.integer(1, 6) * draft.unitMillis} ms`);
  }
  const { keys, list } = grouping(draft, false);
  const more = draft.named([
    { sql: call("_START"), kind: "time" },
    { sql: call("_END"), kind: "time" },
    // The aggregates that depend on order cannot merge, as sessions need.
    ...draft.several(0, 2, () => aggregate(draft, name === "SESSION" ? { ...input, isOrdered: false } : input)),
  ]);
  return draft.view(
    `SELECT ${list}, ${integerAggregate(draft)} AS v, ${call(draft.clock === "processing" ? "_PROCTIME" : "_ROWTIME")} AS ts${more.list}
FROM ${input.name}
GROUP BY ${[...keys, call("")].join(", ")}${having(draft)}`,
    { ...traitsAfter(input), time: draft.clock, others: more.others, isAppendOnly: !firesAgain },
  );
}

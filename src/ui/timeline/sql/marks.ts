import { changelogOf, changeOf, isRetracting } from "../../../trace/changelog.ts";
import type { RowOutcome } from "../../../trace/events.ts";
import { type Reception, rowFateAt } from "../../../trace/fate.ts";
import type { Arrival, History } from "../../../trace/history.ts";
import type { OperatorInfo } from "../../../trace/job.ts";
import { inRanges, type Work } from "../../../trace/work.ts";
import { text } from "../../messages/text.ts";
import { boxAround, circle, type Colour, colourOf, line, markOf, rectangle } from "../scene/shapes.ts";
import type { LegendEntry, TableDrawing } from "../scene/table-drawing.ts";
import { type Drawn, INK } from "./layer.ts";
import { words } from "./words.ts";

/** What a row's mark says. A row of a join's second input has a square for it, and any other a circle. */
type Look = "onTime" | "behind" | "dropped" | "retraction" | "leftOut";

const LEAVING_OUT = ["unmatched", "duplicate", "outranked", "unchanged"] as const satisfies RowOutcome[];
export type LeavingOut = (typeof LEAVING_OUT)[number];

export function isLeftOut(fate: string | undefined): fate is LeavingOut {
  return LEAVING_OUT.includes(fate as LeavingOut);
}

function shapeOf(look: Look, isSquare: boolean, r: number, colour: Colour): ReturnType<TableDrawing["markOf"]> {
  if (look === "dropped") return markOf(look, r, colour);
  const outline = (size: number): string => (isSquare ? rectangle(boxAround(0, 0, size * 0.9), 1.5) : circle(size));
  if (look === "onTime") return { d: outline(r), fill: colour, isPlain: true };
  const width = r > 4 ? (look === "behind" ? 2 : 1.5) : 1;
  const hollow = { fill: "surface", stroke: colour, width };
  if (look === "behind") return { d: outline(r - width / 2), ...hollow, isPlain: true };
  if (look === "retraction") return { d: outline(r * 0.85) + line(-r * 0.5, 0, r * 0.5, 0), ...hollow };
  return { d: outline(r * 0.8) + line(-r, r, r, -r), ...hollow };
}

export function* marksOf(drawn: Drawn): Work<Pick<TableDrawing, "markOf" | "legend">> {
  const { history, table, formatter, axis } = drawn;
  const { trace } = formatter;
  const { arrivals, operator } = history;
  const inputs = trace.job.edges.filter(({ to }) => to === operator.id);
  const upstream = operator.source ? [operator.id] : inputs.map(({ from }) => from);
  for (const id of upstream) yield* changelogOf.ahead(trace.history(id));
  const mayRetract = upstream.some((id) => (trace.job.operators[id]!.table?.changelog ?? "insert") !== "insert");
  const isJoin = table.joinType !== undefined;

  function lookOnArrival(row: number): Look | Reception {
    const reception = arrivals.receptionAt(row);
    if (reception !== "onTime" && reception !== "behind") return reception;
    if (mayRetract && isRetracting(changeOf(trace, arrivals.record.at(row)))) return "retraction";
    return axis === "event" ? reception : "onTime";
  }

  const since = new Map<string, number>();
  yield* inRanges(arrivals.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const look = lookOnArrival(row);
      if (!since.has(look)) since.set(look, arrivals.moment.at(row));
    }
  });
  yield* noteOutcomes(history, since, (row) => lookOnArrival(row) !== "retraction");

  return {
    markOf({ row, key, input }: Arrival, moment, radius) {
      const look = lookOnArrival(row);
      const colour = colourOf(key);
      const isSquare = isJoin && input === 1;
      if (look === "retraction") return shapeOf(look, isSquare, radius, colour);
      if (isLeftOut(rowFateAt(history, row, moment))) return shapeOf("leftOut", isSquare, radius, colour);
      if (look === "onTime" || look === "behind") return shapeOf(look, isSquare, radius, colour);
      return { ...markOf(look as Reception, radius, colour), isPlain: look === "late" };
    },
    legend(horizon) {
      const has = (name: string): boolean => (since.get(name) ?? NaN) <= horizon;
      const glyph = (look: Look, isSquare = false): LegendEntry[1] => shapeOf(look, isSquare, 6, INK);
      const { receptions, fates, behindButCounted } = text.timeline;
      const outcomes = LEAVING_OUT.filter(has).map((outcome) => fates[outcome]);
      const plain = isJoin ? sideNames(drawn) : [axis === "event" ? receptions.onTime : words.legend.row];
      const entries: (LegendEntry | false)[] = [
        ...plain.map((name, side): LegendEntry => [name, glyph("onTime", side === 1)]),
        has("behind") && [operator.window ? behindButCounted : receptions.behind, glyph("behind")],
        has("retraction") && [words.legend.retraction, glyph("retraction")],
        outcomes.length > 0 && [outcomes.join(words.legend.betweenOutcomes), glyph("leftOut")],
        ...(["late", "dropped", "noWindow", "filtered"] as const)
          .filter(has)
          .map((reception): LegendEntry => [receptions[reception], markOf(reception, 6, INK)]),
      ];
      return entries.filter((entry) => entry !== false);
    },
  };
}

/** Notes the first moment of each outcome among some rows. */
function noteOutcomes({ settlements }: History, since: Map<string, number>, counts: (row: number) => boolean): Work {
  return inRanges(settlements.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const outcome = settlements.outcomeAt(row);
      if (!since.has(outcome) && counts(settlements.arrival[row]!)) since.set(outcome, settlements.moment.at(row));
    }
  });
}

/** By their tables, if each side comes from one of its own. */
function sideNames({ history, table, formatter }: Drawn): string[] {
  const { operators, edges } = formatter.trace.job;
  function tableOf({ id, table: own }: OperatorInfo, side?: number): string | undefined {
    const inputs = edges.filter(({ to, input }) => to === id && (side === undefined || input === side));
    if (inputs.length === 0) return own?.tableName;
    return inputs.length === 1 ? tableOf(operators[inputs[0]!.from]!) : undefined;
  }
  const [left, right] = [tableOf(history.operator, 0), tableOf(history.operator, 1)];
  const names = left && right && left !== right ? [left, right].map(words.legend.ofTable) : words.legend.sides;
  return table.operator === "TemporalJoin" ? [names[0]!, words.legend.version] : names;
}

import { accountOf } from "../explain/balance.ts";
import { Formatter } from "../explain/formatter.ts";
import { watermarkAt } from "../explain/waiting.ts";
import { attemptViewAt, operatorIn } from "../trace/attempt-views.ts";
import { edgeTypeOf } from "../trace/edge-types.ts";
import type { History } from "../trace/history.ts";
import type { Trace } from "../trace/trace.ts";
import { typeName } from "../types/model/physical.ts";
import { fieldsOf, printText } from "../types/text/print.ts";
import type { Ask, Step } from "../workspace/guide.ts";
import { AT_THE_END, IN_THE_SAVEPOINT, isFate, isSameAnswer, NOTHING, parseAnswer } from "./answer-text.ts";
import { arrivalOf, historyFor } from "./cues.ts";
import type { TracedRun } from "../runner/run-result.ts";
import { printed, sinkOf } from "./results.ts";

const USUAL_FATES = ["inResults", "waiting", "sideOutput", "dropped"];

/** What the run says to a step's question. */
export function answerOf(step: Step & { ask: Ask }, run: TracedRun): string {
  const { ask } = step;
  const history = historyFor(step, run.trace);
  switch (ask.kind) {
    case "results":
    case "count":
    case "rowBefore":
      return aboutResults(ask, run, history) || NOTHING;
    case "logs":
      return run.logs.map(({ text }) => text).join(", ") || NOTHING;
    case "type": {
      const edge = run.trace.job.edges[ask.edge];
      return edge ? typeName(edgeTypeOf(run.trace.job, run.types, edge).type) : NOTHING;
    }
    default: {
      // The last attempt has all the rows that no failure undid, apart from those before a savepoint.
      const { stopped } = run.trace;
      const { id } = history.operator;
      return aboutRow(ask, run.trace, id) || (stopped && aboutRow(ask, stopped, id)) || NOTHING;
    }
  }
}

function aboutResults(
  ask: Extract<Ask, { kind: "results" | "count" | "rowBefore" }>,
  run: TracedRun,
  history: History,
): string {
  const all = run.results.filter((result) => ask.sink === undefined || sinkOf(run, result) === ask.sink);
  if (ask.kind === "count") return String(all.length);
  const results = ask.nth === undefined ? all : all.slice(ask.nth - 1, ask.nth);
  if (ask.kind === "results") {
    const fieldOf = ({ record }: { record: number }): string =>
      printText((fieldsOf(run.trace.valueOf(record)) as Record<string, unknown> | null)?.[ask.field!]);
    return results.map((result) => (ask.field === undefined ? printed(run, result) : fieldOf(result))).join(", ");
  }
  const [result] = results;
  if (!result) return "";
  const view = attemptViewAt(run.trace, history.operator.id, result.moment);
  const { endedAt, arrivals } = view.trace.history(view.operator);
  if (result.moment >= endedAt) return AT_THE_END;
  const before = arrivals.findLast(({ moment }) => moment <= result.moment);
  const origin = before && run.trace.sourceRowOf(before.record);
  return origin ? String(origin.row + 1) : "";
}

function aboutRow(ask: Extract<Ask, { row: number }>, trace: Trace, operator: number): string {
  const id = operatorIn(trace, operator);
  const history = id === undefined ? undefined : trace.history(id);
  const arrival = history && arrivalOf(ask, trace, history);
  if (!arrival) return "";
  const formatter = new Formatter(trace);
  switch (ask.kind) {
    case "fate": {
      const account = accountOf(history, arrival, trace.lastMoment);
      return account === "waiting" && trace !== trace.final ? IN_THE_SAVEPOINT : account;
    }
    case "subtaskOf":
      return String(arrival.subtask);
    case "watermarkAfter": {
      // Until the next row, or the end, so that the tick that follows this row counts.
      const next = history.arrivals.find(({ moment }) => moment > arrival.moment)?.moment ?? history.endedAt;
      return formatter.watermark(watermarkAt(history, arrival.subtask, next - 1));
    }
    case "windowsOf": {
      return arrival.memberships
        .map(({ window }) => window.heir)
        .sort((a, b) => a.start - b.start)
        .map((window) => formatter.windowName(window))
        .join(", ");
    }
  }
}

/** The choices to offer, in an order that does not give the answer away. With none, the answer is to be typed. */
export function choicesOf({ ask, choices = [] }: Step & { ask: Ask }, answer: string): string[] {
  const written = choices.filter((choice) => choice.trim()).map((choice) => parseAnswer(ask, choice));
  // A stored question about a row's fate may still have the choices of the kind that it was before.
  const offered = ask.kind === "fate" && !written.some(isFate) ? USUAL_FATES : written;
  if (offered.length === 0) return [];
  const all = [answer, ...offered.filter((choice) => !isSameAnswer(ask, choice, answer))];
  return [...new Set(all)].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

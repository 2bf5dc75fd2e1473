import { countUpTo } from "../../trace/moments.ts";
import { showValue } from "../../types/text/show.ts";
import type { Detector } from "./finding.ts";

const MOST_COMPARED = 2000;

export const invented: Detector = ({ formatter, history: { operator, arrivals, emissions }, words }) => {
  const { aggregation, line } = operator;
  if (aggregation !== "max" && aggregation !== "min") return undefined;
  const show = (record: number): string => showValue(formatter.trace.valueOf(record));
  const real = new Set(arrivals.slice(0, MOST_COMPARED).map(({ record }) => show(record)));
  const compared = countUpTo(emissions, (arrivals.get(MOST_COMPARED)?.moment ?? Infinity) - 1);
  const result = emissions.slice(0, compared).find(({ id }) => !real.has(show(id)));
  if (!result) return undefined;
  const wording = words.invented(aggregation, {
    id: result.id,
    text: showValue(formatter.trace.valueOf(result.id), 80),
  });
  return {
    kind: "invented",
    level: "note",
    line,
    subject: result.id,
    fix: { kind: "wholeRecord", line, aggregation, goals: [] },
    ...wording,
  };
};

import { EventKind, NONE } from "../../trace/events.ts";
import { eventsOf, isAbbreviated, valueAt } from "../../trace/log-reader.ts";
import { type OutputSummary, ValueSummary } from "../java/types/carried.ts";
import type { RecordedRun } from "./recorded-run.ts";

function addDocument({ texts, documents }: OutputSummary, text: string): void {
  if (!/^\s*[[{].*[\]}]\s*$/s.test(text)) return;
  try {
    documents.add(JSON.parse(text));
    texts.push(text);
  } catch {
    // It only looked like JSON.
  }
}

/** Summarises the records on each output of each operator in a run. */
export function carriedBy({ job, logs }: RecordedRun): OutputSummary[] {
  const outputs = new Map<string, OutputSummary>();
  for (const log of logs) {
    const { id, line, kind } = job.operators[log.operator]!;
    const events = eventsOf(log);
    events.kind.forEach((eventKind, event) => {
      if (eventKind !== EventKind.Emit) return;
      const [offset, tag] = [events.a[event]!, events.key[event]!];
      const sideOutput = tag === NONE ? undefined : String(valueAt(log, tag));
      const key = JSON.stringify([id, sideOutput]);
      if (!outputs.has(key))
        outputs.set(key, {
          line,
          kind,
          sideOutput,
          records: new ValueSummary(),
          texts: [],
          documents: new ValueSummary(),
          isPartial: false,
        });
      const output = outputs.get(key)!;
      const value = valueAt(log, offset);
      if (typeof value === "string" && isAbbreviated(log, offset)) output.isPartial = true;
      else output.records.add(value, (text) => addDocument(output, text));
    });
  }
  return [...outputs.values()];
}

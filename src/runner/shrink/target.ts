// What a small example has to show. docs/workspaces.md gives the same rules.
import type { TimeDisplay } from "../../explain/clocks.ts";
import type { Finding } from "../../explain/findings/finding.ts";
import { findingsOf } from "../../explain/findings/findings.ts";
import { Formatter } from "../../explain/formatter.ts";
import { type Ending, followerOf } from "../../explain/journey/endings.ts";
import { originOf } from "../../explain/result-origin.ts";
import { isSourceRow } from "../../explain/table-rows.ts";
import { attemptViewsOf } from "../../trace/attempt-views.ts";
import { NONE, operatorOf } from "../../trace/events.ts";
import type { Arrival, Emission } from "../../trace/history.ts";
import { arrivalsByRecord } from "../../trace/record-index.ts";
import type { Trace, TraceItem } from "../../trace/trace.ts";
import { indicesWhere, type Work } from "../../trace/work.ts";
import { showValue } from "../../types/text/show.ts";
import type { Candidate } from "./candidates.ts";
import { causeCheckOf } from "./same-cause.ts";

export type Subject = Finding | Arrival | Emission;

/** A subject, as one run shows it. */
export interface FoundSubject {
  subject: Subject;
  /** The operator whose timeline shows the subject best. */
  operator: number;
}

export interface Target {
  kind: "finding" | "row" | "result";
  /** Where the search for rows starts. */
  clues: TraceItem[];
  operator: number;
  /** `restore` turns neutral values in a text back into those that they stand for. */
  find(candidate: Candidate, restore?: (text: string) => string): Work<FoundSubject | undefined>;
  /** A looser target for a result, which accepts any result with the same key and window. */
  relaxed?: Target;
  /** A stricter target for a finding with a subject, which must be about the same thing for the same reason. */
  strict?: Target;
}

export function isFinding(subject: Subject): subject is Finding {
  return "level" in subject;
}

export function* targetOf(trace: Trace, subject: Subject, display: TimeDisplay): Work<Target> {
  if (isFinding(subject)) return yield* findingTarget(trace, subject, display);
  const record = subject.kind === "arrival" ? subject.record : subject.id;
  const own = trace.having(record);
  const isResult =
    subject.kind === "emission" && !["source", "watermarks"].includes(subject.table.history.operator.kind);
  const read = isResult || !isSourceRow(own, record) ? NONE : own.sourceRecordOf(record);
  if (read !== NONE) return yield* rowTarget(trace, (own.item(read) as Emission).cause as Arrival);
  return yield* resultTarget(trace, own.item(record) as Emission, subject.kind === "arrival" ? subject : undefined);
}

/** The operator whose line a finding points to, which is often a source. Edits to the code may shift the line itself. */
function blamedBy({ job }: Trace, { line }: Finding): number | undefined {
  return job.operators.find((operator) => operator.line === line || operator.window?.line === line)?.id;
}

/**
 * Targets a finding of the same kind and level at the same operator, which blames the same code. A finding that was
 * listed must not become an aside.
 */
function* findingTarget(trace: Trace, finding: Finding, display: TimeDisplay): Work<Target> {
  const { kind, level, operator, subject, isAside } = finding;
  const clue = subject === undefined ? undefined : trace.item(subject);
  const target: Target = {
    kind: "finding",
    clues: clue ? [clue] : [],
    operator,
    *find({ run }) {
      const all = yield* findingsOf.ahead(new Formatter(run.trace, display));
      const alike = all.filter(
        (each) =>
          each.kind === kind && each.level === level && each.operator === operator && (isAside || !each.isAside),
      );
      const found = alike.find((each) => blamedBy(run.trace, each) === blamedBy(trace, finding));
      return found && { subject: found, operator };
    },
  };
  if (!clue) return target;
  const hasSameCause = yield* causeCheckOf(trace, clue);
  function* find(candidate: Candidate): Work<FoundSubject | undefined> {
    const sighting = yield* target.find(candidate);
    const id = (sighting?.subject as Finding | undefined)?.subject;
    const item = id === undefined ? undefined : candidate.run.trace.item(id);
    return item && (yield* hasSameCause(candidate, item)) ? sighting : undefined;
  }
  return { ...target, strict: { ...target, find } };
}

function* endingsOf(trace: Trace, arrival: Arrival): Work<readonly Ending[]> {
  const own = trace.having(arrival.id);
  return (yield* followerOf.ahead(own, own.lastMoment)).endingsOf(arrival);
}

function describeEndings(endings: readonly Ending[]): string {
  return endings
    .map(({ operator, fate }) => `${operator.id} ${fate}`)
    .sort()
    .join();
}

/** Finds a row's reads in the latest attempt that has the row. A changelog message may give several records. */
function* readsOfRow(trace: Trace, source: number, row: number | undefined): Work<Arrival[]> {
  for (const view of attemptViewsOf(trace, source).toReversed()) {
    const { arrivals } = yield* view.trace.historyAhead(view.operator);
    const places = yield* indicesWhere(arrivals.length, (place) => arrivals.sourceRow[place] === row);
    if (places.length > 0) return places.map((place) => arrivals.get(place)!);
  }
  return [];
}

/** Targets the same row, with paths through the job that end at the same operators with the same fates. */
function* rowTarget(trace: Trace, read: Arrival): Work<Target> {
  const isResumed = trace.having(read.id).job !== trace.job;
  const source = isResumed ? trace.attempts.at(-1)!.forerunners!.indexOf(operatorOf(read.id)) : operatorOf(read.id);
  const { sourceRow } = read;
  const reads = yield* readsOfRow(trace, source, sourceRow);
  const nth = Math.max(
    0,
    reads.findIndex(({ id }) => id === read.id),
  );
  const endings = yield* endingsOf(trace, reads[nth]!);
  const wanted = describeEndings(endings);
  return {
    kind: "row",
    clues: endings.map(({ arrival }) => arrival),
    operator: endings[0]!.operator.id,
    *find({ run, rowNow }) {
      const twin = (yield* readsOfRow(run.trace, source, rowNow(source, sourceRow)))[nth];
      const found = twin ? yield* endingsOf(run.trace, twin) : [];
      if (describeEndings(found) !== wanted) return undefined;
      const { arrival } = found[0]!;
      return { subject: arrival, operator: operatorOf(arrival.id) };
    },
  };
}

/** Identifies a result by its side output, key and window. */
function placeOf(trace: Trace, result: Emission): string {
  const { key, firing } = originOf(trace, result.id);
  return [result.sideOutput, key && showValue(key.value), firing?.window.start, firing?.window.end].join();
}

/**
 * Targets a result of the same operator with the same value, timestamp, key and window. If it was selected as an
 * arrival, its fate from there must be the same too.
 */
function* resultTarget(trace: Trace, result: Emission, arrival: Arrival | undefined): Work<Target> {
  const operator = operatorOf(result.id);
  const { timestamp } = result;
  const [place, value] = [placeOf(trace, result), new Formatter(trace).value(result.id)];
  const reader = arrival && operatorOf(arrival.id);
  const endings = arrival && describeEndings(yield* endingsOf(trace, arrival));

  function* sighting({ trace: now }: Candidate["run"], twin: Emission): Work<FoundSubject | undefined> {
    if (reader === undefined)
      return { subject: twin, operator: originOf(now, twin.id).keyedIn?.operator.id ?? operator };
    const subject = (yield* arrivalsByRecord.ahead((yield* now.historyAhead(reader)).arrivals, now)).first(twin.id);
    return subject && describeEndings(yield* endingsOf(now, subject)) === endings
      ? { subject, operator: reader }
      : undefined;
  }
  const target = (isExact: boolean): Target => ({
    kind: "result",
    clues: [arrival ?? result],
    operator: reader ?? operator,
    *find({ run }, restore) {
      // The code may have changed a text's case.
      const isSame = (now: string, before: string): boolean =>
        restore ? restore(now).toLowerCase() === before.toLowerCase() : now === before;
      const { emissions } = yield* run.trace.historyAhead(operator);
      const formatter = new Formatter(run.trace);
      for (let row = emissions.length - 1; row >= 0; row--) {
        if (isExact && emissions.timestamp.at(row) !== timestamp) continue;
        yield;
        if (isExact && !isSame(formatter.value(emissions.idAt(row)), value)) continue;
        const twin = emissions.get(row)!;
        const found = isSame(placeOf(run.trace, twin), place) ? yield* sighting(run, twin) : undefined;
        if (found) return found;
      }
      return undefined;
    },
  });
  return { ...target(true), relaxed: target(false) };
}

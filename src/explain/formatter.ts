import { operatorOf, splitEventId } from "../trace/events.ts";
import type { Arrival, Emission, History, Key, WatermarkStep, WindowLife } from "../trace/history.ts";
import type { JobDescription, OperatorInfo } from "../trace/job.ts";
import type { Trace } from "../trace/trace.ts";
import type { Logical } from "../types/model/logical.ts";
import { showText, showValue } from "../types/text/show.ts";
import { type Clocks, clocksOf, type TimeDisplay, type TimeStyle } from "./clocks.ts";
import { en } from "./en.ts";
import type { Feeder } from "./feeders.ts";
import type { Reference } from "../messages/sentence.ts";
import { distinctNamesOf } from "./operator-names.ts";
import type { SqlWords } from "./sql/en.ts";
import { showSqlRow, showSqlTime, showSqlValue } from "./sql-values.ts";
import { isSourceRow } from "./table-rows.ts";
import { fieldsOf, showWithTimes, timeFieldsOf, timeOf } from "./time-keys.ts";

/**
 * The wording of explanations. The English for SQL is kept out of the page's first load, so only other languages
 * include `sql`.
 */
export type Words = typeof en & { sql?: SqlWords };

const LONGEST_KEY = 60;
const LONGEST_NAME = 60;

/** Formats the names and times of one run, consistently wherever they appear. */
export class Formatter {
  readonly clocks: Clocks;

  constructor(
    readonly trace: Trace,
    readonly display: TimeDisplay = "auto",
    readonly words: Words = en,
  ) {
    this.clocks = clocksOf(trace, display);
  }

  /**
   * A formatter that shows event times in this operator's style. That differs only if a SQL job has times both with and
   * without a zone.
   */
  within(operator: OperatorInfo): Formatter {
    const event = this.clocks.eventIn(operator);
    return event === this.clocks.event ? this : Object.create(this, { clocks: { value: { ...this.clocks, event } } });
  }

  historyOf({ id }: { id: number }): History {
    return this.trace.having(id).history(splitEventId(id).operator);
  }

  time(eventTime: number): string {
    return this.clocks.event.show(eventTime);
  }

  watermark(step: WatermarkStep | undefined): string {
    return this.time(step?.watermark ?? -Infinity);
  }

  /** Formats the virtual clock's time at a moment. */
  when(moment: number): string {
    return this.clocks.processing.show(this.trace.moments.timeOf(moment));
  }

  /** Names a record after the source row that it came from, if there is one. */
  recordName(record: number): string {
    const trace = this.trace.having(record);
    const { operators } = trace.job;
    const origin = trace.sourceRowOf(record);
    if (!origin || !isSourceRow(trace, record)) return this.words.names.record;
    const source =
      operators.filter((operator) => operator.source).length > 1
        ? this.operatorName(operators[origin.operator]!)
        : undefined;
    return this.words.names.row(origin.row + 1, source);
  }

  /** Refers to an arrival's record by its row, or by its value if it is not a source's row. */
  record({ id, record }: Arrival): Reference {
    const isNamed = isSourceRow(this.trace.having(record), record);
    return { id, text: isNamed ? this.recordName(record) : this.value(record, LONGEST_NAME) };
  }

  result({ id }: Pick<Emission, "id">): Reference {
    return { id, text: this.value(id, LONGEST_NAME) };
  }

  /** Formats a record as one would write it in code, or as Flink prints a SQL row. */
  value(record: number, maxLength = Infinity): string {
    const [value, types] = [this.trace.valueOf(record), this.typesOf(record)];
    return types ? showText(showSqlRow(value, types), maxLength) : showValue(value, maxLength);
  }

  /** The column types of a record, if it is a SQL row. */
  typesOf(record: number): Logical[] | undefined {
    return this.trace.having(record).job.operators[operatorOf(record)]!.table?.columns.map(({ logical }) => logical);
  }

  /** Formats a key. A SQL operator without keys has all its rows under one key, which has no name. */
  key(history: History, key: Key | undefined): string | undefined {
    const { id, table } = history.operator;
    const columns = table?.inputKeys?.[0];
    if (!key || columns?.length === 0) return undefined;
    const times = this.timesIn(history, key);
    if (!columns) return times.size > 0 ? showText(showWithTimes(key.value, times), LONGEST_KEY) : keyName(key);
    const { operators, edges } = this.trace.job;
    const input = operators[edges.find(({ to }) => to === id)!.from]!.table;
    const values: unknown[] = Array.isArray(key.value) ? key.value : [key.value];
    const style = this.clocks.eventIn(history.operator);
    const text = values
      .map((value, place) => {
        const type = input?.columns[columns[place]!]?.logical;
        return showSqlTime(value, type, style) ?? times.get(place) ?? showSqlValue(value, type);
      })
      .join(", ");
    return showText(columns.length > 1 ? `(${text})` : text || '""', LONGEST_KEY);
  }

  /** The formatted fields of a key that are times, by position. */
  private timesIn(history: History, key: Key): Map<number, string> {
    const { trace, clocks } = this;
    const { operator } = history;
    // All subtasks have to agree on what the key is.
    const whole = trace.job.operators[operator.id] === operator ? trace.history(operator.id) : history;
    const times = new Map<number, string>();
    for (const [place, clock] of timeFieldsOf(whole, trace)) {
      const time = timeOf(fieldsOf(key.value)[place]);
      if (time !== undefined)
        times.set(place, (clock === "event" ? clocks.eventIn(operator) : clocks.processing).show(time));
    }
    return times;
  }

  /** The style of the clock that a window's bounds are on. */
  styleOf(window: WindowLife): TimeStyle {
    const { operator } = this.historyOf(window);
    return operator.window!.eventTime ? this.clocks.eventIn(operator) : this.clocks.processing;
  }

  windowName(window: WindowLife): string {
    return window.end === Infinity
      ? this.words.names.globalWindow
      : this.styleOf(window).range(window.start, window.end);
  }

  window(window: WindowLife): Reference {
    const key = this.key(this.historyOf(window), window.key);
    return { id: window.id, text: this.words.names.keyedWindow(this.windowName(window), key) };
  }

  feeder({ operator, subtask, partition }: Feeder): string {
    const { names } = this.words;
    const owner = this.streamName(operator);
    // Every topic of SQL has partitions, though its rows may not say so.
    if (partition === 0 && operator.table && operator.source!.partitions === 1) return owner;
    if (partition !== undefined) return names.partition(partition, owner);
    return operator.parallelism > 1 ? names.subtask(subtask, owner) : owner;
  }

  /** Names an operator's stream. An assigner that is chained to its source takes the source's name. */
  streamName(operator: OperatorInfo): string {
    const head = this.trace.job.operators[operator.task]!;
    return this.operatorName(head.source ? head : operator);
  }

  /** A name that no other operator in the job has. */
  operatorName(operator: OperatorInfo): string {
    return distinctName(this.trace, operator, this.words);
  }
}

const knownNames = new WeakMap<Words, WeakMap<JobDescription, string[]>>();

/** A unique name for an operator, which may belong to any of the run's attempts. */
export function distinctName({ job, attempts, code }: Trace, operator: OperatorInfo, words: Words): string {
  const own = attempts.find((each) => each.job.operators[operator.id] === operator)?.job ?? job;
  const known = knownNames.get(words) ?? knownNames.set(words, new WeakMap()).get(words)!;
  if (!known.has(own)) known.set(own, distinctNamesOf(own, code?.files ?? [], words.names));
  return known.get(own)![operator.id]!;
}

export function keyName(key: Key | undefined): string | undefined {
  return key && (key.value === "" ? '""' : showText(key.value, LONGEST_KEY));
}

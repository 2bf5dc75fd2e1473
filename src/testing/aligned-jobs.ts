import fc from "fast-check";
import { scriptOf } from "./scripts.ts";

export interface AlignedRow {
  id: string;
  partition: number;
  time: number;
  arrival: number;
}

export interface AlignedSource {
  rows: AlignedRow[];
  partitions: number;
  parallelism: number;
  bound: number;
  /** The idle timeout, where 0 means none. */
  idleTimeout: number;
  /** The alignment group, if the source is in one. */
  group?: string;
  maxDrift: number;
  updateInterval: number;
  isBounded: boolean;
}

const sources: fc.Arbitrary<AlignedSource> = fc
  .record({
    steps: fc.array(
      fc.record({
        partition: fc.nat(3),
        gap: fc.constantFrom(1, 1, 1, 3, 20),
        advance: fc.integer({ min: 1, max: 4 }),
      }),
      { minLength: 4, maxLength: 40, size: "max" },
    ),
    // A pace of 0 is a backlog, and so are the rows that share a second.
    pace: fc.constantFrom(0, 0, 70, 200, 450),
    rounding: fc.constantFrom(1, 1, 1000),
    speeds: fc.array(fc.constantFrom(300, 1000, 5000), { minLength: 4, maxLength: 4 }),
    partitions: fc.integer({ min: 1, max: 4 }),
    parallelism: fc.option(fc.integer({ min: 1, max: 3 }), { nil: 1 }),
    bound: fc.constantFrom(0, 2000),
    idleTimeout: fc.constantFrom(0, 0, 700, 3000),
    group: fc.constantFrom("a", "a", "a", "a", "b", undefined),
    maxDrift: fc.constantFrom(0, 2000, 10_000),
    updateInterval: fc.constantFrom(1000, 1000, 300, 2500),
    isBounded: fc.constantFrom(true, true, false),
  })
  .map(({ steps, pace, rounding, speeds, ...source }) => {
    const times = speeds.map(() => 0);
    let clock = 0;
    const rows = steps.map(({ partition: any, gap, advance }, row) => {
      const partition = any % source.partitions;
      const time = (times[partition]! += advance * speeds[partition]!);
      clock += gap * pace;
      return { id: String(row), partition, time, arrival: clock - (clock % rounding) };
    });
    return { ...source, rows };
  });

/** One to three sources, the first of which is aligned. Each partition is in order, and they run at different speeds. */
export const alignedSources: fc.Arbitrary<AlignedSource[]> = fc
  .array(sources, { minLength: 1, maxLength: 3 })
  .map((all) =>
    all.map((source, place) => ({
      ...source,
      group: place === 0 ? "a" : source.group,
      rows: source.rows.map((row) => ({ ...row, id: `${place}/${row.id}` })),
    })),
  );

/** Prints each row's id as it is read, and the size of each window. The sources are the job's first operators. */
export function alignedScript(all: readonly AlignedSource[], setup = ""): string {
  const streams = all.map(({ rows, partitions, parallelism, bound, idleTimeout, group, isBounded, ...alignment }) => {
    const options = `{ partitions: ${partitions}, partition: (r) => r.partition, arrival: (r) => r.arrival, bounded: ${isBounded} }`;
    const strategy = [
      `WatermarkStrategy.forBoundedOutOfOrderness<Reading>(${bound}).withTimestampAssigner((r) => r.time)`,
      group ? `.withWatermarkAlignment("${group}", ${alignment.maxDrift}, ${alignment.updateInterval})` : "",
      idleTimeout > 0 ? `.withIdleness(${idleTimeout})` : "",
    ].join("");
    const read = `env.fromSource(PartitionedSource.of<Reading>(${JSON.stringify(rows)}, ${options}), ${strategy})`;
    return parallelism > 1 ? `${read}.setParallelism(${parallelism})` : read;
  });
  return scriptOf(`${setup}
type Reading = { id: string; partition: number; time: number; arrival: number };
${streams.map((stream, place) => `const source${place} = ${stream};`).join("\n")}
const rows = source0${streams.map((_, place) => (place > 0 ? `.union(source${place})` : "")).join("")};
rows.map((r) => r.id).print("read");
rows.keyBy((r) => r.partition).window(TumblingEventTimeWindows.of(5000))
  .apply((key, window, rows, out) => out.collect(key + " " + window.getStart() + " " + [...rows].length))
  .setParallelism(2).print("window");
rows.windowAll(TumblingProcessingTimeWindows.of(1500)).apply((window, rows, out) => console.log(window.getStart()));`);
}

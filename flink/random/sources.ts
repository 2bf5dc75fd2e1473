import type { Draft, Stream } from "./draft.ts";

interface Reading {
  id: string;
  ts: number;
  v: number;
  at: number;
}

function readings(draft: Draft): Reading[] {
  let at = draft.pick(0, 0, 130, 1000);
  return Array.from({ length: draft.integer(4, 16) }, () => {
    at += draft.pick(0, 1, 199, 200, 500, 500, 1000, 1000, 1500, 4000);
    const lateness = draft.pick(0, 0, 0, 1, 500, 1000, 3000, 6000);
    return { id: draft.pick("a", "a", "b", "c", "d"), ts: 10_000 + at - lateness, v: draft.integer(1, 9), at };
  });
}

function rows(draft: Draft): string {
  const lines = readings(draft).map(({ id, ts, v, at }) => `  { id: "${id}", ts: ${ts}, v: ${v}, at: ${at} },`);
  return draft.declare("rows", (name) => `const ${name}: Reading[] = [\n${lines.join("\n")}\n];`);
}

function generator(draft: Draft): string {
  const onEvent = draft.pick(
    "",
    "if (r.v % 3 === 0) output.emitWatermark(new Watermark(timestamp - 1));",
    "if (r.v > 7) output.markIdle(); else output.emitWatermark(new Watermark(timestamp - 500));",
    "if (r.v > 6) output.markIdle(); else if (r.v < 3) output.markActive();",
  );
  const onTick = draft.pick("", `output.emitWatermark(new Watermark(this.latest - ${draft.millis(1500)}));`);
  const name = draft.declare(
    "Generator",
    (name) => `class ${name} implements WatermarkGenerator<Reading> {
  latest = 0;
  onEvent(r: Reading, timestamp: number, output: WatermarkOutput) {
    this.latest = timestamp;
    ${onEvent}
  }
  onPeriodicEmit(output: WatermarkOutput) { ${onTick} }
}`,
  );
  return `forGenerator<Reading>(() => new ${name}())`;
}

function strategy(draft: Draft): string {
  const kind = draft.pick(
    () => "forMonotonousTimestamps<Reading>()",
    () => `forBoundedOutOfOrderness<Reading>(${draft.duration(2000)})`,
    () => generator(draft),
  )();
  return `WatermarkStrategy.${kind}.withTimestampAssigner((r) => r.ts)${draft.maybe(0.35, `.withIdleness(${draft.duration(2500)})`)}`;
}

function oldAssigner(draft: Draft): string {
  const [kind, method] = draft.pick(
    ["Periodic", `getCurrentWatermark() { return new Watermark(this.latest - ${draft.millis(1500)}); }`],
    ["Punctuated", "checkAndGetNextWatermark(r: Reading, ts: number) { return r.v > 4 ? new Watermark(ts) : null; }"],
  );
  const assigner = draft.declare(
    "Old",
    (name) => `class ${name} implements AssignerWith${kind}Watermarks<Reading> {
  latest = 0;
  extractTimestamp(r: Reading, previous: number) {
    this.latest = Math.max(this.latest, r.ts);
    return r.ts;
  }
  ${method}
}`,
  );
  return `new ${assigner}()`;
}

/** The stream, with timestamps from its records if it lacks them, and now and then if it does not. */
export function timed(draft: Draft, stream: Stream): Stream {
  if (stream.isTimed && draft.chance(0.9)) return stream;
  const assigner = draft.chance(0.15) ? oldAssigner(draft) : strategy(draft);
  return draft.stream(`${stream.name}.assignTimestampsAndWatermarks(${assigner})`, true);
}

function collection(draft: Draft): Stream {
  const options = `{ arrival: (r) => r.at${draft.maybe(0.25, ", bounded: false")} }`;
  return draft.stream(`env.fromData(${rows(draft)}, ${options})`, draft.usesIngestionTime);
}

function topic(draft: Draft): Stream {
  const count = draft.integer(1, 4);
  const options = `partitions: ${count}, partition: (r) => r.v % ${draft.integer(1, count)}, arrival: (r) => r.at`;
  const source = `PartitionedSource.of(${rows(draft)}, { ${options}${draft.maybe(0.25, ", bounded: false")} })`;
  return draft.stream(
    `env.fromSource(${source}, ${strategy(draft)}, "topic").setParallelism(${draft.integer(1, 3)})`,
    true,
  );
}

function sourceFunction(draft: Draft): Stream {
  // The export says in a note that idleness is lost under ingestion time.
  const idleness = draft.usesIngestionTime ? 0 : 0.5;
  const loop = `for (const r of ${rows(draft)}) {
    ctx.collectWithTimestamp(r, r.ts);
    if (r.v % 2 === 0) ctx.emitWatermark(new Watermark(9000 + r.at));
    ${draft.maybe(idleness, "if (r.v > 6) ctx.markAsTemporarilyIdle();")}
    ctx.sleep(${draft.millis(1500)});
  }`;
  return draft.stream(`env.addSource<Reading>((ctx) => {\n  ${loop}\n})`, true);
}

function sequence(draft: Draft): Stream {
  const numbers = `env.fromSequence(1, ${draft.integer(3, 12)}, { arrival: (n) => n * ${draft.pick(0, 100, 700)} })`;
  const reading = '({ id: n % 3 === 0 ? "a" : "b", ts: 10000 + 600 * n, v: n, at: 0 })';
  return draft.stream(`${numbers}.map((n): Reading => ${reading})`, draft.usesIngestionTime);
}

export function source(draft: Draft): Stream {
  return draft.pick(collection, collection, collection, sequence, topic, topic, sourceFunction)(draft);
}
